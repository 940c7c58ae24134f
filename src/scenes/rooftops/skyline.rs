//! A row of flat roofs, in metres with y down. The floor of an alley is a roof like any other.

use super::level::Block;
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;

/// Unless it was drawn by hand, a wall that is taller than this has a ladder. The weakest jump can reach the ledge of any other.
const LADDER_HEIGHT: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roof {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub is_alley: bool,
    /// On the wall between it and the next.
    pub has_ladder: bool,
}

/// From left to right, with no gap between them.
#[derive(Clone, Debug)]
pub struct Skyline(pub Vec<Roof>);

impl Roof {
    pub fn middle(&self) -> Vec2 {
        vec2(self.left.midpoint(self.right), self.top)
    }
}

impl Skyline {
    pub fn new(buildings: u32, steepness: f32, rng: &mut Random) -> Self {
        let (mut roofs, mut left, mut top) = (Vec::new(), 0.0, -8.0f32);
        let mut add = |width: f32, top: f32, is_alley| {
            roofs.push(Roof { left, right: left + width, top, is_alley, has_ladder: false });
            left += width;
        };
        for building in 1..=buildings {
            add(rng.random_range(5.0..9.0), top, false);
            let rises = rng.random::<f32>() < 0.5 + (top + 8.0) / 10.0;
            let next = top
                + rng.random_range(0.3..1.0) * (steepness + 0.5) * if rises { -1.0 } else { 1.0 };
            if building < buildings && rng.random_bool(0.7) {
                add(rng.random_range(2.7..5.8), top.max(next) + rng.random_range(2.6..3.8), true);
            }
            top = next;
        }
        Self::with_ladders(roofs)
    }

    /// Puts a ladder on each wall that needs one.
    pub fn with_ladders(mut roofs: Vec<Roof>) -> Self {
        for next in 1..roofs.len() {
            roofs[next - 1].has_ladder =
                (roofs[next].top - roofs[next - 1].top).abs() > LADDER_HEIGHT;
        }
        Self(roofs)
    }

    pub fn drawn(blocks: &[Block]) -> Self {
        let mut roofs = Vec::new();
        let mut left = 0.0;
        for (index, block) in blocks.iter().enumerate() {
            let has_ladder = block.has_right_ladder
                || blocks.get(index + 1).is_some_and(|next| next.has_left_ladder);
            let right = left + block.width;
            roofs.push(Roof {
                left,
                right,
                top: -block.height,
                is_alley: block.is_alley,
                has_ladder,
            });
            left = right;
        }
        Self(roofs)
    }

    pub fn width(&self) -> f32 {
        self.0[self.0.len() - 1].right
    }

    fn index_at(&self, x: f32) -> usize {
        self.0.partition_point(|roof| roof.right < x).min(self.0.len() - 1)
    }

    /// The highest roof within `half` of `x`.
    pub fn under(&self, x: f32, half: f32) -> usize {
        let [left, right] = [x - half, x + half].map(|x| self.index_at(x));
        if self.0[left].top <= self.0[right].top { left } else { right }
    }

    /// Whether the wall between a roof and the next has one.
    pub fn has_ladder(&self, roof: usize) -> bool {
        self.0[roof].has_ladder
    }
}
