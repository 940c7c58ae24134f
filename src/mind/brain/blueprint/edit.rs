//! The changes that can be made to a blueprint.

use super::{Blueprint, Node, Path, Shape, TICKETS_A_WEIGHT, Transition, below};
use crate::common::time::ticks;
use crate::mind::brain::Kind;
use std::mem::{replace, take};

/// Something in a brain that can run, be moved, or be deleted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Node(Path),
    State(String),
    Transition(usize),
}

/// Where in a brain a word, an expression or a number stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// Of a leaf.
    Word(Path),
    /// The seconds, times or need of a node that has one.
    Number(Path),
    Score(Path),
    Weight(Path),
    Start,
    /// Every mention of this state.
    State(String),
    /// Of the transition at this index.
    When(usize),
    To(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Past the sibling above it, or below it. A transition's siblings are those from the same state.
    Up,
    Down,
    /// To the end of the sibling above it.
    In,
    /// To just after its parent.
    Out,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Rename(String),
    Set(Place, String),
    /// Makes a group another kind of group.
    Regroup(Path, Kind<String>),
    /// Puts a new node at this path.
    Insert(Path, Node),
    AddTransition(Transition),
    /// Gives a node one more condition, which must hold before its last step is taken.
    AddCondition(Path, String),
    /// Deletes a node, and if that leaves a group of one, the group too.
    Prune(Path),
    Delete(Part),
    Move(Part, Move),
    /// Switches a node off, or on again.
    Toggle(Path),
    Duplicate(Path),
    /// Puts a node in a new group, of which it is the only child.
    Wrap(Path, Kind<String>),
    /// Puts a group's children in its place.
    Unwrap(Path),
}

impl Blueprint {
    pub fn get(&self, place: &Place) -> Option<String> {
        let transition = |index: usize| self.machine()?.transitions.get(index);
        Some(match place {
            Place::Word(path) => self.node(path)?.word()?.to_owned(),
            Place::Number(path) => self.node(path)?.number()?.1,
            Place::Score(path) => self.node(path)?.score.clone(),
            Place::Weight(path) => self.node(path)?.weight(),
            Place::Start => self.machine()?.start.clone(),
            Place::State(state) => state.clone(),
            &Place::When(index) => transition(index)?.when.clone(),
            &Place::To(index) => transition(index)?.to.clone(),
        })
    }

    /// Makes a change, and gives the part that is then of most interest. It is `None` if the change
    /// cannot be made, and the blueprint should then be thrown away.
    pub fn apply(&mut self, edit: Edit) -> Option<Part> {
        match edit {
            Edit::Rename(name) => {
                self.name = name;
                Some(Part::Node(Path::new()))
            }
            Edit::Set(place, text) => self.set(place, text),
            Edit::AddTransition(transition) => {
                let transitions = self.transitions_mut()?;
                transitions.push(transition);
                Some(Part::Transition(transitions.len() - 1))
            }
            Edit::Delete(Part::Transition(index)) => {
                let transitions = self.transitions_mut().filter(|all| index < all.len())?;
                Some(Part::State(transitions.remove(index).from))
            }
            Edit::Delete(Part::State(state)) => {
                let start = self
                    .machine()
                    .map(|machine| machine.start.clone())
                    .filter(|start| *start != state)?;
                self.transitions_mut()?
                    .retain(|transition| transition.from != state && transition.to != state);
                Some(Part::State(start))
            }
            Edit::Move(Part::Transition(index), way) => self.move_transition(index, way),
            Edit::Move(Part::State(_), _) => None,
            Edit::Delete(Part::Node(path)) => self.delete(&path).map(Part::Node),
            Edit::Move(Part::Node(path), way) => self.move_node(&path, way).map(Part::Node),
            Edit::Regroup(path, kind) => {
                self.node_mut(&path).filter(|node| node.word().is_none())?.regroup(kind);
                Some(Part::Node(path))
            }
            Edit::Insert(path, node) => {
                let (&index, parent) = path.split_last()?;
                self.children_mut(parent)
                    .filter(|children| index <= children.len())?
                    .insert(index, node);
                Some(Part::Node(path))
            }
            Edit::AddCondition(path, condition) => {
                let node = self.node_mut(&path)?;
                if node.kind != Kind::Sequence {
                    node.wrap(Kind::Sequence);
                }
                let index = node.children.len() - 1;
                node.children.insert(index, Node::leaf(&condition));
                Some(Part::Node(below(&path, index)))
            }
            Edit::Prune(path) => {
                let (&index, parent) = path.split_last()?;
                let group =
                    self.node_mut(parent).filter(|group| group.children.len() > index.max(1))?;
                group.children.remove(index);
                if group.children.len() == 1 {
                    group.collapse();
                }
                Some(Part::Node(parent.to_vec()))
            }
            Edit::Toggle(path) => {
                self.node_mut(&path)?.off ^= true;
                Some(Part::Node(path))
            }
            Edit::Duplicate(mut path) => {
                let copy = self.node(&path)?.clone();
                *path.last_mut()? += 1;
                self.apply(Edit::Insert(path, copy))
            }
            Edit::Wrap(path, kind) => {
                self.node_mut(&path)?.wrap(kind);
                Some(Part::Node(path))
            }
            Edit::Unwrap(path) => self.unwrap(path).map(Part::Node),
        }
    }

    fn set(&mut self, place: Place, text: String) -> Option<Part> {
        match place {
            Place::Word(path) => {
                self.node_mut(&path).filter(|node| node.word().is_some())?.kind = Kind::Leaf(text);
                Some(Part::Node(path))
            }
            Place::Number(path) => {
                let number: f32 = text.parse().ok()?;
                match &mut self.node_mut(&path)?.kind {
                    Kind::Parallel(count) | Kind::Repeat(count) => *count = number.round() as u32,
                    Kind::Cooldown(time) | Kind::Timeout(time) => *time = ticks(number),
                    _ => return None,
                }
                Some(Part::Node(path))
            }
            Place::Score(path) => {
                self.node_mut(&path)?.score = text;
                Some(Part::Node(path))
            }
            Place::Weight(path) => {
                let weight: f64 = text.parse().ok()?;
                self.node_mut(&path)?.tickets =
                    (weight * f64::from(TICKETS_A_WEIGHT)).round() as u32;
                Some(Part::Node(path))
            }
            Place::Start => {
                let Shape::Machine(machine) = &mut self.shape else { return None };
                machine.start.clone_from(&text);
                Some(Part::State(text))
            }
            Place::State(old) => {
                let Shape::Machine(machine) = &mut self.shape else { return None };
                let ends =
                    machine.transitions.iter_mut().flat_map(|way| [&mut way.from, &mut way.to]);
                for state in ends.chain([&mut machine.start]).filter(|state| **state == old) {
                    state.clone_from(&text);
                }
                Some(Part::State(text))
            }
            Place::When(index) => {
                self.transitions_mut()?.get_mut(index)?.when = text;
                Some(Part::Transition(index))
            }
            Place::To(index) => {
                self.transitions_mut()?.get_mut(index)?.to = text;
                Some(Part::Transition(index))
            }
        }
    }

    fn transitions_mut(&mut self) -> Option<&mut Vec<Transition>> {
        if let Shape::Machine(machine) = &mut self.shape {
            Some(&mut machine.transitions)
        } else {
            None
        }
    }

    /// The children of a node that can take more of them.
    fn children_mut(&mut self, path: &[usize]) -> Option<&mut Vec<Node>> {
        self.node_mut(path).filter(|node| node.is_composite()).map(|node| &mut node.children)
    }

    /// A group cannot be empty, so it goes with its last child.
    fn delete(&mut self, path: &[usize]) -> Option<Path> {
        let (&index, parent) = path.split_last()?;
        let siblings =
            &mut self.node_mut(parent).filter(|node| index < node.children.len())?.children;
        if siblings.len() == 1 {
            return self.delete(parent);
        }
        siblings.remove(index);
        Some(below(parent, index.min(siblings.len() - 1)))
    }

    fn unwrap(&mut self, path: Path) -> Option<Path> {
        let group = self.node_mut(&path).filter(|node| node.word().is_none())?;
        if group.children.len() == 1 {
            group.collapse();
            return Some(path);
        }
        let children = take(&mut group.children);
        let (&index, parent) = path.split_last()?;
        self.children_mut(parent)?.splice(index..=index, children);
        Some(path)
    }

    fn move_node(&mut self, path: &[usize], way: Move) -> Option<Path> {
        let (&index, parent) = path.split_last()?;
        let siblings = self.children_mut(parent).filter(|siblings| index < siblings.len())?;
        match way {
            Move::Up | Move::Down => {
                let other = if way == Move::Up { index.checked_sub(1)? } else { index + 1 };
                (other < siblings.len()).then(|| siblings.swap(index, other))?;
                Some(below(parent, other))
            }
            Move::In => {
                let group = below(parent, index.checked_sub(1)?);
                let node = siblings.remove(index);
                let children = self.children_mut(&group)?;
                children.push(node);
                Some(below(&group, children.len() - 1))
            }
            Move::Out => {
                let node = (siblings.len() > 1).then(|| siblings.remove(index))?;
                let (&place, grandparent) = parent.split_last()?;
                self.children_mut(grandparent)?.insert(place + 1, node);
                Some(below(grandparent, place + 1))
            }
        }
    }

    fn move_transition(&mut self, index: usize, way: Move) -> Option<Part> {
        let transitions = self.transitions_mut()?;
        let from = &transitions.get(index)?.from;
        let is_sibling = |&other: &usize| transitions[other].from == *from;
        let other = match way {
            Move::Up => (0..index).rfind(is_sibling)?,
            Move::Down => (index + 1..transitions.len()).find(is_sibling)?,
            Move::In | Move::Out => return None,
        };
        transitions.swap(index, other);
        Some(Part::Transition(other))
    }
}

/// In these, a node's name, score and weight stay with its place in the tree.
impl Node {
    fn wrap(&mut self, kind: Kind<String>) {
        let inner = Self::group(replace(&mut self.kind, kind), take(&mut self.children));
        self.children = vec![inner];
    }

    /// Becomes its only child.
    fn collapse(&mut self) {
        let Some(child) = self.children.pop() else { return };
        self.kind = child.kind;
        self.children = child.children;
        self.off |= child.off;
        self.name = self.name.take().or(child.name);
    }

    /// A decorator has room for one child, so several stay together under the old kind.
    fn regroup(&mut self, kind: Kind<String>) {
        let takes_one = Self::group(kind.clone(), Vec::new()).is_decorator();
        if takes_one && self.children.len() > 1 {
            self.wrap(kind);
        } else {
            self.kind = kind;
        }
    }
}
