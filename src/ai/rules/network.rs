//! Compiling rules into a network, in which rules that begin alike share their first nodes.

use super::{
    BLANK, Fact, MOST_CONDITIONS, MOST_TERMS, MOST_VARIABLES, Pattern, Rule, RuleError, Symbol,
    Term,
};

/// The values of a rule's variables so far. The last word is spare.
pub(super) type Token = [Symbol; MOST_VARIABLES + 1];

/// What a node does with one word of a fact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slot {
    Is(Symbol),
    /// It must equal this earlier word of the same fact.
    Repeats(usize),
    /// It must equal this word of the token.
    Joins(usize),
    /// It becomes this word of the token.
    Binds(usize),
    Any,
}

/// Matches tokens from its parent against the facts that fit one pattern.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub parent: Option<usize>,
    pub slots: [Slot; 1 + MOST_TERMS],
    pub is_negated: bool,
    pub children: Vec<usize>,
    pub productions: Vec<usize>,
}

/// One conclusion of one rule. Each stands or falls alone.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Production {
    pub rule: usize,
    pub slots: [Slot; 1 + MOST_TERMS],
}

/// Rules, ready to match. Any number of [`Memory`](super::Memory)s can share one.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    rules: Vec<Rule>,
    pub(super) nodes: Vec<Node>,
    /// Each rule's nodes, from left to right.
    pub(super) paths: Vec<Vec<usize>>,
    pub(super) productions: Vec<Production>,
    /// Each node with the relation that it waits for, in order of relation.
    listeners: Vec<(Symbol, usize)>,
}

/// A pattern's slots. Its new variables are added to `bound`, unless it is negated.
fn compile(pattern: &Pattern, bound: &mut Vec<u8>) -> Result<[Slot; 1 + MOST_TERMS], &'static str> {
    if pattern.terms.len() > MOST_TERMS {
        return Err("a fact is about at most 3 things");
    }
    let mut slots = [Slot::Is(BLANK); 1 + MOST_TERMS];
    let known = bound.len();
    slots[0] = Slot::Is(pattern.relation);
    for (place, term) in pattern.terms.iter().enumerate() {
        let earlier = pattern.terms[..place].iter().position(|other| other == term);
        slots[place + 1] = match (*term, earlier) {
            (Term::Is(symbol), _) => Slot::Is(symbol),
            (Term::Variable(name), _) if bound[..known].contains(&name) => {
                Slot::Joins(bound.iter().take_while(|&&other| other != name).count())
            }
            (_, Some(earlier)) => Slot::Repeats(earlier + 1),
            _ if pattern.is_negated => Slot::Any,
            _ if bound.len() == MOST_VARIABLES => return Err("a rule has at most 6 variables"),
            (Term::Variable(name), None) => {
                bound.push(name);
                Slot::Binds(bound.len() - 1)
            }
        };
    }
    Ok(slots)
}

/// Moves each negation after the conditions that bind its variables. Tested before them,
/// `not b ?x` would ask that there be no `b` at all.
fn order_conditions(conditions: &mut Vec<Pattern>) {
    let mut place = conditions.len();
    while place > 0 {
        place -= 1;
        let negation = &conditions[place];
        let binder = |term: &Term| {
            let binds = |other: &Pattern| !other.is_negated && other.terms.contains(term);
            conditions.iter().position(binds).filter(|_| matches!(term, Term::Variable(_)))
        };
        let last_binder = negation.terms.iter().filter_map(binder).max();
        if let Some(last) = last_binder.filter(|&last| negation.is_negated && last > place) {
            let negation = conditions.remove(place);
            conditions.insert(last, negation);
        }
    }
}

/// The fact that some slots stand for, under a token that has bound them all.
pub(super) fn fill(slots: &[Slot; 1 + MOST_TERMS], token: &Token) -> Fact {
    let mut words = [BLANK; 1 + MOST_TERMS];
    for (place, slot) in slots.iter().enumerate() {
        words[place] = match *slot {
            Slot::Is(symbol) => symbol,
            Slot::Repeats(earlier) => words[earlier],
            Slot::Joins(word) | Slot::Binds(word) => token[word],
            Slot::Any => BLANK,
        };
    }
    Fact(words)
}

impl Network {
    /// Compiles `rules`.
    pub fn new(mut rules: Vec<Rule>) -> Result<Self, RuleError> {
        // A longer list is refused below, and is not worth the time.
        for rule in rules.iter_mut().filter(|rule| rule.when.len() <= MOST_CONDITIONS) {
            order_conditions(&mut rule.when);
        }
        let mut network = Self {
            rules: Vec::new(),
            nodes: Vec::new(),
            paths: Vec::new(),
            productions: Vec::new(),
            listeners: Vec::new(),
        };
        for (index, rule) in rules.iter().enumerate() {
            network
                .add(index, rule)
                .map_err(|cause| RuleError::Malformed { rule: index, cause })?;
        }
        Ok(Self { rules, ..network })
    }

    /// As they were given, but with each one's conditions in the order in which they are tested.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    fn add(&mut self, index: usize, rule: &Rule) -> Result<(), &'static str> {
        if !(1..=MOST_CONDITIONS).contains(&rule.when.len()) || rule.then.is_empty() {
            return Err("a rule has 1 to 12 conditions, and at least one conclusion");
        }
        let mut bound = Vec::new();
        let mut path = Vec::<usize>::new();
        for pattern in &rule.when {
            let parent = path.last().copied();
            let slots = compile(pattern, &mut bound)?;
            let is_negated = pattern.is_negated;
            let is_same = |node: &Node| {
                node.parent == parent && node.slots == slots && node.is_negated == is_negated
            };
            path.push(self.nodes.iter().position(is_same).unwrap_or_else(|| {
                let new = self.nodes.len();
                self.nodes.push(Node {
                    parent,
                    slots,
                    is_negated,
                    children: Vec::new(),
                    productions: Vec::new(),
                });
                if let Some(parent) = parent {
                    self.nodes[parent].children.push(new);
                }
                let place =
                    self.listeners.partition_point(|&(relation, _)| relation <= pattern.relation);
                self.listeners.insert(place, (pattern.relation, new));
                new
            }));
        }
        for pattern in &rule.then {
            let is_free =
                |term: &Term| matches!(term, Term::Variable(name) if !bound.contains(name));
            if pattern.is_negated {
                return Err(
                    "a conclusion cannot be negated; it goes by itself when its grounds do",
                );
            } else if pattern.terms.iter().any(is_free) {
                return Err("a conclusion has a variable that no condition binds");
            }
            self.nodes[path[path.len() - 1]].productions.push(self.productions.len());
            self.productions.push(Production { rule: index, slots: compile(pattern, &mut bound)? });
        }
        self.paths.push(path);
        Ok(())
    }

    /// The nodes whose pattern a fact fits, taken alone. This is Rete's alpha network.
    pub(super) fn fitting(&self, fact: Fact) -> impl Iterator<Item = usize> {
        let first = self.listeners.partition_point(|&(relation, _)| relation < fact.relation());
        let waiting = self.listeners[first..]
            .iter()
            .take_while(move |&&(relation, _)| relation == fact.relation());
        waiting.map(|&(_, node)| node).filter(move |&node| {
            self.nodes[node].slots.iter().zip(fact.0).all(|(slot, word)| match *slot {
                Slot::Is(symbol) => word == symbol,
                Slot::Repeats(earlier) => word == fact.0[earlier],
                _ => word != BLANK,
            })
        })
    }
}
