//! Best-first search, tuned for tiles. The algorithms differ in `expand` and `jump`.
//!
//! It gives the same costs as `graph::plain::astar`. It is quicker because a tile's record is found
//! by its place, costs are whole numbers, and nothing is cleared between queries.

use super::direction::STRAIGHT;
use super::open::{Open, PLACE_BITS, pack, place};
use super::{Algorithm, Grid, GridGraph, Method, Unsuited, hierarchy};
use crate::ai::graph::{self, Progress};
use bytemuck::Zeroable;
use glam::{IVec2, UVec2};

/// A route, from the start to the goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// Every tile on the way. For Theta\*, only those at which it turns.
    pub points: Vec<UVec2>,
    /// The sum of its steps.
    pub cost: f64,
}

/// What a search knows of one tile, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// The tile.
    pub at: UVec2,
    /// Where the best way so far comes from. The start is its own parent.
    pub parent: UVec2,
    /// The cost of that way.
    pub g: f32,
    /// The guess of what is left, with its weight.
    pub h: f32,
    /// Whether it has just been expanded. If not, it has just been reached, or reached more cheaply.
    pub is_closed: bool,
}

/// What is known of one tile.
#[derive(Clone, Copy, Debug, Zeroable)]
struct Record {
    stamp: u32,
    /// Its cost so far and its parent, packed by `open::pack`. As one `u64`, they would pad a record
    /// from 12 bytes to 16.
    low_half: u32,
    high_half: u32,
}

/// The best way so far to a tile.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub g: u64,
    pub parent: IVec2,
}

/// Room to search in, at 12 bytes a tile, which serves any number of queries on any grids.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The general search serves grids with costs of their own, and the graph of entrances.
    priced: graph::Search<UVec2, f64>,
    entrances: graph::Search<UVec2, f32>,
    records: Vec<Record>,
    /// A tile with this stamp is open, and with the next it is closed. Any other is left from an
    /// earlier query, so nothing need be cleared.
    stamp: u32,
    open: Open,
    expanded: u32,
}

impl Search {
    /// A path, or `None` if there is none.
    pub fn find(
        &mut self,
        grid: &Grid,
        method: Method,
        from: UVec2,
        to: UVec2,
    ) -> Result<Option<Path>, Unsuited> {
        self.find_observed(grid, method, from, to, |_| {})
    }

    /// The same, while `observer` is told of each change to the open and closed sets, in order.
    pub fn find_observed(
        &mut self,
        grid: &Grid,
        method: Method,
        from: UVec2,
        to: UVec2,
        observer: impl FnMut(Node),
    ) -> Result<Option<Path>, Unsuited> {
        method.check(grid)?;
        self.expanded = 0;
        if !grid.tile(from).joins(grid.tile(to)) {
            return Ok(None);
        }
        if method.algorithm == Algorithm::Hierarchical {
            // It does not ask whether the ends are connected, since that is not repaired locally.
            let path = hierarchy::find(&mut self.entrances, grid, [from, to], observer);
            self.expanded = self.entrances.expanded() as u32;
            return Ok(path);
        }
        if !grid.are_connected(from, to) {
            return Ok(None);
        }
        if grid.has_own_costs() {
            return Ok(self.find_with_any_costs(grid, method, [from, to], observer));
        }

        if self.records.len() < grid.tiles.len() || self.stamp > u32::MAX - 4 {
            // `vec!` would write every record. Zeros from the system take no memory until they are used.
            self.records = bytemuck::zeroed_vec(grid.tiles.len());
            self.stamp = 0;
        }
        self.stamp += 2;
        self.open.reset(grid.tiles.len());
        let from = from.as_ivec2();
        let goal = to.as_ivec2();
        let mut query = Query { search: self, grid, method, goal, observer };
        query.reach(from, from, 0, 0);
        match method.algorithm {
            Algorithm::BreadthFirst | Algorithm::Greedy => query.run(Query::expand_once),
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Hierarchical => {
                query.run(Query::expand)
            }
            Algorithm::JumpPoint => query.run(|query, at| query.jump(&grid.stops, at)),
            Algorithm::JumpPointPlus => query.run(|query, at| query.jump(grid.table(), at)),
            Algorithm::Theta => query.run(Query::expand_at_any_angle),
        }
        Ok(Some(query.path()))
    }

    fn find_with_any_costs(
        &mut self,
        grid: &Grid,
        method: Method,
        [from, to]: [UVec2; 2],
        mut observer: impl FnMut(Node),
    ) -> Option<Path> {
        let tiles = GridGraph { grid, diagonals: method.diagonals };
        let is_goal = |&tile: &UVec2| tile == to;
        let unit = f64::from(grid.least_cost) / STRAIGHT as f64;
        let heuristic =
            |tile: &UVec2| method.estimate(to.as_ivec2() - tile.as_ivec2()) as f64 * unit;
        let query = match method.algorithm {
            Algorithm::BreadthFirst => graph::Query::astar(is_goal, heuristic).oldest_first(),
            Algorithm::Greedy => graph::Query::greedy(is_goal, heuristic),
            _ => graph::Query::astar(is_goal, heuristic),
        };
        self.priced.start(&tiles, [from], &query).ok()?;
        let tell = |visit: graph::Visit<UVec2, f64>| observer(Node::from_visit(visit));
        let progress = self.priced.advance_observed(&tiles, &query, usize::MAX, tell);
        self.expanded = self.priced.expanded() as u32;
        let Ok(Progress::Found(path)) = progress else { return None };
        Some(Path { points: path.nodes, cost: path.cost })
    }

    /// How many tiles the last query took from the open set.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }
}

pub(super) struct Query<'a, F> {
    search: &'a mut Search,
    pub grid: &'a Grid,
    pub method: Method,
    pub goal: IVec2,
    observer: F,
}

impl<F: FnMut(Node)> Query<'_, F> {
    #[inline(always)]
    fn run(&mut self, expand: impl Fn(&mut Self, IVec2)) {
        while let Some(at) = self.search.open.pop() {
            let stamp = &mut self.search.records[self.grid.index(at)].stamp;
            if *stamp != self.search.stamp {
                continue;
            }
            *stamp += 1;
            self.search.expanded += 1;
            self.tell(at, true);
            if at == self.goal {
                return;
            }
            expand(self, at);
        }
    }

    /// For a tile that has been reached.
    #[inline(always)]
    pub fn record(&self, at: IVec2) -> Reached {
        let record = self.search.records[self.grid.index(at)];
        let word = u64::from(record.high_half) << u32::BITS | u64::from(record.low_half);
        Reached { g: word >> PLACE_BITS, parent: place(word) }
    }

    /// The cost that a way to `at` must beat. A closed tile is never opened again.
    #[inline(always)]
    pub fn cost_to_beat(&self, at: IVec2) -> u64 {
        let stamp = self.search.records[self.grid.index(at)].stamp;
        let g = self.record(at).g;
        let if_reached = if stamp == self.search.stamp { g } else { 0 };
        if stamp < self.search.stamp { u64::MAX } else { if_reached }
    }

    pub fn expanded(&self) -> u64 {
        self.search.expanded.into()
    }

    /// Opens a tile. The lowest `priority` is expanded first.
    #[inline(always)]
    pub fn reach(&mut self, at: IVec2, parent: IVec2, g: u64, priority: u64) {
        let word = pack(g, parent);
        self.search.records[self.grid.index(at)] = Record {
            stamp: self.search.stamp,
            low_half: word as u32,
            high_half: (word >> u32::BITS) as u32,
        };
        self.search.open.push(priority, at);
        self.tell(at, false);
    }

    #[inline(always)]
    fn tell(&mut self, at: IVec2, is_closed: bool) {
        let Reached { g, parent } = self.record(at);
        let [g, h] =
            [g, self.method.estimate(self.goal - at)].map(|cost| cost as f32 / STRAIGHT as f32);
        (self.observer)(Node { at: at.as_uvec2(), parent: parent.as_uvec2(), g, h, is_closed });
    }

    /// Each tile and its parent, from the goal back.
    fn links(&self) -> impl Iterator<Item = [IVec2; 2]> {
        let link = |at| Some([at, self.record(at).parent]).filter(|[tile, parent]| tile != parent);
        std::iter::successors(link(self.goal), move |&[_, parent]| link(parent))
    }

    fn path(&self) -> Path {
        if self.method.algorithm == Algorithm::Theta {
            let mut points = Vec::with_capacity(self.links().count() + 1);
            points.push(self.goal.as_uvec2());
            points.extend(self.links().map(|[_, parent]| parent.as_uvec2()));
            points.reverse();
            return Path { cost: super::expand::straighten(self.grid, &mut points), points };
        }
        let length = |[at, parent]: [IVec2; 2]| (at - parent).abs().max_element() as usize;
        let mut points = vec![self.goal.as_uvec2(); self.links().map(length).sum::<usize>() + 1];
        let mut end = points.len() - 1;
        let mut straight_cost = 0;
        let mut diagonal_cost = 0;
        for link @ [at, parent] in self.links() {
            // A jump goes diagonally first, and then straight.
            let offset = (at - parent).abs();
            let start = end - length(link);
            for (point, n) in points[start..end].iter_mut().zip(0..) {
                *point = (parent + (at - parent).signum() * offset.min(IVec2::splat(n))).as_uvec2();
            }
            let each = self.grid.mean_cost(at, parent) as i32;
            straight_cost += each * (offset.max_element() - offset.min_element());
            diagonal_cost += each * offset.min_element();
            end = start;
        }
        Path {
            points,
            cost: f64::from(straight_cost) + f64::from(diagonal_cost) * std::f64::consts::SQRT_2,
        }
    }
}
