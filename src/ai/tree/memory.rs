//! What one bot remembers of a tree between ticks.

use super::Tree;
use super::build::{Jump, NOWHERE};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

/// What one bot remembers of a [`Tree`] between ticks. Get it from [`Tree::memory`].
///
/// `S` is the [state](super::Actions::State) of a running action. With the feature `serde`, it can be
/// saved with the game, and goes on from there with any tree of the same shape.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Memory<S = ()> {
    pub(super) shape: u32,
    /// The step that is running at the top level.
    pub(super) running: Jump,
    /// One for each node.
    pub(super) slots: Box<[Slot<S>]>,
    /// For random selectors.
    pub(super) rng: Xoshiro128PlusPlus,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Slot<S> {
    /// For the child of a node with state: the step that is running at or below it.
    pub running: Jump,
    /// For the child of a parallel, or of a random selector: whether it succeeded, once it has finished.
    pub outcome: Option<bool>,
    /// A child to resume at, a number of repeats, or a time, by the node's kind.
    pub count: Option<u32>,
    /// For the child of a utility selector, during a tick. It is a veto once the child has been tried.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub score: f32,
    /// For an action that has been entered. It is wrapped, since in JSON `Some(())` would be `None`.
    pub state: Option<[S; 1]>,
}

impl<L> Tree<L> {
    /// The memory of a bot that has not run this tree yet.
    pub fn memory<S>(&self) -> Memory<S> {
        let blank =
            |_| Slot { running: NOWHERE, outcome: None, count: None, score: 0.0, state: None };
        let slots = self.steps.iter().map(blank).collect();
        Memory { shape: self.shape, running: NOWHERE, slots, rng: generator(0) }
    }
}

impl<S> Memory<S> {
    /// Bots whose memories have the same seed draw the same lots, so give each its own.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { rng: generator(seed), ..self }
    }

    /// How much it has allocated, apart from what its actions' states own.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }
}

pub(super) fn generator(seed: u64) -> Xoshiro128PlusPlus {
    Xoshiro128PlusPlus::seed_from_u64(seed)
}

/// Draws one of some candidates, each with as many tickets as its weight.
pub(super) fn draw_lots(
    mut candidates: impl Iterator<Item = (usize, u32)> + Clone,
    rng: &mut Xoshiro128PlusPlus,
) -> Option<usize> {
    let tickets: u64 = candidates.clone().map(|(_, weight)| u64::from(weight)).sum();
    if tickets == 0 {
        return None;
    }
    let mut ticket = rng.random_range(0..tickets);
    loop {
        let (candidate, weight) = candidates.next()?;
        if ticket < weight.into() {
            return Some(candidate);
        }
        ticket -= u64::from(weight);
    }
}
