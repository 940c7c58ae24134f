//! The two kinds of vector that a mesh can speak.

use glam::{DVec2, Vec2};
use std::fmt::Debug;

/// [`Vec2`] or [`DVec2`]. A mesh answers in whichever its floor was given in.
pub trait Point: Copy + Debug + PartialEq + sealed::Sealed {
    /// `f32` or `f64`.
    type Scalar: Copy + Debug + PartialEq + Into<f64>;

    /// The most that rounding moves a coordinate, as a share of its size, beyond what `f64` does.
    #[doc(hidden)]
    const ROUNDING: f64;

    #[doc(hidden)]
    fn widen(self) -> DVec2;

    #[doc(hidden)]
    fn narrow(point: DVec2) -> Self;

    #[doc(hidden)]
    fn narrow_scalar(number: f64) -> Self::Scalar;
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for glam::Vec2 {}
    impl Sealed for glam::DVec2 {}
}

impl Point for Vec2 {
    type Scalar = f32;
    const ROUNDING: f64 = f32::EPSILON as f64;

    fn widen(self) -> DVec2 {
        self.as_dvec2()
    }

    fn narrow(point: DVec2) -> Self {
        point.as_vec2()
    }

    fn narrow_scalar(number: f64) -> f32 {
        number as f32
    }
}

impl Point for DVec2 {
    type Scalar = f64;
    const ROUNDING: f64 = 0.0;

    #[inline]
    fn widen(self) -> DVec2 {
        self
    }

    #[inline]
    fn narrow(point: DVec2) -> Self {
        point
    }

    #[inline]
    fn narrow_scalar(number: f64) -> f64 {
        number
    }
}
