//! Where a straight run must stop, as bits, so that jump point search reads 56 tiles at a time.

use super::direction::Direction;
use glam::IVec2;

/// An unaligned word holds at least this many bits from any bit on.
const BITS_A_READ: usize = 56;

/// Each way has its own copy of the map, laid out so that going that way is counting up.
#[derive(Clone, Debug)]
pub struct Stops {
    size: IVec2,
    /// Set where the next tile is blocked, or is a jump point.
    ends: Vec<u8>,
    /// Set where it is a jump point.
    jumps: Vec<u8>,
}

impl Stops {
    pub fn new(size: IVec2) -> Self {
        let bytes = (size.x * size.y) as usize * 4 / 8 + 9;
        Self { size, ends: vec![0; bytes], jumps: vec![0; bytes] }
    }

    /// The bit for leaving `at` by straight `way`.
    #[inline(always)]
    pub fn bit(&self, at: IVec2, direction: Direction) -> i32 {
        let count = self.size.x * self.size.y;
        let along = if direction.is_multiple_of(2) {
            at.y * self.size.x + at.x
        } else {
            at.x * self.size.y + at.y
        };
        direction as i32 * count + if direction < 2 { along } else { count - 1 - along }
    }

    pub fn mark(&mut self, at: IVec2, direction: Direction, is_blocked: bool, is_jump: bool) {
        let bit = self.bit(at, direction) as usize;
        for (bits, is_set) in [(&mut self.ends, is_blocked || is_jump), (&mut self.jumps, is_jump)]
        {
            bits[bit / 8] = bits[bit / 8] & !(1 << (bit % 8)) | u8::from(is_set) << (bit % 8);
        }
    }

    #[inline(always)]
    pub fn is_jump(&self, bit: i32) -> bool {
        self.jumps[bit as usize / 8] >> (bit as usize % 8) & 1 == 1
    }

    /// From a bit: the steps to the next jump point, or else minus the steps that there is room for.
    #[inline(always)]
    pub fn run(&self, from: i32) -> i32 {
        let mut bit = from as usize;
        loop {
            let bytes = self.ends[bit / 8..bit / 8 + 8].try_into().expect("eight bytes");
            let word = u64::from_le_bytes(bytes) >> (bit % 8);
            if word != 0 {
                bit += word.trailing_zeros() as usize;
                let steps = bit as i32 - from;
                return if self.is_jump(bit as i32) { steps + 1 } else { -steps };
            }
            bit += BITS_A_READ;
        }
    }
}
