//! Rete's beta network: the partial matches, and how a change flows through them.

use super::network::{Network, Slot, Token};
use super::{BLANK, Fact, Symbol};
use std::collections::BTreeSet;

pub(super) type Key = [Symbol; 4];

/// Tokens filed under keys. It is ordered, so that every run takes the same course.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(super) struct Index(BTreeSet<(Key, Token)>);

impl Index {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self) -> Option<(Key, Token)> {
        self.0.first().copied()
    }

    /// Adds or removes an entry, and says whether that changed anything.
    pub fn set(&mut self, key: Key, token: Token, is_in: bool) -> bool {
        if is_in { self.0.insert((key, token)) } else { self.0.remove(&(key, token)) }
    }

    pub fn between(&self, first: Key, last: Key) -> impl Iterator<Item = &(Key, Token)> {
        self.0.range((first, [0; _])..=(last, [BLANK; _]))
    }

    pub fn under(&self, key: Key) -> impl Iterator<Item = Token> {
        self.between(key, key).map(|&(_, token)| token)
    }
}

/// What has passed one condition of a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// In how many ways it, and those before it, are now met.
    pub matches: u32,
    /// How many matches have come or gone, in all.
    pub changes: u32,
}

/// A production's match that has come, or gone.
pub(super) struct Change {
    pub production: usize,
    pub token: Token,
    pub is_in: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Rete {
    /// What has reached each node, under the node and the words that it joins on: tokens from its
    /// parent, and facts that fit its pattern.
    pub tokens: Index,
    pub facts: Index,
    /// For each node.
    pub traffic: Vec<Traffic>,
    room: usize,
    /// The node at which the room ran out. Nothing flows after that.
    pub overflow: Option<usize>,
}

/// What a node files things under: its own number, and the words that it joins on. `word` is given a
/// word's place in the pattern, and in the token.
fn key(network: &Network, node: usize, word: impl Fn(usize, usize) -> Symbol) -> Key {
    std::array::from_fn(|place| match network.nodes[node].slots[place] {
        _ if place == 0 => node as Symbol,
        Slot::Joins(bound) => word(place, bound),
        _ => 0,
    })
}

impl Rete {
    pub fn new(network: &Network, room: usize, changes: &mut Vec<Change>) -> Self {
        let mut rete = Self {
            tokens: Index::default(),
            facts: Index::default(),
            traffic: vec![Traffic::default(); network.nodes.len()],
            room,
            overflow: None,
        };
        for node in (0..network.nodes.len()).filter(|&node| network.nodes[node].parent.is_none()) {
            rete.token(network, node, [0; _], true, changes);
        }
        rete
    }

    /// A fact has come, or gone.
    pub fn fact(&mut self, network: &Network, fact: Fact, is_in: bool, changes: &mut Vec<Change>) {
        let mut words: Token = [0; _];
        words[..4].copy_from_slice(&fact.0);
        for node in network.fitting(fact) {
            let key = key(network, node, |place, _| fact.0[place]);
            self.facts.set(key, words, is_in);
            let is_negated = network.nodes[node].is_negated;
            // To a negation, only the first to come and the last to go matter.
            if !is_negated || self.facts.under(key).take(2).count() == usize::from(is_in) {
                for token in self.tokens.under(key).collect::<Vec<_>>() {
                    self.pass(network, node, token, &words, is_in != is_negated, changes);
                }
            }
        }
    }

    /// A partial match has come to a node from its parent, or gone. Forgy calls this left activation.
    fn token(
        &mut self,
        network: &Network,
        node: usize,
        token: Token,
        is_in: bool,
        changes: &mut Vec<Change>,
    ) {
        let key = key(network, node, |_, bound| token[bound]);
        self.tokens.set(key, token, is_in);
        if !network.nodes[node].is_negated {
            for words in self.facts.under(key).collect::<Vec<_>>() {
                self.pass(network, node, token, &words, is_in, changes);
            }
        } else if self.facts.under(key).next().is_none() {
            self.pass(network, node, token, &token, is_in, changes);
        }
    }

    /// Extends a match with the words of a fact, and hands it to the node's productions and children.
    fn pass(
        &mut self,
        network: &Network,
        node: usize,
        mut token: Token,
        words: &Token,
        is_in: bool,
        changes: &mut Vec<Change>,
    ) {
        let traffic = &mut self.traffic[node];
        if self.tokens.len().max(traffic.matches as usize) > self.room || self.overflow.is_some() {
            self.overflow.get_or_insert(node);
            return;
        }
        traffic.matches = if is_in { traffic.matches + 1 } else { traffic.matches - 1 };
        traffic.changes = traffic.changes.wrapping_add(1);
        let own = &network.nodes[node];
        for (slot, &word) in own.slots.iter().zip(words) {
            if let Slot::Binds(bound) = *slot {
                token[bound] = word;
            }
        }
        changes.extend(own.productions.iter().map(|&production| Change {
            production,
            token,
            is_in,
        }));
        for &child in &own.children {
            self.token(network, child, token, is_in, changes);
        }
    }
}
