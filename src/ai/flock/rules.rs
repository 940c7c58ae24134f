//! The three rules, and the limits of flight, for four boids at a time. [`plain`](super::plain) has
//! them for one.

use super::scan::Sums;
use super::{Boid, Neighbourhood};
use crate::ai::lanes::Vectors;
use glam::Vec2;
use wide::f32x4;

/// Too small to matter, and large enough to square and to divide by.
pub(super) const TINY: f32 = 1e-15;

/// Seconds in which cohesion would close the gap to its neighbours, and matching take their velocity.
pub(super) const COHESION_TIME: f32 = 0.4;
pub(super) const MATCHING_TIME: f32 = 0.15;

/// How boids see and steer. Change the fields of the default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// The weight of velocity matching, or alignment.
    #[doc(alias = "alignment")]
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

/// [`Forces`] in each lane.
#[derive(Clone, Copy)]
pub(super) struct ForcesInLanes {
    separation: Vectors,
    cohesion: Vectors,
    matching: Vectors,
}

impl Forces {
    /// The three together.
    #[inline]
    pub fn sum(&self) -> Vec2 {
        self.separation + self.cohesion + self.matching
    }

    #[inline(always)]
    pub(super) fn in_lane(forces: ForcesInLanes, lane: usize) -> Self {
        Self {
            separation: forces.separation.lane(lane),
            cohesion: forces.cohesion.lane(lane),
            matching: forces.matching.lane(lane),
        }
    }
}

impl Rules {
    /// The three rules, for a boid that sees `around` it.
    #[inline]
    pub fn forces(&self, boid: &Boid, around: &Neighbourhood) -> Forces {
        let [offsets, velocities, push] =
            [around.offsets, around.velocities, around.push].map(Vectors::splat);
        let sums = Sums { count: f32x4::splat(around.count as f32), offsets, velocities, push };
        Forces::in_lane(self.forces_in_lanes(Vectors::splat(boid.velocity), &sums), 0)
    }

    /// The boid after `seconds` of `acceleration`, within the limits. A [`Flock`](super::Flock) wraps
    /// its position when it takes it.
    #[inline]
    pub fn advance(&self, boid: Boid, acceleration: Vec2, seconds: f32) -> Boid {
        let [velocity, acceleration] = [boid.velocity, acceleration].map(Vectors::splat);
        let velocity = self.accelerate(velocity, acceleration, seconds).lane(0);
        Boid { position: boid.position + velocity * seconds, velocity, ..boid }
    }

    #[inline(always)]
    pub(super) fn forces_in_lanes(&self, velocity: Vectors, sums: &Sums) -> ForcesInLanes {
        // One division serves both means. A boid that is alone divides by zero, and is masked out.
        let each = f32x4::ONE / sums.count;
        let has_company = sums.count.simd_gt(f32x4::ZERO);
        let cohesion = sums.offsets * (each * (self.cohesion / (COHESION_TIME * COHESION_TIME)));
        let matching =
            (sums.velocities * each - velocity) * f32x4::splat(self.matching / MATCHING_TIME);
        ForcesInLanes {
            separation: sums.push * f32x4::splat(self.separation),
            cohesion: cohesion & has_company,
            matching: matching & has_company,
        }
    }

    /// Limits are applied by scaling, so that every lane does the same work.
    #[inline(always)]
    pub(super) fn accelerate(&self, velocity: Vectors, push: Vectors, seconds: f32) -> Vectors {
        let (most, splat) = (self.max_acceleration, f32x4::splat);
        let scale = splat(most * seconds) / push.length().fast_max(splat(most.max(TINY)));
        let mut wanted = velocity + push * scale;
        // One that has come to a dead stop needs some way to set off in.
        wanted.x += wanted.dot(wanted).simd_eq(f32x4::ZERO) & splat(TINY);
        let speed = wanted.length();
        wanted * (speed.fast_max(splat(self.min_speed)).fast_min(splat(self.max_speed)) / speed)
    }
}
