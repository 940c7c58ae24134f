//! The ways to search.

use super::Grid;
use super::direction::{STRAIGHT, octile};
use glam::IVec2;

/// The order in which tiles are tried, and which lead to which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// HPA\*: A\* over the entrances of [clusters](Grid::clusters). On a large map it is far quicker,
    /// and its path is a little dearer. It copes with any costs, and an edit rebuilds at most three clusters.
    #[doc(alias = "HPA*")]
    Hierarchical,
}

/// How to guess the cost that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    pub(super) fn estimate(self, offset: IVec2) -> u64 {
        match self {
            Self::Octile => octile(offset),
            Self::Manhattan => (offset.x.abs() + offset.y.abs()) as u64 * STRAIGHT,
            Self::Euclidean => (f64::from(offset.length_squared()).sqrt() * STRAIGHT as f64) as u64,
        }
    }
}

/// An algorithm with its options: `Method { weight: 1.5, ..Method::new(Algorithm::AStar) }`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// Jump point search and hierarchical A\* rest on diagonal steps.
    #[error("this search needs eight directions")]
    NeedsDiagonals,
    /// Theta\* and jump point search take only the costs of the kinds of [`Tile`](super::Tile).
    #[error("this search cannot take tiles with costs of their own")]
    NeedsUsualCosts,
    /// See [`Method::weight`].
    #[error("the weight must be from 0 to 100")]
    BadWeight,
    /// See [`Grid::from_fn`].
    #[error("a grid must have from 1 to 4096 tiles a side")]
    BadSize,
}

impl Method {
    /// With eight directions, the octile heuristic and a weight of 1.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: Heuristic::Octile, weight: 1.0, diagonals: true }
    }

    /// Whether its path is always the cheapest there is.
    pub fn is_optimal(&self) -> bool {
        match self.algorithm {
            Algorithm::BreadthFirst
            | Algorithm::Greedy
            | Algorithm::Theta
            | Algorithm::Hierarchical => false,
            Algorithm::Dijkstra | Algorithm::JumpPoint | Algorithm::JumpPointPlus => true,
            Algorithm::AStar => {
                self.weight <= 1.0 && !(self.diagonals && self.heuristic == Heuristic::Manhattan)
            }
        }
    }

    /// Whether it can search `grid`, or else why not.
    pub fn check(&self, grid: &Grid) -> Result<(), Unsuited> {
        use Algorithm::{Hierarchical, JumpPoint, JumpPointPlus, Theta};
        match self.algorithm {
            _ if grid.tiles.is_empty() => Err(Unsuited::BadSize),
            _ if !(0.0..=100.0).contains(&self.weight) => Err(Unsuited::BadWeight),
            Theta | JumpPoint | JumpPointPlus if grid.has_own_costs() => {
                Err(Unsuited::NeedsUsualCosts)
            }
            JumpPoint | JumpPointPlus if !grid.is_uniform() => Err(Unsuited::NeedsUniformCost),
            JumpPoint | JumpPointPlus | Hierarchical if !self.diagonals => {
                Err(Unsuited::NeedsDiagonals)
            }
            _ => Ok(()),
        }
    }

    /// The guess that it makes for a tile that is `offset` from the goal.
    #[inline(always)]
    pub(super) fn estimate(&self, offset: IVec2) -> u64 {
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Dijkstra => 0,
            Algorithm::Greedy => self.heuristic.estimate(offset),
            Algorithm::AStar if self.weight == 1.0 => self.heuristic.estimate(offset),
            Algorithm::AStar => {
                (self.heuristic.estimate(offset) as f64 * f64::from(self.weight)) as u64
            }
            Algorithm::JumpPoint | Algorithm::JumpPointPlus | Algorithm::Hierarchical => {
                octile(offset)
            }
            Algorithm::Theta => Heuristic::Euclidean.estimate(offset),
        }
    }
}
