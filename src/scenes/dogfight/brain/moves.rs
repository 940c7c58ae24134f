//! What a pilot can do, and what it checks first. A move only adds to the heading that it wants, so
//! that however many run in a tick, the ship turns once.

use super::{Activity, AllySphere, Bot, Breakaway, LineOfFire, Shot};
use crate::ai::geometry::Ray;
use crate::ai::tree::Status;
use crate::scenes::dogfight::components::Ship;
use crate::scenes::dogfight::rocks::random_in_ball;
use crate::scenes::dogfight::rules::GIMBAL_ANGLE;
use crate::scenes::dogfight::team::Team;
use crate::sim::input::{Intent, Stick};
use crate::sim::ticks;
use glam::Vec3;
use rand::RngExt;

/// The stick is at its rim for a heading that is this many seconds of turning away.
const FULL_STICK_SECONDS: f32 = 0.12;
/// It boosts after a target that is farther than this, and within this cosine of its nose.
const BOOST_RANGE: f32 = 300.0;
const BOOST_COSINE: f32 = 0.8;
/// In a chase, it starts to boost with this much fuel, and stops with this much left for escapes.
const FUEL_TO_START: f32 = 0.9;
const FUEL_IN_RESERVE: f32 = 0.5;
/// How much of a sidestep is mixed into the heading.
const SIDESTEP_WEIGHT: f32 = 0.2;
/// The cosine of the angle within which a target is roughly ahead. It is wider than the guns' arc,
/// so that a sidestep is seen through and not undone at once.
const FACING_COSINE: f32 = 0.92;
/// A target that is this near, and has been out of its sights this long, is only being circled.
const CIRCLING_RANGE: f32 = 170.0;
const CIRCLING_TICKS: u32 = ticks(3.5);
/// Beyond this there is room to turn to a target, and the wait for that starts again.
const TURNING_ROOM: f32 = 1.5 * CIRCLING_RANGE;
/// Breakaways vary in length and direction, or two pilots would mirror each other for ever.
const BREAKAWAY_SECONDS: std::ops::Range<f32> = 0.9..2.0;
const BREAKAWAY_JITTER: f32 = 0.7;

/// Where its target's lead point is from the ship.
#[derive(Clone, Copy)]
struct Aim {
    direction: Vec3,
    distance: f32,
}

impl Bot<'_> {
    fn aim(&self) -> Option<Aim> {
        let offset = self.target?.lead_point - self.senses.position();
        Some(Aim { direction: offset.try_normalize()?, distance: offset.length() })
    }

    /// The aim, if it is within firing range and within this cosine of the nose.
    fn aim_within(&self, cosine: f32) -> Option<Aim> {
        self.aim().filter(|aim| {
            aim.distance < self.doctrine.fire_range
                && aim.direction.dot(self.senses.pose.nose()) > cosine
        })
    }

    pub fn is_facing(&self) -> bool {
        self.aim_within(FACING_COSINE).is_some()
    }

    pub fn is_on_target(&self) -> bool {
        // For a small angle, the cosine is about 1 - angle² / 2.
        let cosine = 1.0 - self.senses.gun_arc * self.senses.gun_arc / 2.0;
        let Some(aim) = self.aim_within(cosine) else { return false };
        let from = self.senses.position();
        let ray = Ray::between(from, from + aim.direction * aim.distance);
        self.senses.rocks.raycast(&ray, 0.0).is_none()
    }

    /// The first ally that a shot at its target could hit. The line is tested only once a tick.
    pub fn ally_in_line(&mut self) -> Option<AllySphere> {
        if !self.doctrine.fire_check {
            return None;
        }
        let shot = Shot {
            shooter: Ship { id: self.senses.id, team: self.senses.team },
            from: self.senses.position(),
            direction: self.aim()?.direction,
            margin: self.doctrine.ally_margin,
        };
        let test = || LineOfFire::test(&shot, self.senses.radar, self.rules, self.is_watched);
        self.line_of_fire.get_or_insert_with(test).blocker
    }

    pub fn is_too_close(&self) -> bool {
        if self.memory.breakaway.is_some() {
            return true;
        }
        let Some(target) = &self.target else { return false };
        let distance = self.senses.distance_to(target.ship.position);
        let is_circling =
            distance < CIRCLING_RANGE && self.senses.now > self.memory.engaged_at + CIRCLING_TICKS;
        distance < self.doctrine.break_range || is_circling
    }

    /// A whole attack in one move, for a state machine, which has no branches to spell it out with.
    pub fn engage(&mut self) -> Status {
        if self.needs_target() {
            self.pick_target();
        }
        if self.is_facing() && self.ally_in_line().is_some() {
            self.step_aside()
        } else if self.is_on_target() {
            self.fire()
        } else {
            self.chase()
        }
    }

    pub fn chase(&mut self) -> Status {
        let Some(aim) = self.aim() else { return Status::Failure };
        self.intent.b = self.should_boost_after(aim);
        self.steer(Activity::Chase, aim.direction)
    }

    fn should_boost_after(&self, aim: Aim) -> bool {
        let nose = self.senses.pose.nose();
        let fuel_needed = if self.senses.is_boosting { FUEL_IN_RESERVE } else { FUEL_TO_START };
        let is_head_on = self.target.is_some_and(|target| target.ship.velocity.dot(nose) < 0.0);
        aim.distance > BOOST_RANGE
            && aim.direction.dot(nose) > BOOST_COSINE
            && self.senses.boost_fuel > fuel_needed
            && !is_head_on
    }

    pub fn fire(&mut self) -> Status {
        let Some(aim) = self.aim() else { return Status::Failure };
        self.intent.a = true;
        self.intent.aim = Stick::new(self.senses.pose.bearing(aim.direction) / GIMBAL_ANGLE);
        self.memory.engaged_at = self.senses.now;
        self.steer(Activity::Shoot, aim.direction)
    }

    /// Holds fire, and slides until the line to its target clears the ally.
    pub fn step_aside(&mut self) -> Status {
        let Some(ally) = self.ally_in_line() else { return Status::Failure };
        let Some(aim) = self.aim() else { return Status::Failure };
        let Some(line) = &self.line_of_fire else { return Status::Failure };
        let step = line.ray.sidestep(ally.centre);
        self.sidestep = Some(step);
        self.steer(Activity::HoldFire, aim.direction + step * SIDESTEP_WEIGHT)
    }

    pub fn dodge(&mut self) -> Status {
        self.intent.b = self.memory.incoming.is_some();
        let Some(bullet) = self.memory.incoming else { return Status::Failure };
        self.steer(Activity::Dodge, bullet.escape)
    }

    pub fn swerve(&mut self) -> Status {
        let Some(obstacle) = self.memory.obstacle else { return Status::Failure };
        self.steer(Activity::Avoid, obstacle.escape)
    }

    pub fn approach(&mut self, team: Team) -> Status {
        let Some(ship) = self.senses.nearest_of(team) else { return Status::Failure };
        self.steer(Activity::Approach(team), (ship - self.senses.position()).normalize_or_zero())
    }

    pub fn retreat_from(&mut self, team: Team) -> Status {
        let Some(ship) = self.senses.nearest_of(team) else { return Status::Failure };
        self.steer(Activity::Retreat(team), (self.senses.position() - ship).normalize_or_zero())
    }

    /// It adds nothing to the heading, so it goes with any other move.
    pub fn boost(&mut self) -> Status {
        self.intent.b = true;
        let activity =
            if self.activity == Activity::Idle { Activity::Boost } else { self.activity };
        self.steer(activity, Vec3::ZERO)
    }

    pub fn turn_back(&mut self) -> Status {
        self.steer(Activity::Return, -self.senses.position().normalize_or_zero())
    }

    pub fn break_off(&mut self) -> Status {
        let breakaway = self.memory.breakaway.unwrap_or_else(|| self.plan_breakaway());
        self.memory.breakaway = Some(breakaway);
        self.intent.b = true;
        self.steer(Activity::BreakOff, breakaway.direction)
    }

    /// Onwards, and to the side away from its target.
    fn plan_breakaway(&mut self) -> Breakaway {
        let position = self.senses.position();
        let nose = self.senses.pose.nose();
        let away_from = self.target.map_or(position, |target| target.ship.position);
        let aside = Ray::between(position, position + nose).sidestep(away_from);
        let direction =
            (nose + aside + random_in_ball(self.rng) * BREAKAWAY_JITTER).normalize_or(nose);
        let until = self.senses.now + ticks(self.rng.random_range(BREAKAWAY_SECONDS));
        Breakaway { direction, until }
    }

    fn steer(&mut self, activity: Activity, direction: Vec3) -> Status {
        self.activity = activity;
        self.heading += direction;
        Status::Running
    }

    /// Ends a breakaway whose time is up, and restarts the wait by which it notices circling.
    pub fn update_timers(&mut self) {
        let now = self.senses.now;
        if self.memory.breakaway.is_some_and(|breakaway| now >= breakaway.until) {
            self.memory.breakaway = None;
            self.memory.engaged_at = now;
        }
        if self.aim().is_none_or(|aim| aim.distance > TURNING_ROOM) {
            self.memory.engaged_at = now;
        }
    }

    /// Its buttons, and the one push on the stick that all its moves come to.
    pub fn final_intent(&self) -> Intent {
        let Some(heading) = self.heading.try_normalize() else { return self.intent };
        let full_stick_angle = self.rules.turn_rate * FULL_STICK_SECONDS;
        Intent {
            movement: Stick::new(self.senses.pose.bearing(heading) / full_stick_angle),
            ..self.intent
        }
    }
}
