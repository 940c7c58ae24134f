//! Q-learning and SARSA in a cave. This file learns from where a tunnel led, and [`policy`] chooses
//! the next one.

mod memory;
pub mod policy;

use super::cave::{Cave, Passage};
use super::params::Params;
use super::trip::{Trip, lamp_oil};
use super::{Q, SARSA};
use crate::ai::learn::Update;
use crate::common::identity::Identity;
use crate::sim::Random;
use memory::Memory;
use policy::{Choice, Policy};
use rand::{RngExt, SeedableRng};
use serde::Serialize;

/// An episode of practice may burn this many lamps of oil, where a try has only one.
const PRACTICE_LAMPS: u32 = 4;

/// The two differ only in [`Learner::next_value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Method {
    QLearning,
    Sarsa,
}

impl Method {
    pub fn identity(self) -> Identity {
        match self {
            Self::QLearning => Q,
            Self::Sarsa => SARSA,
        }
    }

    /// Each has a generator of its own, so that it learns the same with or without the other.
    fn generator(self, seed: u64) -> Random {
        let salt = match self {
            Self::QLearning => 1 << 40,
            Self::Sarsa => 2 << 40,
        };
        Random::seed_from_u64(seed ^ salt)
    }
}

/// An update as it was made, for the X-ray.
#[derive(Clone, Copy)]
pub struct UpdateRecord {
    pub from: usize,
    pub to: usize,
    pub update: Update,
    pub old_value: f64,
    pub new_value: f64,
}

#[derive(Clone, Serialize)]
pub struct Learner {
    pub method: Method,
    pub memory: Memory,
    /// The episode that it is in.
    pub trip: Trip,
    /// What it wants to do next, if its chamber has any tunnels.
    pub choice: Option<Choice>,
    pub episodes: u32,
    pub updates: u32,
    pub times_hurt: u32,
    pub rng: Random,
    #[serde(skip)]
    pub last_update: Option<UpdateRecord>,
}

impl Learner {
    pub fn new(method: Method, seed: u64, cave: &Cave, params: &Params) -> Self {
        let mut learner = Self {
            method,
            memory: Memory::blank(cave.chambers.len()),
            trip: Trip::new(cave.start),
            choice: None,
            episodes: 0,
            updates: 0,
            times_hurt: 0,
            rng: method.generator(seed),
            last_update: None,
        };
        learner.start_episode(cave, params);
        learner
    }

    pub fn who(&self) -> Identity {
        self.method.identity()
    }

    pub fn policy<'a>(&'a self, cave: &'a Cave, params: &'a Params) -> Policy<'a> {
        Policy { memory: &self.memory, cave, params }
    }

    pub fn chosen_passage(&self) -> Option<Passage> {
        self.choice.map(|choice| choice.passage)
    }

    pub fn has_had_its_tries(&self, params: &Params) -> bool {
        self.episodes >= params.tries
    }

    /// In practice it uses exploring starts: a random chamber and a random first step, so that every
    /// tunnel gets tried.
    pub fn start_episode(&mut self, cave: &Cave, params: &Params) {
        let is_exploring_start = params.random_starts && self.has_had_its_tries(params);
        let mut from = cave.start;
        if is_exploring_start {
            let chamber = self.rng.random_range(0..cave.chambers.len() as u32) as usize;
            if !cave.ends_a_trip(chamber) {
                from = chamber;
            }
        }
        self.trip = Trip::new(from);
        let policy = Policy { memory: &self.memory, cave, params };
        self.choice = if is_exploring_start {
            policy.explore(&self.trip, &mut self.rng)
        } else {
            policy.choose(&self.trip, &mut self.rng)
        };
    }

    /// Goes through a passage and learns from it. It returns the points for what was there.
    pub fn step(&mut self, passage: Passage, cave: &Cave, params: &Params) -> i32 {
        let from = self.trip.here();
        let found = self.trip.enter(passage, cave);
        if cave.is_harmful(passage.to) {
            self.times_hurt += 1;
        }
        self.memory.note_contents(from, passage.to, cave.chambers[passage.to].contents);
        // It chooses before it learns, since SARSA learns from that choice.
        let policy = Policy { memory: &self.memory, cave, params };
        self.choice = policy.choose(&self.trip, &mut self.rng);
        self.learn(from, passage, cave, params);
        found
    }

    fn learn(&mut self, from: usize, passage: Passage, cave: &Cave, params: &Params) {
        let to = passage.to;
        // A tunnel that costs three counts as three steps, and pays at the last of them.
        let delay: f64 = (1..passage.cost).map(|_| params.discount).product();
        let update = Update {
            reward: delay * cave.rewards[(from, to)],
            next: self.next_value(cave),
            discount: delay * params.discount,
            rate: params.learning_rate,
        };
        let old_value = self.memory.value(from, to);
        let new_value = self.memory.learn(from, to, update);
        self.updates += 1;
        self.last_update = Some(UpdateRecord { from, to, update, old_value, new_value });
    }

    /// What the rest of the episode is thought to be worth. Q-learning supposes that it will take
    /// the best tunnel from here. SARSA takes the one that it has really chosen, even if at random.
    fn next_value(&self, cave: &Cave) -> f64 {
        let here = self.trip.here();
        if cave.ends_a_trip(here) {
            return 0.0;
        }
        match (self.method, self.chosen_passage()) {
            (Method::Sarsa, Some(passage)) => self.memory.value(here, passage.to),
            _ => self.memory.best_value(here, &cave.passages[here]),
        }
    }

    /// Starts the next episode if this one is over, and returns whether it was.
    pub fn end_episode_if_over(&mut self, cave: &Cave, params: &Params) -> bool {
        let lamps = if self.has_had_its_tries(params) { PRACTICE_LAMPS } else { 1 };
        let is_out_of_oil = self.trip.cost >= lamps * lamp_oil(cave);
        let is_over = self.choice.is_none() || cave.ends_a_trip(self.trip.here()) || is_out_of_oil;
        if is_over {
            self.episodes += 1;
            self.start_episode(cave, params);
        }
        is_over
    }

    pub fn heap_bytes(&self) -> usize {
        self.memory.heap_bytes() + self.trip.heap_bytes()
    }
}
