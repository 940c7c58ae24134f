//! Working memory: the facts, the agenda, and the grounds for each conclusion.

use super::network::{Network, Token, fill};
use super::rete::{Change, Index, Key, Rete};
use super::{BLANK, Fact, MOST_VARIABLES, RuleError, Symbol};
use std::sync::Arc;

/// Rules that have fired this many times, and as often again for each match there is, are looping.
const PATIENCE: usize = 64;
const NONE: Token = [0; _];

/// Why a fact holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// The rule that concluded it, by its place in the list.
    pub rule: usize,
    /// The facts that met its conditions, each with whether the condition was that it be absent.
    pub premises: Vec<(Fact, bool)>,
}

/// What one mind knows, and all that follows from it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Memory {
    #[cfg_attr(feature = "serde", serde(skip))]
    network: Arc<Network>,
    #[cfg_attr(feature = "serde", serde(skip))]
    rete: Rete,
    facts: Index,
    /// Those that were asserted, and so need no grounds.
    given: Index,
    /// Matches that have yet to fire, most urgent first.
    agenda: Index,
    /// Matches that have fired, under their conclusions. A token's spare word is its production.
    grounds: Index,
    /// Facts that have lost a ground.
    doubted: Vec<Fact>,
}

impl Memory {
    /// An empty memory, with room for about this many partial matches.
    pub fn new(network: Arc<Network>, room: usize) -> Self {
        let mut changes = Vec::new();
        let rete = Rete::new(&network, room, &mut changes);
        let (facts, given, agenda, grounds, doubted) = Default::default();
        let mut memory = Self { network, rete, facts, given, agenda, grounds, doubted };
        memory.note(changes);
        memory
    }

    /// The rules that it runs.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Adds a fact. What follows from it is concluded by the next [`run`](Self::run).
    pub fn assert(&mut self, fact: Fact) {
        self.given.set(fact.0, NONE, true);
        self.set(fact, true);
        self.withdraw();
    }

    /// Takes back a fact that was asserted, and all that rested on it. Whatever has other grounds
    /// comes back in the next [`run`](Self::run).
    pub fn retract(&mut self, fact: Fact) {
        if self.given.set(fact.0, NONE, false) {
            self.doubted.push(fact);
            self.withdraw();
        }
    }

    /// Fires rules until none has anything to add. After an error, the memory is of no more use.
    pub fn run(&mut self) -> Result<(), RuleError> {
        let mut fired = 0;
        let mut late = Vec::new();
        while let Some(&(key, token)) =
            self.agenda.0.first().filter(|_| self.rete.overflow.is_none())
        {
            let production = &self.network.productions[token[MOST_VARIABLES] as usize];
            // Once that is past doubt, as many firings again show who is in the loop.
            let most = PATIENCE * (PATIENCE + self.grounds.0.len() + self.agenda.0.len());
            if fired > most && !late.contains(&production.rule) {
                late.push(production.rule);
            }
            if fired > 2 * most {
                return Err(RuleError::Loop(self.names(|rule| late.contains(&rule))));
            }
            let fact = fill(&production.slots, &token);
            self.agenda.set(key, token, false);
            self.grounds.set(fact.0, token, true);
            self.set(fact, true);
            self.withdraw();
            fired += 1;
        }
        let Some(node) = self.rete.overflow else { return Ok(()) };
        Err(RuleError::Overflow(self.names(|rule| self.network.paths[rule].contains(&node))))
    }

    /// Whether a fact was asserted, or has been concluded.
    pub fn holds(&self, fact: Fact) -> bool {
        self.facts.under(fact.0).next().is_some()
    }

    /// The facts of one relation, in order.
    pub fn facts(&self, relation: Symbol) -> impl Iterator<Item = Fact> {
        self.facts
            .between([relation, 0, 0, 0], [relation, BLANK, BLANK, BLANK])
            .map(|it| Fact(it.0))
    }

    /// One ground for a fact, unless it was asserted or does not hold.
    pub fn why(&self, fact: Fact) -> Option<Ground> {
        let token = self
            .grounds
            .under(fact.0)
            .next()
            .filter(|_| self.given.under(fact.0).next().is_none())?;
        let rule = self.network.productions[token[MOST_VARIABLES] as usize].rule;
        let nodes = self.network.paths[rule].iter().map(|&node| &self.network.nodes[node]);
        Some(Ground {
            rule,
            premises: nodes.map(|it| (fill(&it.slots, &token), it.is_negated)).collect(),
        })
    }

    /// For each of a rule's conditions: in how many ways it and those before it are met, and how many
    /// changes to that have flowed by in all.
    pub fn traffic(&self, rule: usize) -> impl Iterator<Item = [u32; 2]> {
        self.network.paths[rule].iter().map(|&node| self.rete.traffic[node])
    }

    /// At least the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let all = [
            &self.facts,
            &self.given,
            &self.agenda,
            &self.grounds,
            &self.rete.tokens,
            &self.rete.facts,
        ];
        // A B-tree's nodes may be under half full.
        all.iter().map(|it| 700 + 3 * it.0.len() * size_of::<(Key, Token)>()).sum::<usize>()
            + size_of_val(&self.rete.traffic[..])
    }

    fn names(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
        let rules = self.network.rules().iter().enumerate();
        rules.filter(|it| is_wanted(it.0)).map(|it| it.1.name.clone()).collect()
    }

    fn set(&mut self, fact: Fact, is_in: bool) {
        if self.facts.set(fact.0, NONE, is_in) {
            let mut changes = Vec::new();
            self.rete.fact(&self.network, fact, is_in, &mut changes);
            self.note(changes);
        }
    }

    fn urgency(&self, production: usize) -> Key {
        let priority = self.network.rules()[self.network.productions[production].rule].priority;
        [i32::MAX.abs_diff(priority), production as Symbol, 0, 0]
    }

    fn note(&mut self, changes: Vec<Change>) {
        for Change { production, mut token, is_in } in changes {
            token[MOST_VARIABLES] = production as Symbol;
            if !self.agenda.set(self.urgency(production), token, is_in) {
                let fact = fill(&self.network.productions[production].slots, &token);
                self.grounds.set(fact.0, token, false);
                self.doubted.push(fact);
            }
        }
    }

    /// A doubted fact goes, and its other grounds return to the agenda. Merely counting grounds
    /// would let two conclusions hold each other up for ever.
    fn withdraw(&mut self) {
        while let Some(fact) = self.doubted.pop() {
            if self.given.under(fact.0).next().is_none() {
                for token in self.grounds.under(fact.0).collect::<Vec<_>>() {
                    self.grounds.set(fact.0, token, false);
                    self.agenda.set(self.urgency(token[MOST_VARIABLES] as usize), token, true);
                }
                self.set(fact, false);
            }
        }
    }
}
