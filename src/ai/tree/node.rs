//! Describing a tree, in code or in a file.

/// A node and everything below it. `L` is your own type of leaf, which may be anything.
///
/// Times are on the clock given to [`Tree::tick`](super::Tree::tick). With the feature `serde`, a node
/// reads from JSON such as `{"sequence": [{"leaf": "FoxNear"}, {"subtree": "run away"}]}`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub enum Node<L> {
    /// A condition or an action.
    Leaf(L),
    /// Tries children until one does not fail. It starts from the first on every tick, so a more
    /// urgent child takes over from a running one. Some books call it a fallback.
    Selector(Vec<Self>),
    /// Runs children until one does not succeed. It starts from the first on every tick, so a
    /// condition goes on guarding the action after it.
    Sequence(Vec<Self>),
    /// A selector that resumes at its running child.
    MemorySelector(Vec<Self>),
    /// A sequence that resumes at its running child.
    MemorySequence(Vec<Self>),
    /// A selector that draws its children by lot, and resumes at its running child.
    RandomSelector(Vec<Weighted<L>>),
    /// A selector that scores its children on every tick, and tries them from the best down. It skips
    /// any whose score is not above [0](super::Actions::VETO_SCORE). Of equals, the running child goes first.
    UtilitySelector(Vec<Scored<L>>),
    /// Ticks every unfinished child.
    Parallel {
        /// It succeeds once this many have, and fails once they cannot.
        needed: u32,
        /// They are ticked in order.
        children: Vec<Self>,
    },
    /// Swaps success and failure.
    Invert(Box<Self>),
    /// After its child succeeds, fails for a time without asking it.
    Cooldown {
        /// How long.
        time: u32,
        /// What it guards.
        child: Box<Self>,
    },
    /// Halts its child and fails, once the child has been running for a time.
    Timeout {
        /// How long.
        time: u32,
        /// What it guards.
        child: Box<Self>,
    },
    /// Succeeds once its child has so many times, at one run a tick. Fails if the child does.
    Repeat {
        /// How many.
        times: u32,
        /// What it repeats.
        child: Box<Self>,
    },
    /// Gives its child a name for debuggers to show. It is not a node of its own.
    Named {
        /// Any text.
        name: String,
        /// What is named.
        child: Box<Self>,
    },
    /// Stands for one of those given to [`Tree::with_subtrees`](super::Tree::with_subtrees).
    Subtree(String),
}

/// A child of a random selector.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Weighted<L> {
    /// Its number of tickets in the draw, which must be at least 1.
    pub weight: u32,
    /// What is tried.
    pub child: Node<L>,
}

/// A child of a utility selector.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Scored<L> {
    /// The leaf that the bot is asked to [score](super::Actions::score).
    pub score: L,
    /// What is tried.
    pub child: Node<L>,
}

impl<L> Node<L> {
    /// See [`Node::Leaf`].
    pub fn leaf(leaf: L) -> Self {
        Self::Leaf(leaf)
    }

    /// See [`Node::Selector`].
    #[doc(alias = "fallback")]
    pub fn selector(children: impl IntoIterator<Item = Self>) -> Self {
        Self::Selector(children.into_iter().collect())
    }

    /// See [`Node::Sequence`].
    pub fn sequence(children: impl IntoIterator<Item = Self>) -> Self {
        Self::Sequence(children.into_iter().collect())
    }

    /// See [`Node::MemorySelector`].
    pub fn memory_selector(children: impl IntoIterator<Item = Self>) -> Self {
        Self::MemorySelector(children.into_iter().collect())
    }

    /// See [`Node::MemorySequence`].
    pub fn memory_sequence(children: impl IntoIterator<Item = Self>) -> Self {
        Self::MemorySequence(children.into_iter().collect())
    }

    /// See [`Node::RandomSelector`]. Each child comes after its weight.
    pub fn random_selector(children: impl IntoIterator<Item = (u32, Self)>) -> Self {
        let weighted = children.into_iter().map(|(weight, child)| Weighted { weight, child });
        Self::RandomSelector(weighted.collect())
    }

    /// See [`Node::UtilitySelector`]. Each child comes after the leaf that scores it.
    pub fn utility_selector(children: impl IntoIterator<Item = (L, Self)>) -> Self {
        let scored = children.into_iter().map(|(score, child)| Scored { score, child });
        Self::UtilitySelector(scored.collect())
    }

    /// See [`Node::Parallel`].
    pub fn parallel(needed: u32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::Parallel { needed, children: children.into_iter().collect() }
    }

    /// See [`Node::Subtree`].
    pub fn subtree(name: impl Into<String>) -> Self {
        Self::Subtree(name.into())
    }

    /// Puts this node under a [`Node::Invert`].
    #[must_use]
    pub fn invert(self) -> Self {
        Self::Invert(Box::new(self))
    }

    /// Puts this node under a [`Node::Cooldown`].
    #[must_use]
    pub fn cooldown(self, time: u32) -> Self {
        Self::Cooldown { time, child: Box::new(self) }
    }

    /// Puts this node under a [`Node::Timeout`].
    #[must_use]
    pub fn timeout(self, time: u32) -> Self {
        Self::Timeout { time, child: Box::new(self) }
    }

    /// Puts this node under a [`Node::Repeat`].
    #[must_use]
    pub fn repeat(self, times: u32) -> Self {
        Self::Repeat { times, child: Box::new(self) }
    }

    /// See [`Node::Named`].
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self::Named { name: name.into(), child: Box::new(self) }
    }
}
