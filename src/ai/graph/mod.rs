//! A\*, Dijkstra's search and breadth-first search, on any graph.
//!
//! Say how to go from a node to its neighbours, with [`from_fn`] or the trait [`Graph`]. Say what is
//! wanted, with a [`Query`]. A [`Search`] is room to work in: keep one, and later queries allocate
//! only their paths. It can also be [advanced](Search::advance) a few nodes in each frame.
//!
//! [`plain::astar`] is the same search written as in a textbook. Read that first.
//!
//! ```
//! use mindcade::ai::graph::{self, Query, Search};
//!
//! let roads = graph::from_fn(|&town: &&str| match town {
//!     "home" => vec![("bridge", 4), ("ford", 1)],
//!     "ford" => vec![("bridge", 2), ("castle", 9)],
//!     "bridge" => vec![("castle", 3)],
//!     _ => vec![],
//! });
//! let query = Query::dijkstra(|&town| town == "castle");
//! let path = Search::new().find(&roads, "home", &query)?.expect("there is a way");
//! assert_eq!((path.nodes, path.cost), (vec!["home", "ford", "bridge", "castle"], 6u32));
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```
//!
//! See Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost
//! Paths" (1968).

mod cost;
mod heap;
mod open;
pub mod plain;
mod query;
mod records;
mod search;
#[cfg(test)]
mod tests;

pub use cost::Cost;
pub use query::Query;
pub use search::{Progress, Search, Visit};

use std::hash::Hash;
use std::marker::PhantomData;

/// Places, and what it costs to step between them. It need never be stored whole.
pub trait Graph {
    /// A waypoint, a hex, a state of the world: anything that can be told from the others.
    type Node: Clone + Eq + Hash;
    /// `u32`, `u64`, `f32` or `f64`.
    type Cost: Cost;

    /// Calls `edge` with each node that is one step from `node`, and with the cost of that step.
    fn neighbours(&self, node: &Self::Node, edge: impl FnMut(Self::Node, Self::Cost));

    /// If the nodes are numbered from about 0, giving each its own number here saves hashing it.
    fn index(&self, _node: &Self::Node) -> Option<usize> {
        None
    }
}

/// A route, and the sum of its steps.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Path<N, C> {
    /// From the start to the goal, with both.
    pub nodes: Vec<N>,
    /// In the graph's own unit.
    pub cost: C,
}

/// The graph in which `neighbours` lists the steps from a node, each with its cost.
pub fn from_fn<N, C, I>(neighbours: impl Fn(&N) -> I) -> impl Graph<Node = N, Cost = C>
where
    N: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (N, C)>,
{
    FromFn { neighbours, node: PhantomData }
}

struct FromFn<N, F> {
    neighbours: F,
    node: PhantomData<fn(&N)>,
}

impl<N, C, I, F> Graph for FromFn<N, F>
where
    N: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (N, C)>,
    F: Fn(&N) -> I,
{
    type Node = N;
    type Cost = C;

    #[inline(always)]
    fn neighbours(&self, node: &N, mut edge: impl FnMut(N, C)) {
        for (next, cost) in (self.neighbours)(node) {
            edge(next, cost);
        }
    }
}
