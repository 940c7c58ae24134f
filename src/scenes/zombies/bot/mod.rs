//! Our survivors: a brain file over a blackboard. They are given `Senses`, and never the world.

mod danger;
mod doing;
mod errands;
mod escape;
mod explain;
mod leaves;
pub mod memory;
mod naive;
mod travel;

pub use doing::Doing;
pub use leaves::LEAVES;

use crate::common::identity::Identity;
use crate::common::params::ParamValues;
use crate::mind::brain::{BrainFile, Progress, Runnable};
use crate::mind::decisions::Decisions;
use crate::mind::thought::Thought;
use crate::sim::{Random, ticks};
use crate::survivor::{Action, Senses, Zombie};
use errands::Errand;
use glam::Vec2;
use leaves::Leaf;
use memory::Memory;
use rand::SeedableRng;
use std::sync::Arc;

/// A brain, with its tuning.
#[derive(Clone)]
pub struct Doctrine {
    pub who: Identity,
    file: Arc<BrainFile>,
    logic: Arc<Runnable<Leaf>>,
    flee_range: f32,
    pub zombie_ticks: u32,
    item_memory: bool,
    look_round: bool,
}

impl Doctrine {
    pub fn new(who: Identity, file: &Arc<BrainFile>, round: &ParamValues) -> Self {
        let params = file.params(round);
        Self {
            who,
            file: Arc::clone(file),
            logic: Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
            flee_range: params.number("tree.flee_range"),
            zombie_ticks: ticks(params.number("tree.zombie_memory")),
            item_memory: params.switch("tree.item_memory"),
            look_round: params.switch("tree.look_round"),
        }
    }
}

/// Where it is heading, the next point on the way, and the tick at which it asked for that.
#[derive(Clone, Copy)]
struct Course {
    goal: Vec2,
    point: Vec2,
    asked_at: u32,
}

/// What it has made up its mind about, so that it does not start afresh each tick.
#[derive(Clone, Default)]
struct Plans {
    /// The usual target, and an item that has priority over it.
    errand: Option<Errand>,
    priority: Option<u32>,
    course: Option<Course>,
    /// Its way out of danger, and whether that is a poor one.
    refuge: Option<(Course, bool)>,
    /// The first and last ticks of the present chase.
    chased: Option<[u32; 2]>,
    /// After an unexplained bite: where it was facing, and when.
    surprised: Option<(Vec2, u32)>,
    shot_at: Option<u32>,
    stroll: Option<Vec2>,
    /// Where it last stood a stride from here, and when. And where it steps aside to, until when.
    anchor: (Vec2, u32),
    aside: Option<(Vec2, u32)>,
}

#[derive(Clone)]
pub struct Bot {
    pub doctrine: Doctrine,
    pub memory: Memory,
    pub doing: Doing,
    plans: Plans,
    progress: Progress<Leaf>,
    decisions: Decisions,
    rng: Random,
}

/// One bot during one tick: what it knows, and what it has worked out so far.
struct Board<'a> {
    senses: &'a Senses,
    doctrine: &'a Doctrine,
    memory: &'a mut Memory,
    plans: &'a mut Plans,
    rng: &'a mut Random,
    threat: Option<Zombie>,
    /// Where it is going in this tick, and the next point on the way.
    going: Option<[Vec2; 2]>,
    action: Action,
    /// In the last tick, and in this one.
    did: Doing,
    doing: Doing,
    why: &'static str,
}

impl Bot {
    pub fn new(doctrine: Doctrine, seed: u64) -> Self {
        Self {
            doctrine,
            memory: Memory::default(),
            doing: Doing::Idle,
            plans: Plans::default(),
            progress: Progress::default(),
            decisions: Decisions::default(),
            rng: Random::seed_from_u64(!seed),
        }
    }

    pub fn retune(&mut self, doctrine: Doctrine) {
        if doctrine.file.logic != self.doctrine.file.logic {
            self.progress = Progress::default();
        }
        self.doctrine = doctrine;
    }

    pub fn think(&mut self, senses: &Senses, watched: bool) -> (Action, Option<Thought>) {
        self.memory.update(senses, &self.doctrine, self.plans.shot_at.take());
        let mut board = Board {
            senses,
            doctrine: &self.doctrine,
            memory: &mut self.memory,
            plans: &mut self.plans,
            rng: &mut self.rng,
            threat: None,
            going: None,
            action: Action::default(),
            did: self.doing,
            doing: Doing::Idle,
            why: "its brain chose nothing else",
        };
        board.assess();
        let panel = self.doctrine.logic.tick(&mut self.progress, &mut board, senses.tick, watched);
        if std::mem::replace(&mut self.doing, board.doing) != board.doing {
            self.decisions.push(board.doing.decided(senses.tick));
        }
        (board.action, panel.map(|panel| board.explain(panel, self.decisions.to_vec())))
    }

    pub fn heap_bytes(&self) -> usize {
        self.memory.heap_bytes()
            + self.decisions.heap_bytes()
            + self.doctrine.logic.progress_bytes()
    }
}

impl Board<'_> {
    fn gap(&self, place: Vec2) -> f32 {
        place.distance(self.senses.position)
    }

    fn does(&mut self, doing: Doing, why: &'static str) -> Option<()> {
        (self.doing, self.why) = (doing, why);
        Some(())
    }
}

/// The one of `all` that costs least.
fn cheapest<T>(all: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    all.into_iter().map(|it| (cost(&it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
