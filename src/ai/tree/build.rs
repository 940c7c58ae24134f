//! Checking a tree, and flattening it into jumps.
//!
//! Selectors, sequences and inverters hold no state: all they do is choose what runs next. So
//! that choice is made once, here, just as a compiler turns `a && b || c` into jumps. Each other
//! node learns where to go on success and on failure, and a tick hops from leaf to leaf.

use super::Node;

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 10_000;

/// A node's id, or one of the values below.
pub(super) type Jump = u16;
pub(super) const FAILED: Jump = Jump::MAX - 2;
pub(super) const SUCCEEDED: Jump = Jump::MAX - 1;
pub(super) const NOWHERE: Jump = Jump::MAX;

/// Why a [`Node`] cannot be built into a [`Tree`], or a tree cannot be ticked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The node with this id is a selector, sequence or parallel with nothing under it.
    #[error("node {0} has no children")]
    Childless(usize),
    /// The node with this id is a repeat of zero, a parallel needing none or too many, or has a weight of zero.
    #[error("node {0} has a count that it cannot meet")]
    BadCount(usize),
    /// Nodes are nested too deep.
    #[error("the tree is more than {MAX_DEPTH} deep")]
    TooDeep,
    /// There are too many nodes.
    #[error("the tree has more than {MAX_NODES} nodes")]
    TooLarge,
    /// No subtree has been given this name.
    #[error("there is no subtree called `{0}`")]
    UnknownSubtree(String),
    /// This subtree holds itself.
    #[error("the subtree `{0}` holds itself")]
    CircularSubtree(String),
    /// The memory is of a tree with another shape.
    #[error("the memory is of another tree")]
    ForeignMemory,
}

/// What a node of a built tree does. [`Node`] explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is explained once, in `Node`")]
pub enum Kind<L> {
    Leaf(L),
    Selector,
    Sequence,
    MemorySelector,
    MemorySequence,
    RandomSelector,
    UtilitySelector,
    Parallel(u32),
    Invert,
    Cooldown(u32),
    Timeout(u32),
    Repeat(u32),
}

/// One node of a built tree, for a debugger to show.
#[derive(Debug)]
#[non_exhaustive]
pub struct Built<'a, L> {
    /// What it does.
    pub kind: &'a Kind<L>,
    /// That given by [`Node::named`], or that of the subtree whose root it is.
    pub name: Option<&'a str>,
    /// Their ids, in order.
    pub children: &'a [usize],
}

/// All that a tick needs to know of most nodes.
#[derive(Clone, Debug)]
pub(super) struct Step<L> {
    pub kind: Kind<L>,
    pub on_failure: Jump,
    pub on_success: Jump,
}

/// A node's place in the tree.
#[derive(Clone, Debug)]
pub(super) struct Place<L> {
    pub name: Option<String>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The first step taken when this node is ticked.
    pub entry: Jump,
    /// For the child of a random selector, and for that of a utility selector.
    pub weight: u32,
    pub score: Option<L>,
}

/// A checked tree, ready to tick. To save one, save the [`Node`] that it was built from.
///
/// A node's id is its place in reading order: the root is 0, and a parent precedes its children.
#[derive(Clone, Debug)]
pub struct Tree<L> {
    pub(super) steps: Vec<Step<L>>,
    pub(super) places: Vec<Place<L>>,
    /// The root's entry.
    pub(super) start: Jump,
    /// A checksum of its shape, by which it knows its own memories.
    pub(super) shape: u32,
}

/// What building needs to know besides the node in hand.
struct Site<'a, L> {
    /// Gives a copy of the subtree that has some name.
    subtree: &'a dyn Fn(&str) -> Option<Node<L>>,
    /// The subtrees that the node is inside.
    inside: Vec<String>,
}

impl<L> Tree<L> {
    /// Builds a tree of at most 10,000 nodes, at most 64 deep.
    pub fn new(root: Node<L>) -> Result<Self, TreeError> {
        Self::build(root, &|_| None)
    }

    /// The same, where a [`Node::Subtree`] may name one of `subtrees`. Each use is a copy, with ids and
    /// state of its own.
    pub fn with_subtrees<'a, Name: AsRef<str>>(
        root: Node<L>,
        subtrees: impl IntoIterator<Item = (Name, &'a Node<L>)>,
    ) -> Result<Self, TreeError>
    where
        L: Clone + 'a,
    {
        let subtrees: Vec<_> = subtrees.into_iter().collect();
        Self::build(root, &|wanted| {
            let &(_, node) = subtrees.iter().find(|(name, _)| name.as_ref() == wanted)?;
            Some(node.clone())
        })
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.steps.len()
    }

    /// The node that has this id.
    pub fn node(&self, id: usize) -> Option<Built<'_, L>> {
        let place = self.places.get(id)?;
        let name = place.name.as_deref();
        Some(Built { kind: &self.steps[id].kind, name, children: &place.children })
    }

    fn build(root: Node<L>, subtree: &dyn Fn(&str) -> Option<Node<L>>) -> Result<Self, TreeError> {
        let mut tree = Self { steps: Vec::new(), places: Vec::new(), start: 0, shape: 0 };
        tree.add(root, None, 1, &mut Site { subtree, inside: Vec::new() })?;
        tree.start = tree.link(0, SUCCEEDED, FAILED);
        for (step, place) in tree.steps.iter().zip(&tree.places) {
            for word in [step.kind.number(), place.children.len() as u32] {
                // One step of the FNV-1a hash.
                tree.shape = (tree.shape ^ word).wrapping_mul(16_777_619);
            }
        }
        Ok(tree)
    }

    /// Adds a node and all below it, and returns its id.
    fn add(
        &mut self,
        mut node: Node<L>,
        parent: Option<usize>,
        depth: usize,
        site: &mut Site<L>,
    ) -> Result<usize, TreeError> {
        let id = self.steps.len();
        if depth > MAX_DEPTH {
            return Err(TreeError::TooDeep);
        } else if id == MAX_NODES {
            return Err(TreeError::TooLarge);
        }

        let outer_subtrees = site.inside.len();
        let mut name = None;
        let (kind, children) = loop {
            node = match take_apart(node) {
                Parts::Node(kind, children) => break (kind, children),
                Parts::Named(own_name, child) => {
                    name.get_or_insert(own_name);
                    child
                }
                Parts::Subtree(own_name) => {
                    name.get_or_insert_with(|| own_name.clone());
                    site.open(own_name)?
                }
            };
        };
        match kind {
            Kind::Leaf(_) => {}
            _ if children.is_empty() => return Err(TreeError::Childless(id)),
            Kind::Repeat(0) | Kind::Parallel(0) => return Err(TreeError::BadCount(id)),
            Kind::Parallel(needed) if needed as usize > children.len() => {
                return Err(TreeError::BadCount(id));
            }
            _ => {}
        }

        self.steps.push(Step { kind, on_failure: FAILED, on_success: SUCCEEDED });
        let place =
            Place { name, parent, children: Vec::new(), entry: NOWHERE, weight: 1, score: None };
        self.places.push(place);
        for Child { node, weight, score } in children {
            let child = self.add(node, Some(id), depth + 1, site)?;
            if weight == 0 {
                return Err(TreeError::BadCount(child));
            }
            self.places[child].weight = weight;
            self.places[child].score = score;
            self.places[id].children.push(child);
        }
        site.inside.truncate(outer_subtrees);
        Ok(id)
    }

    /// Points node `id` at what follows it, and returns its entry.
    fn link(&mut self, id: usize, on_success: Jump, on_failure: Jump) -> Jump {
        // Going from the last child to the first, each child's successor has been linked already.
        let last_first = self.places[id].children.clone().into_iter().rev();
        let entry = match self.steps[id].kind {
            Kind::Selector => {
                last_first.fold(on_failure, |next, child| self.link(child, on_success, next))
            }
            Kind::Sequence => {
                last_first.fold(on_success, |next, child| self.link(child, next, on_failure))
            }
            Kind::Invert => self.link(id + 1, on_failure, on_success),
            _ => {
                // A node with state ticks each child as a little tree of its own.
                for child in last_first {
                    self.link(child, SUCCEEDED, FAILED);
                }
                self.steps[id].on_failure = on_failure;
                self.steps[id].on_success = on_success;
                id as Jump
            }
        };
        self.places[id].entry = entry;
        entry
    }
}

impl<L> Site<'_, L> {
    fn open(&mut self, name: String) -> Result<Node<L>, TreeError> {
        if self.inside.contains(&name) {
            return Err(TreeError::CircularSubtree(name));
        }
        let Some(node) = (self.subtree)(&name) else { return Err(TreeError::UnknownSubtree(name)) };
        self.inside.push(name);
        Ok(node)
    }
}

impl<L> Kind<L> {
    /// Which variant it is, in a way that is the same on every platform.
    fn number(&self) -> u32 {
        match self {
            Self::Leaf(_) => 1,
            Self::Selector => 2,
            Self::Sequence => 3,
            Self::MemorySelector => 4,
            Self::MemorySequence => 5,
            Self::RandomSelector => 6,
            Self::UtilitySelector => 7,
            Self::Parallel(_) => 8,
            Self::Invert => 9,
            Self::Cooldown(_) => 10,
            Self::Timeout(_) => 11,
            Self::Repeat(_) => 12,
        }
    }
}

struct Child<L> {
    node: Node<L>,
    weight: u32,
    score: Option<L>,
}

enum Parts<L> {
    Node(Kind<L>, Vec<Child<L>>),
    Named(String, Node<L>),
    Subtree(String),
}

fn take_apart<L>(node: Node<L>) -> Parts<L> {
    let plain = |node| Child { node, weight: 1, score: None };
    let many =
        |kind, nodes: Vec<Node<L>>| Parts::Node(kind, nodes.into_iter().map(plain).collect());
    match node {
        Node::Leaf(leaf) => many(Kind::Leaf(leaf), Vec::new()),
        Node::Selector(children) => many(Kind::Selector, children),
        Node::Sequence(children) => many(Kind::Sequence, children),
        Node::MemorySelector(children) => many(Kind::MemorySelector, children),
        Node::MemorySequence(children) => many(Kind::MemorySequence, children),
        Node::RandomSelector(children) => {
            let children =
                children.into_iter().map(|one| Child { weight: one.weight, ..plain(one.child) });
            Parts::Node(Kind::RandomSelector, children.collect())
        }
        Node::UtilitySelector(children) => {
            let children = children
                .into_iter()
                .map(|one| Child { score: Some(one.score), ..plain(one.child) });
            Parts::Node(Kind::UtilitySelector, children.collect())
        }
        Node::Parallel { needed, children } => many(Kind::Parallel(needed), children),
        Node::Invert(child) => many(Kind::Invert, vec![*child]),
        Node::Cooldown { time, child } => many(Kind::Cooldown(time), vec![*child]),
        Node::Timeout { time, child } => many(Kind::Timeout(time), vec![*child]),
        Node::Repeat { times, child } => many(Kind::Repeat(times), vec![*child]),
        Node::Named { name, child } => Parts::Named(name, *child),
        Node::Subtree(name) => Parts::Subtree(name),
    }
}
