//! A round that is being played with no window.

use super::simulate::rounded;
use crate::common::error::BadInput;
use crate::launch::{Launch, Recording, Replay};
use crate::sim::input::Input;
use crate::sim::outside::{Forfeited, Programs};
use crate::sim::{Output, Setup, Sim};
use serde_json::{Map, Value, json};

pub struct Playing {
    launch: Launch,
    setup: Setup,
    pub sim: Box<dyn Sim>,
    pub output: Output,
    programs: Programs,
    /// The set-up of the last step, if it has changed since.
    old_setup: Option<Setup>,
    recording: Option<Recording>,
}

impl Playing {
    pub fn new(launch: Launch, seed: u64, players: usize) -> Self {
        let setup = launch.setup(seed, players);
        Self {
            sim: launch.scene.start(&setup),
            programs: launch.programs(),
            launch,
            setup,
            output: Output::default(),
            old_setup: None,
            recording: None,
        }
    }

    /// The same new round, with a recording of it being kept.
    pub fn recorded(self) -> Self {
        let recording = Recording::new(self.launch.clone(), self.setup.seed, self.setup.players);
        Self { recording: Some(recording), ..self }
    }

    /// Makes the changes that `given` has before the next step.
    pub fn follow(&mut self, given: &Recording) {
        if given.follow(self.sim.tick(), &mut self.launch) {
            let wanted = self.launch.setup(self.setup.seed, self.setup.players);
            if wanted != self.setup {
                self.sim.retune(&wanted);
            }
            self.old_setup = Some(std::mem::replace(&mut self.setup, wanted));
        }
    }

    /// The players' input, with what the programs answer now.
    pub fn with_replies(&mut self, input: Input) -> Input {
        Input { replies: self.programs.wait_for(&*self.sim), ..input }
    }

    pub fn step(&mut self, input: &Input) {
        let old_setup = self.old_setup.take();
        if let Some(recording) = &mut self.recording {
            let setups = [old_setup.as_ref().unwrap_or(&self.setup), &self.setup];
            recording.note(self.sim.tick(), input, setups, &self.launch);
        }
        self.sim.step(input, &mut self.output);
        self.output.events.clear();
    }

    /// Panics unless it is [`recorded`](Self::recorded).
    pub fn take_replay(&mut self) -> Replay {
        Replay::of(self.recording.take().expect("it is being recorded"), &*self.sim)
    }

    pub fn result(&self) -> Value {
        result(&self.launch, self.setup.seed, &*self.sim)
    }
}

/// What `sim --json` prints.
pub fn result(launch: &Launch, seed: u64, sim: &dyn Sim) -> Value {
    let report = sim.report();
    let metrics: Map<_, _> =
        report.metrics.iter().map(|metric| (metric.key(), rounded(metric.value))).collect();
    let mut result = json!({
        "scene": launch.scene.name,
        "level": launch.level.id,
        "seed": seed,
        "ticks": sim.tick(),
        "hash": format!("{:016x}", sim.hash()),
        "finished": sim.finished(),
        "winner": report.winner,
        "metrics": metrics,
    });
    for Forfeited { kind, tick, fault } in &sim.roll().forfeits {
        result["forfeits"][kind] =
            json!({"tick": tick, "cause": fault.cause, "stderr": fault.last_words});
    }
    result
}

/// A forfeit for a person to read, with the program's last words on lines of their own.
pub fn forfeit_words(seed: u64, forfeit: &Forfeited) -> String {
    let mut words = BadInput::new(format!("seed {seed}"), forfeit.to_string()).to_string();
    for line in &forfeit.fault.last_words {
        words += &format!("\n  | {line}");
    }
    words
}
