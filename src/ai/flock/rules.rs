//! The three rules, and the limits of flight, from a boid's sums over its neighbours.

use super::lanes::{Vectors, at_least, at_most, only_where};
use super::scan::Sums;
use super::{Boid, Neighbourhood};
use crate::ai::invalid::{Invalid, require};
use fearless_simd::prelude::*;
use glam::Vec2;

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
pub(super) struct ForcesInLanes<S: Simd> {
    pub separation: Vectors<S>,
    pub cohesion: Vectors<S>,
    pub matching: Vectors<S>,
}

impl Forces {
    /// The three together.
    #[inline]
    pub fn sum(&self) -> Vec2 {
        self.separation + self.cohesion + self.matching
    }
}

impl Rules {
    /// Finds any number that a flock could not fly by.
    pub fn check(&self) -> Result<(), Invalid> {
        let not_negative = [
            (self.radius, "the radius"),
            (self.separation_radius, "the separation radius"),
            (self.separation_strength, "the separation strength"),
            (self.max_acceleration, "the greatest acceleration"),
            (self.min_speed, "the least speed"),
            (self.max_speed, "the top speed"),
        ];
        for (number, what) in not_negative {
            require(number >= 0.0 && number.is_finite(), what, "finite, and at least 0")?;
        }
        for weight in [self.separation, self.cohesion, self.matching] {
            require(weight.is_finite(), "each rule's weight", "finite")?;
        }
        require((-1.0..=1.0).contains(&self.view_cosine), "the view's cosine", "from -1 to 1")
    }

    /// The three rules, for a boid that sees `around` it.
    #[inline]
    pub fn forces(&self, boid: &Boid, around: &Neighbourhood) -> Forces {
        let separation = around.push * self.separation;
        if around.count == 0 {
            return Forces { separation, ..Forces::default() };
        }
        // One division serves both means.
        let each = 1.0 / around.count as f32;
        Forces {
            separation,
            cohesion: around.offsets * (each * self.cohesion_rate()),
            matching: (around.velocities * each - boid.velocity) * self.matching_rate(),
        }
    }

    /// The boid after `seconds` of `acceleration`, within the limits. A [`Flock`](super::Flock) wraps
    /// its position when it takes it.
    #[inline]
    pub fn advance(&self, boid: Boid, acceleration: Vec2, seconds: f32) -> Boid {
        let most = self.max_acceleration;
        let scale = most * seconds / acceleration.length_squared().sqrt().max(most.max(TINY));
        let mut wanted = boid.velocity + acceleration * scale;
        // One that has come to a dead stop needs some way to set off in.
        wanted.x += if wanted.length_squared() == 0.0 { TINY } else { 0.0 };
        let speed = wanted.length_squared().sqrt();
        let velocity = wanted * (speed.max(self.min_speed).min(self.max_speed) / speed);
        Boid { position: boid.position + velocity * seconds, velocity, ..boid }
    }

    /// [`forces`](Self::forces) in each lane.
    #[inline(always)]
    pub(super) fn forces_in_lanes<S: Simd>(
        &self,
        velocity: Vectors<S>,
        sums: &Sums<S>,
    ) -> ForcesInLanes<S> {
        // A boid that is alone divides by zero, and is masked out.
        let each = sums.count.to_float::<S::f32s>().recip();
        let has_company = sums.count.simd_gt(0);
        let cohesion = sums.offsets.scaled(each * self.cohesion_rate());
        let matching = (sums.velocities.scaled(each) - velocity) * self.matching_rate();
        ForcesInLanes {
            separation: sums.push * self.separation,
            cohesion: cohesion.only_where(has_company),
            matching: matching.only_where(has_company),
        }
    }

    /// The velocity that [`advance`](Self::advance) gives, in each lane. Limits are applied by scaling,
    /// so that every lane does the same work.
    #[inline(always)]
    pub(super) fn accelerate<S: Simd>(
        &self,
        velocity: Vectors<S>,
        push: Vectors<S>,
        seconds: f32,
    ) -> Vectors<S> {
        let simd = push.x.token();
        let most = self.max_acceleration;
        let size = at_least::<S>(push.length(), most.max(TINY));
        let scale = S::f32s::splat(simd, most * seconds) / size;
        let mut wanted = velocity + push.scaled(scale);
        wanted.x += only_where::<S>(wanted.dot(wanted).simd_eq(0.0), S::f32s::splat(simd, TINY));
        let speed = wanted.length();
        let allowed = at_most::<S>(at_least::<S>(speed, self.min_speed), self.max_speed);
        wanted.scaled(allowed / speed)
    }

    #[inline(always)]
    fn cohesion_rate(&self) -> f32 {
        self.cohesion / (COHESION_TIME * COHESION_TIME)
    }

    #[inline(always)]
    fn matching_rate(&self) -> f32 {
        self.matching / MATCHING_TIME
    }
}
