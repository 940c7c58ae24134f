//! Which boids to test, to find those that a boid can see.

use super::layout::SLICES;
use super::scan::{Scan, Shortlist};
use super::{Flock, Rules};
use crate::ai::invalid::{Invalid, require};
use fearless_simd::{Level, dispatch, prelude::*};
use glam::{UVec2, Vec2, vec2};
use std::ops::Range;

/// A group may be this many cells wide for each lane. Wider ones would share too few candidates.
const COLUMNS_PER_LANE: u32 = 3;

/// Sums over the boids that one can see.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Neighbourhood {
    /// How many it sees.
    pub count: u32,
    /// The sum of the offsets to them. Unlike a sum of positions, it holds across an edge.
    pub offsets: Vec2,
    /// The sum of their velocities.
    pub velocities: Vec2,
    /// The sum of the pushes from those that are too near.
    pub push: Vec2,
}

/// What an observer is told: another boid has been tested.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Neighbour {
    /// Which boid.
    pub slot: usize,
    /// Whether it is in range and in view.
    pub is_seen: bool,
}

/// Boids that are scanned together, one to a SIMD lane.
pub(super) struct Group {
    pub slots: Range<usize>,
    /// The cell of the first.
    low: UVec2,
    /// The cell of the last.
    high: UVec2,
}

impl Flock {
    /// What the boid in `slot` sees.
    pub fn neighbourhood(&self, slot: usize, rules: &Rules) -> Result<Neighbourhood, Invalid> {
        self.neighbourhood_observed(slot, rules, |_| {})
    }

    /// The same, while `observer` is told of each other boid that is tested.
    pub fn neighbourhood_observed(
        &self,
        slot: usize,
        rules: &Rules,
        observer: impl FnMut(Neighbour),
    ) -> Result<Neighbourhood, Invalid> {
        self.check(rules)?;
        require(slot < self.len(), "a slot", "less than the number of boids")?;
        let is_partitioned = self.is_partitioned(rules);
        let cell = self.cell(self.states[slot].position);
        let alone = Group { slots: slot..slot + 1, low: cell, high: cell };
        Ok(dispatch!(Level::baseline(), simd => {
            self.scan(simd, alone, rules, &mut Shortlist::new(simd), is_partitioned, observer).lane(0)
        }))
    }

    /// How many distances the boid in `slot` must test: one for each boid in the cells that it reads,
    /// itself among them. It is the same however many boids a processor can test at once.
    pub fn distance_tests(&self, slot: usize, rules: &Rules) -> Option<usize> {
        let cell = self.cell(self.states.get(slot)?.position);
        if !self.is_partitioned(rules) {
            return Some(self.len());
        }
        let cells = self.cells;
        let count = |row: u32, from: u32, to: u32| self.start(row, to) - self.start(row, from);
        // Each row's run may be in two parts, one at each side of the world.
        let from = (cell.x + cells.x - SLICES) % cells.x;
        let to = from + 2 * SLICES + 1;
        let mut tests = 0;
        for step in 0..3 {
            let row = (cell.y + cells.y + step - 1) % cells.y;
            tests += count(row, from, to.min(cells.x)) + count(row, 0, to.saturating_sub(cells.x));
        }
        Some(tests)
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), Invalid> {
        let is_usable = self.size.is_finite() && self.size.min_element() > 0.0;
        require(is_usable, "the size of the world", "finite, and above 0")?;
        rules.check()
    }

    /// Whether a search under `rules` reads only nearby cells. It needs a world of three rows.
    #[inline]
    pub fn is_partitioned(&self, rules: &Rules) -> bool {
        let blocks = vec2((self.cells.x / SLICES) as f32, self.cells.y as f32);
        rules.partition
            && blocks.min_element() >= 3.0
            && (blocks * rules.radius).cmple(self.size).all()
    }

    /// The group that `slots` begin with, unless there are none. It keeps to one row, and to boids
    /// that are near enough to share candidates.
    #[inline(always)]
    pub(super) fn first_group(
        &self,
        slots: Range<usize>,
        lanes: usize,
        is_partitioned: bool,
    ) -> Option<Group> {
        if slots.is_empty() {
            return None;
        }
        let low = self.cell(self.states[slots.start].position);
        let mut end = slots.end.min(slots.start + lanes);
        if is_partitioned {
            // If what it sees met itself round the world, some would be summed in another order.
            let most_cells = (COLUMNS_PER_LANE * lanes as u32).min(self.cells.x - 2 * SLICES);
            end = end.min(self.start(low.y, (low.x + most_cells).min(self.cells.x)));
        }
        let high = self.cell(self.states[end - 1].position);
        Some(Group { slots: slots.start..end, low, high })
    }

    #[inline(always)]
    pub(super) fn scan<'a, S: Simd, F: FnMut(Neighbour)>(
        &'a self,
        simd: S,
        group: Group,
        rules: &'a Rules,
        shortlist: &'a mut Shortlist<S>,
        is_partitioned: bool,
        observer: F,
    ) -> Scan<'a, S, F> {
        let cells = self.cells;
        let Group { slots, low, high } = group;
        let is_clear_of_edges =
            low.x >= SLICES && low.y > 0 && high.x + SLICES < cells.x && low.y + 1 < cells.y;
        let run = |row: u32, from: u32, to: u32| self.start(row, from)..self.start(row, to);
        let mut scan = Scan::new(simd, self, rules, slots, shortlist, observer);
        if !is_partitioned {
            scan.add::<true, true>(0..self.len());
        } else if is_clear_of_edges {
            let from = low.x - SLICES;
            let to = high.x + SLICES + 1;
            scan.add::<false, false>(run(low.y - 1, from, to));
            scan.add::<false, true>(run(low.y, from, to));
            scan.add::<false, false>(run(low.y + 1, from, to));
        } else {
            // Each row's run may be in two parts, one at each side of the world.
            let from = (low.x + cells.x - SLICES) % cells.x;
            let to = from + high.x - low.x + 2 * SLICES + 1;
            for step in 0..3 {
                let row = (low.y + cells.y + step - 1) % cells.y;
                scan.add::<true, true>(run(row, from, to.min(cells.x)));
                scan.add::<true, true>(run(row, 0, to.saturating_sub(cells.x)));
            }
        }
        scan.finish();
        scan
    }
}
