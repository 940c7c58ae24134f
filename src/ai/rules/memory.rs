//! Working memory: the facts, the agenda, and the grounds for each conclusion.

use super::network::{Network, Token, fill};
use super::rete::{Change, Index, Key, Rete, Traffic};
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
    /// What met each of its conditions.
    pub premises: Vec<Premise>,
}

/// A fact that a conclusion rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Premise {
    /// Which fact.
    pub fact: Fact,
    /// Whether the condition was that it be absent.
    pub is_negated: bool,
}

/// What an observer is told: a rule has fired.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Firing {
    /// By its place in the list.
    pub rule: usize,
    /// What it concluded.
    pub fact: Fact,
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
        let mut memory = Self {
            network,
            rete,
            facts: Index::default(),
            given: Index::default(),
            agenda: Index::default(),
            grounds: Index::default(),
            doubted: Vec::new(),
        };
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
        self.run_observed(|_| {})
    }

    /// The same, while `observer` is told of each rule that fires.
    pub fn run_observed(&mut self, mut observer: impl FnMut(Firing)) -> Result<(), RuleError> {
        let mut fired = 0;
        let mut late = Vec::new();
        while let Some((key, token)) = self.agenda.first()
            && self.rete.overflow.is_none()
        {
            let production = &self.network.productions[token[MOST_VARIABLES] as usize];
            // Once that is past doubt, as many firings again show who is in the loop.
            let most = PATIENCE * (PATIENCE + self.grounds.len() + self.agenda.len());
            if fired > most && !late.contains(&production.rule) {
                late.push(production.rule);
            }
            if fired > 2 * most {
                return Err(RuleError::Loop(self.names(|rule| late.contains(&rule))));
            }
            let fact = fill(&production.slots, &token);
            observer(Firing { rule: production.rule, fact });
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
            .map(|&(words, _)| Fact(words))
    }

    /// The facts that were asserted. To save a memory, save these, and assert them in a new one.
    pub fn given(&self) -> impl Iterator<Item = Fact> {
        self.given.between([0; _], [BLANK; _]).map(|&(words, _)| Fact(words))
    }

    /// One ground for a fact, unless it was asserted or does not hold.
    pub fn why(&self, fact: Fact) -> Option<Ground> {
        let token = self
            .grounds
            .under(fact.0)
            .next()
            .filter(|_| self.given.under(fact.0).next().is_none())?;
        let rule = self.network.productions[token[MOST_VARIABLES] as usize].rule;
        let mut premises = Vec::new();
        for &index in &self.network.paths[rule] {
            let node = &self.network.nodes[index];
            premises.push(Premise { fact: fill(&node.slots, &token), is_negated: node.is_negated });
        }
        Some(Ground { rule, premises })
    }

    /// What has passed each of a rule's conditions. It is empty if there is no such rule.
    pub fn traffic(&self, rule: usize) -> impl Iterator<Item = Traffic> {
        let path = self.network.paths.get(rule).into_iter().flatten();
        path.map(|&node| self.rete.traffic[node])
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
        all.iter().map(|index| 700 + 3 * index.len() * size_of::<(Key, Token)>()).sum::<usize>()
            + size_of_val(&self.rete.traffic[..])
    }

    fn names(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
        let rules = self.network.rules().iter().enumerate();
        rules.filter(|&(index, _)| is_wanted(index)).map(|(_, rule)| rule.name.clone()).collect()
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
