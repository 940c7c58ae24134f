//! One round as reinforcement learning sees it: actions in, and observations and rewards out.

use crate::cli::playing::Playing;
use crate::common::error::BadInput;
use crate::launch::{Launch, Replay};
use crate::sim::input::Input;
use crate::sim::outside::{Answer, Door, Observation, Replies};
use crate::sim::{Agent, Output, Setup, Sim};
use std::sync::Arc;

/// After an observation come its reward, and whether it is terminated and truncated.
const OUTCOME_SIZE: usize = 3;

/// What all the episodes share.
pub struct Stage {
    pub launch: Launch,
    pub door: &'static Door,
    /// The bots that Python steers, as they are at the start of any round.
    pub agents: Vec<Agent>,
    setup: Setup,
    observation_size: usize,
}

impl Stage {
    /// Python's seats must be the only programs in `launch`.
    pub fn new(launch: Launch) -> Result<Self, BadInput> {
        let door = launch.scene.door.expect("it has seated a program");
        let setup = launch.setup(0, 0);
        let sim = launch.scene.start(&setup);
        let mut agents = sim.agents();
        agents.retain(|agent| sim.roll().has(agent.who.kind));
        if agents.is_empty() {
            return Err(BadInput::new("serve", "these settings give the agent no bots"));
        }
        let observation_size = door.desktop.features.iter().map(|feature| feature.size).sum();
        Ok(Self { launch, door, agents, setup, observation_size })
    }

    /// How many numbers one environment takes in a step.
    pub fn actions_size(&self) -> usize {
        self.agents.len() * self.door.desktop.actions.size()
    }

    /// How many it gives back.
    pub fn rows_size(&self) -> usize {
        self.agents.len() * (self.observation_size + OUTCOME_SIZE)
    }

    /// An action is turned into controls in each tick that repeats it, since "left" depends on the heading.
    fn input(&self, sim: &dyn Sim, actions: &[f32]) -> Input {
        let desktop = &self.door.desktop;
        let own = self.agents.iter().zip(actions.chunks(desktop.actions.size()));
        let answers = own
            .map(|(agent, numbers)| Answer::plain(agent.id, (desktop.act)(sim, agent.id, numbers)));
        let replies = Replies { answers: answers.collect(), forfeits: Vec::new() };
        Input { replies: Some(Arc::new(replies)), ..Input::default() }
    }

    fn is_over(&self, sim: &dyn Sim) -> bool {
        let is_out = |agent: &Agent| (self.door.desktop.progress)(sim, agent.id).is_out;
        sim.finished() || self.agents.iter().all(is_out)
    }
}

pub struct Episode {
    pub seed: u64,
    pub sim: Box<dyn Sim>,
    /// Each agent's score when it was last observed.
    scores: Vec<f64>,
    is_over: bool,
    /// Each step's ticks, and all their actions. The round can be played again from these.
    ticks: Vec<u32>,
    actions: Vec<f32>,
}

impl Clone for Episode {
    fn clone(&self) -> Self {
        Self {
            sim: self.sim.fork(),
            scores: self.scores.clone(),
            ticks: self.ticks.clone(),
            actions: self.actions.clone(),
            ..*self
        }
    }
}

impl Episode {
    pub fn new(stage: &Stage, seed: u64) -> Self {
        let sim = stage.launch.scene.start(&Setup { seed, ..stage.setup.clone() });
        let score = |agent: &Agent| (stage.door.desktop.progress)(&*sim, agent.id).score;
        let scores = stage.agents.iter().map(score).collect();
        Self { seed, sim, scores, is_over: false, ticks: Vec::new(), actions: Vec::new() }
    }

    /// It stops early if the episode ends.
    pub fn step(&mut self, stage: &Stage, ticks: u32, actions: &[f32]) {
        let first_tick = self.sim.tick();
        let mut counted = 0;
        while counted < ticks && !self.is_over {
            counted += u32::from((stage.door.desktop.ends_a_step)(&*self.sim));
            let input = stage.input(&*self.sim, actions);
            self.sim.step(&input, &mut Output::default());
            // After the last tick, observing will find that out.
            self.is_over = counted < ticks && stage.is_over(&*self.sim);
        }
        self.ticks.push(self.sim.tick() - first_tick);
        self.actions.extend(actions);
    }

    /// Fills in a row for each agent, with its reward since this was last called.
    pub fn observe(&mut self, stage: &Stage, scratch: &mut Observation, rows: &mut [f32]) {
        let sim = &*self.sim;
        let desktop = &stage.door.desktop;
        let is_finished = sim.finished();
        let is_time_up = is_finished && sim.length() == Some(sim.tick());
        let rows = rows.chunks_mut(stage.observation_size + OUTCOME_SIZE);
        self.is_over = true;
        for ((agent, score), row) in stage.agents.iter().zip(&mut self.scores).zip(rows) {
            scratch.0.clear();
            (desktop.observe)(sim, agent.id, scratch);
            if scratch.0.is_empty() {
                scratch.0.resize(stage.observation_size, 0.0);
            }
            let progress = (desktop.progress)(sim, agent.id);
            let reward = progress.score - std::mem::replace(score, progress.score);
            let is_terminated = progress.is_out || (is_finished && !is_time_up);
            let is_truncated = is_time_up && !is_terminated;
            scratch.0.extend([reward as f32, is_terminated.into(), is_truncated.into()]);
            row.copy_from_slice(&scratch.0);
            self.is_over &= is_terminated || is_truncated;
        }
    }

    pub fn replay(&self, stage: &Stage) -> Replay {
        let mut playing = Playing::new(stage.launch.clone(), self.seed, 0).recorded();
        for (&ticks, actions) in self.ticks.iter().zip(self.actions.chunks(stage.actions_size())) {
            for _ in 0..ticks {
                playing.step(&stage.input(&*playing.sim, actions));
            }
        }
        playing.take_replay()
    }
}
