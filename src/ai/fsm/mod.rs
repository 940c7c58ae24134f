//! Finite-state machines whose transitions are data.
//!
//! A [`Machine`] is the shared diagram, and each bot keeps only a small [`Cursor`] into it. The
//! bot's own type implements [`States`], and so serves as the blackboard that its states share.
//! States may [nest](Machine::nest), which makes it a hierarchical state machine, and a transition may
//! be taken from [any state](Machine::on_any).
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

use super::invalid::{Invalid, require};

/// What a bot's states `S` do, and whether its conditions `C` hold.
pub trait States<S, C> {
    /// Tests a condition.
    fn holds(&mut self, condition: C) -> bool;
    /// Called once on the way into a state, after any state that it is inside.
    fn enter(&mut self, _state: S) {}
    /// Called every tick, after any transition, for each state that the bot is in, outermost first.
    fn update(&mut self, state: S);
    /// Called once on the way out of a state, before any state that it is inside.
    fn exit(&mut self, _state: S) {}
}

/// An arrow of the diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Transition<S, C> {
    /// The state that it leaves, or `None` for any state.
    pub from: Option<S>,
    /// The condition that fires it.
    pub when: C,
    /// The state that it enters. If the bot is in that already, the state exits and enters afresh.
    pub to: S,
}

/// What an observer is told: a transition has been tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// Its place among the machine's [transitions](Machine::transitions).
    pub transition: usize,
    /// Whether it held, and so was taken.
    pub held: bool,
}

/// Where one bot is in a [`Machine`]. The default has not started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor<S> {
    innermost: Option<S>,
}

impl<S> Default for Cursor<S> {
    fn default() -> Self {
        Self { innermost: None }
    }
}

impl<S: Clone> Cursor<S> {
    /// The innermost state that the bot is in, or `None` before the first tick.
    pub fn state(&self) -> Option<S> {
        self.innermost.clone()
    }
}

/// Some states, and the one that they are inside.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Nest<S> {
    outer: S,
    inner: Vec<S>,
}

/// A start state, a list of transitions, and which states are inside which.
///
/// Transitions from any state are tested first. Then come those of each state that the bot is in,
/// outermost first, and in the order in which they were added. The first that holds is taken.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(
        try_from = "SavedMachine<S, C>",
        bound(
            deserialize = "S: Clone + PartialEq + serde::Deserialize<'de>, C: Clone + serde::Deserialize<'de>"
        )
    )
)]
pub struct Machine<S, C> {
    start: S,
    transitions: Vec<Transition<S, C>>,
    nests: Vec<Nest<S>>,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMachine<S, C> {
    start: S,
    transitions: Vec<Transition<S, C>>,
    #[serde(default = "Vec::new")]
    nests: Vec<Nest<S>>,
}

#[cfg(feature = "serde")]
impl<S: Clone + PartialEq, C: Clone> TryFrom<SavedMachine<S, C>> for Machine<S, C> {
    type Error = Invalid;

    fn try_from(saved: SavedMachine<S, C>) -> Result<Self, Invalid> {
        let flat = Self { transitions: saved.transitions, ..Self::new(saved.start) };
        saved.nests.into_iter().try_fold(flat, |machine, nest| machine.nest(nest.outer, nest.inner))
    }
}

impl<S: Clone + PartialEq, C: Clone> Machine<S, C> {
    /// A machine that stays in `start` until it is given transitions.
    pub fn new(start: S) -> Self {
        Self { start, transitions: Vec::new(), nests: Vec::new() }
    }

    /// Adds a transition from a state, and so from every state inside it.
    #[must_use]
    pub fn on(mut self, from: S, when: C, to: S) -> Self {
        self.transitions.push(Transition { from: Some(from), when, to });
        self
    }

    /// Adds a transition from any state. It is not tested while the bot is in `to`, or else a condition
    /// that went on holding would restart that state in every tick.
    #[must_use]
    pub fn on_any(mut self, when: C, to: S) -> Self {
        self.transitions.push(Transition { from: None, when, to });
        self
    }

    /// Puts states inside another. Entering the outer state enters the first of them too.
    #[doc(alias = "HFSM", alias = "statechart")]
    pub fn nest(mut self, outer: S, inner: impl IntoIterator<Item = S>) -> Result<Self, Invalid> {
        let inner: Vec<S> = inner.into_iter().collect();
        for state in &inner {
            require(self.outer_of(state).is_none(), "a state", "directly inside only one other")?;
            require(!self.is_within(&outer, state), "a state", "outside itself")?;
        }
        self.nests.push(Nest { outer, inner });
        Ok(self)
    }

    /// Every transition, in the order in which they were added.
    pub fn transitions(&self) -> &[Transition<S, C>] {
        &self.transitions
    }

    /// Whether a bot is in a state, or in one inside it.
    pub fn is_in(&self, cursor: &Cursor<S>, state: &S) -> bool {
        cursor.innermost.as_ref().is_some_and(|innermost| self.is_within(innermost, state))
    }

    /// Takes the first transition that holds, if any, then updates the states that the bot is in.
    ///
    /// Returns that transition's index. Taking at most one means that a cycle cannot hang a tick.
    pub fn tick(&self, cursor: &mut Cursor<S>, bot: &mut impl States<S, C>) -> Option<usize> {
        self.tick_observed(cursor, bot, |_| {})
    }

    /// As [`tick`](Self::tick), telling `observer` of each transition that is tested.
    pub fn tick_observed(
        &self,
        cursor: &mut Cursor<S>,
        bot: &mut impl States<S, C>,
        mut observer: impl FnMut(Test),
    ) -> Option<usize> {
        let state = cursor.innermost.get_or_insert_with(|| self.enter(&self.start, None, bot));
        let fired = self.first_to_hold(Some(state), state, bot, &mut observer);
        if let Some(index) = fired {
            let to = &self.transitions[index].to;
            let common = self.exit_towards(state, to, bot);
            *state = self.enter(to, common.as_ref(), bot);
        }
        self.update(state, bot);
        fired
    }

    /// Tests the transitions from outside `from`, and then its own. `None` is outside every state.
    fn first_to_hold(
        &self,
        from: Option<&S>,
        innermost: &S,
        bot: &mut impl States<S, C>,
        observer: &mut impl FnMut(Test),
    ) -> Option<usize> {
        if let Some(from) = from
            && let Some(index) = self.first_to_hold(self.outer_of(from), innermost, bot, observer)
        {
            return Some(index);
        }
        for (index, transition) in self.transitions.iter().enumerate() {
            if transition.from.as_ref() != from
                || (from.is_none() && self.is_within(innermost, &transition.to))
            {
                continue;
            }
            let held = bot.holds(transition.when.clone());
            observer(Test { transition: index, held });
            if held {
                return Some(index);
            }
        }
        None
    }

    /// Exits states from the inside out, and returns the first that has `to` inside it, which stays.
    fn exit_towards(&self, innermost: &S, to: &S, bot: &mut impl States<S, C>) -> Option<S> {
        let mut state = innermost;
        while state == to || !self.is_within(to, state) {
            bot.exit(state.clone());
            state = self.outer_of(state)?;
        }
        Some(state.clone())
    }

    /// Enters `to` from inside `common`, and then its first inner states. Returns the innermost.
    fn enter(&self, to: &S, common: Option<&S>, bot: &mut impl States<S, C>) -> S {
        let mut innermost = to;
        while let Some(first) = self.first_inside(innermost) {
            innermost = first;
        }
        self.each_state(innermost, common, &mut |state| bot.enter(state));
        innermost.clone()
    }

    fn update(&self, innermost: &S, bot: &mut impl States<S, C>) {
        self.each_state(innermost, None, &mut |state| bot.update(state));
    }

    /// Visits the states from just inside `outside` down to `state`.
    fn each_state(&self, state: &S, outside: Option<&S>, visit: &mut impl FnMut(S)) {
        if let Some(outer) = self.outer_of(state).filter(|&outer| Some(outer) != outside) {
            self.each_state(outer, outside, visit);
        }
        visit(state.clone());
    }

    fn outer_of(&self, state: &S) -> Option<&S> {
        self.nests.iter().find(|nest| nest.inner.contains(state)).map(|nest| &nest.outer)
    }

    fn first_inside(&self, state: &S) -> Option<&S> {
        self.nests.iter().filter(|nest| nest.outer == *state).find_map(|nest| nest.inner.first())
    }

    /// Whether `state` is `outer`, or is somewhere inside it.
    fn is_within(&self, state: &S, outer: &S) -> bool {
        state == outer || self.outer_of(state).is_some_and(|next| self.is_within(next, outer))
    }
}
