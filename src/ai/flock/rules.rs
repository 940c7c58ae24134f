//! The three rules, and the limits of flight.

use super::{Boid, Neighbourhood};
use glam::Vec2;

/// Seconds in which cohesion would close the gap to its neighbours, and matching take their velocity.
const COHESION_TIME: f32 = 0.4;
const MATCHING_TIME: f32 = 0.15;

/// How boids see and steer. Change the fields of the default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// How far a boid sees.
    pub radius: f32,
    /// The cosine of half its field of view: 0 sees all that is ahead, and -1 all round.
    pub view_cosine: f32,
    /// Only neighbours this near push it away.
    pub separation_radius: f32,
    /// One at distance d pushes with min(k / d², `max_acceleration`). This is k.
    pub separation_strength: f32,
    /// The weight of separation.
    pub separation: f32,
    /// The weight of cohesion.
    pub cohesion: f32,
    /// The weight of velocity matching.
    pub matching: f32,
    /// Units a second, each second.
    pub max_acceleration: f32,
    /// Boids cannot hover.
    pub min_speed: f32,
    /// Units a second.
    pub max_speed: f32,
    /// Whether to search only nearby cells. Without that, every boid tests every other.
    pub partition: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            radius: 24.0,
            view_cosine: -0.707,
            separation_radius: 18.0,
            separation_strength: 5000.0,
            separation: 1.0,
            cohesion: 0.6,
            matching: 0.7,
            max_acceleration: 400.0,
            min_speed: 70.0,
            max_speed: 120.0,
            partition: true,
        }
    }
}

/// What each rule wants, already weighted. All are zero for a boid that is alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Forces {
    /// Away from those that are too near.
    pub separation: Vec2,
    /// Towards the middle of its neighbours.
    pub cohesion: Vec2,
    /// Towards their mean velocity.
    pub matching: Vec2,
}

impl Forces {
    /// The three together.
    #[inline]
    pub fn sum(&self) -> Vec2 {
        self.separation + self.cohesion + self.matching
    }
}

impl Rules {
    /// The three rules, for a boid that sees `around` it.
    #[inline]
    pub fn forces(&self, boid: &Boid, around: &Neighbourhood) -> Forces {
        if around.count == 0 {
            return Forces::default();
        }
        let each = 1.0 / around.count as f32;
        Forces {
            separation: around.push * self.separation,
            cohesion: around.offsets * (each * self.cohesion / (COHESION_TIME * COHESION_TIME)),
            matching: (around.velocities * each - boid.velocity) * (self.matching / MATCHING_TIME),
        }
    }

    /// The boid after `seconds` of `acceleration`, within the limits. A [`Flock`](super::Flock) wraps
    /// its position when it takes it.
    #[inline]
    pub fn advance(&self, boid: Boid, acceleration: Vec2, seconds: f32) -> Boid {
        let mut velocity =
            boid.velocity + acceleration.clamp_length_max(self.max_acceleration) * seconds;
        let speed = velocity.length();
        velocity = if speed > 0.0 {
            velocity * (speed.max(self.min_speed).min(self.max_speed) / speed)
        } else {
            Vec2::X * self.min_speed
        };
        Boid { position: boid.position + velocity * seconds, velocity, ..boid }
    }
}
