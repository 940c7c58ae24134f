//! Jump point search.
//!
//! Of all the equally cheap ways across open ground, it keeps only the one that goes diagonally
//! first. That one turns only just past the corner of a wall, at a *jump point*, so no other tile need
//! enter the open set. A tile where a diagonal branches off straight does not enter it either.

use super::direction::{ALL_DIRECTIONS, DIAGONAL_DIRECTIONS, STRAIGHT_DIRECTIONS};
use super::direction::{DIAGONAL, Direction, STEPS, STRAIGHT, main_direction, octile, turned};
use super::search::{Query, Reached};
use super::stops::Stops;
use super::table::Table;
use super::{Grid, Node};
use glam::IVec2;

/// How far a run goes: JPS scans for that, and JPS+ looks it up.
pub trait Runs {
    /// The steps to the next jump point, or else minus the steps that there is room for.
    fn straight(&self, grid: &Grid, at: IVec2, direction: Direction) -> i32;
    /// The same, to the next tile from which a straight run might find one.
    fn diagonal(&self, grid: &Grid, at: IVec2, direction: Direction) -> i32;
}

impl Runs for Stops {
    #[inline(always)]
    fn straight(&self, _: &Grid, at: IVec2, direction: Direction) -> i32 {
        self.run(self.bit(at, direction))
    }

    #[inline(always)]
    fn diagonal(&self, grid: &Grid, at: IVec2, direction: Direction) -> i32 {
        grid.allows(at, direction).into()
    }
}

impl Runs for Table {
    #[inline(always)]
    fn straight(&self, grid: &Grid, at: IVec2, direction: Direction) -> i32 {
        self.run(grid.index(at), direction)
    }

    #[inline(always)]
    fn diagonal(&self, grid: &Grid, at: IVec2, direction: Direction) -> i32 {
        self.run(grid.index(at), direction)
    }
}

impl<F: FnMut(Node)> Query<'_, F> {
    #[inline(always)]
    pub fn jump(&mut self, runs: &impl Runs, at: IVec2) {
        let Reached { g, parent } = self.record(at);
        let mut directions = ALL_DIRECTIONS;
        if at != parent {
            // It goes on ahead, and round any corner that it has just passed.
            let ahead = main_direction(at - parent);
            let [right, left] = [1, 3].map(|quarters| turned(ahead, quarters));
            let behind = self.grid.moves[self.grid.index(at - STEPS[ahead])];
            let opened = !behind & self.grid.moves[self.grid.index(at)];
            let is_round = |side: Direction| opened >> side & 1;
            directions = 1 << ahead
                | (is_round(right) * (1 << right | 1 << (4 + ahead)))
                | (is_round(left) * (1 << left | 1 << (4 + left)));
        }
        for direction in super::direction::each(directions & STRAIGHT_DIRECTIONS) {
            let run = runs.straight(self.grid, at, direction);
            let left = self.goal - at;
            let to_goal = left.dot(STEPS[direction]);
            if left == STEPS[direction] * to_goal && (1..=run.abs()).contains(&to_goal) {
                self.land(self.goal, at, g + octile(left));
            } else if run > 0 {
                self.land(at + STEPS[direction] * run, at, g + run as u64 * STRAIGHT);
            }
        }
        // Each diagonal has its own copy of the loop, in which its way is a constant.
        for direction in super::direction::each(directions & DIAGONAL_DIRECTIONS) {
            match direction {
                4 => self.fan_out::<4>(runs, at, g),
                5 => self.fan_out::<5>(runs, at, g),
                6 => self.fan_out::<6>(runs, at, g),
                _ => self.fan_out::<7>(runs, at, g),
            }
        }
    }

    /// Goes along a diagonal, and looks straight out from it to both sides.
    #[inline(always)]
    fn fan_out<const DIRECTION: Direction>(&mut self, runs: &impl Runs, from: IVec2, g: u64) {
        let grid = self.grid;
        let mut steps = 0;
        loop {
            let run = runs.diagonal(grid, from + STEPS[DIRECTION] * steps, DIRECTION);
            steps += run.abs();
            if run <= 0 {
                break;
            }
            let at = from + STEPS[DIRECTION] * steps;
            for side in [DIRECTION - 4, turned(DIRECTION, 1)] {
                let run = runs.straight(grid, at, side);
                if run > 0 {
                    let g = g + steps as u64 * DIAGONAL + run as u64 * STRAIGHT;
                    self.land(at + STEPS[side] * run, from, g);
                }
            }
        }
        // Only one of those runs could hold the goal, so it is looked for once.
        let level = ((self.goal - from) * STEPS[DIRECTION]).min_element();
        if (1..=steps).contains(&level) {
            let at = from + STEPS[DIRECTION] * level;
            let left = self.goal - at;
            if left.abs().max_element() <= runs.straight(grid, at, main_direction(left)).abs() {
                self.land(self.goal, from, g + octile(self.goal - from));
            }
        }
    }

    #[inline(always)]
    fn land(&mut self, at: IVec2, parent: IVec2, g: u64) {
        if g < self.cost_to_beat(at) {
            self.reach(at, parent, g, g + octile(self.goal - at));
        }
    }
}
