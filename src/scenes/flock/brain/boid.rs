//! What a boid adds to the three rules in `ai::flock`: wandering, and evading or following the hero.
//!
//! This runs for every boid in every tick, so it allocates nothing. It is all inlined, because a browser
//! must save its registers round a call, and does so for every boid even if few of them make the call.

use crate::ai::flock::{Boid, Flock, Forces};
use crate::ai::steering::{Body, Vector, truncated_sum};
use crate::scenes::flock::params::{GameMode, Tuning};
use glam::Vec2;

/// A random turn lasts this many ticks.
const WANDER_TICKS: u32 = 24;

/// A boid flees from where the hawk will be after this long.
const EVADE_LOOK_AHEAD_SECONDS: f32 = 0.25;
/// Panic grows from nothing at the edge of its radius, and is full one part in this many inside.
const PANIC_STEEPNESS: f32 = 3.0;

/// Boids this near the leader follow it, with up to this share of their acceleration.
pub const FOLLOW_RADIUS: f32 = 95.0;
const FOLLOW_SHARE: f32 = 0.6;
/// Nearer than this they only keep pace, or they would pile up on it.
const FOLLOW_GAP: f32 = 45.0;
/// The shares of its errors in position and in velocity that a follower makes up in a second.
const CLOSING_RATE: f32 = 1.5;
const MATCHING_RATE: f32 = 3.0;

/// All that the boids answer to in one tick.
pub struct Surroundings<'a> {
    pub flock: &'a Flock,
    pub tuning: &'a Tuning,
    pub hero: Option<Body<Vec2>>,
    pub now: u32,
}

/// One boid's accelerations.
pub struct Steering {
    /// Separation, cohesion and velocity matching.
    pub flocking: Forces,
    pub wander: Vec2,
    /// To get away from the hawk, or to follow the leader.
    pub reaction: Vec2,
    /// What the reaction was given of the boid's acceleration, and what the other four were left.
    pub reaction_used: Vec2,
    pub others_used: Vec2,
}

impl Steering {
    #[inline]
    pub fn total(&self) -> Vec2 {
        self.reaction_used + self.others_used
    }
}

impl Surroundings<'_> {
    /// The reaction to the hero comes first, and takes what it needs.
    #[inline(always)]
    pub fn steer(&self, boid: &Boid, flocking: Forces) -> Steering {
        let wander = self.wander(boid);
        let reaction = self.react_to_hero(boid);
        let mut used = [reaction.unwrap_or(Vec2::ZERO), flocking.sum() + wander];
        if reaction.is_some() {
            truncated_sum(&mut used, self.tuning.rules.max_acceleration);
        }
        let [reaction_used, others_used] = used;
        let reaction = reaction.unwrap_or(Vec2::ZERO);
        Steering { flocking, wander, reaction, reaction_used, others_used }
    }

    /// A push to one side.
    #[inline]
    fn wander(&self, boid: &Boid) -> Vec2 {
        let rules = &self.tuning.rules;
        let share = noise(boid.id, self.now) * self.tuning.wander;
        boid.velocity.perp() * (share * rules.max_acceleration / rules.max_speed)
    }

    /// `None` for a boid that pays the hero no heed, as most do.
    #[inline(always)]
    fn react_to_hero(&self, boid: &Boid) -> Option<Vec2> {
        let hero = self.hero.as_ref()?;
        let is_hawk = self.tuning.mode == GameMode::Hawk;
        let reach = if is_hawk { self.tuning.panic_radius } else { FOLLOW_RADIUS };
        let to_hero = self.flock.offset(boid.position, hero.position);
        if to_hero.length_squared() > reach * reach {
            return None;
        }
        let reaction = if is_hawk {
            self.evade(to_hero, hero.velocity)
        } else {
            self.follow(boid.velocity, to_hero, hero.velocity)
        };
        (reaction != Vec2::ZERO).then_some(reaction)
    }

    #[inline(always)]
    fn evade(&self, to_hawk: Vec2, hawk_velocity: Vec2) -> Vec2 {
        let tuning = self.tuning;
        let distance = to_hawk.magnitude();
        let panic = (PANIC_STEEPNESS - PANIC_STEEPNESS * distance / tuning.panic_radius).min(1.0);
        // If it looked so far ahead that the hawk had passed it, it would flee towards the hawk.
        let hawk_move = (hawk_velocity * EVADE_LOOK_AHEAD_SECONDS).limited(distance / 2.0);
        let away = -(to_hawk + hawk_move).direction();
        away * tuning.rules.max_acceleration * tuning.evasion * panic
    }

    #[inline(always)]
    fn follow(&self, velocity: Vec2, to_leader: Vec2, leader_velocity: Vec2) -> Vec2 {
        let beyond_gap = to_leader - to_leader.limited(FOLLOW_GAP);
        let preferred_velocity = leader_velocity + beyond_gap * CLOSING_RATE;
        let acceleration = (preferred_velocity - velocity) * MATCHING_RATE;
        acceleration.limited(self.tuning.rules.max_acceleration * FOLLOW_SHARE)
    }
}

/// From -1 to 1, and more often near 0. It is a hash and not a generator, which threads would share.
#[inline]
fn noise(id: u32, now: u32) -> f32 {
    // Adding the id makes the boids change their turns at different ticks.
    let turn_number = (now + id) / WANDER_TICKS;
    let mut bits = id.wrapping_mul(0x9E37_79B9) ^ turn_number.wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297A_2D39);
    // The difference of two rolls, as of two dice, is most often small.
    let first_roll = f32::from((bits >> 16) as u16);
    let second_roll = f32::from((bits >> 4) as u16);
    (first_roll - second_roll) / 65536.0
}
