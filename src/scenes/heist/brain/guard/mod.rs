//! A guard's mind. `GuardBrain::think` runs its stages in order:
//!
//! 1. `reasoner` turns the blackboard into facts, and a Rete network draws conclusions from them.
//! 2. `goals` scores the goals that those conclusions offer, by utility. `search` picks where to look.
//! 3. `planning` finds the cheapest steps to the best goal (GOAP), and `errand` takes them.
//! 4. With no goal, `routine` rolls on a possibility map, or acts in a smart zone.

pub mod blackboard;
pub mod errand;
pub mod goals;
pub mod planning;
pub mod reasoner;
pub mod routine;
mod search;
mod senses;
pub mod vocabulary;

pub use senses::{Colleague, Senses};

use super::path_following::{arrive, follow};
use crate::ai::plan::Zone;
use crate::ai::rules::RuleError;
use crate::ai::sense::{Spread, Suspicion};
use crate::mind::brain::Rulebook;
use crate::scenes::heist::level::{Museum, tile_of};
use crate::scenes::heist::params::{Params, THINK_SECONDS};
use crate::sim::Random;
use crate::sim::input::{Intent, Stick};
use blackboard::Blackboard;
use errand::Errand;
use glam::{IVec2, Vec2};
use goals::{Goal, Intention};
use reasoner::Reasoner;
use routine::Routine;
use serde::Serialize;
use std::sync::Arc;
use vocabulary::Leaf;

/// The suspicion that fades in a second.
const SUSPICION_FADE: f32 = 0.12;

/// All that a guard may think with. Neither the thief nor the state of the house is in it.
pub struct Context<'a> {
    pub senses: &'a Senses<'a>,
    pub params: &'a Params,
    pub suspicion: &'a mut Suspicion,
    /// What it has seen and heard, or been told.
    pub blackboard: &'a mut Blackboard,
    pub zones: &'a mut [Zone],
    pub rng: &'a mut Random,
}

/// What its mind has asked of its body, until it next thinks.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Order {
    pub go_to: Option<Vec2>,
    pub runs: bool,
    /// If zero, it looks where it is going.
    pub look: Vec2,
    pub presses: bool,
}

impl Order {
    fn walk_to(place: Vec2) -> Self {
        Self { go_to: Some(place), ..Self::default() }
    }

    fn face(direction: Vec2) -> Self {
        Self { look: direction, ..Self::default() }
    }
}

/// The shortest ways from everywhere to one tile, kept for as long as it is heading there.
#[derive(Clone)]
struct Ways {
    destination: IVec2,
    spread: Arc<Spread>,
}

#[derive(Clone, Serialize)]
pub struct GuardBrain {
    pub reasoner: Reasoner,
    pub intention: Intention,
    pub errand: Errand,
    pub routine: Routine,
    pub order: Order,
    #[serde(skip)]
    ways: Option<Ways>,
}

impl GuardBrain {
    pub fn new(post: usize, position: Vec2, rulebook: &Rulebook) -> Self {
        Self {
            reasoner: Reasoner::new(rulebook),
            intention: Intention::idle_at(position),
            errand: Errand::default(),
            routine: Routine::at_post(post),
            order: Order::default(),
            ways: None,
        }
    }

    pub fn think(&mut self, context: &mut Context) -> Result<(), RuleError> {
        self.reasoner.update(context.senses, context.blackboard)?;

        let choice = goals::choose(&self.intention, &self.reasoner, context);
        let is_new_goal = choice.goal != self.intention.goal;
        if is_new_goal || choice.motive != self.intention.motive {
            self.drop_everything(context);
        }
        self.intention = choice;
        if self.intention.goal == Goal::Search {
            let is_free = is_new_goal || self.errand.is_done();
            self.intention.spot = search::next_place(self.intention.spot, is_free, context);
        }

        if !self.reasoner.believes(Leaf::SeesThief) {
            context.suspicion.change(-SUSPICION_FADE * THINK_SECONDS);
        }
        context.suspicion.raise_to(self.intention.goal.least_alertness());

        self.order = match self.intention.goal {
            Goal::Routine => self.routine.carry_on(self.reasoner.believes(Leaf::Intruder), context),
            _ => self.errand.carry_on(&self.intention, self.order, context),
        };
        self.find_ways(context.senses.museum);
        Ok(())
    }

    fn drop_everything(&mut self, context: &mut Context) {
        self.errand = Errand::default();
        for zone in context.zones.iter_mut() {
            zone.leave(context.senses.id);
        }
    }

    fn find_ways(&mut self, museum: &Museum) {
        let Some(destination) = self.order.go_to.map(tile_of) else { return };
        if self.ways.as_ref().is_none_or(|ways| ways.destination != destination) {
            self.ways = Some(Ways { destination, spread: museum.ways_to(destination).into() });
        }
    }

    /// Gives it other rules, to which it will tell all that it knows.
    pub fn retrain(&mut self, rulebook: &Rulebook) {
        self.reasoner = Reasoner::new(rulebook);
        self.intention.motive = None;
    }

    /// The tiles that it means to walk.
    pub fn route(&self, position: Vec2) -> impl Iterator<Item = IVec2> {
        let ways = self.ways.iter().filter(|_| self.order.go_to.is_some());
        ways.flat_map(move |ways| ways.spread.way_back(tile_of(position)))
    }

    /// Its order, as the controls that a player would work.
    pub fn intent(&self, position: Vec2, museum: &Museum) -> Intent {
        let order = self.order;
        let last_step = order.go_to.map_or(Vec2::ZERO, |place| arrive(position, place));
        let push = follow(museum, position, self.route(position)).unwrap_or(last_step);
        Intent {
            movement: Stick::new(push),
            aim: Stick::new(order.look),
            a: order.runs,
            b: order.presses,
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.reasoner.heap_bytes() + size_of_val(&self.errand.steps[..])
    }
}
