//! Behaviour trees: priorities written as a tree, and asked afresh every tick.
//!
//! Describe a tree with [`Node`], and build it once into a [`Tree`] that any number of bots share.
//! Each bot keeps a small [`Memory`] and implements [`Leaves`]. Ticking allocates nothing.
//!
//! See Colledanchise and Ögren, *Behavior Trees in Robotics and AI* (2018), chapter 1.
//!
//! ```
//! use mindcade::ai::tree::{Leaves, Node, Status, Tree};
//!
//! #[derive(Clone, Copy)]
//! enum Leaf { InDanger, Flee, Graze }
//!
//! struct Rabbit { sees_fox: bool, fleeing: bool }
//!
//! impl Leaves<Leaf> for Rabbit {
//!     fn run(&mut self, leaf: Leaf) -> Status {
//!         match leaf {
//!             Leaf::InDanger => return self.sees_fox.into(),
//!             Leaf::Flee => self.fleeing = true,
//!             Leaf::Graze => self.fleeing = false,
//!         }
//!         Status::Running
//!     }
//! }
//!
//! let tree = Tree::new(Node::selector([
//!     Node::sequence([Node::leaf(Leaf::InDanger), Node::leaf(Leaf::Flee)]),
//!     Node::leaf(Leaf::Graze),
//! ]))?;
//! let (mut rabbit, mut memory) = (Rabbit { sees_fox: true, fleeing: false }, tree.memory());
//! tree.tick(&mut memory, &mut rabbit, 0);
//! assert!(rabbit.fleeing);
//! # Ok::<(), mindcade::ai::tree::TreeError>(())
//! ```

mod build;
mod node;
#[cfg(test)]
mod tests;
mod tick;

pub use build::{Tree, TreeError};
pub use node::{Kind, Node};
pub use tick::Memory;

/// A node's answer to a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Status {
    /// The condition does not hold, or the action cannot be done.
    Failure,
    /// The condition holds, or the action is done.
    Success,
    /// The action needs more ticks.
    Running,
}

impl From<bool> for Status {
    #[inline]
    fn from(holds: bool) -> Self {
        if holds { Self::Success } else { Self::Failure }
    }
}

impl Status {
    fn inverted(self) -> Self {
        match self {
            Self::Failure => Self::Success,
            Self::Success => Self::Failure,
            Self::Running => Self::Running,
        }
    }
}

/// A bot's conditions and actions. A condition is a leaf that never answers [`Status::Running`].
pub trait Leaves<L> {
    /// Tests a condition, or carries an action on for one tick.
    fn run(&mut self, leaf: L) -> Status;

    /// Called once when a running action is abandoned, after whatever replaced it has run.
    fn halt(&mut self, _leaf: L) {}
}
