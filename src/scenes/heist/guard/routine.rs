//! What a guard does when nothing presses: a roll on a possibility map, or a role in a smart zone.

use super::super::rules::{Leaf, Rules};
use super::{Desk, Guard, Order};
use crate::ai::plan::{Zone, roll};
use crate::scenes::heist::level::{Call, Museum, middle};
use crate::sim::{seconds, ticks};
use glam::Vec2;
use rand::RngExt;

pub const SITUATIONS: [&str; 3] = ["at its post", "asked along", "on edge"];
pub const ACTIONS: [&str; 3] = ["stay", "patrol", "coffee"];
const ROLL_TICKS: u32 = ticks(1.2);
/// How long it waits in a zone for the rest of the cast.
const WAIT_TICKS: u32 = ticks(25.0);

pub type Possibilities = [[Option<f32>; ACTIONS.len()]; SITUATIONS.len()];

#[derive(Clone, Copy)]
pub struct Roll {
    pub table: Possibilities,
    pub situation: usize,
    pub die: f32,
    pub action: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Routine {
    /// The next stop of its patrol, if it is on one.
    pub stop: Option<usize>,
    pub roll: Option<Roll>,
    /// The tick at which it rolls again, or gives up waiting.
    pub due: u32,
}

/// The first zone that is called in this way and has a role free.
fn vacancy(plan: &Museum, zones: &[Zone], call: Call) -> Option<usize> {
    plan.zones
        .iter()
        .zip(zones)
        .position(|(plan, zone)| plan.call == call && zone.cast().any(|it| it.is_none()))
}

/// Company makes coffee much likelier. On edge it patrols more, and coffee is out of the question.
fn possibilities(rules: &Rules, can_patrol: bool, has_coffee: bool) -> Possibilities {
    let [stay, patrol, coffee] = rules.odds;
    let row = |patrol, coffee: Option<f32>| {
        [Some(stay), can_patrol.then_some(patrol), coffee.filter(|_| has_coffee)]
    };
    [row(patrol, Some(coffee)), row(patrol, Some(coffee * 15.0)), row(patrol * 3.0, None)]
}

impl Guard {
    /// The zone that it has a role in, and that role.
    pub fn part(&self, zones: &[Zone]) -> Option<(usize, usize)> {
        zones
            .iter()
            .enumerate()
            .find_map(|(index, zone)| Some((index, zone.role_of(self.body.id)?)))
    }

    pub fn take_part(&mut self, zone: &mut Zone, now: u32) {
        if zone.join(self.body.id).is_some() {
            (self.routine.stop, self.routine.due) = (None, now + WAIT_TICKS);
        }
    }

    fn has_reached(&self, place: Vec2) -> bool {
        self.body.position.distance(place) < 0.35
    }

    pub(super) fn keep_routine(&mut self, desk: &mut Desk) -> Order {
        let (plan, now) = (&desk.house.plan, desk.house.tick);
        if let Some(zone) = vacancy(plan, desk.zones, Call::Porter)
            .filter(|_| self.is_porter && self.part(desk.zones).is_none())
        {
            self.take_part(&mut desk.zones[zone], now);
        }
        if let Some((zone, role)) = self.part(desk.zones) {
            return self.play(plan, zone, role, &mut desk.zones[zone], now);
        }
        let post = &plan.posts[self.post];
        if let Some(&stop) = self.routine.stop.and_then(|stop| post.patrol.get(stop)) {
            self.routine.stop =
                self.routine.stop.map(|it| it + usize::from(self.has_reached(middle(stop))));
            return Order { to: Some(middle(stop)), ..Order::default() };
        }
        self.routine.stop = None;
        if !self.has_reached(middle(post.at)) {
            return Order { to: Some(middle(post.at)), ..Order::default() };
        } else if now >= self.routine.due || self.routine.due > now + ROLL_TICKS {
            self.roll(desk);
        }
        let sweep = 0.7 * libm::sinf(seconds(now) * 0.9 + self.body.id as f32 * 2.0);
        Order { looks: Vec2::from_angle(sweep).rotate(post.facing), ..Order::default() }
    }

    fn roll(&mut self, desk: &mut Desk) {
        let (plan, now) = (&desk.house.plan, desk.house.tick);
        let machine = vacancy(plan, desk.zones, Call::Odds);
        let is_asked = desk.rules.has_radio
            && machine.is_some_and(|zone| desk.zones[zone].cast().any(|it| it.is_some()));
        let situation =
            if self.concludes(Leaf::Intruder).next().is_some() { 2 } else { usize::from(is_asked) };
        let table =
            possibilities(desk.rules, !plan.posts[self.post].patrol.is_empty(), machine.is_some());
        let die = desk.rng.random();
        let action = roll(&table[situation], die).unwrap_or(0);
        self.routine = Routine {
            stop: (action == 1).then_some(0),
            roll: Some(Roll { table, situation, die, action }),
            due: now + ROLL_TICKS,
        };
        if let Some(zone) = machine.filter(|_| action == 2) {
            self.take_part(&mut desk.zones[zone], now);
        }
    }

    fn play(
        &mut self,
        plan: &Museum,
        index: usize,
        role: usize,
        zone: &mut Zone,
        now: u32,
    ) -> Order {
        let (script, beat) = (&plan.zones[index], zone.beat());
        let moved = beat.and_then(|beat| script.timeline[beat].at).filter(|_| role == 0);
        let place = middle(moved.unwrap_or(script.roles[role].1));
        if beat.is_none() && now >= self.routine.due {
            zone.leave(self.body.id);
        }
        if !self.has_reached(place) {
            return Order { to: Some(place), ..Order::default() };
        }
        zone.arrive(self.body.id);
        let partner = middle(script.roles[(role + 1) % script.roles.len()].1);
        Order { looks: (partner - place).normalize_or_zero(), ..Order::default() }
    }
}
