//! Planning the steps to a goal, taking them, and planning again when one is spoiled.

use super::super::body::{REACH, UNLOCKING};
use super::super::casebook::SEARCH_TICKS;
use super::super::rules::{GUARD_SPEEDS, Leaf, THINK_SECONDS, Thing};
use super::goals::Goal;
use super::{Desk, Guard, Order};
use crate::ai::plan::{Action, Conditions, State, find};
use crate::scenes::heist::level::{middle, tile_of};
use glam::Vec2;

/// The atoms of the planner's world. The first five say where the guard is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    AtStart,
    AtKey,
    AtLock,
    AtSwitch,
    AtSpot,
    HasKey,
    KeyOnHook,
    Locked,
    Lit,
    Done,
}
use Atom::*;

const PLACES: [Atom; 5] = [AtStart, AtKey, AtLock, AtSwitch, AtSpot];
/// Seconds to look round a lit place, and to feel round a dark one.
const LOOKING: [f32; 2] = [2.0, 7.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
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

#[derive(Clone, Default)]
pub struct Errand {
    pub steps: Vec<(Step, Action)>,
    pub current: usize,
    /// Seconds spent on that step.
    spent: f32,
    /// Whether the spot was behind the lock when this was planned.
    is_inside: bool,
    pub replans: u32,
}

impl Errand {
    pub fn is_done(&self) -> bool {
        self.current >= self.steps.len()
    }

    pub fn step(&self) -> Option<Step> {
        self.steps.get(self.current).map(|it| it.0)
    }

    /// Whether the rest of it would still work.
    fn holds(&self, state: State) -> bool {
        let Some(&(_, first)) = self.steps.get(self.current) else { return true };
        // Its feet are taken to be where the plan has them.
        let mut starts = PLACES
            .into_iter()
            .map(|at| state | 1 << at as u32)
            .filter(|&it| first.needs.hold_in(it));
        let apply = |state, (_, action): &(Step, Action)| {
            action.needs.hold_in(state).then(|| action.makes.applied_to(state))
        };
        starts.any(|start| self.steps[self.current..].iter().try_fold(start, apply).is_some())
    }
}

fn all(atoms: &[(Atom, bool)]) -> Conditions {
    atoms.iter().fold(Conditions::ANY, |all, &(atom, value)| all.with(atom as u32, value))
}

impl Guard {
    fn room(&self, desk: &Desk) -> usize {
        desk.house.plan.room(tile_of(self.spot))
    }

    /// The world as it believes it to be.
    fn state(&self, desk: &Desk) -> State {
        let is_inside = desk.house.plan.is_behind_lock(tile_of(self.body.position));
        let state = all(&[
            (HasKey, desk.house.key_holder == Some(self.body.id)),
            (KeyOnHook, desk.house.key.is_some() && !desk.book.is_key_gone),
            (Locked, desk.house.lock().is_some() && !desk.book.is_unlocked && !is_inside),
            (Lit, !desk.book.has(Leaf::Dark, Thing::Room.number(self.room(desk)))),
        ]);
        state.applied_to(0)
    }

    fn place(&self, atom: Atom, desk: &Desk) -> Option<Vec2> {
        let house = desk.house;
        match atom {
            AtKey => house.key.map(middle),
            AtLock => house.lock().map(|door| middle(door.at)),
            AtSwitch => house
                .switches
                .iter()
                .find(|&&at| house.plan.room(at) == self.room(desk))
                .copied()
                .map(middle),
            AtSpot => Some(self.spot),
            _ => Some(self.body.position),
        }
    }

    /// All that it could do, with costs in tenths of a second.
    fn actions(&self, state: State, desk: &Desk) -> Vec<(Step, Action)> {
        let (plan, mut actions) = (&desk.house.plan, Vec::new());
        let mut add = |step, needs: &[_], makes: &[_], seconds: f32| {
            actions.push((step, Action::new(all(needs), all(makes), (seconds * 10.0) as u16 + 1)));
        };
        let is_locked = all(&[(Locked, true)]).hold_in(state);
        let is_of_use = |to: &Atom| match to {
            AtKey | AtLock => is_locked && plan.is_behind_lock(tile_of(self.spot)),
            AtSwitch => all(&[(Lit, false)]).hold_in(state),
            _ => *to == AtSpot,
        };
        for (to, at) in PLACES
            .into_iter()
            .filter(is_of_use)
            .filter_map(|to| Some((to, tile_of(self.place(to, desk)?))))
        {
            let (ways, is_barred) = (plan.ways_to(at), to != AtLock && plan.is_behind_lock(at));
            for from in PLACES.into_iter().filter(|&from| from != to) {
                let Some(far) = self.place(from, desk).and_then(|it| ways.cost(tile_of(it))) else {
                    continue;
                };
                let needs = [(from, true), (Locked, false)];
                add(
                    Step::Go(to),
                    &needs[..1 + usize::from(is_barred)],
                    &[(from, false), (to, true)],
                    far / GUARD_SPEEDS[1],
                );
            }
        }
        add(
            Step::TakeKey,
            &[(AtKey, true), (KeyOnHook, true)],
            &[(HasKey, true), (KeyOnHook, false)],
            0.0,
        );
        add(Step::Unlock, &[(AtLock, true), (HasKey, true)], &[(Locked, false)], UNLOCKING[0]);
        add(Step::Force, &[(AtLock, true)], &[(Locked, false)], UNLOCKING[2]);
        add(Step::Relight, &[(AtSwitch, true), (Lit, false)], &[(Lit, true)], 0.3);
        match self.goal {
            Goal::Catch => add(Step::Grab, &[(AtSpot, true)], &[(Done, true)], 0.0),
            Goal::Alarm => add(Step::SoundAlarm, &[(AtSpot, true)], &[(Done, true)], 0.3),
            Goal::Search => add(Step::Look, &[(AtSpot, true)], &[(Done, true)], 0.3),
            Goal::Check => {
                add(Step::Look, &[(AtSpot, true), (Lit, true)], &[(Done, true)], LOOKING[0]);
                add(Step::Grope, &[(AtSpot, true)], &[(Done, true)], LOOKING[1]);
            }
            Goal::Relight | Goal::Routine => {}
        }
        actions
    }

    fn make_plan(&mut self, state: State, desk: &Desk) {
        let (options, wanted) =
            (self.actions(state, desk), if self.goal == Goal::Relight { Lit } else { Done });
        let actions: Vec<_> = options.iter().map(|it| it.1).collect();
        let steps = find(state | 1 << AtStart as u32, all(&[(wanted, true)]), &actions, 500)
            .map(|plan| plan.steps);
        self.errand = Errand {
            steps: steps.unwrap_or_default().into_iter().map(|step| options[step]).collect(),
            is_inside: desk.house.plan.is_behind_lock(tile_of(self.spot)),
            replans: self.errand.replans + u32::from(!self.errand.is_done()),
            ..Errand::default()
        };
    }

    fn has_finished(&self, step: Step, state: State, desk: &Desk) -> bool {
        let is = |atom, value| all(&[(atom, value)]).hold_in(state);
        match step {
            Step::Go(to) => {
                let reach = if to == AtKey || self.goal == Goal::Catch { 0.6 } else { REACH - 0.1 };
                to == AtLock && is(Locked, false)
                    || self.place(to, desk).is_none_or(|at| at.distance(self.body.position) < reach)
            }
            Step::TakeKey => is(HasKey, true),
            Step::Unlock | Step::Force => is(Locked, false),
            Step::Relight => is(Lit, true),
            Step::SoundAlarm => self.errand.spent > 0.3,
            Step::Look | Step::Grope if self.goal == Goal::Check => {
                self.errand.spent > LOOKING[usize::from(step == Step::Grope)]
            }
            Step::Look | Step::Grope | Step::Grab => self.errand.spent > 0.3,
        }
    }

    pub(super) fn run_errand(&mut self, desk: &mut Desk) -> Order {
        let state = self.state(desk);
        while self.errand.step().is_some_and(|step| self.has_finished(step, state, desk)) {
            (self.errand.current, self.errand.spent) = (self.errand.current + 1, 0.0);
            if self.errand.is_done() {
                self.close_case(desk);
                return Order {
                    to: Some(self.spot).filter(|_| self.goal == Goal::Catch),
                    runs: true,
                    ..Order::default()
                };
            }
        }
        // With the key in its own hand, it does not matter that the hook is bare.
        let is_taking = matches!(self.errand.step(), Some(Step::Go(AtKey)))
            && all(&[(HasKey, true)]).hold_in(state);
        let has_moved = self.errand.is_inside != desk.house.plan.is_behind_lock(tile_of(self.spot));
        if self.errand.is_done() || has_moved || !is_taking && !self.errand.holds(state) {
            self.make_plan(state, desk);
        }
        self.errand.spent += THINK_SECONDS;
        // A search with no fresh sighting behind it goes at a walk.
        let is_cold =
            self.goal == Goal::Search && desk.book.ticks_unseen(desk.house.tick) > SEARCH_TICKS;
        let mut order = Order {
            runs: !is_cold && (self.is_rummaging() || self.errand.is_inside),
            ..Order::default()
        };
        match self.errand.step() {
            Some(Step::Go(to)) => order.to = self.place(to, desk),
            Some(Step::TakeKey) => order.to = self.place(AtKey, desk),
            Some(Step::Unlock | Step::Force) => order.to = self.place(AtLock, desk),
            Some(Step::Relight | Step::SoundAlarm) => order.presses = !self.order.presses,
            Some(Step::Look | Step::Grope) => {
                order.looks = Vec2::from_angle(0.33).rotate(self.body.facing)
            }
            Some(Step::Grab) => order.to = Some(self.spot),
            None => {}
        }
        order
    }

    fn close_case(&self, desk: &mut Desk) {
        let (now, room) = (desk.house.tick, Thing::Room.number(self.room(desk)));
        match self.goal {
            Goal::Check => {
                desk.book
                    .notes
                    .retain(|it| !(it.is_private() && it.by == self.body.id && it.thing == room));
                desk.book.note(self.note(Leaf::Checked, room, self.spot, now, 3600.0));
            }
            Goal::Alarm => {
                let missing: Vec<_> =
                    desk.book.notes.iter().filter(|it| it.what == Leaf::Missing).copied().collect();
                missing.into_iter().for_each(|it| {
                    _ = desk.book.note(self.note(Leaf::Reported, it.thing, it.at, now, 3600.0))
                });
            }
            _ => {}
        }
    }
}
