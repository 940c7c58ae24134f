//! The transposition table, which remembers positions that different orders of moves lead to.

use super::LARGEST_ESTIMATE;

/// Pruning leaves many values only partly known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry<M> {
    pub key: u64,
    pub value: i32,
    pub bound: Bound,
    /// How many moves ahead of the position the search looked.
    pub depth: u8,
    pub best: M,
}

#[derive(Clone)]
pub struct Table<M> {
    slots: Vec<Option<Entry<M>>>,
}

/// Measures a win or a loss from `plies` moves further along the line that leads to it.
fn shifted(value: i32, plies: i32) -> i32 {
    if value.abs() > LARGEST_ESTIMATE { value + value.signum() * plies } else { value }
}

impl<M: Copy> Table<M> {
    pub fn new(slots: u32) -> Self {
        Self { slots: vec![None; slots.max(1) as usize] }
    }

    fn slot(&self, key: u64) -> usize {
        // Multiplying spreads even a poor key over the top bits, which then scale to an index.
        let spread = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((spread * self.slots.len() as u64) >> 32) as usize
    }

    /// What is known of a position that is `ply` moves into the search.
    pub fn get(&self, key: u64, ply: u32) -> Option<Entry<M>> {
        let entry = self.slots[self.slot(key)].filter(|entry| entry.key == key)?;
        Some(Entry { value: shifted(entry.value, -(ply as i32)), ..entry })
    }

    /// It takes the place of whatever had its slot.
    pub fn put(&mut self, entry: Entry<M>, ply: u32) {
        let slot = self.slot(entry.key);
        self.slots[slot] = Some(Entry { value: shifted(entry.value, ply as i32), ..entry });
    }
}
