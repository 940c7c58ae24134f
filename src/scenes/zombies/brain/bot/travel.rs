//! Walking somewhere, and where to look on the way.

use super::Blackboard;
use super::plans::Course;
use crate::scenes::zombies::brain::bag;
use crate::sim::{seconds, ticks};
use glam::Vec2;

/// It asks the way again after this many ticks, or once it is this near to its next point.
const REPLAN_TICKS: u32 = 10;
const AT_CORNER_METRES: f32 = 0.2;
/// It slows down within this of its goal.
const SLOW_METRES: f32 = 1.5;

/// Its path bends away from a zombie within this range, by up to this angle.
const ZOMBIE_BERTH_METRES: f32 = 7.0;
const ZOMBIE_BEND_RADIANS: f32 = 0.7;
/// It bends away from a purge zone within this of the rim.
const PURGE_BERTH_METRES: f32 = 6.0;
const MOST_BEND_RADIANS: f32 = 1.6;
/// It bends only if there is no wall for this far.
const FEELER_METRES: f32 = 2.0;

/// When it needs something this badly, it runs, but only while it has this much stamina.
const URGENT_NEED: f32 = 0.23;
const SPARE_STAMINA: f32 = 7.4;

/// It glances over its shoulder this often, for this long, and by this much.
const TICKS_BETWEEN_GLANCES: u32 = ticks(2.2);
const GLANCE_TICKS: u32 = ticks(0.52);
const GLANCE_RADIANS: f32 = 2.9;
/// In between, its gaze swings this far to each side, this fast.
const SCAN_RADIANS: f32 = 0.75;
const SCAN_RATE: f32 = 4.0;

impl Blackboard<'_> {
    /// Heads for `goal` by the mesh, and slows as it arrives. Returns the direction that it goes in.
    pub(super) fn walk_to(&mut self, goal: Vec2) -> Vec2 {
        let course = match self.plans.course {
            Some(course) if course.goal == goal && self.is_fresh(&course) => course,
            _ => Course::plan(self.senses, goal),
        };
        self.plans.course = Some(course);
        self.going = Some(course);
        let direction = self.direction_to(course.next_point);
        self.action.movement = direction * (self.distance_to(goal) / SLOW_METRES).min(1.0);
        self.action.facing = direction;
        direction
    }

    fn is_fresh(&self, course: &Course) -> bool {
        self.senses.tick < course.planned_at + REPLAN_TICKS
            && self.distance_to(course.next_point) > AT_CORNER_METRES
    }

    /// Walks to `goal`, but bends round zombies and purge zones, and looks about on the way.
    pub(super) fn travel(&mut self, goal: Vec2) {
        let direction = self.walk_to(goal);
        let bend = self.bend_round_hazards(direction);
        let bent = Vec2::from_angle(bend).rotate(direction);
        if bend != 0.0 && self.is_open(bent) {
            self.action.movement = bent;
        }
        let is_urgent = |kind| bag::need(self.senses, kind) > URGENT_NEED;
        self.action.run =
            self.senses.stamina > SPARE_STAMINA && bag::USEFUL_KINDS.into_iter().any(is_urgent);
        if self.tuning.looks_round {
            self.action.facing = Vec2::from_angle(gaze_angle(self.senses.tick)).rotate(direction);
        }
    }

    /// The angle by which to turn from `direction`.
    fn bend_round_hazards(&self, direction: Vec2) -> f32 {
        let mut bend = 0.0;
        for known in self.memory.zombies.iter() {
            let zombie = known.what.position;
            bend += self.repulsion(direction, zombie, ZOMBIE_BERTH_METRES) * ZOMBIE_BEND_RADIANS;
        }
        for purge in &self.memory.purges {
            // A larger zone needs a sharper turn.
            let range = purge.radius + PURGE_BERTH_METRES;
            bend += self.repulsion(direction, purge.centre, range) * purge.radius;
        }
        f32::clamp(bend, -MOST_BEND_RADIANS, MOST_BEND_RADIANS)
    }

    /// From -1 to 1: which way to turn from a hazard, and how near it is. One that is behind counts as 0.
    fn repulsion(&self, direction: Vec2, hazard: Vec2, range: f32) -> f32 {
        let offset = hazard - self.senses.position;
        if offset.dot(direction) <= 0.0 {
            return 0.0;
        }
        let nearness = (1.0 - self.distance_to(hazard) / range).max(0.0);
        -direction.perp_dot(offset).signum() * nearness
    }

    /// It feels for walls with the only tool that it has, by asking the way.
    fn is_open(&self, direction: Vec2) -> bool {
        let place = self.senses.position + direction * FEELER_METRES;
        self.senses.next_point(place) == place
    }
}

/// The angle between where it looks and where it walks. Its glances go over each shoulder by turns.
fn gaze_angle(now: u32) -> f32 {
    let is_glancing = now % TICKS_BETWEEN_GLANCES < GLANCE_TICKS;
    if !is_glancing {
        return SCAN_RADIANS * libm::sinf(seconds(now) * SCAN_RATE);
    }
    if (now / TICKS_BETWEEN_GLANCES).is_multiple_of(2) { GLANCE_RADIANS } else { -GLANCE_RADIANS }
}
