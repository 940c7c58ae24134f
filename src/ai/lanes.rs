//! Four vectors, one to a SIMD lane.

use glam::Vec2;
use std::ops::{Mul, Sub};
use wide::f32x4;

pub const LANES: usize = 4;

#[inline(always)]
pub fn lanes(all: &[f32], first: usize) -> f32x4 {
    f32x4::from_array(all[first..first + LANES].try_into().expect("that is a lane each"))
}

#[derive(Clone, Copy, Default)]
pub struct Vectors {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vectors {
    #[inline(always)]
    pub fn new(each: [Vec2; LANES]) -> Self {
        Self { x: each.map(|vector| vector.x).into(), y: each.map(|vector| vector.y).into() }
    }

    #[inline(always)]
    pub fn splat(all: Vec2) -> Self {
        Self { x: f32x4::splat(all.x), y: f32x4::splat(all.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length(self) -> f32x4 {
        self.dot(self).sqrt()
    }
}

impl Sub for Vectors {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vectors {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
