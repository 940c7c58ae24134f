//! Cards are the simple shape of a tree: a selector whose every child is some conditions and then an action.

use super::bench::Bench;
use super::clause::{Clause, is_condition, leaf_of};
use crate::mind::brain::Kind;
use crate::mind::brain::blueprint::{Blueprint, Edit, Node, Path, below};
use crate::scenes::Scene;

pub struct Card {
    pub conditions: Vec<Entry>,
    /// It takes the first of these that can be done.
    pub actions: Vec<Entry>,
    pub is_off: bool,
}

/// A leaf on a card.
pub struct Entry {
    pub path: Path,
    pub clause: Clause,
    is_condition: bool,
}

impl Entry {
    fn read(bench: &Bench, path: Path) -> Option<Self> {
        let word = node_on_a_card(bench, &path)?.word()?;
        Some(Self {
            path,
            clause: Clause::read(word, bench.kit),
            is_condition: is_condition(bench.scene, word),
        })
    }
}

/// A card can show that all of it is switched off, but not that a part of it is.
fn node_on_a_card<'a>(bench: &'a Bench, path: &[usize]) -> Option<&'a Node> {
    let is_whole_card = path.len() == 1;
    bench.blueprint().node(path).filter(|node| !node.off || is_whole_card)
}

/// The root's children, if the brain can be shown as cards.
pub fn branches(blueprint: &Blueprint) -> Option<&[Node]> {
    blueprint
        .node(&[])
        .filter(|root| root.kind == Kind::Selector && !root.off)
        .map(|root| &root.children[..])
}

impl Card {
    /// `None` if the branch at this index has some other shape.
    pub fn read(bench: &Bench, index: usize) -> Option<Self> {
        let branch = bench.blueprint().node(&[index])?;
        let mut conditions = Vec::new();
        let mut last_step = vec![index];
        if branch.kind == Kind::Sequence {
            for step in 0..branch.children.len() - 1 {
                conditions.push(
                    Entry::read(bench, vec![index, step]).filter(|entry| entry.is_condition)?,
                );
            }
            last_step.push(conditions.len());
        }

        let outcome = node_on_a_card(bench, &last_step)?;
        let paths = match outcome.kind {
            Kind::Selector => {
                (0..outcome.children.len()).map(|child| below(&last_step, child)).collect()
            }
            _ => vec![last_step],
        };
        let mut actions = Vec::new();
        for path in paths {
            actions.push(Entry::read(bench, path).filter(|entry| !entry.is_condition)?);
        }
        Some(Self { conditions, actions, is_off: branch.off })
    }

    fn holds_whenever(&self, other: &Self) -> bool {
        self.conditions
            .iter()
            .all(|own| other.conditions.iter().any(|theirs| theirs.clause.implies(&own.clause)))
    }

    /// Whether one of its actions can surely be done, given that the conditions of `other` hold.
    fn can_act_whenever(&self, other: &Self, scene: &Scene) -> bool {
        self.actions.iter().filter_map(|action| action.clause.term()).any(|term| {
            let never_fails = leaf_of(scene, term.word).is_some_and(|leaf| !leaf.can_fail);
            let is_sure =
                |word| other.conditions.iter().any(|condition| condition.clause.affirms(word));
            never_fails || term.sure_if.is_some_and(is_sure)
        })
    }

    fn contradicts_itself(&self) -> bool {
        self.conditions
            .iter()
            .any(|one| self.conditions.iter().any(|other| one.clause.contradicts(&other.clause)))
    }
}

/// Why the card at `index` can never decide, if that is sure. `cards` has `None` for other shapes.
pub fn why_never_reached(cards: &[Option<Card>], index: usize, scene: &Scene) -> Option<String> {
    let card = cards[index].as_ref().filter(|card| !card.is_off)?;
    if card.contradicts_itself() {
        return Some("Never fits: its conditions cannot both be true".into());
    }
    let always_wins = |earlier: &Option<Card>| {
        earlier.as_ref().is_some_and(|earlier| {
            !earlier.is_off && earlier.holds_whenever(card) && earlier.can_act_whenever(card, scene)
        })
    };
    let blocker = cards[..index].iter().position(always_wins)?;
    Some(format!("Never reached: card {} always gets there first", blocker + 1))
}

/// The first of the kit's conditions, or of its actions.
pub fn first_word(bench: &Bench, wants_condition: bool) -> String {
    let mut terms = bench.kit.terms.iter();
    let term = terms.find(|term| is_condition(bench.scene, term.word) == wants_condition);
    Clause::usual(term.expect("a kit has both")).text()
}

/// A new card goes above those at the end that have no conditions, since they would hide it.
pub fn new_card(bench: &Bench) -> Edit {
    let count = branches(bench.blueprint()).map_or(0, <[_]>::len);
    let is_a_default =
        |&index: &usize| Card::read(bench, index).is_some_and(|card| card.conditions.is_empty());
    let defaults = (0..count).rev().take_while(is_a_default).count();
    let steps =
        [true, false].map(|wants_condition| Node::leaf(&first_word(bench, wants_condition)));
    Edit::Insert(vec![count - defaults], Node::group(Kind::Sequence, steps.into()))
}
