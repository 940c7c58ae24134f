//! Carrying out a plan: taking its steps in turn, and planning again when one is spoiled.

use super::blackboard::{FOR_EVER, Note, SEARCH_TICKS};
use super::goals::{Goal, Intention};
use super::planning::{Atom, GROPE_SECONDS, LOOK_SECONDS, MOMENT_SECONDS, Problem, Step, Verb};
use super::vocabulary::{Leaf, Thing};
use super::{Context, Order};
use crate::ai::sense::Alertness;
use crate::scenes::heist::level::tile_of;
use crate::scenes::heist::params::{REACH, THINK_SECONDS};
use glam::Vec2;
use serde::Serialize;

/// How near it must get to touch the key or the thief, and to be sure of reaching anything else.
const TOUCHING_RANGE: f32 = 0.6;
const ARRIVAL_RANGE: f32 = REACH - 0.1;
/// While it looks round, it turns this many radians each time that it thinks.
const LOOK_ROUND_TURN: f32 = 0.33;

#[derive(Clone, Default, Serialize)]
pub struct Errand {
    pub steps: Vec<Step>,
    /// The index of the step that it is taking.
    pub current: usize,
    seconds_on_step: f32,
    /// Whether the spot was behind the lock when this was planned.
    is_behind_lock: bool,
    pub replans: u32,
}

impl Errand {
    pub fn is_done(&self) -> bool {
        self.current >= self.steps.len()
    }

    pub fn verb(&self) -> Option<Verb> {
        self.steps.get(self.current).map(|step| step.verb)
    }

    pub fn carry_on(&mut self, intention: &Intention, last: Order, context: &mut Context) -> Order {
        let problem = Problem::new(intention, context);
        while self.verb().is_some_and(|verb| self.has_finished(verb, &problem)) {
            self.current += 1;
            self.seconds_on_step = 0.0;
            if self.is_done() {
                report_back(intention, context);
                // A chase does not pause between one plan and the next.
                let go_to = (intention.goal == Goal::Chase).then_some(intention.spot);
                return Order { go_to, runs: true, ..Order::default() };
            }
        }
        if self.is_done() || self.is_spoiled(&problem) {
            self.make_plan(&problem);
        }
        self.seconds_on_step += THINK_SECONDS;
        self.order(&problem, last)
    }

    fn make_plan(&mut self, problem: &Problem) {
        *self = Self {
            steps: problem.solve(),
            current: 0,
            seconds_on_step: 0.0,
            is_behind_lock: problem.is_spot_behind_lock(),
            replans: if self.is_done() { self.replans } else { self.replans + 1 },
        };
    }

    fn is_spoiled(&self, problem: &Problem) -> bool {
        if self.is_behind_lock != problem.is_spot_behind_lock() {
            return true;
        }
        // With the key in its own hand, it does not matter that the hook is bare.
        let has_key_early =
            self.verb() == Some(Verb::Go(Atom::AtKey)) && problem.holds(Atom::HasKey);
        !has_key_early && !problem.would_work(&self.steps[self.current..])
    }

    fn has_finished(&self, verb: Verb, problem: &Problem) -> bool {
        let goal = problem.intention.goal;
        match verb {
            Verb::Go(Atom::AtLock) if !problem.holds(Atom::Locked) => true,
            Verb::Go(to) => {
                let must_touch = to == Atom::AtKey || goal == Goal::Chase;
                let range = if must_touch { TOUCHING_RANGE } else { ARRIVAL_RANGE };
                let here = problem.context.senses.position;
                problem.place(to).is_none_or(|place| place.distance(here) < range)
            }
            Verb::TakeKey => problem.holds(Atom::HasKey),
            Verb::Unlock | Verb::Force => !problem.holds(Atom::Locked),
            Verb::Relight => problem.holds(Atom::Lit),
            Verb::Look if goal == Goal::Investigate => self.seconds_on_step > LOOK_SECONDS,
            Verb::Grope => self.seconds_on_step > GROPE_SECONDS,
            Verb::Look | Verb::SoundAlarm | Verb::Grab => self.seconds_on_step > MOMENT_SECONDS,
        }
    }

    fn order(&self, problem: &Problem, last: Order) -> Order {
        let mut order = Order { runs: self.should_run(problem), ..Order::default() };
        match self.verb() {
            Some(Verb::Go(to)) => order.go_to = problem.place(to),
            Some(Verb::TakeKey) => order.go_to = problem.place(Atom::AtKey),
            Some(Verb::Unlock | Verb::Force) => order.go_to = problem.place(Atom::AtLock),
            Some(Verb::Grab) => order.go_to = problem.place(Atom::AtSpot),
            // A button must be let go before it can be pressed again.
            Some(Verb::Relight | Verb::SoundAlarm) => order.presses = !last.presses,
            Some(Verb::Look | Verb::Grope) => {
                order.look = Vec2::from_angle(LOOK_ROUND_TURN).rotate(problem.context.senses.facing)
            }
            None => {}
        }
        order
    }

    fn should_run(&self, problem: &Problem) -> bool {
        let context = problem.context;
        let is_trail_cold = context.blackboard.ticks_unseen(context.senses.now) > SEARCH_TICKS;
        if problem.intention.goal == Goal::Search && is_trail_cold {
            return false;
        }
        context.suspicion.alertness() >= Alertness::Searching || self.is_behind_lock
    }
}

/// Writes down what has been done, so that the rules stop asking for it.
fn report_back(intention: &Intention, context: &mut Context) {
    let senses = context.senses;
    let blackboard = &mut *context.blackboard;
    let report = |what, thing, position| Note {
        what,
        thing,
        position,
        by: Some(senses.id),
        until: senses.now + FOR_EVER,
    };
    match intention.goal {
        Goal::Investigate => {
            let room = Thing::Room(senses.museum.room(tile_of(intention.spot)));
            blackboard.notes.retain(|note| !(note.is_private_to(senses.id) && note.thing == room));
            blackboard.write(report(Leaf::Checked, room, intention.spot));
        }
        Goal::RaiseAlarm => {
            for note in blackboard.notes.clone() {
                if note.what == Leaf::Missing {
                    blackboard.write(report(Leaf::Reported, note.thing, note.position));
                }
            }
        }
        _ => {}
    }
}
