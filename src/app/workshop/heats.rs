//! Playing the ladder's rounds without holding up a frame: on spare cores, or on the web in slices.

use crate::launch::Launch;
use crate::platform::{IS_WEB, now};
use crate::scenes::kit::Ranking;
use crate::sim::input::Input;
use crate::sim::{Output, Sim};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, Weak};

/// The seconds of each frame that a page gives to the ladder.
const SLICE: f64 = 0.006;

/// One round, and whose scores are wanted from it.
pub struct Heat {
    pub launch: Launch,
    /// Its number on the ladder, from 0. Its seed is one more.
    pub round: usize,
    pub entries: Vec<Entry>,
    pub ranking: Ranking,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// Its index among the ladder's contestants.
    pub contestant: usize,
    pub kind: &'static str,
}

#[derive(Debug, PartialEq)]
pub struct Score {
    pub round: usize,
    pub contestant: usize,
    pub value: f32,
}

impl Heat {
    fn start(&self) -> Box<dyn Sim> {
        self.launch.scene.start(&self.launch.setup(self.round as u64 + 1, 0))
    }

    fn scores(&self, sim: &dyn Sim) -> Vec<Score> {
        // These come with the best first.
        let standings = sim.standings();
        let best_of = |is_wanted: &dyn Fn(&str) -> bool| {
            standings
                .iter()
                .find(|standing| is_wanted(standing.who.kind))
                .map_or(0.0, |standing| standing.score)
        };
        let mut scores = Vec::new();
        for &Entry { contestant, kind } in &self.entries {
            let mut value = best_of(&|other| other == kind);
            if let Ranking::ByLead(_) = self.ranking {
                value -= best_of(&|other| other != kind);
            }
            scores.push(Score { round: self.round, contestant, value });
        }
        scores
    }
}

/// Plays for as long as `may_go_on`, and returns whether the round is then over.
fn play(sim: &mut dyn Sim, may_go_on: impl Fn() -> bool) -> bool {
    /// Asking after every tick would cost a page more than the tick does.
    const TICKS_BETWEEN_ASKING: u32 = 8;
    let mut out = Output::default();
    while !sim.finished() && may_go_on() {
        for _ in 0..TICKS_BETWEEN_ASKING {
            sim.step(&Input::default(), &mut out);
        }
        out.events.clear();
    }
    sim.finished()
}

type Queue = Mutex<VecDeque<Heat>>;

/// A page has no threads, and so always plays in slices. So does the soak, which counts one thread's memory.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Threads,
    Slices,
}

/// Dropping it gives up the heats that are left.
pub enum Heats {
    /// The workers hold the queue weakly, and stop when it has gone.
    Threads {
        _queue: Arc<Queue>,
        scores: Receiver<Vec<Score>>,
    },
    Slices {
        queue: VecDeque<Heat>,
        playing: Option<Box<dyn Sim>>,
    },
}

impl Heats {
    pub fn start(heats: VecDeque<Heat>, pace: Pace) -> Self {
        if IS_WEB || pace == Pace::Slices {
            return Self::Slices { queue: heats, playing: None };
        }
        let queue = Arc::new(Mutex::new(heats));
        let (sender, scores) = channel();
        // One core is left for the window.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).max(1) {
            let queue = Arc::downgrade(&queue);
            let sender = sender.clone();
            std::thread::spawn(move || {
                while let Some(heat) = next_heat(&queue) {
                    let mut sim = heat.start();
                    if play(&mut *sim, || queue.strong_count() > 0) {
                        _ = sender.send(heat.scores(&*sim));
                    }
                }
            });
        }
        Self::Threads { _queue: queue, scores }
    }

    /// The scores that have come in since the last call, which is made once a frame.
    pub fn poll(&mut self) -> Vec<Score> {
        match self {
            Self::Threads { scores, .. } => scores.try_iter().flatten().collect(),
            Self::Slices { queue, playing } => {
                let Some(heat) = queue.front() else { return Vec::new() };
                let began = now();
                let sim = playing.get_or_insert_with(|| heat.start());
                if !play(&mut **sim, || (now() - began).abs() < SLICE) {
                    return Vec::new();
                }
                let scores = heat.scores(&**sim);
                *playing = None;
                queue.pop_front();
                scores
            }
        }
    }
}

fn next_heat(queue: &Weak<Queue>) -> Option<Heat> {
    queue.upgrade()?.lock().ok()?.pop_front()
}
