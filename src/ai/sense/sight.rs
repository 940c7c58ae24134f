//! A cone of sight that walls cut, and that distance and dark weaken.

use glam::{IVec2, Vec2};

/// How well something sees. Its methods take each tile's `murk`: how much of the range a unit of
/// distance there uses up. That is 1 in the light, more in the dark, and infinite in a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "vision cone", alias = "field of view")]
pub struct Eyes {
    /// How far it sees in the light.
    pub range: f32,
    /// The cosine of half the cone's width.
    pub cosine: f32,
}

/// Where a ray of sight stopped.
struct RayEnd {
    distance: f32,
    range_left: f32,
}

impl Eyes {
    /// `width` is in radians.
    pub fn new(range: f32, width: f32) -> Self {
        Self { range, cosine: libm::cosf(width / 2.0) }
    }

    /// From 1 at its nose to 0 where it sees nothing. A wall's own tile can be seen. `facing` is of length one.
    pub fn clarity(&self, from: Vec2, facing: Vec2, to: Vec2, murk: impl Fn(IVec2) -> f32) -> f32 {
        let offset = to - from;
        let target = to.floor().as_ivec2();
        let distance = offset.length_squared().sqrt();
        if distance >= self.range || offset.dot(facing) < self.cosine * distance {
            return 0.0;
        } else if distance == 0.0 {
            return 1.0;
        }
        let murk = |tile| {
            let murk = murk(tile);
            if tile == target && !murk.is_finite() { 1.0 } else { murk }
        };
        self.march(from, offset / distance, distance, murk).range_left / self.range
    }

    /// How far it sees along `way`, which is of length one.
    pub fn reach(&self, from: Vec2, way: Vec2, murk: impl Fn(IVec2) -> f32) -> f32 {
        self.march(from, way, self.range, murk).distance
    }

    /// Goes from tile to tile (Amanatides and Woo, 1987), until it has gone `most` or used up its range.
    fn march(&self, from: Vec2, way: Vec2, most: f32, murk: impl Fn(IVec2) -> f32) -> RayEnd {
        let mut tile = from.floor().as_ivec2();
        let step = way.signum();
        // For each axis: the distance along the ray between two borders, and to the next border.
        let apart = way.abs().max(Vec2::splat(1e-12)).recip();
        let mut borders = (from.floor() + step.max(Vec2::ZERO) - from).abs() * apart;
        let mut gone = 0.0;
        let mut left = self.range;
        while gone < most {
            let axis = if borders.y < borders.x { 1 } else { 0 };
            let length = borders[axis].min(most) - gone;
            let murk = murk(tile);
            if murk.is_infinite() || length * murk >= left {
                return RayEnd { distance: gone + left / murk, range_left: 0.0 };
            }
            gone = borders[axis].min(most);
            left -= length * murk;
            tile[axis] += step[axis] as i32;
            borders[axis] += apart[axis];
        }
        RayEnd { distance: gone, range_left: left }
    }
}
