//! Four vectors, one to a SIMD lane.

use glam::{Vec2, vec2};
use std::ops::{Add, BitAnd, Mul, Sub};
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
        Self { x: each.map(|it| it.x).into(), y: each.map(|it| it.y).into() }
    }

    #[inline(always)]
    pub fn splat(all: Vec2) -> Self {
        Self { x: f32x4::splat(all.x), y: f32x4::splat(all.y) }
    }

    #[inline(always)]
    pub fn lane(self, lane: usize) -> Vec2 {
        vec2(self.x.to_array()[lane], self.y.to_array()[lane])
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

macro_rules! each_axis {
    ($($operator:ident $method:ident $other:ident: $kind:ty => $x:expr, $y:expr;)*) => {$(
        impl $operator<$kind> for Vectors {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $kind) -> Self {
                Self { x: self.x.$method($x), y: self.y.$method($y) }
            }
        }
    )*};
}

each_axis! {
    Add add other: Vectors => other.x, other.y;
    Sub sub other: Vectors => other.x, other.y;
    Mul mul scale: f32x4 => scale, scale;
    BitAnd bitand mask: f32x4 => mask, mask;
}
