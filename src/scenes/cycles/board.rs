//! Sets of squares, and the two things that every mind here measures with them: room and territory.
//!
//! A set has a bit for each square, and a word for each row. So a whole row of a flood fill is a few
//! shifts, which is what lets a search weigh hundreds of boards for each move.

use glam::{IVec2, ivec2};
use serde::Serialize;
use std::array::from_fn;

pub const COLUMNS: usize = u32::BITS as usize;
pub const ROWS: usize = 20;
pub const SIZE: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);
/// Up, right, down and left.
pub const WAYS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Squares([u32; ROWS]);

impl Squares {
    pub const ALL: Self = Self([u32::MAX; ROWS]);

    /// Each must be on the board.
    pub fn of(squares: impl IntoIterator<Item = IVec2>) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.0[square.y as usize] |= 1 << square.x;
        }
        set
    }

    /// No set has a square that is off the board.
    pub fn has(&self, square: IVec2) -> bool {
        let row = self.0.get(square.y as usize).copied().unwrap_or(0);
        row.checked_shr(square.x as u32).is_some_and(|bits| bits & 1 == 1)
    }

    /// It must be on the board.
    pub fn remove(&mut self, square: IVec2) {
        self.0[square.y as usize] &= !(1 << square.x);
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// How many pairs of its squares are side by side. Open ground has more of these than a corridor.
    pub fn links(&self) -> u32 {
        let across = self.0.iter().map(|row| (row & row >> 1).count_ones());
        let down = self.0.array_windows().map(|[row, next]| (row & next).count_ones());
        across.chain(down).sum()
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = IVec2> {
        let all = (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y)));
        all.filter(|&square| self.has(square))
    }

    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn with(self, other: Self) -> Self {
        Self(from_fn(|y| self.0[y] | other.0[y]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// The squares of `free` that are next to one of these.
    pub fn neighbours_in(self, free: Self) -> Self {
        // An empty row at each end spares the loop any test.
        let mut rows = [0; ROWS + 2];
        rows[1..=ROWS].copy_from_slice(&self.0);
        Self(from_fn(|y| (rows[y] | rows[y + 1] << 1 | rows[y + 1] >> 1 | rows[y + 2]) & free.0[y]))
    }
}

/// The squares of `free` that could be reached from `head`.
pub fn room(free: Squares, head: IVec2) -> Squares {
    let [own, _] = territory(free, Squares::of([head]), Squares::default());
    own
}

/// The squares that each side could reach before the other, which is their Voronoi diagram.
pub fn territory(
    mut free: Squares,
    mut own_front: Squares,
    mut their_front: Squares,
) -> [Squares; 2] {
    let [mut own, mut theirs] = [Squares::default(); 2];
    while !own_front.with(their_front).is_empty() {
        own_front = own_front.neighbours_in(free);
        their_front = their_front.neighbours_in(free);
        own = own.with(own_front.without(their_front));
        theirs = theirs.with(their_front.without(own_front));
        free = free.without(own_front.with(their_front));
    }
    [own, theirs]
}
