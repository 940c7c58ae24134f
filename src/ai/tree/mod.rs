//! Behaviour trees: priorities written as a tree, and asked afresh every tick.
//!
//! Describe a tree with [`Node`], and build it once into a [`Tree`] that any number of bots share.
//! Each bot keeps a small [`Memory`]. It implements [`Leaves`], or [`Actions`] if its leaves need
//! state of their own, or to clean up when they are interrupted. Ticking allocates nothing.
//!
//! [`plain`] is the same tree written as in a textbook. Read that first.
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
mod composites;
mod leaves;
mod memory;
mod node;
pub mod plain;
#[cfg(test)]
mod tests;
mod tick;

pub use build::{Built, Kind, Tree, TreeError};
pub use leaves::{Actions, Exit, Leaves};
pub use memory::Memory;
pub use node::{Node, Scored, Weighted};

/// What an observer is told: a node has answered. Children answer before their parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The node's id.
    pub id: usize,
    /// What it said.
    pub status: Status,
}

/// A node's answer to a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
