//! Describing a tree.

/// What a node does. Times are on the clock given to [`Tree::tick`](super::Tree::tick).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind<L> {
    /// A condition or an action.
    Leaf(L),
    /// Tries children until one does not fail. It starts from the first on every tick, so a more
    /// urgent child takes over from a running one.
    Selector,
    /// Runs children until one does not succeed. It starts from the first on every tick, so a
    /// condition goes on guarding the action after it.
    Sequence,
    /// A selector that resumes at its running child.
    MemorySelector,
    /// A sequence that resumes at its running child.
    MemorySequence,
    /// Ticks every unfinished child. Succeeds once this many have, and fails once they cannot.
    Parallel(u32),
    /// Swaps success and failure.
    Invert,
    /// After its child succeeds, fails for this long without asking it.
    Cooldown(u32),
    /// Halts its child and fails, once the child has been running for this long.
    Timeout(u32),
    /// Succeeds once its child has this many times, at one run a tick. Fails if the child does.
    Repeat(u32),
}

/// A node and everything below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node<L> {
    pub(super) kind: Kind<L>,
    pub(super) name: Option<String>,
    pub(super) children: Vec<Self>,
}

impl<L> Node<L> {
    fn new(kind: Kind<L>, children: impl IntoIterator<Item = Self>) -> Self {
        Self { kind, name: None, children: children.into_iter().collect() }
    }

    /// See [`Kind::Leaf`].
    pub fn leaf(leaf: L) -> Self {
        Self::new(Kind::Leaf(leaf), [])
    }

    /// See [`Kind::Selector`].
    pub fn selector(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::Selector, children)
    }

    /// See [`Kind::Sequence`].
    pub fn sequence(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::Sequence, children)
    }

    /// See [`Kind::MemorySelector`].
    pub fn memory_selector(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::MemorySelector, children)
    }

    /// See [`Kind::MemorySequence`].
    pub fn memory_sequence(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::MemorySequence, children)
    }

    /// See [`Kind::Parallel`].
    pub fn parallel(needed: u32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::Parallel(needed), children)
    }

    /// Puts this node under a [`Kind::Invert`].
    #[must_use]
    pub fn invert(self) -> Self {
        Self::new(Kind::Invert, [self])
    }

    /// Puts this node under a [`Kind::Cooldown`].
    #[must_use]
    pub fn cooldown(self, time: u32) -> Self {
        Self::new(Kind::Cooldown(time), [self])
    }

    /// Puts this node under a [`Kind::Timeout`].
    #[must_use]
    pub fn timeout(self, time: u32) -> Self {
        Self::new(Kind::Timeout(time), [self])
    }

    /// Puts this node under a [`Kind::Repeat`].
    #[must_use]
    pub fn repeat(self, times: u32) -> Self {
        Self::new(Kind::Repeat(times), [self])
    }

    /// Gives the node a name for debuggers to show.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}
