//! A cone of sight that walls cut, and that distance and dark weaken.

use glam::{IVec2, Vec2};

/// How well something sees. Its methods take each tile's `murk`: how much of the range a unit of
/// distance there uses up. That is 1 in the light, more in the dark, and infinite in a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Eyes {
    /// How far it sees in the light.
    pub range: f32,
    /// The cosine of half the cone's width.
    pub cosine: f32,
}

impl Eyes {
    /// `width` is in radians.
    pub fn new(range: f32, width: f32) -> Self {
        Self { range, cosine: libm::cosf(width / 2.0) }
    }

    /// From 1 at its nose to 0 where it sees nothing. A wall's own tile can be seen. `facing` is of length one.
    pub fn clarity(&self, from: Vec2, facing: Vec2, to: Vec2, murk: impl Fn(IVec2) -> f32) -> f32 {
        let (offset, target) = (to - from, to.floor().as_ivec2());
        let distance = offset.length_squared().sqrt();
        if distance >= self.range || offset.dot(facing) < self.cosine * distance {
            return 0.0;
        } else if distance == 0.0 {
            return 1.0;
        }
        let murk = |tile| {
            if tile == target {
                Some(murk(tile)).filter(|it| it.is_finite()).unwrap_or(1.0)
            } else {
                murk(tile)
            }
        };
        self.march(from, offset / distance, distance, murk).1 / self.range
    }

    /// How far it sees along `way`, which is of length one.
    pub fn reach(&self, from: Vec2, way: Vec2, murk: impl Fn(IVec2) -> f32) -> f32 {
        self.march(from, way, self.range, murk).0
    }

    /// Goes from tile to tile (Amanatides and Woo, 1987), and gives how far it got and the range left.
    fn march(&self, from: Vec2, way: Vec2, most: f32, murk: impl Fn(IVec2) -> f32) -> (f32, f32) {
        let (mut tile, step, apart) =
            (from.floor().as_ivec2(), way.signum(), way.abs().max(Vec2::splat(1e-12)).recip());
        let mut borders = (from.floor() + step.max(Vec2::ZERO) - from).abs() * apart;
        let (mut gone, mut left) = (0.0, self.range);
        while gone < most {
            let axis = usize::from(borders.y < borders.x);
            let (length, murk) = (borders[axis].min(most) - gone, murk(tile));
            if murk.is_infinite() || length * murk >= left {
                return (gone + left / murk, 0.0);
            }
            (gone, left) = (borders[axis].min(most), left - length * murk);
            tile[axis] += step[axis] as i32;
            borders[axis] += apart[axis];
        }
        (gone, left)
    }
}
