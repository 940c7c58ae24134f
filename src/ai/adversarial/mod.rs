//! Choosing a move in a game for two, by looking ahead: minimax, and Monte Carlo tree search.
//!
//! A game is anything that implements [`Position`]. Read [`plain`] first, which has each search in a
//! few lines. [`AlphaBeta`] and [`Mcts`] are the ones to use. Their work is counted in nodes and never
//! in time, so they can be spread over frames and always give the same answer.
//!
//! ```
//! use mindcade::ai::adversarial::{AlphaBeta, Options, Outcome, Position};
//!
//! /// Take one, two or three sticks. Whoever takes the last wins.
//! #[derive(Clone)]
//! struct Nim(u32);
//!
//! impl Position for Nim {
//!     type Move = u32;
//!     fn outcome(&self) -> Option<Outcome> { (self.0 == 0).then_some(Outcome::Loss) }
//!     fn moves(&self, moves: &mut Vec<u32>) { moves.extend(1..=self.0.min(3)) }
//!     fn play(&mut self, sticks: u32) { self.0 -= sticks }
//!     fn key(&self) -> u64 { self.0.into() }
//! }
//!
//! let mut search = AlphaBeta::new(Nim(14), Options::default());
//! search.advance(10_000);
//! assert_eq!(search.best_move(), Some(2), "it leaves a multiple of four");
//! ```
//!
//! See Russell and Norvig, *Artificial Intelligence: A Modern Approach*, on adversarial search, and
//! Kocsis and Szepesvári, "Bandit Based Monte-Carlo Planning" (2006).

mod alpha_beta;
mod mcts;
pub mod plain;
mod table;
#[cfg(test)]
mod tests;

pub use alpha_beta::{AlphaBeta, Options, Step};
pub use mcts::{Mcts, Node, Tuning};

/// The value of a win that is no moves away. Each move that it takes is worth one less, so that a
/// search wins as soon as it can, and loses as late as it can.
pub const WIN: i32 = 1_000_000;
/// A value that is larger than this, either way, is a certain win or loss. Estimates are held within it.
pub const LARGEST_ESTIMATE: i32 = WIN - 1000;

/// How a game has ended, for the side whose turn it would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// That side has won.
    Win,
    /// Neither has.
    Draw,
    /// The side that has just moved has won.
    Loss,
}

impl Outcome {
    /// Its value, for a position that is `ply` moves into a search.
    pub fn value(self, ply: u32) -> i32 {
        match self {
            Self::Win => WIN - ply as i32,
            Self::Draw => 0,
            Self::Loss => ply as i32 - WIN,
        }
    }

    /// As a share of one win.
    pub fn share(self) -> f32 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }
}

/// A moment in a game whose two sides take turns. All values are for the side whose turn it is.
pub trait Position: Clone {
    /// What a side can do in its turn.
    type Move: Copy + PartialEq;

    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Adds the moves to the list, with the likeliest first. It is asked only while the game goes on.
    /// If it then has no move, that counts as a draw.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// Makes one of those moves, after which it is the other side's turn.
    fn play(&mut self, chosen: Self::Move);

    /// A hash, by which a position is known again when other moves lead to it.
    fn key(&self) -> u64;

    /// How good it looks, where minimax must stop before the end. Level is 0.
    fn estimate(&self) -> i32 {
        0
    }

    /// The chance of winning, from 0 to 1, where a playout must stop before the end.
    fn chance(&self) -> f32 {
        0.5 + 0.5 * self.estimate().signum() as f32
    }
}

fn bounded_estimate(position: &impl Position) -> i32 {
    position.estimate().clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}
