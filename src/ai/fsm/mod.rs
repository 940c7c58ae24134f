//! Finite-state machines whose transitions are data.
//!
//! A [`Machine`] is the shared diagram, and each bot keeps only a small [`Cursor`] into it. The
//! bot's own type implements [`States`], and so serves as the blackboard that its states share.
//!
//! See Mat Buckland, *Programming Game AI by Example* (2005), chapter 2.
//!
//! ```
//! use mindcade::ai::fsm::{Cursor, Machine, States};
//!
//! struct Guard { hears_noise: bool, steps: u32 }
//!
//! impl States<&'static str, &'static str> for Guard {
//!     fn holds(&mut self, condition: &str) -> bool {
//!         (condition == "noise") == self.hears_noise
//!     }
//!     fn update(&mut self, state: &str) {
//!         self.steps += u32::from(state == "search");
//!     }
//! }
//!
//! let machine = Machine::new("idle").on("idle", "noise", "search").on("search", "quiet", "idle");
//! let (mut guard, mut cursor) = (Guard { hears_noise: true, steps: 0 }, Cursor::default());
//! machine.tick(&mut cursor, &mut guard);
//! assert_eq!((cursor.state(), guard.steps), (Some("search"), 1));
//! ```

#[cfg(test)]
mod tests;

/// What a bot's states `S` do, and whether its conditions `C` hold.
pub trait States<S, C> {
    /// Tests a condition.
    fn holds(&mut self, condition: C) -> bool;
    /// Called once on the way into a state.
    fn enter(&mut self, _state: S) {}
    /// Called every tick for the current state, after any transition.
    fn update(&mut self, state: S);
    /// Called once on the way out of a state.
    fn exit(&mut self, _state: S) {}
}

/// An arrow of the diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transition<S, C> {
    /// The state that it leaves.
    pub from: S,
    /// The condition that fires it.
    pub when: C,
    /// The state that it enters. If that is `from`, the state exits and enters afresh.
    pub to: S,
}

/// Where one bot is in a [`Machine`]. The default has not started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Cursor<S>(Option<S>);

impl<S> Default for Cursor<S> {
    fn default() -> Self {
        Self(None)
    }
}

impl<S: Copy> Cursor<S> {
    /// The current state, or `None` before the first tick.
    pub fn state(&self) -> Option<S> {
        self.0
    }
}

/// A start state and a list of transitions, of which the first that matches wins.
#[derive(Clone, Debug)]
pub struct Machine<S, C> {
    start: S,
    transitions: Vec<Transition<S, C>>,
}

impl<S: Copy + PartialEq, C: Copy> Machine<S, C> {
    /// A machine that stays in `start` until it is given transitions.
    pub fn new(start: S) -> Self {
        Self { start, transitions: Vec::new() }
    }

    /// Adds a transition, ranked below those added before it.
    #[must_use]
    pub fn on(mut self, from: S, when: C, to: S) -> Self {
        self.transitions.push(Transition { from, when, to });
        self
    }

    /// Every transition, in order of rank.
    pub fn transitions(&self) -> &[Transition<S, C>] {
        &self.transitions
    }

    /// Takes the first transition that holds, if any, then updates the current state.
    ///
    /// Returns that transition's index. Taking at most one means that a cycle cannot hang a tick.
    pub fn tick(&self, cursor: &mut Cursor<S>, bot: &mut impl States<S, C>) -> Option<usize> {
        self.tick_observed(cursor, bot, |_, _| {})
    }

    /// As [`tick`](Self::tick), telling `observe` each transition tested and whether it held.
    pub fn tick_observed(
        &self,
        cursor: &mut Cursor<S>,
        bot: &mut impl States<S, C>,
        mut observe: impl FnMut(usize, bool),
    ) -> Option<usize> {
        let state = cursor.0.get_or_insert_with(|| {
            bot.enter(self.start);
            self.start
        });
        let ways_out = self.transitions.iter().enumerate().filter(|(_, way)| way.from == *state);
        let fired = ways_out
            .map(|(index, way)| (index, bot.holds(way.when)))
            .inspect(|&(index, held)| observe(index, held))
            .find_map(|(index, held)| held.then_some(index));
        if let Some(index) = fired {
            bot.exit(*state);
            *state = self.transitions[index].to;
            bot.enter(*state);
        }
        bot.update(*state);
        fired
    }
}
