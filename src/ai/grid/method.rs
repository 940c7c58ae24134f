//! The ways to search.

use super::Grid;
use super::way::{STRAIGHT, octile};
use glam::IVec2;

/// The order in which tiles are tried, and which lead to which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fewest steps, whatever they cost.
    BreadthFirst,
    /// The cheapest so far goes first.
    Dijkstra,
    /// The one that looks nearest the goal goes first.
    Greedy,
    /// The least cost so far, plus the guess of what is left, goes first.
    AStar,
    /// A\* that runs past every tile but those at the corners of walls.
    JumpPoint,
    /// The same, with its runs worked out in advance, in 16 bytes a tile.
    JumpPointPlus,
    /// A\* whose paths may go at any angle.
    Theta,
}

/// How to guess the cost that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// Exact on open ground, with eight directions.
    Octile,
    /// Exact with four directions. With eight it guesses too high.
    Manhattan,
    /// As the crow flies.
    Euclidean,
}

impl Heuristic {
    #[inline(always)]
    pub(super) fn guess(self, offset: IVec2) -> u64 {
        match self {
            Self::Octile => octile(offset),
            Self::Manhattan => (offset.x.abs() + offset.y.abs()) as u64 * STRAIGHT,
            Self::Euclidean => (f64::from(offset.length_squared()).sqrt() * STRAIGHT as f64) as u64,
        }
    }
}

/// An algorithm with its options. Change the fields of [`new`](Self::new).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Method {
    /// Which search.
    pub algorithm: Algorithm,
    /// For greedy search and A\*. The others have their own.
    pub heuristic: Heuristic,
    /// What A\* multiplies its guess by, from 0 to 100. Above 1 it tries fewer tiles, and its path
    /// may cost up to that many times the best.
    pub weight: f32,
    /// Eight directions, or four.
    pub diagonals: bool,
}

/// Why an algorithm cannot search a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuited {
    /// It would jump over the mud, and return a dearer path.
    #[error("jump point search needs uniform cost, and this map has mud")]
    NeedsUniformCost,
    /// Its rules for skipping tiles rest on diagonal steps.
    #[error("jump point search needs eight directions")]
    NeedsDiagonals,
}

impl Method {
    /// With eight directions, the octile heuristic and a weight of 1.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: Heuristic::Octile, weight: 1.0, diagonals: true }
    }

    /// Whether its path is always the cheapest there is.
    pub fn is_optimal(&self) -> bool {
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Greedy | Algorithm::Theta => false,
            Algorithm::Dijkstra | Algorithm::JumpPoint | Algorithm::JumpPointPlus => true,
            Algorithm::AStar => {
                self.weight <= 1.0 && !(self.diagonals && self.heuristic == Heuristic::Manhattan)
            }
        }
    }

    /// Whether it can search `grid`, or else why not.
    pub fn check(&self, grid: &Grid) -> Result<(), Unsuited> {
        let jumps = matches!(self.algorithm, Algorithm::JumpPoint | Algorithm::JumpPointPlus);
        match () {
            () if jumps && !grid.is_uniform() => Err(Unsuited::NeedsUniformCost),
            () if jumps && !self.diagonals => Err(Unsuited::NeedsDiagonals),
            () => Ok(()),
        }
    }

    /// The guess that it makes for a tile that is `offset` from the goal.
    #[inline(always)]
    pub(super) fn guess(&self, offset: IVec2) -> u64 {
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Dijkstra => 0,
            Algorithm::Greedy => self.heuristic.guess(offset),
            Algorithm::AStar if self.weight == 1.0 => self.heuristic.guess(offset),
            Algorithm::AStar => {
                let weight = f64::from(self.weight.clamp(0.0, 100.0));
                (self.heuristic.guess(offset) as f64 * weight) as u64
            }
            Algorithm::JumpPoint | Algorithm::JumpPointPlus => octile(offset),
            Algorithm::Theta => Heuristic::Euclidean.guess(offset),
        }
    }
}
