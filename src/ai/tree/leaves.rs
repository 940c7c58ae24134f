//! How a bot carries out the leaves of its tree.

use super::Status;

/// A bot's conditions and actions, when those keep no state. For more, see [`Actions`].
pub trait Leaves<L> {
    /// Tests a condition, or carries an action on for one tick.
    fn run(&mut self, leaf: L) -> Status;

    /// See [`Actions::score`]. By default, the leaf is run as a condition, which scores 1 or 0.
    fn score(&mut self, leaf: L) -> f32 {
        if self.run(leaf) == Status::Success { 1.0 } else { 0.0 }
    }
}

/// Why an action has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It said so itself.
    Succeeded,
    /// It said so itself.
    Failed,
    /// Something more urgent has taken over, or a node above it has finished.
    Halted,
}

/// A bot's conditions and actions, with hooks. Each call has the leaf's id, since a tree may have two
/// leaves that are alike.
///
/// An action is checked, entered, updated in each later tick, and exited exactly once. **In any tick,
/// every exit comes before every enter.** So an action that stops the bot's feet on its way out cannot
/// cancel the walk that its successor starts.
pub trait Actions<L> {
    /// What an action keeps from its entry to its exit.
    type State;

    /// It is false for [`Leaves`], so that their trees do not pay for hooks.
    #[doc(hidden)]
    const HAS_HOOKS: bool = true;

    /// A utility selector skips each child whose score is not above this.
    const VETO_SCORE: f32 = 0.0;

    /// Asks a leaf that is not running. A condition, or anything else that is over at once, gives its
    /// answer here. An action says `Running` if it can start, and leaves the starting to `enter`.
    fn check(&mut self, id: usize, leaf: &L) -> Status;

    /// Starts an action, at the end of the tick in which it was chosen.
    fn enter(&mut self, id: usize, leaf: &L) -> Self::State;

    /// Carries an action on for one tick.
    fn update(&mut self, id: usize, leaf: &L, state: &mut Self::State) -> Status;

    /// Cleans up after an action.
    fn exit(&mut self, _id: usize, _leaf: &L, _state: Self::State, _how: Exit) {}

    /// How much a [utility selector](super::Node::UtilitySelector) wants the child whose score this
    /// leaf is. `id` is that child's. By default, the leaf is checked as a condition, which scores 1 or 0.
    fn score(&mut self, id: usize, leaf: &L) -> f32 {
        if self.check(id, leaf) == Status::Success { 1.0 } else { 0.0 }
    }
}

impl<L: Clone, Bot: Leaves<L>> Actions<L> for Bot {
    type State = ();
    const HAS_HOOKS: bool = false;

    #[inline(always)]
    fn check(&mut self, _: usize, leaf: &L) -> Status {
        self.run(leaf.clone())
    }

    fn enter(&mut self, _: usize, _: &L) {}

    fn update(&mut self, _: usize, leaf: &L, (): &mut ()) -> Status {
        self.run(leaf.clone())
    }

    fn score(&mut self, _: usize, leaf: &L) -> f32 {
        Leaves::score(self, leaf.clone())
    }
}
