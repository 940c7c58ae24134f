//! Whole-number coordinates, and exact tests on them. Left and anticlockwise are as with `y` up.

use glam::{DVec2, IVec2};

/// The outline spans at most this many steps, so that [`in_circle`] fits in 128 bits.
pub const SPAN: f64 = (1 << 28) as f64;
/// Far from the origin, a float cannot tell more steps apart than this.
const PRECISION: f64 = (1u64 << 48) as f64;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// In steps.
    origin: DVec2,
    /// Steps in a unit. It is a power of ten, so that decimals that touch still touch.
    pub scale: f64,
}

impl Lattice {
    pub fn covering(points: &[DVec2]) -> Self {
        let [min, max] =
            [DVec2::min, DVec2::max].map(|pick| points.iter().copied().fold(points[0], pick));
        let most = (SPAN / (max - min).max_element()).min(PRECISION / max.max(-min).max_element());
        let scale = libm::pow(10.0, libm::log10(most).floor().min(18.0));
        Self { origin: (min * scale).round(), scale }
    }

    pub fn steps(&self, point: DVec2) -> DVec2 {
        point * self.scale - self.origin
    }

    #[inline]
    pub fn place(&self, steps: DVec2) -> DVec2 {
        (steps + self.origin) / self.scale
    }

    #[inline]
    pub fn point(&self, at: IVec2) -> DVec2 {
        self.place(at.as_dvec2())
    }
}

/// Positive if `other` points to the left of `one`.
#[inline(always)]
pub fn cross(one: IVec2, other: IVec2) -> i64 {
    i64::from(one.x) * i64::from(other.y) - i64::from(one.y) * i64::from(other.x)
}

/// Positive if `point` is to the left of the line from `a` to `b`.
#[inline(always)]
pub fn side(a: IVec2, b: IVec2, point: IVec2) -> i64 {
    cross(b - a, point - a)
}

#[inline(always)]
pub fn length(offset: DVec2) -> f64 {
    offset.length_squared().sqrt()
}

#[inline(always)]
pub fn distance(a: IVec2, b: IVec2) -> f64 {
    length((b - a).as_dvec2())
}

/// Whether `point` is in an anticlockwise triangle, or on its edge.
#[inline]
pub fn in_triangle([a, b, c]: [IVec2; 3], point: IVec2) -> bool {
    // Working out all three is quicker than stopping at the first, which the processor cannot predict.
    side(a, b, point).min(side(b, c, point)).min(side(c, a, point)) >= 0
}

/// Whether `point` is strictly inside the circle through an anticlockwise triangle's corners.
pub fn in_circle(corners: [IVec2; 3], point: IVec2) -> bool {
    let [a, b, c] = corners.map(|corner| corner - point);
    let term =
        |a: IVec2, b, c| i128::from(a.as_i64vec2().length_squared()) * i128::from(cross(b, c));
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}

/// Each edge of a closed ring.
pub fn edges<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]])
}

/// Twice the area, and positive if the ring is anticlockwise.
pub fn double_area(ring: &[IVec2]) -> i128 {
    edges(ring).map(|[a, b]| i128::from(cross(a, b))).sum()
}

/// A key that orders points from left to right, and upwards where they tie.
#[inline]
pub fn rank(point: IVec2) -> i64 {
    (i64::from(point.x) << 32) + i64::from(point.y)
}
