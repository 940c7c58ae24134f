//! Goal-oriented action planning (GOAP): the world as a few true-or-false atoms, the actions that
//! change them, and a search for the cheapest actions that meet the goal. `ai::plan` has the search.

use super::Context;
use super::goals::{Goal, Intention};
use super::vocabulary::{Leaf, Thing};
use crate::ai::plan::{Action, Conditions, find};
use crate::scenes::heist::level::{middle, tile_of};
use crate::scenes::heist::params::{FORCE_DOOR_SECONDS, GUARD_SPEEDS, UNLOCK_SECONDS};
use glam::Vec2;
use serde::Serialize;

/// How long it takes to look round a lit place, and to feel round a dark one.
pub const LOOK_SECONDS: f32 = 2.0;
pub const GROPE_SECONDS: f32 = 7.0;
/// How long it takes to press something, or to glance round.
pub const MOMENT_SECONDS: f32 = 0.3;
/// Costs are whole numbers, of tenths of a second.
pub const COST_PER_SECOND: f32 = 10.0;
/// The search gives up after expanding this many states.
const SEARCH_LIMIT: usize = 500;

/// What can be true or false in the planner's world. The first five say where the guard is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Atom {
    AtStart,
    AtKey,
    AtLock,
    AtSwitch,
    /// At the place where its goal is to be met.
    AtSpot,
    HasKey,
    KeyOnHook,
    Locked,
    /// The lights are on in the spot's room.
    Lit,
    Done,
}
use Atom::*;

/// The atoms that are true, a bit for each.
type State = u32;

const PLACES: [Atom; 5] = [AtStart, AtKey, AtLock, AtSwitch, AtSpot];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verb {
    Go(Atom),
    TakeKey,
    Unlock,
    Force,
    Relight,
    SoundAlarm,
    Look,
    Grope,
    Grab,
}

/// Something that a guard can do, with its preconditions, effects and cost.
#[derive(Clone, Copy, Serialize)]
pub struct Step {
    pub verb: Verb,
    pub action: Action,
}

impl Step {
    fn new(verb: Verb, needs: &[(Atom, bool)], makes: &[(Atom, bool)], seconds: f32) -> Self {
        // Nothing is free, so of two plans that take as long, the one with fewer steps wins.
        let cost = (seconds * COST_PER_SECOND) as u16 + 1;
        Self { verb, action: Action::new(conditions(needs), conditions(makes), cost) }
    }
}

fn conditions(atoms: &[(Atom, bool)]) -> Conditions {
    atoms.iter().fold(Conditions::ANY, |all, &(atom, value)| all.with(atom as u32, value))
}

/// The planning problem, as a guard believes it to be.
pub struct Problem<'a> {
    pub intention: &'a Intention,
    pub context: &'a Context<'a>,
    /// It says nothing of where the guard is.
    state: State,
}

impl<'a> Problem<'a> {
    pub fn new(intention: &'a Intention, context: &'a Context<'a>) -> Self {
        let senses = context.senses;
        let blackboard = &*context.blackboard;
        let museum = senses.museum;
        let is_past_lock = museum.is_behind_lock(tile_of(senses.position));
        let room = Thing::Room(museum.room(tile_of(intention.spot)));
        let beliefs = conditions(&[
            (HasKey, senses.has_key),
            (KeyOnHook, museum.key.is_some() && !blackboard.is_key_gone),
            (Locked, museum.lock.is_some() && !blackboard.is_unlocked && !is_past_lock),
            (Lit, !blackboard.has(Leaf::Dark, room)),
        ]);
        Self { intention, context, state: beliefs.applied_to(0) }
    }

    /// The cheapest steps to the goal. There are none if it cannot be met.
    pub fn solve(&self) -> Vec<Step> {
        let mut choices = self.walks();
        choices.extend(self.deeds());
        let actions: Vec<Action> = choices.iter().map(|step| step.action).collect();
        let wanted = if self.intention.goal == Goal::Relight { Lit } else { Done };
        let goal = conditions(&[(wanted, true)]);
        match find(self.state_at(AtStart), goal, &actions, SEARCH_LIMIT) {
            Ok(plan) => plan.steps.into_iter().map(|index| choices[index]).collect(),
            Err(_) => Vec::new(),
        }
    }

    /// All that it can do on the spot.
    fn deeds(&self) -> Vec<Step> {
        let mut deeds = vec![
            Step::new(
                Verb::TakeKey,
                &[(AtKey, true), (KeyOnHook, true)],
                &[(HasKey, true), (KeyOnHook, false)],
                0.0,
            ),
            Step::new(
                Verb::Unlock,
                &[(AtLock, true), (HasKey, true)],
                &[(Locked, false)],
                UNLOCK_SECONDS,
            ),
            Step::new(Verb::Force, &[(AtLock, true)], &[(Locked, false)], FORCE_DOOR_SECONDS),
            Step::new(
                Verb::Relight,
                &[(AtSwitch, true), (Lit, false)],
                &[(Lit, true)],
                MOMENT_SECONDS,
            ),
        ];
        let finish = |verb, seconds| Step::new(verb, &[(AtSpot, true)], &[(Done, true)], seconds);
        match self.intention.goal {
            Goal::Chase => deeds.push(finish(Verb::Grab, 0.0)),
            Goal::RaiseAlarm => deeds.push(finish(Verb::SoundAlarm, MOMENT_SECONDS)),
            Goal::Search => deeds.push(finish(Verb::Look, MOMENT_SECONDS)),
            Goal::Investigate => {
                let in_the_light = [(AtSpot, true), (Lit, true)];
                deeds.push(Step::new(Verb::Look, &in_the_light, &[(Done, true)], LOOK_SECONDS));
                deeds.push(finish(Verb::Grope, GROPE_SECONDS));
            }
            Goal::Relight | Goal::Routine => {}
        }
        deeds
    }

    /// A walk from every place to each that is worth going to, at the cost of its real path.
    fn walks(&self) -> Vec<Step> {
        let museum = self.context.senses.museum;
        let mut walks = Vec::new();
        for to in PLACES.into_iter().filter(|&to| self.is_worth_going(to)) {
            let Some(destination) = self.place(to).map(tile_of) else { continue };
            let ways = museum.ways_to(destination);
            let is_past_lock = to != AtLock && museum.is_behind_lock(destination);
            for from in PLACES.into_iter().filter(|&from| from != to) {
                let Some(start) = self.place(from) else { continue };
                let Some(distance) = ways.cost(tile_of(start)) else { continue };
                let needs: &[_] =
                    if is_past_lock { &[(from, true), (Locked, false)] } else { &[(from, true)] };
                let makes = [(from, false), (to, true)];
                walks.push(Step::new(Verb::Go(to), needs, &makes, distance / GUARD_SPEEDS.run));
            }
        }
        walks
    }

    /// Pricing a walk takes a search of the whole floor, so those that cannot help are left out.
    fn is_worth_going(&self, place: Atom) -> bool {
        match place {
            AtKey | AtLock => self.holds(Locked) && self.is_spot_behind_lock(),
            AtSwitch => !self.holds(Lit),
            _ => place == AtSpot,
        }
    }

    /// Whether some steps would still work, taking the guard to be wherever the first needs it.
    pub fn would_work(&self, steps: &[Step]) -> bool {
        PLACES.into_iter().any(|start| {
            let mut state = self.state_at(start);
            for step in steps {
                if !step.action.needs.hold_in(&state) {
                    return false;
                }
                state = step.action.makes.applied_to(state);
            }
            true
        })
    }

    pub fn holds(&self, atom: Atom) -> bool {
        conditions(&[(atom, true)]).hold_in(&self.state)
    }

    fn state_at(&self, place: Atom) -> State {
        conditions(&[(place, true)]).applied_to(self.state)
    }

    /// Where one of the `PLACES` is, if this museum has it.
    pub fn place(&self, atom: Atom) -> Option<Vec2> {
        let museum = self.context.senses.museum;
        match atom {
            AtKey => museum.key.map(middle),
            AtLock => museum.lock.map(middle),
            AtSwitch => museum.switch_in(museum.room(tile_of(self.intention.spot))).map(middle),
            AtSpot => Some(self.intention.spot),
            _ => Some(self.context.senses.position),
        }
    }

    pub fn is_spot_behind_lock(&self) -> bool {
        self.context.senses.museum.is_behind_lock(tile_of(self.intention.spot))
    }
}
