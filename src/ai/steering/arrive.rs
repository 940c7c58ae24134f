//! Getting somewhere and stopping, and keeping pace.
//!
//! Each takes `seconds`, the length of a tick. No correction is asked to finish sooner than that,
//! or it would overshoot, flip its sign, and shake.

use super::{Body, Vector};

/// The last of the way is covered as if over this many ticks, so that the body settles gently.
pub(super) const SETTLING_TICKS: f32 = 6.0;

/// How [`arrive`] slows down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Arrive {
    /// Within this it wants to be at rest.
    pub stop_radius: f32,
    /// Within this it wants less than full speed.
    pub slow_radius: f32,
    /// Seconds in which it tries to reach the speed that it wants.
    pub time_to_target: f32,
}

impl Arrive {
    /// A tuning. Try a slow radius of half a second's travel, and a time of 0.1.
    pub const fn new(stop_radius: f32, slow_radius: f32, time_to_target: f32) -> Self {
        Self { stop_radius, slow_radius, time_to_target }
    }

    /// The share of its top speed that a body wants at this distance.
    pub fn wanted_share(&self, distance: f32) -> f32 {
        if distance <= self.stop_radius { 0.0 } else { (distance / self.slow_radius).min(1.0) }
    }
}

/// Accelerates so as to have `velocity` in about `time` seconds.
pub fn match_velocity<V: Vector>(body: &Body<V>, velocity: V, time: f32, seconds: f32) -> V {
    ((velocity - body.velocity) * (1.0 / time.max(seconds))).limited(body.max_acceleration)
}

/// Steers to `target` and stops there.
///
/// Wants full speed beyond the slow radius, and less in proportion inside it. Within the stop radius
/// it brakes: returning no acceleration would let the body coast through.
pub fn arrive<V: Vector>(body: &Body<V>, target: V, tuning: &Arrive, seconds: f32) -> V {
    let offset = target - body.position;
    let wanted = offset.direction() * (body.max_speed * tuning.wanted_share(offset.magnitude()));
    match_velocity(body, wanted, tuning.time_to_target, seconds)
}

/// An arrive with nothing to tune: it goes as fast as it could still stop from.
///
/// It plans on using most of its brakes, and keeps the rest for correcting.
pub fn arrive_braking<V: Vector>(body: &Body<V>, target: V, seconds: f32) -> V {
    const PLANNED: f32 = 0.85;
    let offset = target - body.position;
    let stoppable = (2.0 * PLANNED * body.max_acceleration * offset.magnitude()).sqrt();
    // The square root is infinitely steep at the target, so the last few ticks go in proportion.
    let speed = stoppable.min(offset.magnitude() / (SETTLING_TICKS * seconds)).min(body.max_speed);
    match_velocity(body, offset.direction() * speed, 0.0, seconds)
}
