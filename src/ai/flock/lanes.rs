//! A vector for each of several boids, one to a SIMD lane.
//!
//! `S` is the kind of processor, which is found out as the program runs. `S::f32s` is as many numbers
//! as it works on at once: four on any, and eight with AVX2.

use fearless_simd::prelude::*;
use glam::{Vec2, vec2};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy)]
pub struct Vectors<S: Simd> {
    pub x: S::f32s,
    pub y: S::f32s,
}

/// Zeroes the lanes in which `mask` is false, which takes one instruction and no branch.
#[inline(always)]
pub fn only_where<S: Simd>(mask: S::mask32s, numbers: S::f32s) -> S::f32s {
    (numbers.bitcast::<S::i32s>() & mask.to_vector()).bitcast()
}

/// `max`, for numbers that are not negative. Those sort as their bits do, and comparing the bits is one
/// instruction, where a browser's `max` takes several to deal with NaN.
#[inline(always)]
pub fn at_least<S: Simd>(numbers: S::f32s, least: f32) -> S::f32s {
    numbers.bitcast::<S::i32s>().max(least.to_bits().cast_signed()).bitcast()
}

/// `min`, in the same way.
#[inline(always)]
pub fn at_most<S: Simd>(numbers: S::f32s, most: f32) -> S::f32s {
    numbers.bitcast::<S::i32s>().min(most.to_bits().cast_signed()).bitcast()
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub fn from_fn(simd: S, vector: impl Fn(usize) -> Vec2) -> Self {
        Self {
            x: S::f32s::from_fn(simd, |lane| vector(lane).x),
            y: S::f32s::from_fn(simd, |lane| vector(lane).y),
        }
    }

    #[inline(always)]
    pub fn splat(simd: S, all: Vec2) -> Self {
        Self { x: S::f32s::splat(simd, all.x), y: S::f32s::splat(simd, all.y) }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec2 {
        vec2(self.x[lane], self.y[lane])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> S::f32s {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length(self) -> S::f32s {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub fn scaled(self, scale: S::f32s) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }

    #[inline(always)]
    pub fn only_where(self, mask: S::mask32s) -> Self {
        Self { x: only_where::<S>(mask, self.x), y: only_where::<S>(mask, self.y) }
    }
}

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Mul<f32> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}
