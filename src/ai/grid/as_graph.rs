//! A grid as a graph, for the general search.

use super::direction::{self, ALL_DIRECTIONS, STEPS, STRAIGHT_DIRECTIONS};
use super::{Grid, Node};
use crate::ai::graph::{Graph, Visit};
use glam::UVec2;
use std::f64::consts::SQRT_2;

/// A grid as a [`Graph`]. Search it in that way for several goals, or on a budget for each frame.
#[derive(Clone, Copy, Debug)]
pub struct GridGraph<'a> {
    /// The tiles.
    pub grid: &'a Grid,
    /// Eight directions, or four.
    pub diagonals: bool,
}

impl Graph for GridGraph<'_> {
    type Node = UVec2;
    type Cost = f64;

    #[inline]
    fn neighbours(&self, &tile: &UVec2, mut edge: impl FnMut(UVec2, f64)) {
        let Some(index) = self.index(&tile) else { return };
        let allowed = if self.diagonals { ALL_DIRECTIONS } else { STRAIGHT_DIRECTIONS };
        for direction in direction::each(self.grid.moves[index] & allowed) {
            let next = (tile.as_ivec2() + STEPS[direction]).as_uvec2();
            edge(next, self.grid.step_cost(tile, next));
        }
    }

    #[inline]
    fn index(&self, &tile: &UVec2) -> Option<usize> {
        self.grid.contains(tile).then(|| self.grid.index(tile.as_ivec2()))
    }
}

impl Grid {
    /// The cost of an allowed step: its length, times the mean cost of its two tiles.
    #[inline]
    pub(super) fn step_cost(&self, from: UVec2, to: UVec2) -> f64 {
        let length = if from.x == to.x || from.y == to.y { 1.0 } else { SQRT_2 };
        if self.is_uniform() {
            return length;
        }
        let cost = |tile| self.cost(tile).map_or(f64::INFINITY, f64::from);
        length * (cost(from) + cost(to)) / 2.0
    }
}

impl Node {
    pub(super) fn from_visit<C: Copy + Into<f64>>(visit: Visit<UVec2, C>) -> Self {
        Self {
            at: *visit.node,
            parent: *visit.parent,
            g: visit.cost_so_far.into() as f32,
            h: visit.heuristic.into() as f32,
            is_closed: visit.is_closed,
        }
    }
}
