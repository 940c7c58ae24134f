//! A production system: rules that turn facts into conclusions, and take them back again.
//!
//! Rules are matched by a Rete network, after Charles Forgy, "Rete: A Fast Algorithm for the Many
//! Pattern/Many Object Pattern Match Problem" (1982). It remembers every partial match, so a change
//! costs only what it touches. Conclusions are withdrawn by "delete and rederive", from Gupta, Mumick
//! and Subrahmanian (1993).
//!
//! ```
//! use mindcade::ai::rules::{Fact, Memory, Network, Pattern, Rule, Term};
//!
//! let [open, by_guard, intruder, vault] = [0, 1, 2, 3];
//! let door = [Term::Variable(0)];
//! let when = vec![Pattern::new(open, &door), Pattern::new(by_guard, &door).negated()];
//! let network = Network::new(vec![Rule::new("open door", 0, when, vec![Pattern::new(intruder, &[])])])?;
//!
//! let mut memory = Memory::new(network.into(), 10_000);
//! memory.assert(Fact::new(open, &[vault]));
//! memory.run()?;
//! assert!(memory.holds(Fact::new(intruder, &[])));
//! memory.assert(Fact::new(by_guard, &[vault]));
//! memory.run()?;
//! assert!(!memory.holds(Fact::new(intruder, &[])));
//! # Ok::<(), mindcade::ai::rules::RuleError>(())
//! ```

mod memory;
#[cfg(test)]
mod naive;
mod network;
mod rete;
#[cfg(test)]
mod tests;

pub use memory::{Firing, Ground, Memory, Premise};
pub use network::Network;
pub use rete::Traffic;

use super::invalid::{Invalid, require};

/// A word or a thing. What each number stands for is up to you. `u32::MAX` is reserved.
pub type Symbol = u32;

/// The most things that one fact can be about.
pub const MOST_TERMS: usize = 3;
/// The most variables that a rule can bind.
pub const MOST_VARIABLES: usize = 6;
/// The most conditions that a rule can have.
pub const MOST_CONDITIONS: usize = 12;
const BLANK: Symbol = Symbol::MAX;

/// A relation, and the things that it holds of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fact([Symbol; 1 + MOST_TERMS]);

impl Fact {
    /// A fact about at most [`MOST_TERMS`] things. With more, your program does not compile.
    pub fn new<const THINGS: usize>(relation: Symbol, things: &[Symbol; THINGS]) -> Self {
        const { assert!(THINGS <= MOST_TERMS, "a fact is about at most 3 things") };
        Self::padded(relation, things)
    }

    /// The same, for a list whose length is known only as the program runs.
    pub fn from_slice(relation: Symbol, things: &[Symbol]) -> Result<Self, Invalid> {
        require(things.len() <= MOST_TERMS, "a fact", "about at most 3 things")?;
        Ok(Self::padded(relation, things))
    }

    fn padded(relation: Symbol, things: &[Symbol]) -> Self {
        let mut all = [relation, BLANK, BLANK, BLANK];
        all[1..=things.len()].copy_from_slice(things);
        Self(all)
    }

    /// What it says.
    pub fn relation(&self) -> Symbol {
        self.0[0]
    }

    /// What it says that of.
    pub fn things(&self) -> &[Symbol] {
        let [_relation, things @ ..] = &self.0;
        let count = things.iter().take_while(|&&thing| thing != BLANK).count();
        &things[..count]
    }
}

/// One place in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Term {
    /// This very thing.
    Is(Symbol),
    /// Any thing, so long as it is the same wherever the rule has this number. One that appears
    /// only in negated patterns means "any" in each, and binds nothing.
    Variable(u8),
}

/// A fact with gaps in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pattern {
    /// What the fact says.
    pub relation: Symbol,
    /// What it says that of.
    pub terms: Vec<Term>,
    /// Whether it asks that there be no such fact.
    pub is_negated: bool,
}

impl Pattern {
    /// A pattern that asks for a fact.
    pub fn new(relation: Symbol, terms: &[Term]) -> Self {
        Self { relation, terms: terms.to_vec(), is_negated: false }
    }

    /// The same, asking that there be none.
    pub fn negated(self) -> Self {
        Self { is_negated: true, ..self }
    }
}

/// For as long as all of `when` hold, so do all of `then`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rule {
    /// For errors and explanations.
    pub name: String,
    /// Of the rules that could fire, the highest goes first, and then the earliest.
    pub priority: i32,
    /// Its conditions. Their order does not change what it means.
    pub when: Vec<Pattern>,
    /// Its conclusions.
    pub then: Vec<Pattern>,
}

impl Rule {
    /// A rule.
    pub fn new(name: &str, priority: i32, when: Vec<Pattern>, then: Vec<Pattern>) -> Self {
        Self { name: name.to_owned(), priority, when, then }
    }
}

/// Why some rules cannot be used, or were stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The rule at this place in the list is not well formed.
    #[error("{cause}")]
    Malformed {
        /// From 0.
        rule: usize,
        /// In words.
        cause: &'static str,
    },
    /// These rules keep undoing each other, or themselves.
    #[error("these rules loop for ever: `{}`", .0.join("`, `"))]
    Loop(Vec<String>),
    /// These rules have more partial matches than the memory may hold.
    #[error("these rules match in too many ways: `{}`", .0.join("`, `"))]
    Overflow(Vec<String>),
}
