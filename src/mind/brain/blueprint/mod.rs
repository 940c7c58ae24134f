//! A brain in the form that is easy to change: plain nodes and words, which are written out as a file.
//!
//! An editor changes a blueprint, writes it, and reads that file like any other. So there is one
//! format, and whatever the editor makes has passed the same checks as what a person types.

mod edit;
mod follow;
mod write;

pub use edit::{Edit, Move, Part, Place};

use super::outline::{Outline, TICKETS_A_WEIGHT};
use super::{BrainFile, Diagram, Kind, Leaf, Logic, Word};
use crate::common::params::Param;

/// The way down to a node: which child to take at each level. The root's is empty.
pub type Path = Vec<usize>;

/// What a transition comes from, if it may be taken in every state.
pub const ANY_STATE: &str = "any";

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub name: String,
    pub about: String,
    pub params: Vec<OwnValue>,
    pub shape: Shape,
}

/// A parameter that the brain sets for itself.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnValue {
    pub name: &'static str,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Tree(Node),
    Machine(Machine),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// A leaf holds its word, or its expression.
    pub kind: Kind<String>,
    pub name: Option<String>,
    pub off: bool,
    /// This counts only under a utility selector, and `tickets` only under a random one.
    pub score: String,
    pub tickets: u32,
    pub children: Vec<Self>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Machine {
    pub start: String,
    pub transitions: Vec<Transition>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub from: String,
    pub when: String,
    pub to: String,
}

impl Blueprint {
    /// `None` for a brain of rules. Each use of a subtree becomes a copy of it, which means the same.
    pub fn of(brain: &BrainFile, leaves: &[Leaf], declared: &[Param]) -> Option<Self> {
        let shape = match &brain.logic {
            Logic::Tree(outline) => Shape::Tree(Node::of(outline, 0, leaves)),
            Logic::Machine(diagram) => Shape::Machine(Machine::of(diagram, leaves)),
            Logic::Rules(_) | Logic::Outside => return None,
        };
        let mut params = Vec::new();
        for own in brain.logic.own_params(declared) {
            if let Some(last) = brain.overrides.iter().rfind(|value| value.param == own.index) {
                params.push(OwnValue {
                    name: own.short_name,
                    value: declared[own.index].show(last.value),
                });
            }
        }
        Some(Self { name: brain.name.to_owned(), about: brain.about.clone(), params, shape })
    }

    pub fn node(&self, path: &[usize]) -> Option<&Node> {
        let Shape::Tree(root) = &self.shape else { return None };
        path.iter().try_fold(root, |node, &child| node.children.get(child))
    }

    fn node_mut(&mut self, path: &[usize]) -> Option<&mut Node> {
        let Shape::Tree(root) = &mut self.shape else { return None };
        path.iter().try_fold(root, |node, &child| node.children.get_mut(child))
    }

    pub fn machine(&self) -> Option<&Machine> {
        if let Shape::Machine(machine) = &self.shape { Some(machine) } else { None }
    }

    /// The path of every node in reading order, which is the order of the X-ray's rows.
    pub fn paths(&self) -> Vec<Path> {
        let mut paths = Vec::new();
        let mut waiting = vec![Path::new()];
        while let Some(path) = waiting.pop() {
            let Some(node) = self.node(&path) else { break };
            waiting.extend((0..node.children.len()).rev().map(|child| below(&path, child)));
            paths.push(path);
        }
        paths
    }
}

/// The path of a child of the node at `path`.
pub fn below(path: &[usize], child: usize) -> Path {
    [path, &[child]].concat()
}

impl Node {
    pub fn leaf(word: &str) -> Self {
        Self::group(Kind::Leaf(word.to_owned()), Vec::new())
    }

    pub fn group(kind: Kind<String>, children: Vec<Self>) -> Self {
        Self {
            kind,
            name: None,
            off: false,
            score: "1".into(),
            tickets: TICKETS_A_WEIGHT,
            children,
        }
    }

    fn of(outline: &Outline, index: usize, leaves: &[Leaf]) -> Self {
        let row = &outline.rows()[index];
        let text = |expression: usize| outline.expressions()[expression].text();
        let kind = match row.kind {
            Kind::Leaf(Word::Leaf(leaf)) => Kind::Leaf(leaves[leaf].name.to_owned()),
            Kind::Leaf(Word::Expression(expression)) => Kind::Leaf(text(expression)),
            Kind::Selector => Kind::Selector,
            Kind::Sequence => Kind::Sequence,
            Kind::MemorySelector => Kind::MemorySelector,
            Kind::MemorySequence => Kind::MemorySequence,
            Kind::RandomSelector => Kind::RandomSelector,
            Kind::UtilitySelector => Kind::UtilitySelector,
            Kind::Parallel(need) => Kind::Parallel(need),
            Kind::Invert => Kind::Invert,
            Kind::Cooldown(time) => Kind::Cooldown(time),
            Kind::Timeout(time) => Kind::Timeout(time),
            Kind::Repeat(times) => Kind::Repeat(times),
        };
        Self {
            kind,
            name: row.is_named.then(|| row.label.clone()),
            off: row.off,
            score: row.score.map_or("1".into(), text),
            tickets: row.tickets,
            children: outline
                .children(index)
                .map(|child| Self::of(outline, child, leaves))
                .collect(),
        }
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Leaf(word) = &self.kind { Some(word) } else { None }
    }

    /// Whether it is of a kind that has exactly one child.
    pub fn is_decorator(&self) -> bool {
        matches!(self.kind, Kind::Invert | Kind::Cooldown(_) | Kind::Timeout(_) | Kind::Repeat(_))
    }

    /// Whether it is of a kind that has any number of children.
    pub fn is_composite(&self) -> bool {
        self.word().is_none() && !self.is_decorator()
    }
}

impl Machine {
    fn of(diagram: &Diagram, leaves: &[Leaf]) -> Self {
        let mut transitions = Vec::new();
        for transition in &diagram.transitions {
            transitions.push(Transition {
                from: transition.from.map_or(ANY_STATE, |from| leaves[from].name).to_owned(),
                when: diagram.text_of(transition.when, leaves),
                to: leaves[transition.to].name.to_owned(),
            });
        }
        Self { start: leaves[diagram.start].name.to_owned(), transitions }
    }

    /// Each state that it names, with the start first.
    pub fn states(&self) -> Vec<&str> {
        let mut states = vec![self.start.as_str()];
        for transition in &self.transitions {
            for state in [transition.from.as_str(), &transition.to] {
                if state != ANY_STATE && !states.contains(&state) {
                    states.push(state);
                }
            }
        }
        states
    }
}
