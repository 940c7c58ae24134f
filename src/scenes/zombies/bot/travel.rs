//! Walking somewhere, and where to look on the way.

use super::{Board, Course};
use crate::scenes::zombies::pack;
use crate::sim::{seconds, ticks};
use glam::Vec2;

/// It asks for its next point again after this many ticks.
const REPLAN_TICKS: u32 = 10;
const SLOW_RADIUS: f32 = 1.5;
/// Its path bends away from zombies within this.
const WARY: f32 = 7.0;
/// It looks behind once in the first of these, for the second.
const GLANCE_TICKS: [u32; 2] = [ticks(2.2), ticks(0.52)];
/// For a need above the first, it spends any stamina above the second.
const HURRY: (f32, f32) = (0.23, 7.4);

impl Board<'_> {
    /// Heads for `goal` by the mesh, and slows as it arrives. Returns the way that it goes.
    pub(super) fn walk_to(&mut self, goal: Vec2) -> Vec2 {
        let tick = self.senses.tick;
        let is_fresh = |course: &Course| {
            course.goal == goal
                && tick < course.asked_at + REPLAN_TICKS
                && self.gap(course.point) > 0.2
        };
        let ask = || Course { goal, point: self.senses.next_point(goal), asked_at: tick };
        let course = self.plans.course.filter(is_fresh).unwrap_or_else(ask);
        let way = (course.point - self.senses.position).normalize_or_zero();
        (self.plans.course, self.going) = (Some(course), Some([goal, course.point]));
        self.action.movement = way * (self.gap(goal) / SLOW_RADIUS).min(1.0);
        self.action.facing = way;
        way
    }

    /// The same, but bent round zombies and purge zones, and looking about.
    pub(super) fn travel(&mut self, goal: Vec2) {
        let (way, here) = (self.walk_to(goal), self.senses.position);
        let zombies = self.memory.zombies.iter().map(|known| (known.what.position, WARY, 0.7));
        let purges = self.memory.purges.iter().map(|it| (it.centre, it.radius + 6.0, it.radius));
        let push = |(place, range, force): (Vec2, f32, f32)| {
            let (offset, nearness) = (place - here, (1.0 - self.gap(place) / range).max(0.0));
            if offset.dot(way) > 0.0 {
                -way.perp_dot(offset).signum() * nearness * force
            } else {
                0.0
            }
        };
        let bend: f32 = zombies.chain(purges).map(push).sum();
        let bent = Vec2::from_angle(bend.clamp(-1.6, 1.6)).rotate(way);
        if bend != 0.0 && self.is_open(bent, 2.0) {
            self.action.movement = bent;
        }
        let is_urgent = |kind| pack::need(self.senses, kind) > HURRY.0;
        self.action.run = self.senses.stamina > HURRY.1 && pack::USEFUL.into_iter().any(is_urgent);
        if self.doctrine.look_round {
            let (tick, [every, lasts]) = (self.senses.tick, GLANCE_TICKS);
            let side = if (tick / every).is_multiple_of(2) { 2.9 } else { -2.9 };
            let turn =
                if tick % every < lasts { side } else { 0.75 * libm::sinf(seconds(tick) * 4.0) };
            self.action.facing = Vec2::from_angle(turn).rotate(way);
        }
    }

    /// It feels for walls with the only tool that it has, by asking the way.
    fn is_open(&self, way: Vec2, distance: f32) -> bool {
        let place = self.senses.position + way * distance;
        self.senses.next_point(place) == place
    }
}
