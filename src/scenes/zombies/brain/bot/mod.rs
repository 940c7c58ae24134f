//! Our bot. A brain file, such as `levels/zombies/brains/tree.toml`, chooses what it does.
//!
//! In each tick it updates its [`Memory`], works out what threatens it, and then runs the file.
//! `leaves.rs` maps each of the file's words to a method of the [`Blackboard`].

mod danger;
mod doing;
mod escape;
mod fetch;
mod landmarks;
mod leaves;
pub mod memory;
mod naive;
mod plans;
mod purge;
mod readings;
mod search;
mod stuck;
mod travel;

pub use doing::Doing;
pub use leaves::LEAVES;
pub use readings::READINGS;

use super::{Action, ItemKind, Senses, Zombie};
use crate::ai::tree::Status;
use crate::common::identity::Identity;
use crate::mind::brain::{BrainFile, Progress, Runnable};
use crate::mind::decisions::Decisions;
use crate::mind::thought::Thought;
use crate::scenes::zombies::params::Params;
use crate::scenes::zombies::xray;
use crate::sim::{Random, ticks};
use glam::Vec2;
use leaves::Leaf;
use memory::Memory;
use plans::{Course, Plans};
use rand::SeedableRng;
use serde::Serialize;
use std::sync::Arc;

/// A brain file, with the parameters that its bot runs under.
#[derive(Clone)]
pub struct Tuning {
    pub who: Identity,
    file: Arc<BrainFile>,
    logic: Arc<Runnable<Leaf>>,
    flee_range: f32,
    pub zombie_memory_ticks: u32,
    remembers_items: bool,
    looks_round: bool,
}

impl Tuning {
    pub fn new(who: Identity, file: &Arc<BrainFile>, params: &Params) -> Self {
        Self {
            who,
            file: Arc::clone(file),
            logic: Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
            flee_range: params.flee_range,
            zombie_memory_ticks: ticks(params.zombie_memory_seconds),
            remembers_items: params.remembers_items,
            looks_round: params.looks_round,
        }
    }
}

#[derive(Clone, Serialize)]
pub struct Bot {
    #[serde(skip)]
    pub tuning: Tuning,
    pub memory: Memory,
    pub doing: Doing,
    plans: Plans,
    progress: Progress<Leaf>,
    /// It is the bot's own, so that its whims do not change where zombies appear.
    rng: Random,
    #[serde(skip)]
    decisions: Decisions,
}

#[derive(Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// Why, if the bot is being watched.
    pub thought: Option<Thought>,
}

impl Bot {
    pub fn new(tuning: Tuning, seed: u64) -> Self {
        Self {
            tuning,
            memory: Memory::default(),
            doing: Doing::Idle,
            plans: Plans::default(),
            progress: Progress::default(),
            // Flipping the bits keeps this stream apart from the town's, which has the seed itself.
            rng: Random::seed_from_u64(!seed),
            decisions: Decisions::default(),
        }
    }

    pub fn retune(&mut self, tuning: Tuning) {
        if tuning.file.logic != self.tuning.file.logic {
            self.progress = Progress::default();
        }
        self.tuning = tuning;
    }

    pub fn think(&mut self, senses: &Senses, is_watched: bool) -> Choice {
        self.memory.update(senses, &self.tuning, self.plans.shot_at.take());
        let mut board = Blackboard {
            senses,
            tuning: &self.tuning,
            memory: &mut self.memory,
            plans: &mut self.plans,
            rng: &mut self.rng,
            was_doing: self.doing,
            threat: None,
            going: None,
            fetching: None,
            action: Action::default(),
            doing: Doing::Idle,
            why: "its brain chose nothing else",
        };
        board.track_progress();
        board.assess_danger();
        let panel = self.tuning.logic.tick(&mut self.progress, &mut board, senses.tick, is_watched);

        if board.doing != self.doing {
            self.doing = board.doing;
            self.decisions.push(self.doing.decision(senses.tick));
        }
        let thought = panel.map(|panel| xray::explain_bot(&board, panel, self.decisions.to_vec()));
        Choice { action: board.action, thought }
    }

    pub fn heap_bytes(&self) -> usize {
        self.memory.heap_bytes() + self.decisions.heap_bytes() + self.tuning.logic.progress_bytes()
    }
}

/// What the leaves of one bot share during one tick: what it knows, and what it has worked out so far.
pub struct Blackboard<'a> {
    pub senses: &'a Senses,
    pub tuning: &'a Tuning,
    pub memory: &'a mut Memory,
    plans: &'a mut Plans,
    rng: &'a mut Random,
    was_doing: Doing,

    pub threat: Option<Zombie>,
    /// Where a leaf has sent it in this tick.
    pub going: Option<Course>,
    /// The kind of item that a leaf has sent it for.
    pub fetching: Option<ItemKind>,
    action: Action,
    pub doing: Doing,
    pub why: &'static str,
}

impl Blackboard<'_> {
    pub fn distance_to(&self, place: Vec2) -> f32 {
        place.distance(self.senses.position)
    }

    fn direction_to(&self, place: Vec2) -> Vec2 {
        (place - self.senses.position).normalize_or_zero()
    }

    /// Records what an action is doing and why, and returns the status of one that goes on.
    fn keep_doing(&mut self, doing: Doing, why: &'static str) -> Status {
        self.doing = doing;
        self.why = why;
        Status::Running
    }
}

/// The option that costs least, or of several, the first. Each cost is worked out only once.
fn cheapest<T>(options: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    let mut best = None;
    let mut best_cost = f32::INFINITY;
    for option in options {
        let cost = cost(&option);
        if best.is_none() || cost < best_cost {
            best = Some(option);
            best_cost = cost;
        }
    }
    best
}
