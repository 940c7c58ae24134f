//! States of the world, and conditions on them.

use std::collections::BTreeSet;
use std::hash::Hash;

/// A state of the world: the set of facts that are true. All others are false.
///
/// A `BTreeSet<F>` holds any number of your own facts. A `u32` holds those numbered 0 to 31, as its
/// bits, and is much quicker.
pub trait State: Clone + Eq + Hash {
    /// Something that is true or false.
    type Fact;
    /// The state in which nothing is true.
    const EMPTY: Self;

    /// The state in which only this is true, or `None` if it is not a fact that this type can hold.
    fn only(fact: Self::Fact) -> Option<Self>;
    /// Makes all of `other`'s facts true.
    fn add(&mut self, other: &Self);
    /// Makes them all false.
    fn remove(&mut self, other: &Self);
    /// Whether they are all true here.
    fn has_all(&self, other: &Self) -> bool;
    /// Whether any of them is.
    fn has_any(&self, other: &Self) -> bool;
}

impl State for u32 {
    type Fact = u32;
    const EMPTY: Self = 0;

    fn only(fact: u32) -> Option<Self> {
        1u32.checked_shl(fact)
    }

    fn add(&mut self, other: &Self) {
        *self |= other;
    }

    fn remove(&mut self, other: &Self) {
        *self &= !other;
    }

    fn has_all(&self, other: &Self) -> bool {
        self & other == *other
    }

    fn has_any(&self, other: &Self) -> bool {
        self & other != 0
    }
}

impl<F: Clone + Ord + Hash> State for BTreeSet<F> {
    type Fact = F;
    const EMPTY: Self = BTreeSet::new();

    fn only(fact: F) -> Option<Self> {
        Some(Self::from([fact]))
    }

    fn add(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }

    fn remove(&mut self, other: &Self) {
        self.retain(|fact| !other.contains(fact));
    }

    fn has_all(&self, other: &Self) -> bool {
        self.is_superset(other)
    }

    fn has_any(&self, other: &Self) -> bool {
        !self.is_disjoint(other)
    }
}

/// Some facts that are true, and some that are false: a goal, or an action's preconditions or effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(default, bound(deserialize = "S: State + serde::Deserialize<'de>"))
)]
pub struct Conditions<S = u32> {
    #[cfg_attr(feature = "serde", serde(rename = "true"))]
    pub(super) trues: S,
    #[cfg_attr(feature = "serde", serde(rename = "false"))]
    pub(super) falses: S,
    /// Whether it has been given a fact that `S` cannot hold. Planning with it is then an error.
    pub(super) has_overflowed: bool,
}

impl<S: State> Default for Conditions<S> {
    fn default() -> Self {
        Self::ANY
    }
}

impl<S: State> Conditions<S> {
    /// It says nothing of any fact.
    pub const ANY: Self = Self { trues: S::EMPTY, falses: S::EMPTY, has_overflowed: false };

    /// The same, with a value for one more fact.
    #[must_use]
    pub fn with(mut self, fact: S::Fact, value: bool) -> Self {
        let Some(fact) = S::only(fact) else { return Self { has_overflowed: true, ..self } };
        self.trues.remove(&fact);
        self.falses.remove(&fact);
        if value { &mut self.trues } else { &mut self.falses }.add(&fact);
        self
    }

    /// Whether a state has all these values.
    pub fn hold_in(&self, state: &S) -> bool {
        state.has_all(&self.trues) && !state.has_any(&self.falses) && !self.has_overflowed
    }

    /// A state, changed to have them.
    pub fn applied_to(&self, mut state: S) -> S {
        state.remove(&self.falses);
        state.add(&self.trues);
        state
    }
}

impl<S: State> FromIterator<(S::Fact, bool)> for Conditions<S> {
    fn from_iter<I: IntoIterator<Item = (S::Fact, bool)>>(values: I) -> Self {
        values.into_iter().fold(Self::ANY, |all, (fact, value)| all.with(fact, value))
    }
}
