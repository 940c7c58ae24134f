//! Kinematic movement: these return a velocity, to be taken at once. That is cheap and exact, and
//! looks like it, since nothing with mass turns on the spot.

use super::Vector;
use glam::Vec2;
use rand::{Rng, RngExt};

/// Straight at `target`, slowing only so as not to pass it within this tick of `seconds`.
pub fn seek<V: Vector>(position: V, target: V, speed: f32, seconds: f32) -> V {
    ((target - position) * (1.0 / seconds)).limited(speed)
}

/// Straight on, after turning by up to `rate` radians, and more often by less.
pub fn wander(velocity: Vec2, speed: f32, rate: f32, rng: &mut impl Rng) -> Vec2 {
    let turn = (rng.random::<f32>() - rng.random::<f32>()) * rate;
    Vec2::from_angle(turn).rotate(velocity.normalize_or(Vec2::X)) * speed
}

/// The waypoint to head for on a closed route. `leg` moves on when its waypoint is within `reach`.
pub fn patrol<V: Vector>(position: V, route: &[V], leg: &mut usize, reach: f32) -> Option<V> {
    let waypoint = |leg: usize| route.get(leg.checked_rem(route.len())?).copied();
    if (waypoint(*leg)? - position).magnitude() <= reach {
        *leg = (*leg + 1) % route.len();
    }
    waypoint(*leg)
}
