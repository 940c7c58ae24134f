//! The eight directions, and what a step costs.

use glam::{IVec2, ivec2};

/// Costs are whole numbers, so that equal routes tie exactly. This ratio is √2 to nine digits, and
/// the dearest path on the largest grid still fits in 40 bits.
pub const STRAIGHT: u64 = 13_860;
pub const DIAGONAL: u64 = 19_601;

/// An index into [`STEPS`]. As a set, each is the bit of that number.
pub type Way = usize;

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
pub const fn turned(way: Way, quarters: usize) -> Way {
    (way + quarters) % 4
}

/// The straight way in which most of `offset` lies.
#[inline(always)]
pub fn main_way(offset: IVec2) -> Way {
    if offset.x.abs() > offset.y.abs() {
        2 * usize::from(offset.x < 0)
    } else {
        1 + 2 * usize::from(offset.y < 0)
    }
}

/// The ways in a set.
#[inline(always)]
pub fn each(mut set: u8) -> impl Iterator<Item = Way> {
    std::iter::from_fn(move || {
        let way = (set != 0).then(|| set.trailing_zeros() as Way);
        set &= set.wrapping_sub(1);
        way
    })
}

/// The cost of `offset` over open ground, by diagonal steps and then straight ones.
#[inline(always)]
pub fn octile(offset: IVec2) -> u64 {
    let offset = offset.abs();
    offset.max_element() as u64 * STRAIGHT + offset.min_element() as u64 * (DIAGONAL - STRAIGHT)
}
