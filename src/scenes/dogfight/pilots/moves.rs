//! What a pilot can do. A move only adds to the heading that it wants, so that however many run in
//! a tick, the ship turns once.

use super::line_of_fire::Sphere;
use super::{Cockpit, Doing, LineOfFire};
use crate::ai::geometry::Ray;
use crate::scenes::dogfight::rocks::in_ball;
use crate::scenes::dogfight::rules::GIMBAL;
use crate::sim::input::{Intent, Stick};
use crate::sim::ticks;
use glam::Vec3;
use rand::RngExt;

/// The stick is at its rim for a heading that is this many seconds of turning away.
const TURN_IN: f32 = 0.12;
/// It boosts after a target that is ahead and farther than this, keeping this much for escapes.
const BOOST_BEYOND: f32 = 300.0;
const BOOST_RESERVE: f32 = 0.5;
/// How much of a sidestep is mixed into the heading.
const SIDESTEP: f32 = 0.2;

/// The cosine of the angle within which a target is roughly ahead. A sidestep stays inside it.
const FACING: f32 = 0.92;
/// A target that is this near, and has been out of its sights this long, is only being circled.
const CIRCLING_RANGE: f32 = 170.0;
const CIRCLING_TICKS: u32 = ticks(3.5);
const BREAK_SECONDS: std::ops::Range<f32> = 0.9..2.0;

impl Cockpit<'_> {
    /// The direction of the lead point, and its distance.
    fn aim(&self) -> Option<(Vec3, f32)> {
        let offset = self.target?.1 - self.ship.position;
        Some((offset.try_normalize()?, offset.length()))
    }

    fn steer(&mut self, doing: Doing, way: Vec3) -> Option<()> {
        (self.doing, self.heading) = (doing, self.heading + way);
        Some(())
    }

    /// Wider than the guns' swing, so that a sidestep is seen through and not undone at once.
    pub fn is_facing(&self) -> bool {
        self.aim().is_some_and(|(way, distance)| {
            distance < self.doctrine.fire_range && way.dot(self.ship.nose()) > FACING
        })
    }

    pub fn is_on_target(&self) -> bool {
        self.aim().is_some_and(|(way, distance)| {
            distance < self.doctrine.fire_range
                && way.dot(self.ship.nose()) > 1.0 - self.swing * self.swing / 2.0
                && self
                    .rocks
                    .hit(
                        &Ray::between(self.ship.position, self.ship.position + way * distance),
                        0.0,
                    )
                    .is_none()
        })
    }

    pub fn ally_in_line(&mut self) -> Option<Sphere> {
        let (way, _) = self.aim().filter(|_| self.doctrine.fire_check)?;
        let test = || {
            LineOfFire::test(
                self.ship,
                way,
                self.doctrine.ally_margin,
                self.radar,
                self.rules,
                self.watched,
            )
        };
        self.line.get_or_insert_with(test).blocker
    }

    pub fn is_too_close(&self) -> bool {
        let near = |range| {
            self.target.is_some_and(|(it, _)| it.position.distance(self.ship.position) < range)
        };
        let circling = near(CIRCLING_RANGE) && self.tick > self.memory.engaged_at + CIRCLING_TICKS;
        self.memory.breaking.is_some() || near(self.doctrine.break_range) || circling
    }

    pub fn chase(&mut self) -> Option<()> {
        let (way, distance) = self.aim()?;
        let has_spare = self.ship.boost > if self.ship.intent.b { BOOST_RESERVE } else { 0.9 };
        self.intent.b = distance > BOOST_BEYOND
            && way.dot(self.ship.nose()) > 0.8
            && has_spare
            && !self.is_head_on();
        self.steer(Doing::Chase, way)
    }

    fn is_head_on(&self) -> bool {
        self.target.is_some_and(|(target, _)| target.velocity.dot(self.ship.nose()) < 0.0)
    }

    pub fn fire(&mut self) -> Option<()> {
        let (way, _) = self.aim()?;
        (self.intent.a, self.intent.aim) = (true, Stick::new(self.ship.bearing(way) / GIMBAL));
        self.memory.engaged_at = self.tick;
        self.steer(Doing::Shoot, way)
    }

    pub fn step_aside(&mut self) -> Option<()> {
        let (ally, (way, _)) = (self.ally_in_line()?, self.aim()?);
        let step = self.line.as_ref()?.ray.sidestep(ally.centre);
        self.sidestep = Some(step);
        self.steer(Doing::HoldFire, way + step * SIDESTEP)
    }

    pub fn engage(&mut self) -> Option<()> {
        if self.needs_target() {
            self.pick_target();
        }
        let aside = if self.is_facing() { self.step_aside() } else { None };
        aside.or_else(|| if self.is_on_target() { self.fire() } else { self.chase() })
    }

    pub fn dodge(&mut self) -> Option<()> {
        self.intent.b = self.memory.incoming.is_some();
        self.steer(Doing::Dodge, self.memory.incoming?.away)
    }

    pub fn swerve(&mut self) -> Option<()> {
        self.steer(Doing::Avoid, self.memory.obstacle?.away)
    }

    pub fn turn_back(&mut self) -> Option<()> {
        self.steer(Doing::Return, -self.ship.position.normalize_or_zero())
    }

    pub fn break_off(&mut self) -> Option<()> {
        let (ship, rng, from) =
            (self.ship, &mut *self.rng, self.target.map(|(target, _)| target.position));
        let (way, _) = *self.memory.breaking.get_or_insert_with(|| {
            let ahead = Ray::between(ship.position, ship.position + ship.nose());
            let way =
                ship.nose() + ahead.sidestep(from.unwrap_or(ship.position)) + in_ball(rng) * 0.7;
            (way.normalize_or(ship.nose()), self.tick + ticks(rng.random_range(BREAK_SECONDS)))
        });
        self.intent.b = true;
        self.steer(Doing::BreakOff, way)
    }

    /// Ends the tick: the one push on the stick that all its moves come to.
    pub fn take_the_stick(&mut self) -> Intent {
        let is_far = self.aim().is_none_or(|(_, distance)| distance > 1.5 * CIRCLING_RANGE);
        if self.memory.breaking.take_if(|&mut (_, until)| self.tick >= until).is_some() || is_far {
            self.memory.engaged_at = self.tick;
        }
        if let Some(way) = self.heading.try_normalize() {
            self.intent.movement =
                Stick::new(self.ship.bearing(way) / (self.rules.turn_rate * TURN_IN));
        }
        self.intent
    }
}
