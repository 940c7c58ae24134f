//! An entry in the open set of a search over cells.

/// Its cost and its index share one number, which compares in one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OpenCell(u64);

impl OpenCell {
    pub fn new(cost: f32, index: usize) -> Self {
        // Floats from 0 up sort as their bits do.
        Self(u64::from(cost.to_bits()) << u32::BITS | index as u64)
    }

    pub fn cost(&self) -> f32 {
        f32::from_bits((self.0 >> u32::BITS) as u32)
    }

    pub fn index(&self) -> usize {
        self.0 as u32 as usize
    }
}
