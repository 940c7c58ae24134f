//! The eight directions, and what a step costs.

use glam::{IVec2, ivec2};

/// Costs are whole numbers, so that equal routes tie exactly. This ratio is √2 to nine digits, and
/// the dearest path on the largest grid still fits in 40 bits.
pub const STRAIGHT: u64 = 13_860;
pub const DIAGONAL: u64 = 19_601;

/// An index into [`STEPS`]. As a set, each is the bit of that number.
pub type Direction = usize;

pub const ALL_DIRECTIONS: u8 = 0xFF;
pub const STRAIGHT_DIRECTIONS: u8 = 0x0F;
pub const DIAGONAL_DIRECTIONS: u8 = 0xF0;

/// East, south, west and north. Diagonal `4 + n` lies between straight `n` and the next.
pub const STEPS: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(0, 1),
    ivec2(-1, 0),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(-1, -1),
    ivec2(1, -1),
];

/// The straight way that is `quarters` of a turn on from straight `way`.
#[inline(always)]
pub const fn turned(direction: Direction, quarters: usize) -> Direction {
    (direction + quarters) % 4
}

/// The straight way in which most of `offset` lies.
#[inline(always)]
pub fn main_direction(offset: IVec2) -> Direction {
    // East and south are 0 and 1, and the opposite of each is 2 more.
    let axis = usize::from(offset.x.abs() <= offset.y.abs());
    if offset[axis] < 0 { axis + 2 } else { axis }
}

/// The ways in a set.
#[inline(always)]
pub fn each(mut set: u8) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let direction = (set != 0).then(|| set.trailing_zeros() as Direction);
        set &= set.wrapping_sub(1);
        direction
    })
}

/// The cost of `offset` over open ground, by diagonal steps and then straight ones.
#[inline(always)]
pub fn octile(offset: IVec2) -> u64 {
    let offset = offset.abs();
    offset.max_element() as u64 * STRAIGHT + offset.min_element() as u64 * (DIAGONAL - STRAIGHT)
}
