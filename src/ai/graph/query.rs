//! What a search is looking for, and in what order it looks.

use super::Cost;

/// Which open node is expanded next. This is all that the searches differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// The one with the least cost so far plus heuristic.
    LeastTotal,
    /// The one with the least heuristic.
    LeastHeuristic,
    /// The one that has waited longest.
    Oldest,
}

/// A test for goals, and a way of choosing which node to try next. Any number of nodes may be goals.
#[derive(Clone, Copy)]
pub struct Query<G = (), H = ()> {
    pub(super) is_goal: G,
    pub(super) heuristic: H,
    pub(super) order: Order,
}

impl Query {
    /// A\*. `heuristic` estimates the cost from a node to its nearest goal. If it never says too much,
    /// the path is the cheapest, and the nearer that it is to the truth, the fewer nodes are tried.
    #[doc(alias = "A*", alias = "a_star")]
    pub fn astar<N, C, G, H>(is_goal: G, heuristic: H) -> Query<G, H>
    where
        G: Fn(&N) -> bool,
        H: Fn(&N) -> C,
    {
        Query { is_goal, heuristic, order: Order::LeastTotal }
    }

    /// A\* to whichever of `goals` is cheapest to reach. `distance` is the heuristic between two nodes.
    pub fn nearest_of<N: PartialEq, C: Cost>(
        goals: &[N],
        distance: impl Fn(&N, &N) -> C,
    ) -> Query<impl Fn(&N) -> bool, impl Fn(&N) -> C> {
        let to_nearest = move |node: &N| {
            let mut least = C::INFINITE;
            for goal in goals {
                let estimate = distance(node, goal);
                // One that is not a number is passed on, for the search to refuse.
                match estimate.partial_cmp(&least) {
                    None => return estimate,
                    Some(order) if order.is_lt() => least = estimate,
                    Some(_) => {}
                }
            }
            least
        };
        Self::astar(move |node: &N| goals.contains(node), to_nearest)
    }

    /// Dijkstra's search, which is A\* with a heuristic of zero. Its path is always the cheapest.
    pub fn dijkstra<N, C: Cost, G: Fn(&N) -> bool>(
        is_goal: G,
    ) -> Query<G, impl Fn(&N) -> C + Copy> {
        Query { is_goal, heuristic: |_: &N| C::ZERO, order: Order::LeastTotal }
    }

    /// Breadth-first search. Its path has the fewest steps, whatever they cost.
    #[doc(alias = "BFS")]
    pub fn breadth_first<N, C: Cost, G: Fn(&N) -> bool>(
        is_goal: G,
    ) -> Query<G, impl Fn(&N) -> C + Copy> {
        Query { is_goal, heuristic: |_: &N| C::ZERO, order: Order::Oldest }
    }

    /// Greedy best-first search, which heeds only the heuristic. It is quick, and its path can be poor.
    pub fn greedy<N, C, G, H>(is_goal: G, heuristic: H) -> Query<G, H>
    where
        G: Fn(&N) -> bool,
        H: Fn(&N) -> C,
    {
        Query { is_goal, heuristic, order: Order::LeastHeuristic }
    }
}

impl<G, H> Query<G, H> {
    /// The same query, but breadth-first. It has the same type, which `breadth_first` would not.
    pub(in crate::ai) fn oldest_first(self) -> Self {
        Self { order: Order::Oldest, ..self }
    }
}
