//! Where maps lie on the board.

use crate::sim::cursor::BOARD;
use glam::{UVec2, Vec2, vec2};

/// In a race, the board is cut into this many columns and rows.
pub const LANES: Vec2 = vec2(3.0, 2.0);
/// Room for each search's name above its map, and for its figures below.
const CAPTION: f32 = 46.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub corner: Vec2,
    /// A tile's side.
    pub tile: f32,
    pub size: UVec2,
}

impl Layout {
    /// As large as fits in a box, in the middle of that.
    pub fn fitting(size: UVec2, corner: Vec2, room: Vec2) -> Self {
        let tile = (room / size.as_vec2()).min_element().min(80.0);
        Self { corner: corner + (room - size.as_vec2() * tile) / 2.0, tile, size }
    }

    pub fn whole(size: UVec2) -> Self {
        Self::fitting(size, Vec2::ZERO, BOARD)
    }

    /// In a race, the map at a column and row.
    pub fn lane(size: UVec2, lane: Vec2) -> Self {
        let room = BOARD / LANES;
        let margin = vec2(14.0, CAPTION);
        Self::fitting(size, lane * room + margin, room - 2.0 * margin)
    }

    pub fn centre(&self, at: UVec2) -> Vec2 {
        self.corner + (at.as_vec2() + 0.5) * self.tile
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.clamp(self.corner, self.corner + self.size.as_vec2() * self.tile) == point
    }

    /// The nearest tile.
    pub fn tile_at(&self, point: Vec2) -> UVec2 {
        ((point - self.corner) / self.tile).as_uvec2().min(self.size - 1)
    }
}
