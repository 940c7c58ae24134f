//! Checking a tree, and flattening it into jumps.
//!
//! Selectors, sequences and inverters hold no state: all they do is choose what runs next. So
//! that choice is made once, here, just as a compiler turns `a && b || c` into jumps. Each other
//! node learns where to go on success and on failure, and a tick hops from leaf to leaf.

use super::{Kind, Node};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 10_000;

/// A node's id, or one of the values below.
pub(super) type Jump = u16;
pub(super) const FAILED: Jump = Jump::MAX - 2;
pub(super) const SUCCEEDED: Jump = Jump::MAX - 1;
pub(super) const NOWHERE: Jump = Jump::MAX;

/// Why a [`Node`] cannot be built into a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The node with this id is a selector, sequence or parallel with nothing under it.
    #[error("node {0} has no children")]
    Childless(usize),
    /// The node with this id is a repeat of zero, or a parallel needing none or too many.
    #[error("node {0} has a count that it cannot meet")]
    BadCount(usize),
    /// Nodes are nested too deep.
    #[error("the tree is more than {MAX_DEPTH} deep")]
    TooDeep,
    /// There are too many nodes.
    #[error("the tree has more than {MAX_NODES} nodes")]
    TooLarge,
}

/// What a tick needs to know of a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step<L> {
    pub kind: Kind<L>,
    pub on_failure: Jump,
    pub on_success: Jump,
}

/// A node's place in the tree.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub name: Option<String>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The first step taken when this node is ticked.
    pub entry: Jump,
}

/// A checked tree, ready to tick.
///
/// A node's id is its place in reading order: the root is 0, and a parent precedes its children.
#[derive(Clone, Debug)]
pub struct Tree<L> {
    pub(super) steps: Vec<Step<L>>,
    pub(super) places: Vec<Place>,
    /// The root's entry.
    pub(super) start: Jump,
}

impl<L: Copy> Tree<L> {
    /// Builds a tree of at most 10,000 nodes, at most 64 deep.
    pub fn new(root: Node<L>) -> Result<Self, TreeError> {
        let mut tree = Self { steps: Vec::new(), places: Vec::new(), start: 0 };
        tree.add(root, None, 1)?;
        tree.start = tree.link(0, SUCCEEDED, FAILED);
        Ok(tree)
    }

    /// How many nodes there are. The methods that take an id panic unless it is less than this.
    pub fn node_count(&self) -> usize {
        self.steps.len()
    }

    /// What node `id` does.
    pub fn kind(&self, id: usize) -> Kind<L> {
        self.steps[id].kind
    }

    /// The name given to node `id` by [`Node::named`].
    pub fn name(&self, id: usize) -> Option<&str> {
        self.places[id].name.as_deref()
    }

    /// The children of node `id`, in order.
    pub fn children(&self, id: usize) -> &[usize] {
        &self.places[id].children
    }

    fn add(
        &mut self,
        node: Node<L>,
        parent: Option<usize>,
        depth: usize,
    ) -> Result<usize, TreeError> {
        let (id, count) = (self.steps.len(), node.children.len());
        match node.kind {
            _ if depth > MAX_DEPTH => return Err(TreeError::TooDeep),
            _ if id == MAX_NODES => return Err(TreeError::TooLarge),
            Kind::Leaf(_) => {}
            _ if count == 0 => return Err(TreeError::Childless(id)),
            Kind::Repeat(0) | Kind::Parallel(0) => return Err(TreeError::BadCount(id)),
            Kind::Parallel(needed) if needed as usize > count => {
                return Err(TreeError::BadCount(id));
            }
            _ => {}
        }
        self.steps.push(Step { kind: node.kind, on_failure: FAILED, on_success: SUCCEEDED });
        self.places.push(Place { name: node.name, parent, children: Vec::new(), entry: NOWHERE });
        for child in node.children {
            let child = self.add(child, Some(id), depth + 1)?;
            self.places[id].children.push(child);
        }
        Ok(id)
    }

    /// Points node `id` at what follows it, and returns its entry.
    fn link(&mut self, id: usize, on_success: Jump, on_failure: Jump) -> Jump {
        let last_first = self.places[id].children.clone().into_iter().rev();
        let entry = match self.steps[id].kind {
            Kind::Selector => last_first.fold(on_failure, |next, c| self.link(c, on_success, next)),
            Kind::Sequence => last_first.fold(on_success, |next, c| self.link(c, next, on_failure)),
            Kind::Invert => self.link(id + 1, on_failure, on_success),
            kind => {
                // A node with state ticks each child as a little tree of its own.
                for child in last_first {
                    self.link(child, SUCCEEDED, FAILED);
                }
                self.steps[id] = Step { kind, on_failure, on_success };
                id as Jump
            }
        };
        self.places[id].entry = entry;
        entry
    }
}
