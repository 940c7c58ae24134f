//! Best-first search that can stop and go on. `plain` has the same idea with nothing in the way.

use super::open::Open;
use super::query::Order;
use super::records::{Record, Records};
use super::{Cost, Graph, Path, Query};
use crate::ai::Invalid;

use std::hash::Hash;

const BAD_STEP: Invalid = Invalid {
    what: "the cost of each step",
    must_be: "a number from 0, with a sum that its type can hold",
};
const BAD_HEURISTIC: Invalid =
    Invalid { what: "a heuristic", must_be: "a number from 0, with a sum that its type can hold" };

/// How far a search has got.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress<N, C> {
    /// Its budget has run out. Advance it again.
    Searching,
    /// It has reached a goal. Advancing it again finds the next one.
    Found(Path<N, C>),
    /// It has tried every node that can be reached.
    NoPath,
}

/// What an observer is told: a node has joined the open set, been reached more cheaply, or been closed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit<'a, N, C> {
    /// Which node.
    pub node: &'a N,
    /// Where the best way so far comes from. A start is its own parent.
    pub parent: &'a N,
    /// The cost of that way, which textbooks call g.
    pub cost_so_far: C,
    /// The estimate of what is left, which they call h.
    pub heuristic: C,
    /// Whether it is about to be expanded.
    pub is_closed: bool,
}

/// Room to search in, which serves any number of queries, one after another.
#[derive(Clone, Debug)]
pub struct Search<N, C: Cost> {
    records: Records<N, C>,
    /// A node whose cost falls is added again, and its old entry is skipped when that comes up.
    open: Open<C>,
    /// The node whose turn had come when the budget ran out.
    waiting: Option<u32>,
    /// Breadth-first search needs no heap, since the records are in the order that it wants.
    next_oldest: u32,
    /// A goal that has been reported, and not yet expanded.
    last_goal: Option<u32>,
    expanded: usize,
}

impl<N: Clone + Eq + Hash, C: Cost> Default for Search<N, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<N: Clone + Eq + Hash, C: Cost> Search<N, C> {
    /// One with nothing to do yet.
    pub fn new() -> Self {
        Self {
            records: Records::new(),
            open: Open::new(),
            waiting: None,
            next_oldest: 0,
            last_goal: None,
            expanded: 0,
        }
    }

    /// Searches to the end. On a graph that has no end, use [`advance`](Self::advance).
    pub fn find(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        from: N,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
    ) -> Result<Option<Path<N, C>>, Invalid> {
        self.start(graph, [from], query)?;
        Ok(match self.advance(graph, query, usize::MAX)? {
            Progress::Found(path) => Some(path),
            Progress::Searching | Progress::NoPath => None,
        })
    }

    /// Forgets the last query, and begins one that may set out from any of `starts`.
    pub fn start(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        starts: impl IntoIterator<Item = N>,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
    ) -> Result<(), Invalid> {
        self.records.clear();
        self.open.clear();
        self.waiting = None;
        self.next_oldest = 0;
        self.last_goal = None;
        self.expanded = 0;
        for node in starts {
            let own_id = self.records.list.len() as u32;
            self.reach(graph, query, node, own_id, C::ZERO, &mut |_| {})?;
        }
        Ok(())
    }

    /// Expands at most `budget` nodes. Give it the graph and the query that it was started with.
    pub fn advance(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
        budget: usize,
    ) -> Result<Progress<N, C>, Invalid> {
        self.advance_observed(graph, query, budget, |_| {})
    }

    /// As [`advance`](Self::advance), telling `observer` of each change to the open and closed sets.
    pub fn advance_observed(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
        mut budget: usize,
        mut observer: impl FnMut(Visit<N, C>),
    ) -> Result<Progress<N, C>, Invalid> {
        if let Some(goal) = self.last_goal.take() {
            self.expand(graph, query, goal, &mut observer)?;
        }
        while let Some(id) = self.waiting.take().or_else(|| self.next_open(query.order)) {
            if budget == 0 {
                self.waiting = Some(id);
                return Ok(Progress::Searching);
            }
            budget -= 1;
            self.expanded += 1;
            self.records.list[id as usize].is_closed = true;
            self.tell(id, &mut observer);
            if (query.is_goal)(&self.records.list[id as usize].node) {
                self.last_goal = Some(id);
                return Ok(Progress::Found(self.path_to_record(id)));
            }
            self.expand(graph, query, id, &mut observer)?;
        }
        Ok(Progress::NoPath)
    }

    /// How many nodes have been taken from the open set since it was started.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// Every node that has been reached. After a Dijkstra search with no goal, this is a Dijkstra map.
    pub fn visits(&self) -> impl Iterator<Item = Visit<'_, N, C>> {
        (0..self.records.list.len() as u32).map(|id| self.visit(id))
    }

    /// The best way so far to a node, if it has been reached.
    pub fn path_to(&self, graph: &impl Graph<Node = N>, node: &N) -> Option<Path<N, C>> {
        self.records.find(graph, node).map(|id| self.path_to_record(id))
    }

    /// The open node whose turn it is.
    #[inline(always)]
    fn next_open(&mut self, order: Order) -> Option<u32> {
        if order == Order::Oldest {
            while self.records.list.get(self.next_oldest as usize)?.is_closed {
                self.next_oldest += 1;
            }
            return Some(self.next_oldest);
        }
        loop {
            let id = self.open.pop()?;
            if !self.records.list[id as usize].is_closed {
                return Some(id);
            }
        }
    }

    #[inline(always)]
    fn expand(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
        id: u32,
        observer: &mut impl FnMut(Visit<N, C>),
    ) -> Result<(), Invalid> {
        let record = &self.records.list[id as usize];
        let node = record.node.clone();
        let cost_so_far = record.cost_so_far;
        let mut result = Ok(());
        graph.neighbours(
            &node,
            #[inline(always)]
            |next, step| match cost_so_far.plus(step) {
                Some(cost) => {
                    if let Err(error) = self.reach(graph, query, next, id, cost, observer) {
                        result = Err(error);
                    }
                }
                None if step == C::INFINITE => {}
                None => result = Err(BAD_STEP),
            },
        );
        result
    }

    /// Opens a node, if this is the first way to it or a cheaper one.
    #[inline(always)]
    fn reach(
        &mut self,
        graph: &impl Graph<Node = N, Cost = C>,
        query: &Query<impl Fn(&N) -> bool, impl Fn(&N) -> C>,
        node: N,
        parent: u32,
        cost_so_far: C,
        observer: &mut impl FnMut(Visit<N, C>),
    ) -> Result<(), Invalid> {
        let found = self.records.find(graph, &node);
        let id = match found {
            Some(id) => {
                let known = &mut self.records.list[id as usize];
                // The other orders take no notice of cost, so for them the first way stands.
                if cost_so_far >= known.cost_so_far || query.order != Order::LeastTotal {
                    return Ok(());
                }
                // Even a closed node opens again, which a heuristic that is not consistent needs.
                known.parent = parent;
                known.cost_so_far = cost_so_far;
                known.is_closed = false;
                id
            }
            None => {
                let heuristic = (query.heuristic)(&node);
                if heuristic == C::INFINITE {
                    return Ok(());
                }
                let record = Record { node, parent, cost_so_far, heuristic, is_closed: false };
                self.records.add(graph, record)?
            }
        };
        if query.order != Order::Oldest {
            let behind = if query.order == Order::LeastTotal { cost_so_far } else { C::ZERO };
            let heuristic = self.records.list[id as usize].heuristic;
            let priority = behind.plus(heuristic).ok_or(BAD_HEURISTIC)?;
            self.open.push(id, priority, found.is_none());
        }
        self.tell(id, observer);
        Ok(())
    }

    #[inline(always)]
    fn tell(&self, id: u32, observer: &mut impl FnMut(Visit<N, C>)) {
        // With no bounds check that could panic, nothing is left of this when nobody is observing.
        if let Some(record) = self.records.list.get(id as usize)
            && let Some(parent) = self.records.list.get(record.parent as usize)
        {
            observer(Visit::new(record, parent));
        }
    }

    fn visit(&self, id: u32) -> Visit<'_, N, C> {
        let record = &self.records.list[id as usize];
        Visit::new(record, &self.records.list[record.parent as usize])
    }

    fn path_to_record(&self, end: u32) -> Path<N, C> {
        let list = &self.records.list;
        let parent = |&id: &u32| Some(list[id as usize].parent).filter(|&parent| parent != id);
        let back_to_start = std::iter::successors(Some(end), parent);
        let mut nodes = Vec::with_capacity(back_to_start.clone().count());
        nodes.extend(back_to_start.map(|id| list[id as usize].node.clone()));
        nodes.reverse();
        Path { nodes, cost: list[end as usize].cost_so_far }
    }
}

impl<'a, N, C: Copy> Visit<'a, N, C> {
    fn new(record: &'a Record<N, C>, parent: &'a Record<N, C>) -> Self {
        Self {
            node: &record.node,
            parent: &parent.node,
            cost_so_far: record.cost_so_far,
            heuristic: record.heuristic,
            is_closed: record.is_closed,
        }
    }
}
