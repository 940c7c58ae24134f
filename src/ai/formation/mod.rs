//! Formations, by leader and slots. See Millington, "AI for Games", section 3.7.
//!
//! Only the leader finds a path. Each follower has a slot that moves and turns with the leader, and
//! steers for that, with [`arrive`](super::steering::arrive) for example.
//!
//! The trap: a slot may be inside a wall. When the way to it is shut, fall back on a
//! [`Column`](Formation::Column), in which each walks where the one before has just been.
//!
//! ```
//! use mindcade::ai::formation::Formation;
//! use mindcade::ai::glam::{Vec2, vec2};
//!
//! let (leader, heading) = (vec2(10.0, 10.0), Vec2::Y);
//! let slot = Formation::Line.slot(1, 2.0).expect("a line has slots");
//! assert_eq!(leader + heading.rotate(slot), vec2(8.0, 10.0));
//! ```

#[cfg(test)]
mod tests;

use glam::{Vec2, vec2};

/// Each row of a wedge is this many spacings behind the one before, and this many farther out.
const WEDGE_STEP: Vec2 = vec2(-0.8, 0.75);

/// The shape that a group keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Formation {
    /// Side by side, with the leader in the middle.
    Line,
    /// A V, with the leader at its point.
    Wedge,
    /// Single file.
    Column,
}

impl Formation {
    /// The slot of a follower, counted from 1: `x` is ahead of the leader, and `y` to its side.
    /// A column has none, since each of its units follows the one before.
    ///
    /// Slots are filled on alternate sides, so that a group of any size is balanced.
    pub fn slot(self, follower: usize, spacing: f32) -> Option<Vec2> {
        let row = follower.div_ceil(2) as f32;
        let side = if follower % 2 == 1 { 1.0 } else { -1.0 };
        match self {
            Self::Line => Some(vec2(0.0, row * side) * spacing),
            Self::Wedge => Some(vec2(WEDGE_STEP.x * row, WEDGE_STEP.y * row * side) * spacing),
            Self::Column => None,
        }
    }
}
