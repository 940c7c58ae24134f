//! Lines of fire: what a shot would hit, and where to aim it.
//!
//! See Christer Ericson, *Real-Time Collision Detection* (2005), chapter 5.
//!
//! ```
//! use mindcade::ai::geometry::{Ray, intercept};
//! use mindcade::ai::glam::{Vec3, vec3};
//!
//! // A target 40 ahead crosses at 30 a second. A round at 50 a second meets it in one second.
//! let (target, velocity) = (vec3(40.0, 0.0, 0.0), vec3(0.0, 30.0, 0.0));
//! let lead = target + velocity * intercept(target, velocity, 50.0).unwrap();
//! assert_eq!(lead, vec3(40.0, 30.0, 0.0));
//!
//! let (line, friend) = (Ray::between(Vec3::ZERO, lead), vec3(20.0, 15.0, 1.0));
//! assert!(line.hit_sphere(friend, 2.0).is_some());
//! assert!(line.sidestep(friend).z < -0.99);
//! ```

#[cfg(test)]
mod tests;

use glam::{DVec2, Vec2, Vec3};

/// Linear interpolation that is exact at rest.
///
/// glam's `lerp` weighs its two ends and adds them, which can move a point that is already at its
/// target by a rounding error. This adds a share of the difference, so such a point stays put.
pub trait Towards<Share> {
    /// The point that is `share` of the way from this one to `target`.
    #[doc(alias = "lerp")]
    fn towards(self, target: Self, share: Share) -> Self;
}

impl Towards<f32> for Vec2 {
    #[inline]
    fn towards(self, target: Self, share: f32) -> Self {
        self + (target - self) * share
    }
}

impl Towards<f32> for Vec3 {
    #[inline]
    fn towards(self, target: Self, share: f32) -> Self {
        self + (target - self) * share
    }
}

impl Towards<f64> for DVec2 {
    #[inline]
    fn towards(self, target: Self, share: f64) -> Self {
        self + (target - self) * share
    }
}

/// A straight line with a start and an end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Of length one, or zero if the ray is only a point.
    pub direction: Vec3,
    /// How far it goes.
    pub range: f32,
}

impl Ray {
    /// The ray from one point to another.
    pub fn between(from: Vec3, to: Vec3) -> Self {
        Self { origin: from, direction: (to - from).normalize_or_zero(), range: from.distance(to) }
    }

    /// The point at `distance` along it.
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// How far along it first touches a sphere. If it starts inside, that is zero.
    ///
    /// The trap: the textbook's discriminant subtracts two large squares, and so loses a small,
    /// distant sphere to rounding. This measures the miss at right angles instead.
    pub fn hit_sphere(&self, centre: Vec3, radius: f32) -> Option<f32> {
        let offset = centre - self.origin;
        if offset.length_squared() <= radius * radius {
            return Some(0.0);
        }
        let along = offset.dot(self.direction);
        let depth = radius * radius - (offset - self.direction * along).length_squared();
        (along > 0.0 && depth >= 0.0).then(|| along - depth.sqrt()).filter(|&at| at <= self.range)
    }

    /// The unit step, at right angles to the ray, that takes it farther from `obstacle`.
    ///
    /// With the obstacle dead centre every way is as good, and one of them is chosen.
    pub fn sidestep(&self, obstacle: Vec3) -> Vec3 {
        let direction = self.direction.try_normalize().unwrap_or(Vec3::X);
        let offset = self.origin - obstacle;
        let across = offset.reject_from_normalized(direction);
        // What is left of a dead-centre offset is rounding, which may point anywhere.
        if across.length_squared() > offset.length_squared() * 1e-8 {
            across.try_normalize().unwrap_or_else(|| direction.any_orthonormal_vector())
        } else {
            direction.any_orthonormal_vector()
        }
    }
}

/// When a moving point first touches a moving sphere, as a share of the move from 0 to 1.
///
/// Each is given as where it starts and where it ends. Testing only the ends would let a fast
/// round pass through a ship between two ticks.
pub fn swept_hit(point: [Vec3; 2], centre: [Vec3; 2], radius: f32) -> Option<f32> {
    let relative = Ray::between(point[0] - centre[0], point[1] - centre[1]);
    let distance = relative.hit_sphere(Vec3::ZERO, radius)?;
    Some(if distance > 0.0 { distance / relative.range } else { 0.0 })
}

/// How long until something at `offset`, with this relative `velocity`, is at its nearest.
///
/// It is zero if the two are parting.
pub fn closest_approach(offset: Vec3, velocity: Vec3) -> f32 {
    let closing = -offset.dot(velocity);
    if closing > 0.0 { closing / velocity.length_squared() } else { 0.0 }
}

/// How long a round of this `speed` needs to meet a target at `offset` that keeps its `velocity`.
///
/// Aim at `offset + velocity * time`. `None` if the target outruns the round.
pub fn intercept(offset: Vec3, velocity: Vec3, speed: f32) -> Option<f32> {
    let gap = offset.length_squared();
    let receding = offset.dot(velocity);
    let discriminant = receding * receding + (speed * speed - velocity.length_squared()) * gap;
    // This form of the quadratic's root still holds when the two speeds are equal.
    let time = if gap == 0.0 { 0.0 } else { gap / (discriminant.sqrt() - receding) };
    (time.is_finite() && time >= 0.0).then_some(time)
}
