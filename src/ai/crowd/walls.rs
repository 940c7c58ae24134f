//! Walls and pillars, sorted by where they are.

use glam::{UVec2, Vec2};

/// All that is within `radius` of a line. A pillar is a wall with both ends in one place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// The ends of its middle line.
    pub ends: [Vec2; 2],
    /// Half its thickness.
    pub radius: f32,
}

impl Wall {
    /// A wall.
    pub fn new(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self { ends: [from, to], radius }
    }

    /// The point of its middle line that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        let from = self.ends[0];
        let along = self.ends[1] - self.ends[0];
        let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
        from + along * share.clamp(0.0, 1.0)
    }

    /// How far `point` is from its face. Inside it, that is negative.
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance(point) - self.radius
    }
}

/// From the middle of a square to its corner, in sides, rounded up.
const TO_CORNER: f32 = 0.71;

/// Walls on a grid, so that a walker tests only those nearby.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    all: Vec<Wall>,
    /// The grid's lowest corner.
    origin: Vec2,
    squares: UVec2,
    per_unit: f32,
    /// Where each square's run starts in `entries`, with the total at the end.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Walls {
    /// For a world from the origin to `size`, where a wall matters to those within `reach` of it.
    /// Walls and walkers outside that world still get the right answers.
    pub fn new(all: Vec<Wall>, size: Vec2, reach: f32) -> Self {
        // The grid holds every wall. So a point beyond it is no nearer to any than the grid's edge is.
        let ends = || all.iter().flat_map(|wall| wall.ends);
        let origin = ends().fold(Vec2::ZERO, Vec2::min);
        let size = ends().fold(size, Vec2::max) - origin;
        let side = reach.max(size.max_element() / 64.0);
        let squares = (size / side).ceil().as_uvec2().max(UVec2::ONE);
        let mut starts = vec![0];
        let mut entries = Vec::new();
        for square in 0..squares.element_product() {
            let place = UVec2::new(square % squares.x, square / squares.x);
            let middle = origin + (place.as_vec2() + 0.5) * side;
            for (wall, number) in all.iter().zip(0..) {
                if wall.clearance(middle) < reach + TO_CORNER * side {
                    entries.push(number);
                }
            }
            starts.push(entries.len() as u32);
        }
        Self { all, origin, squares, per_unit: 1.0 / side, starts, entries }
    }

    /// In the order given.
    pub fn all(&self) -> &[Wall] {
        &self.all
    }

    /// Every wall within reach of `point`, and perhaps a few more, each with its place in the list.
    #[inline]
    pub fn near(&self, point: Vec2) -> impl ExactSizeIterator<Item = (usize, &Wall)> {
        let last = self.squares.max(UVec2::ONE) - 1;
        let square = ((point - self.origin) * self.per_unit).as_uvec2().min(last);
        let index = (square.y * self.squares.x + square.x) as usize;
        let run = self
            .starts
            .get(index..index + 2)
            .map_or(0..0, |ends| ends[0] as usize..ends[1] as usize);
        self.entries[run].iter().map(|&index| (index as usize, &self.all[index as usize]))
    }
}
