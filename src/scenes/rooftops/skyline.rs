//! A row of flat roofs, in metres with y down. The floor of an alley is a roof like any other.

use super::level::Block;
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;
use serde::Serialize;
use std::ops::Range;

/// In a random skyline, a wall that is taller than this has a ladder. The weakest jump can reach the
/// ledge of any other.
const LADDER_HEIGHT: f32 = 2.0;
/// The height that random roofs wander about.
const USUAL_TOP: f32 = -8.0;
const BUILDING_WIDTHS: Range<f32> = 5.0..9.0;
const ALLEY_WIDTHS: Range<f32> = 2.7..5.8;
/// Below the lower of the two roofs beside it.
const ALLEY_DEPTHS: Range<f32> = 2.6..3.8;
const ALLEY_CHANCE: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Roof {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub is_alley: bool,
    /// On the wall between it and the next.
    pub has_ladder: bool,
}

/// From left to right, with no gap between them.
#[derive(Clone, Debug, Serialize)]
pub struct Skyline {
    pub roofs: Vec<Roof>,
}

impl Roof {
    pub fn middle(&self) -> Vec2 {
        vec2(self.left.midpoint(self.right), self.top)
    }
}

impl Skyline {
    pub fn random(buildings: u32, steepness: f32, rng: &mut Random) -> Self {
        let mut roofs: Vec<Roof> = Vec::new();
        let mut add = |width: f32, top: f32, is_alley: bool| {
            let left = roofs.last().map_or(0.0, |last| last.right);
            roofs.push(Roof { left, right: left + width, top, is_alley, has_ladder: false });
        };
        let mut top = USUAL_TOP;
        for building in 1..=buildings {
            add(rng.random_range(BUILDING_WIDTHS), top, false);
            // The lower a roof is, the likelier the next is to be higher.
            let rises = rng.random::<f32>() < 0.5 + (top - USUAL_TOP) / 10.0;
            let change = rng.random_range(0.3..1.0) * (steepness + 0.5);
            let next_top = if rises { top - change } else { top + change };
            if building < buildings && rng.random_bool(ALLEY_CHANCE) {
                let width = rng.random_range(ALLEY_WIDTHS);
                add(width, top.max(next_top) + rng.random_range(ALLEY_DEPTHS), true);
            }
            top = next_top;
        }
        Self::with_ladders(roofs)
    }

    /// Puts a ladder on each wall that needs one.
    pub fn with_ladders(mut roofs: Vec<Roof>) -> Self {
        for next in 1..roofs.len() {
            roofs[next - 1].has_ladder =
                (roofs[next].top - roofs[next - 1].top).abs() > LADDER_HEIGHT;
        }
        Self { roofs }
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
        Self { roofs }
    }

    pub fn width(&self) -> f32 {
        self.roofs[self.roofs.len() - 1].right
    }

    fn index_at(&self, x: f32) -> usize {
        self.roofs.partition_point(|roof| roof.right < x).min(self.roofs.len() - 1)
    }

    /// The highest roof within `half_width` of `x`.
    pub fn under(&self, x: f32, half_width: f32) -> usize {
        let left = self.index_at(x - half_width);
        let right = self.index_at(x + half_width);
        if self.roofs[left].top <= self.roofs[right].top { left } else { right }
    }

    /// The middle of each roof that is not an alley's floor.
    pub fn rooftops(&self) -> impl Iterator<Item = Vec2> {
        self.roofs.iter().filter(|roof| !roof.is_alley).map(Roof::middle)
    }
}
