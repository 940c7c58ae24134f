//! A guard's mind: senses, then facts, rules, a goal, a plan, and at last the controls.

pub mod errand;
mod facts;
pub mod goals;
pub mod routine;
pub mod senses;

use super::body::Body;
use super::casebook::Casebook;
use super::house::House;
use super::level::tile_of;
use super::route::follow;
use super::rules::{Leaf, Rules, THINK_SECONDS};
use crate::ai::plan::Zone;
use crate::ai::rules::{Fact, Memory, RuleError};
use crate::ai::sense::{Alertness, Spread, Suspicion};
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, Random};
use errand::Errand;
use glam::{IVec2, Vec2};
use goals::Goal;
use routine::Routine;
use std::sync::Arc;

/// The suspicion that fades in a second.
const FADING: f32 = 0.12;

/// Another guard, as the radio tells of it.
#[derive(Clone, Copy)]
pub struct Colleague {
    pub id: AgentId,
    pub position: Vec2,
    /// Where it has said that it will search.
    pub claim: Option<Vec2>,
}

/// All that a guard may think with. The thief is not in it, and of the house it reads only the plan
/// and the bells: what it has seen of the rest is in the casebook.
pub struct Desk<'a> {
    pub house: &'a House,
    pub rules: &'a Rules,
    pub book: &'a mut Casebook,
    pub colleagues: &'a [Colleague],
    pub zones: &'a mut [Zone],
    pub rng: &'a mut Random,
}

/// What its mind has asked of its feet, until it next thinks.
#[derive(Clone, Copy, Default)]
pub struct Order {
    pub to: Option<Vec2>,
    pub runs: bool,
    /// If zero, it looks where it is going.
    pub looks: Vec2,
    pub presses: bool,
}

#[derive(Clone)]
pub struct Guard {
    pub body: Body,
    pub post: usize,
    pub is_porter: bool,
    pub suspicion: Suspicion,
    /// Each tile that it saw at its last look, with how clearly.
    pub sight: Vec<(IVec2, f32)>,
    pub memory: Memory,
    /// The facts that it has put in that memory.
    given: Vec<Fact>,
    pub goal: Goal,
    pub scores: [f32; Goal::ALL.len()],
    /// The conclusion that offered its goal.
    pub motive: Option<Fact>,
    /// Where its goal is.
    pub spot: Vec2,
    pub errand: Errand,
    pub routine: Routine,
    pub order: Order,
    ways: Option<(IVec2, Arc<Spread>)>,
    /// For each condition of each rule: the changes that had flowed by, and the tick of the last.
    pub pulses: Vec<(u32, u32)>,
}

impl Guard {
    pub fn new(body: Body, post: usize, is_porter: bool, memory: Memory) -> Self {
        Self {
            body,
            post,
            is_porter,
            suspicion: Suspicion::default(),
            sight: Vec::new(),
            memory,
            given: Vec::new(),
            goal: Goal::Routine,
            scores: Default::default(),
            motive: None,
            spot: body.position,
            errand: Errand::default(),
            routine: Routine::default(),
            order: Order::default(),
            ways: None,
            pulses: Vec::new(),
        }
    }

    /// Gives it other rules, to which it will tell all that it knows.
    pub fn retrain(&mut self, memory: Memory) {
        (self.memory, self.given, self.pulses, self.motive) =
            (memory, Vec::new(), Vec::new(), None);
    }

    pub fn concludes(&self, what: Leaf) -> impl Iterator<Item = Fact> {
        self.memory.facts(what as u32)
    }

    pub fn think(&mut self, desk: &mut Desk) -> Result<(), RuleError> {
        self.reason(desk)?;
        self.choose_goal(desk);
        if self.concludes(Leaf::SeesThief).next().is_none() {
            self.suspicion.change(-FADING * THINK_SECONDS);
        }
        self.suspicion.raise_to(self.goal.alertness());
        self.order = if self.goal == Goal::Routine {
            self.keep_routine(desk)
        } else {
            self.run_errand(desk)
        };
        if let Some(to) =
            self.order.to.map(tile_of).filter(|&to| self.ways.as_ref().is_none_or(|it| it.0 != to))
        {
            self.ways = Some((to, desk.house.plan.ways_to(to).into()));
        }
        Ok(())
    }

    pub fn is_rummaging(&self) -> bool {
        self.suspicion.alertness() >= Alertness::Searching
    }

    /// The tiles that it means to walk.
    pub fn route(&self) -> impl Iterator<Item = IVec2> {
        let ways = self.ways.iter().filter(|_| self.order.to.is_some());
        ways.flat_map(|it| it.1.way_back(tile_of(self.body.position)))
    }

    pub fn intent(&self, house: &House) -> Intent {
        let (Order { to, runs, looks, presses }, at) = (self.order, self.body.position);
        let direct = to.map_or(Vec2::ZERO, |to| ((to - at) * 3.0).clamp_length_max(1.0));
        let push = follow(&house.plan, at, self.route()).unwrap_or(direct);
        Intent { movement: Stick::new(push), aim: Stick::new(looks), a: runs, b: presses }
    }

    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&self.sight[..])
            + size_of_val(&self.given[..])
            + size_of_val(&self.pulses[..]);
        size_of::<Self>() + self.memory.bytes() + lists + 256
    }
}
