//! Best-first search, which all the algorithms are. They differ in `expand` and `jump`.

use super::open::{Open, PLACE_BITS, pack, place};
use super::way::STRAIGHT;
use super::{Algorithm, Grid, Method, Unsuited};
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

/// Room to search in, at 12 bytes a tile, which serves any number of queries on any grids.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// For each tile: a stamp, then its cost so far and its parent as the two halves of a word.
    records: Vec<[u32; 3]>,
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
        self.observe(grid, method, from, to, |_| {})
    }

    /// The same, while `observer` is told of each change to the open and closed sets, in order.
    pub fn observe(
        &mut self,
        grid: &Grid,
        method: Method,
        from: UVec2,
        to: UVec2,
        observer: impl FnMut(Node),
    ) -> Result<Option<Path>, Unsuited> {
        method.check(grid)?;
        self.expanded = 0;
        if !grid.are_connected(from, to) {
            return Ok(None);
        }
        if self.records.len() < grid.tiles.len() || self.stamp > u32::MAX - 4 {
            (self.records, self.stamp) = (vec![[0; 3]; grid.tiles.len()], 0);
        }
        self.stamp += 2;
        self.open.reset(grid.tiles.len());
        let (from, goal) = (from.as_ivec2(), to.as_ivec2());
        let mut query = Query { search: self, grid, method, goal, observer };
        query.reach(from, from, 0, 0);
        match method.algorithm {
            Algorithm::BreadthFirst | Algorithm::Greedy => query.run(Query::expand_once),
            Algorithm::Dijkstra | Algorithm::AStar => query.run(Query::expand),
            Algorithm::JumpPoint => query.run(|query, at| query.jump(&grid.stops, at)),
            Algorithm::JumpPointPlus => query.run(|query, at| query.jump(grid.table(), at)),
            Algorithm::Theta => query.run(Query::expand_at_any_angle),
        }
        Ok(Some(query.path()))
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
            let stamp = &mut self.search.records[self.grid.index(at)][0];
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

    /// The cost so far, and the parent, of a tile that has been reached.
    #[inline(always)]
    pub fn record(&self, at: IVec2) -> (u64, IVec2) {
        let [_, low, high] = self.search.records[self.grid.index(at)];
        let word = u64::from(high) << 32 | u64::from(low);
        (word >> PLACE_BITS, place(word))
    }

    /// The cost that a way to `at` must beat. A closed tile is never opened again.
    #[inline(always)]
    pub fn cost_to_beat(&self, at: IVec2) -> u64 {
        let (stamp, known) = (self.search.records[self.grid.index(at)][0], self.record(at).0);
        let known = if stamp == self.search.stamp { known } else { 0 };
        if stamp < self.search.stamp { u64::MAX } else { known }
    }

    pub fn expanded(&self) -> u64 {
        self.search.expanded.into()
    }

    /// Opens a tile. The lowest `priority` is expanded first.
    #[inline(always)]
    pub fn reach(&mut self, at: IVec2, parent: IVec2, g: u64, priority: u64) {
        let word = pack(g, parent);
        self.search.records[self.grid.index(at)] =
            [self.search.stamp, word as u32, (word >> 32) as u32];
        self.search.open.push(priority, at);
        self.tell(at, false);
    }

    #[inline(always)]
    fn tell(&mut self, at: IVec2, is_closed: bool) {
        let (g, parent) = self.record(at);
        let [g, h] = [g, self.method.guess(self.goal - at)].map(|it| it as f32 / STRAIGHT as f32);
        (self.observer)(Node { at: at.as_uvec2(), parent: parent.as_uvec2(), g, h, is_closed });
    }

    /// Each tile and its parent, from the goal back.
    fn links(&self) -> impl Iterator<Item = [IVec2; 2]> {
        let link = |at| Some([at, self.record(at).1]).filter(|link| link[0] != link[1]);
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
        let (mut end, mut steps) = (points.len() - 1, [0; 2]);
        for link @ [at, parent] in self.links() {
            // A jump goes diagonally first, and then straight.
            let (offset, start) = ((at - parent).abs(), end - length(link));
            for (point, n) in points[start..end].iter_mut().zip(0..) {
                *point = (parent + (at - parent).signum() * offset.min(IVec2::splat(n))).as_uvec2();
            }
            let each = self.grid.mean_cost(at, parent) as i32;
            steps[0] += each * (offset.max_element() - offset.min_element());
            steps[1] += each * offset.min_element();
            end = start;
        }
        Path { points, cost: f64::from(steps[0]) + f64::from(steps[1]) * std::f64::consts::SQRT_2 }
    }
}
