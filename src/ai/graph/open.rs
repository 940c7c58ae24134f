//! The open set: a heap, with a short cut for whole-number costs.
//!
//! On tiles and hexes, most nodes that join are only a little dearer than the last to leave. Each of
//! the next 64 priorities has a stack for those, which needs no sorting. That is a bucket queue (Dial,
//! 1969). Everything else goes in the heap, and nodes leave just as they would from a heap alone.

use super::Cost;
use super::heap::Heap;

const BUCKETS: u64 = u64::BITS as u64;
const BOTTOM: u32 = u32::MAX;

/// A node in a bucket.
#[derive(Clone, Copy, Debug)]
struct Stacked {
    id: u32,
    /// The place in `stacked` of the one under it.
    below: u32,
}

/// Gives out the least priority first. Of equals the newest node goes first, which follows one good
/// route and not all of them abreast.
#[derive(Clone, Debug)]
pub struct Open<C: Cost> {
    heap: Heap<C::Key>,
    /// The least priority that a bucket can hold. Priority `p` uses bucket `p % BUCKETS`.
    floor: u64,
    /// A bit for each bucket that is not empty.
    occupied: u64,
    tops: [u32; BUCKETS as usize],
    stacked: Vec<Stacked>,
    /// Whether steps have turned out too dear for the buckets. Choosing would then cost more than it saves.
    is_heap_only: bool,
}

impl<C: Cost> Open<C> {
    pub fn new() -> Self {
        Self {
            heap: Heap::new(),
            floor: 0,
            occupied: 0,
            tops: [BOTTOM; BUCKETS as usize],
            stacked: Vec::new(),
            is_heap_only: false,
        }
    }

    pub fn clear(&mut self) {
        self.heap.clear();
        self.floor = 0;
        self.occupied = 0;
        self.tops.fill(BOTTOM);
        self.stacked.clear();
        self.is_heap_only = false;
    }

    /// `is_newest` says that `id` is higher than any before it. Only such a node may top a stack.
    #[inline(always)]
    pub fn push(&mut self, id: u32, priority: C, is_newest: bool) {
        let rank = priority.rank();
        if C::IS_WHOLE && is_newest && !self.is_heap_only && rank >= self.floor {
            if rank - self.floor < BUCKETS {
                let bucket = rank % BUCKETS;
                let top = &mut self.tops[bucket as usize];
                let below = std::mem::replace(top, self.stacked.len() as u32);
                self.stacked.push(Stacked { id, below });
                self.occupied |= 1 << bucket;
                return;
            }
            // Until a node has left, the floor says nothing of the size of a step.
            self.is_heap_only = self.floor > 0;
        }
        self.heap.push(C::key(rank, !id));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if C::IS_WHOLE && self.occupied != 0 {
            let from_floor = self.occupied.rotate_right((self.floor % BUCKETS) as u32);
            let rank = self.floor + u64::from(from_floor.trailing_zeros());
            let bucket = rank % BUCKETS;
            let Stacked { id, below } = self.stacked[self.tops[bucket as usize] as usize];
            if self.heap.peek().is_none_or(|least| C::key(rank, !id) < least) {
                self.floor = rank;
                self.tops[bucket as usize] = below;
                self.occupied &= !(u64::from(below == BOTTOM) << bucket);
                return Some(id);
            }
        }
        let (rank, tie_break) = C::split(self.heap.pop()?);
        self.floor = self.floor.max(rank);
        Some(!tie_break)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use std::cmp::Reverse;

    #[test]
    fn nodes_leave_as_they_would_from_a_sorted_list() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut open = Open::<u32>::new();
        for spread in [3, 60, 70, 500] {
            open.clear();
            let mut list = Vec::new();
            let mut last: u32 = 0;
            for newest in 0..5000 {
                let is_newest = rng.random_bool(0.8);
                let id = if is_newest { newest } else { rng.random_range(0..=newest) };
                let priority = (last + rng.random_range(0..spread)).saturating_sub(1);
                open.push(id, priority, is_newest);
                list.push((Reverse(priority), id));
                list.sort();
                while rng.random_bool(0.48) {
                    let wanted = list.pop();
                    assert_eq!(open.pop(), wanted.map(|(_, id)| id));
                    last = wanted.map_or(last, |(Reverse(priority), _)| priority);
                }
            }
        }
    }
}
