//! The open set: tiles that have been reached, and wait their turn.

use glam::{IVec2, ivec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A place takes the low 24 bits of a word, which leaves 40 for a cost.
const SIDE_BITS: u32 = 12;
pub const PLACE_BITS: u32 = 2 * SIDE_BITS;

/// Words sort by their cost.
#[inline(always)]
pub fn pack(cost: u64, at: IVec2) -> u64 {
    cost << PLACE_BITS | (at.y << SIDE_BITS | at.x) as u64
}

#[inline(always)]
pub fn place(word: u64) -> IVec2 {
    ivec2(word as i32, word as i32 >> SIDE_BITS) & ((1 << SIDE_BITS) - 1)
}

/// A tile whose cost falls is added again, and its old entry is skipped when that comes up.
#[derive(Clone, Debug, Default)]
pub struct Open {
    heap: BinaryHeap<Reverse<u64>>,
    /// Those that tie with the last one taken. On a grid that is very many, and they need no sorting.
    /// Taking the newest first also follows one good route to its end, and not all of them abreast.
    ties: Vec<u64>,
    least: u64,
}

impl Open {
    /// Empties it, with room for a search of so many tiles.
    pub fn reset(&mut self, tiles: usize) {
        self.heap.clear();
        self.ties.clear();
        self.heap.reserve((2 * tiles).min(1 << 20));
        self.ties.reserve(tiles.min(1 << 16));
        self.least = u64::MAX;
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, at: IVec2) {
        let word = pack(priority, at);
        if priority == self.least { self.ties.push(word) } else { self.heap.push(Reverse(word)) }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<IVec2> {
        // A guess that is too high can put something ahead of the ties.
        let is_overtaken = self.heap.peek().is_some_and(|first| first.0 >> PLACE_BITS < self.least);
        if is_overtaken {
            self.heap.extend(self.ties.drain(..).map(Reverse));
        }
        let word = self.ties.pop().or_else(|| Some(self.heap.pop()?.0))?;
        self.least = word >> PLACE_BITS;
        Some(place(word))
    }
}
