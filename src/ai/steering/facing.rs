//! Turning to face a way, apart from moving. Angles are in radians.

use super::arrive::SETTLING_TICKS;
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// Which way a body points, and its limits in turning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Facing {
    /// From the X axis, towards Y.
    pub angle: f32,
    /// Radians a second.
    pub spin: f32,
    /// The most that `spin` can be.
    pub max_spin: f32,
    /// The most that `spin` can change in a second.
    pub max_acceleration: f32,
}

/// The same turn, taken the short way: from -π to π.
fn shortest(turn: f32) -> f32 {
    turn - TAU * ((turn + PI) / TAU).floor()
}

impl Facing {
    /// At rest, with these limits.
    pub fn new(angle: f32, max_spin: f32, max_acceleration: f32) -> Self {
        Self { angle, spin: 0.0, max_spin, max_acceleration }
    }

    /// The way that it points, of length one.
    pub fn direction(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// Applies an angular `acceleration` for `seconds`, within both limits.
    pub fn advance(&mut self, acceleration: f32, seconds: f32) {
        let change = acceleration.clamp(-self.max_acceleration, self.max_acceleration) * seconds;
        self.spin = (self.spin + change).clamp(-self.max_spin, self.max_spin);
        self.angle = shortest(self.angle + self.spin * seconds);
    }
}

/// The angular acceleration that turns to `angle` the short way, and stops there.
pub fn align(facing: &Facing, angle: f32, seconds: f32) -> f32 {
    let turn = shortest(angle - facing.angle);
    // From this spin, half of its brakes would stop it in time.
    let stoppable = (facing.max_acceleration * turn.abs()).sqrt();
    let speed = stoppable.min(turn.abs() / (SETTLING_TICKS * seconds));
    let wanted = speed.min(facing.max_spin).copysign(turn);
    ((wanted - facing.spin) / seconds).clamp(-facing.max_acceleration, facing.max_acceleration)
}

/// Aligns with `direction`, such as the offset to a target. With no direction, it stops turning.
pub fn face(facing: &Facing, direction: Vec2, seconds: f32) -> f32 {
    let angle = direction.try_normalize().map(|way| libm::atan2f(way.y, way.x));
    align(facing, angle.unwrap_or(facing.angle), seconds)
}

/// Faces along `velocity`. Slower than `least_speed`, it keeps its heading and does not twitch.
pub fn look_where_going(facing: &Facing, velocity: Vec2, least_speed: f32, seconds: f32) -> f32 {
    face(facing, if velocity.length() > least_speed { velocity } else { Vec2::ZERO }, seconds)
}
