//! What is steered.

use glam::{Vec2, Vec3};
use std::ops::{Add, Mul, Sub};

/// A vector that behaviours can work in: [`Vec2`] or [`Vec3`].
pub trait Vector:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> + sealed::Sealed
{
    /// How long it is.
    fn magnitude(self) -> f32;
    /// The same direction at length one, or zero if it has none.
    fn direction(self) -> Self;
    /// The same, shortened if it is longer than `most`.
    fn limited(self, most: f32) -> Self {
        if self.magnitude() > most { self.direction() * most } else { self }
    }
}

mod sealed {
    pub trait Sealed {
        /// In 3D, with any missing coordinate as zero.
        fn lifted(self) -> glam::Vec3;
    }
}

impl sealed::Sealed for Vec2 {
    fn lifted(self) -> Vec3 {
        self.extend(0.0)
    }
}

impl sealed::Sealed for Vec3 {
    fn lifted(self) -> Vec3 {
        self
    }
}

macro_rules! vector {
    ($($type:ty),*) => {$(

        impl Vector for $type {
            fn magnitude(self) -> f32 {
                // The same bits as glam's `length`, whose root is worked out in software on the web.
                self.length_squared().sqrt()
            }
            fn direction(self) -> Self {
                let scale = 1.0 / self.magnitude();
                if scale.is_finite() && scale > 0.0 { self * scale } else { Self::ZERO }
            }
        }
    )*};
}
vector!(Vec2, Vec3);

/// A moving point and its limits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Body<V> {
    /// Where it is.
    pub position: V,
    /// Units a second.
    pub velocity: V,
    /// Units a second.
    pub max_speed: f32,
    /// Units a second, each second.
    pub max_acceleration: f32,
}

impl<V: Vector> Body<V> {
    /// A body with these limits.
    pub fn new(position: V, velocity: V, max_speed: f32, max_acceleration: f32) -> Self {
        Self { position, velocity, max_speed, max_acceleration }
    }

    /// Applies `acceleration` for `seconds`, within both limits.
    pub fn advance(&mut self, acceleration: V, seconds: f32) {
        let change = acceleration.limited(self.max_acceleration) * seconds;
        self.velocity = (self.velocity + change).limited(self.max_speed);
        self.position = self.position + self.velocity * seconds;
    }
}
