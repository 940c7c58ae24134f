//! The searches that go from a tile to those next to it.

use super::direction::{self, DIAGONAL, STEPS, STRAIGHT};
use super::direction::{ALL_DIRECTIONS, STRAIGHT_DIRECTIONS};
use super::search::Query;
use super::{Algorithm, Grid, Heuristic, Node, Tile};
use glam::{IVec2, UVec2};

/// Theta\* looks no farther back than this many tiles, or a large open map would take it hours.
const LONGEST_LOOK: i32 = 64;

impl Grid {
    #[inline(always)]
    pub(super) fn mean_cost(&self, one: IVec2, other: IVec2) -> u64 {
        // Ground costs 1 and mud 3, so each muddy end adds 1 to the mean.
        let extra = |at| u64::from(self.tiles[self.index(at)] == Tile::Mud);
        if self.is_uniform() { 1 } else { 1 + extra(one) + extra(other) }
    }
}

impl<'a, F: FnMut(Node)> Query<'a, F> {
    /// Each tile that is one step from `at`, with the cost of getting there through `at`.
    #[inline(always)]
    fn neighbours(&self, at: IVec2) -> impl Iterator<Item = (IVec2, u64)> + use<'a, F> {
        let grid = self.grid;
        let g = self.record(at).g;
        let directions = grid.moves[grid.index(at)]
            & if self.method.diagonals { ALL_DIRECTIONS } else { STRAIGHT_DIRECTIONS };
        direction::each(directions).map(move |direction| {
            let next = at + STEPS[direction];
            let length = if direction < 4 { STRAIGHT } else { DIAGONAL };
            (next, g + length * grid.mean_cost(at, next))
        })
    }

    /// A\*, and Dijkstra, whose guess is zero.
    #[inline(always)]
    pub fn expand(&mut self, at: IVec2) {
        for (next, g) in self.neighbours(at) {
            if g < self.cost_to_beat(next) {
                self.reach(next, at, g, g + self.method.estimate(self.goal - next));
            }
        }
    }

    /// Breadth-first and greedy search take no notice of cost, so the first way to a tile stands.
    pub fn expand_once(&mut self, at: IVec2) {
        for (next, g) in self.neighbours(at) {
            if self.cost_to_beat(next) == u64::MAX {
                let priority = match self.method.algorithm {
                    Algorithm::BreadthFirst => self.expanded(),
                    _ => self.method.estimate(self.goal - next),
                };
                self.reach(next, at, g, priority);
            }
        }
    }

    /// Theta\*: a neighbour may skip this tile, and come straight from this tile's parent.
    pub fn expand_at_any_angle(&mut self, at: IVec2) {
        let parent = self.record(at).parent;
        let parent_g = self.record(parent).g;
        for (next, g) in self.neighbours(at) {
            let mut best = super::search::Reached { g, parent: at };
            let to_beat = self.cost_to_beat(next);
            // No line costs less than its length, so most need not be walked.
            if parent_g + Heuristic::Euclidean.estimate(next - parent) < to_beat
                && (next - parent).abs().max_element() <= LONGEST_LOOK
                && let Some(line) = self.grid.line_cost(parent.as_uvec2(), next.as_uvec2())
            {
                let direct = parent_g + (line * STRAIGHT as f64) as u64;
                // The one unit is for rounding.
                if direct <= g + 1 {
                    best.g = direct;
                    best.parent = parent;
                }
            }
            if best.g < to_beat {
                self.reach(
                    next,
                    best.parent,
                    best.g,
                    best.g + self.method.estimate(self.goal - next),
                );
            }
        }
    }
}

/// Drops each turn that a straight line can skip at no extra cost, and returns the cost that is left.
pub fn straighten(grid: &Grid, points: &mut Vec<UVec2>) -> f64 {
    let cost = |from, to| grid.line_cost(from, to).unwrap_or(f64::INFINITY);
    let mut kept = 0;
    for index in 0..points.len() {
        let next = points[index];
        while let [.., from, turn] = points[..kept]
            && cost(from, next) <= cost(from, turn) + cost(turn, next) + 1e-9
        {
            kept -= 1;
        }
        points[kept] = next;
        kept += 1;
    }
    points.truncate(kept);
    points.windows(2).fold(0.0, |sum, leg| sum + cost(leg[0], leg[1]))
}
