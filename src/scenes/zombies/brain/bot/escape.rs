//! Choosing a way out from among zombies, by utility: it scores 18 directions, and takes the best.
//!
//! A course is judged by its clearance at a few points along it. Clearance is how near any zombie
//! could be to a point by the time that the bot gets there.

use super::plans::{Course, Escape};
use super::{Blackboard, cheapest};
use crate::scenes::zombies::brain::{ItemKind, Purge, Zombie, bag};
use glam::Vec2;
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 18;
/// It keeps to a way out for this many ticks before it chooses again.
pub(super) const RETHINK_TICKS: u32 = 10;
/// The courses are long and short by turns, since a room has no long ones.
const LONG_COURSE_METRES: f32 = 9.0;
pub(super) const SHORT_COURSE_METRES: f32 = 3.5;
/// How far along a course each point that is tested lies.
pub(super) const PROBE_METRES: [f32; 5] = [0.7, 1.5, 2.5, 3.5, 5.0];
const OUTLOOK_METRES: f32 = 5.0;

/// Clearances, in metres: with no zombie about, more than enough, so little that a bite grows
/// likely, and so little that one is expected.
const OPEN_CLEARANCE: f32 = 12.0;
pub(super) const AMPLE_CLEARANCE: f32 = 3.3;
pub(super) const RISKY_CLEARANCE: f32 = 2.2;
const POOR_CLEARANCE: f32 = 0.7;

/// The bot's own speed, which is between walking and running.
const OWN_SPEED: f32 = 5.3;
/// Even a zombie that stands still could set off at this share of its breed's speed.
const LEAST_ZOMBIE_PACE: f32 = 0.6;
/// None counts as faster than this, or with a runner behind, every way would look as bad as the next.
const MOST_ZOMBIE_SPEED: f32 = 2.8;

/// Risk further along a course counts for less, since there is time to choose again.
const RISK_DISCOUNT_A_METRE: f32 = 0.3;
/// The risk of a point that is in a purge zone, or this near to one.
const PURGE_RISK: f32 = 0.7;
const PURGE_BERTH_METRES: f32 = 2.0;

/// The weight of each consideration in a course's utility.
const CLEARANCE_WEIGHT: f32 = 2.7;
const RISK_WEIGHT: f32 = 4.0;
const OUTLOOK_WEIGHT: f32 = 0.2;
const LENGTH_WEIGHT: f32 = 0.25;
const ERRAND_WEIGHT: f32 = 2.0;
/// With no gun, getting on with its errand matters more.
const UNARMED_ERRAND_WEIGHT: f32 = 3.5;
const ERRAND_ITSELF_BONUS: f32 = 2.0;

/// Unit vectors, evenly spaced round the circle.
pub(super) fn directions() -> impl Iterator<Item = Vec2> {
    (0..DIRECTIONS).map(|index| Vec2::from_angle(TAU * index as f32 / DIRECTIONS as f32))
}

/// How near one zombie could be to `place`, by the time that the bot has gone `metres` to get there.
fn clearance_from(zombie: &Zombie, place: Vec2, metres: f32) -> f32 {
    let least_speed = LEAST_ZOMBIE_PACE * zombie.breed.stats().speed;
    let speed = zombie.velocity.length().max(least_speed).min(MOST_ZOMBIE_SPEED);
    zombie.position.distance(place) - zombie.radius - speed * metres / OWN_SPEED
}

impl Blackboard<'_> {
    /// The best way out. Of those that are safe enough, it prefers one that leads on with any errand
    /// that it has set out on in this tick.
    pub(super) fn choose_escape(&mut self) -> Escape {
        if let Some(escape) = self.plans.escape
            && self.senses.tick < escape.course.planned_at + RETHINK_TICKS
        {
            return escape;
        }
        let lengths = [LONG_COURSE_METRES, SHORT_COURSE_METRES].into_iter().cycle();
        let bolts =
            directions().zip(lengths).map(|(direction, length)| self.bolt(direction * length));
        let errand = self.going.map(|errand| Course::plan(self.senses, errand.goal));
        let course = cheapest(bolts.chain(errand), |course| -self.utility(course))
            .expect("there are directions to choose from");
        let escape = Escape { course, is_poor: self.least_clearance(&course) < POOR_CLEARANCE };
        self.plans.escape = Some(escape);
        escape
    }

    /// The course to the place that is `offset` from here.
    fn bolt(&self, offset: Vec2) -> Course {
        let goal = self.senses.bounds.grown(-1.0).nearest(self.senses.position + offset);
        let course = Course::plan(self.senses, goal);
        // A goal inside a wall stands for the spot beside it.
        if course.next_point.distance(goal) < 1.0 { course.first_leg() } else { course }
    }

    fn utility(&self, course: &Course) -> f32 {
        let length = course.length_from(self.senses.position).min(LONG_COURSE_METRES);
        let safety =
            CLEARANCE_WEIGHT * self.least_clearance(course) - RISK_WEIGHT * self.risk(course);
        let outlook =
            OUTLOOK_WEIGHT * self.clearance_after(course, OUTLOOK_METRES) + LENGTH_WEIGHT * length;
        // Leaning towards its last choice keeps it from dithering.
        let loyalty = self.plans.escape.map_or(0.0, |old| self.alignment(course, &old.course));
        safety + outlook + self.errand_utility(course) + loyalty
    }

    fn errand_utility(&self, course: &Course) -> f32 {
        let Some(errand) = &self.going else { return 0.0 };
        let is_armed = bag::supply(self.senses, ItemKind::Gun) > 0;
        let weight = if is_armed { ERRAND_WEIGHT } else { UNARMED_ERRAND_WEIGHT };
        let bonus = if course.goal == errand.goal { ERRAND_ITSELF_BONUS } else { 0.0 };
        weight * self.alignment(course, errand) + bonus
    }

    /// It is 1 if two courses set off in the same direction, and -1 if in opposite ones.
    pub(super) fn alignment(&self, one: &Course, other: &Course) -> f32 {
        self.direction_to(one.next_point).dot(self.direction_to(other.next_point))
    }

    /// The clearance at a place that the bot must go `metres` to reach.
    pub(super) fn clearance(&self, place: Vec2, metres: f32) -> f32 {
        let mut least = OPEN_CLEARANCE;
        for known in self.memory.zombies.iter() {
            least = least.min(clearance_from(&known.what, place, metres));
        }
        least
    }

    pub(super) fn clearance_after(&self, course: &Course, metres: f32) -> f32 {
        self.clearance(course.point_after(self.senses.position, metres), metres)
    }

    fn least_clearance(&self, course: &Course) -> f32 {
        let mut least = AMPLE_CLEARANCE;
        for metres in PROBE_METRES {
            least = least.min(self.clearance_after(course, metres));
        }
        least
    }

    /// This grows with each zombie that a course passes, and most with those that come first.
    pub(super) fn risk(&self, course: &Course) -> f32 {
        PROBE_METRES.into_iter().map(|metres| self.risk_after(course, metres)).sum()
    }

    fn risk_after(&self, course: &Course, metres: f32) -> f32 {
        let place = course.point_after(self.senses.position, metres);
        let mut risk = 0.0;
        for known in self.memory.zombies.iter() {
            let clearance = clearance_from(&known.what, place, metres).clamp(0.0, RISKY_CLEARANCE);
            let shortfall = (RISKY_CLEARANCE - clearance) / (1.0 + RISK_DISCOUNT_A_METRE * metres);
            risk += known.what.breed.stats().bite.sqrt() * shortfall * shortfall;
        }
        let is_near =
            |purge: &Purge| purge.centre.distance(place) < purge.radius + PURGE_BERTH_METRES;
        if self.memory.purges.iter().any(is_near) {
            risk += PURGE_RISK;
        }
        risk
    }
}
