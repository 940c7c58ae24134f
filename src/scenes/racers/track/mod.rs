//! A track: a loop of road, cut by evenly spaced gates into four-sided cells.
//!
//! A car keeps count of the cell that it is in. That gives its distance round the lap, and means that
//! neither a ray nor a wall test ever searches the whole track.

mod outline;

pub use outline::{Flaw, curvature, generate, neighbours};

use glam::Vec2;

/// Lengths are in the units of the board that tracks are drawn on. This many make a metre.
pub const METRE: f32 = 5.0;
pub const HALF_WIDTH: f32 = 38.0;
/// Between gates, along the middle of the road. It is stretched a little, to divide the lap evenly.
const GATE_SPACING: f32 = 12.0;

/// A line across the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub middle: Vec2,
    /// The unit vector along the road.
    pub forward: Vec2,
    pub left: Vec2,
    pub right: Vec2,
}

/// How many gates a car has passed since the start. It is negative if it has gone the wrong way.
pub type Cell = i32;

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// The first is the start and the finish.
    pub gates: Vec<Gate>,
    pub length: f32,
}

/// Where a car is on the road.
pub struct Place {
    /// From the start line, along the middle of the road.
    pub distance: f32,
    /// To the right of the middle.
    pub offset: f32,
    /// The unit vector along the road.
    pub forward: Vec2,
}

impl Gate {
    fn is_passed_by(&self, point: Vec2) -> bool {
        (point - self.middle).dot(self.forward) >= 0.0
    }
}

impl Track {
    /// The track that follows a rough loop, with its corners eased until they can be driven.
    pub fn from_outline(outline: &[Vec2]) -> Result<Self, Flaw> {
        let middle = outline::centre_line(outline, GATE_SPACING)?;
        let mut gates = Vec::new();
        for index in 0..middle.len() {
            let [before, here, after] = outline::neighbours(&middle, index, 1);
            let forward = (after - before).normalize();
            // With y down, a quarter turn is to the right.
            let across = forward.perp() * HALF_WIDTH;
            gates.push(Gate { middle: here, forward, left: here - across, right: here + across });
        }
        Ok(Self { gates, length: outline::length(&middle) })
    }

    pub fn index(&self, cell: Cell) -> usize {
        let count = self.gates.len() as i32;
        // Nearly every cell is on the first lap, and a division is slow.
        if (0..count).contains(&cell) { cell as usize } else { cell.rem_euclid(count) as usize }
    }

    /// The gate at the back of a cell.
    pub fn gate(&self, cell: Cell) -> &Gate {
        &self.gates[self.index(cell)]
    }

    pub fn spacing(&self) -> f32 {
        self.length / self.gates.len() as f32
    }

    /// The corners of the smallest upright box that holds the road.
    pub fn bounds(&self) -> [Vec2; 2] {
        let middles = self.gates.iter().map(|gate| gate.middle);
        let least = middles.clone().fold(Vec2::MAX, Vec2::min);
        [least - HALF_WIDTH, middles.fold(Vec2::MIN, Vec2::max) + HALF_WIDTH]
    }

    /// The cell of a point that was in `cell` a moment ago.
    pub fn follow(&self, mut cell: Cell, point: Vec2) -> Cell {
        if self.gate(cell + 1).is_passed_by(point) {
            cell += 1;
        } else if !self.gate(cell).is_passed_by(point) {
            cell -= 1;
        } else {
            return cell;
        }
        self.follow(cell, point)
    }

    pub fn place(&self, cell: Cell, point: Vec2) -> Place {
        let back = self.gate(cell);
        let front = self.gate(cell + 1);
        let past_back = (point - back.middle).dot(back.forward);
        let short_of_front = (front.middle - point).dot(front.forward);
        let share = past_back / (past_back + short_of_front);
        let forward = back.forward.lerp(front.forward, share).normalize();
        Place {
            distance: (cell as f32 + share) * self.spacing(),
            offset: forward.perp_dot(point - back.middle.lerp(front.middle, share)),
            forward,
        }
    }

    /// How far it is to a wall along a unit vector, from a point in `cell`.
    pub fn ray(&self, mut cell: Cell, from: Vec2, way: Vec2) -> f32 {
        let is_left = |point: Vec2| way.perp_dot(point - from) < 0.0;
        // The ray goes through a gate if it has one post on each side. Which post is on which side
        // says whether it goes with the traffic or against it.
        let goes_on = |gate: &Gate| is_left(gate.left) && !is_left(gate.right);
        let goes_back = |gate: &Gate| !is_left(gate.left) && is_left(gate.right);
        while goes_on(self.gate(cell + 1)) {
            cell += 1;
        }
        while goes_back(self.gate(cell)) {
            cell -= 1;
        }

        // It leaves this cell through a wall. Going round a cell, corners pass from the ray's left to its
        // right only where the ray goes out, so that says which.
        let back = self.gate(cell);
        let front = self.gate(cell + 1);
        let [start, end] = match is_left(back.left) && !is_left(front.left) {
            true => [back.left, front.left],
            false => [back.right, front.right],
        };
        // Solve from + distance × way = start + share × along. Crossing both sides with `along` removes the share.
        let along = end - start;
        ((start - from).perp_dot(along) / way.perp_dot(along)).max(0.0)
    }
}
