//! Hierarchical A\* (HPA\*): plan from cluster to cluster, and then fill in the tiles.
//!
//! The map is cut into square clusters. A path may cross from one to the next only at a few entrances,
//! and the ways between the entrances of a cluster are worked out in advance. So A\* searches a graph
//! with a few nodes for each cluster, in place of hundreds. Keeping to the entrances bends the path
//! a little, and a last pass straightens most of that out.

use super::cluster::{Cluster, Inside};
use super::direction::{STEPS, STRAIGHT, octile};
use super::{Grid, Node, Path};
use crate::ai::graph::{self, Graph, Progress, Query};
use glam::{IVec2, UVec2, uvec2};
use std::sync::{Arc, OnceLock};

/// Clusters are this many tiles a side, or fewer on a small map, so that it still has several.
const LARGEST_SIDE: u32 = 32;
const SMALLEST_SIDE: u32 = 8;
const CLUSTERS_ACROSS: u32 = 8;
/// Straightening tries to replace stretches of this many steps.
const STRETCH: usize = 24;

/// Each cluster is built when it is first needed, and again after one of its tiles has changed.
#[derive(Clone, Debug)]
pub(super) struct Hierarchy {
    /// The side of a cluster is 2 to this power.
    shift: u32,
    columns: u32,
    /// They are shared, so that copying a grid does not copy them.
    clusters: Vec<OnceLock<Arc<Cluster>>>,
}

impl Hierarchy {
    pub fn new(size: UVec2) -> Self {
        let side = (size.max_element() / CLUSTERS_ACROSS).clamp(SMALLEST_SIDE, LARGEST_SIDE);
        let shift = side.ilog2();
        let count = uvec2(size.x.div_ceil(1 << shift), size.y.div_ceil(1 << shift));
        let clusters = vec![OnceLock::new(); count.element_product() as usize];
        Self { shift, columns: count.x, clusters }
    }

    #[inline]
    fn index(&self, tile: UVec2) -> usize {
        ((tile.y >> self.shift) * self.columns + (tile.x >> self.shift)) as usize
    }

    /// Local repair. A tile matters only to its own cluster, and to one that it lies just outside.
    pub fn forget_around(&mut self, tile: UVec2, size: UVec2) {
        for step in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let near = (tile.as_ivec2() + step).as_uvec2();
            if near.cmplt(size).all() {
                let index = self.index(near);
                self.clusters[index].take();
            }
        }
    }

    #[cfg(test)]
    pub fn unbuilt(&self) -> usize {
        self.clusters.iter().filter(|cluster| cluster.get().is_none()).count()
    }
}

impl Grid {
    /// The clusters that [`Algorithm::Hierarchical`](super::Algorithm::Hierarchical) uses, row by row.
    pub fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        let Hierarchy { shift, columns, ref clusters } = self.hierarchy;
        let corners =
            (0..clusters.len() as u32).map(move |n| uvec2(n % columns, n / columns) << shift);
        corners.map(|corner| self.cluster_of(corner))
    }

    #[inline]
    fn cluster_of(&self, tile: UVec2) -> &Cluster {
        let hierarchy = &self.hierarchy;
        hierarchy.clusters[hierarchy.index(tile)].get_or_init(|| {
            let min = (tile >> hierarchy.shift) << hierarchy.shift;
            let max = (min + (1 << hierarchy.shift)).min(self.size()) - 1;
            Arc::new(Cluster::new(self, min, max))
        })
    }
}

/// The graph of entrances, with one query's start and goal joined to those of their clusters.
struct AbstractGraph<'a> {
    grid: &'a Grid,
    start: UVec2,
    goal: UVec2,
    /// The way from the one to the other inside a cluster, if they share one.
    local_path: Option<graph::Path<UVec2, f32>>,
}

impl Graph for AbstractGraph<'_> {
    type Node = UVec2;
    type Cost = f32;

    #[inline(always)]
    fn neighbours(&self, &tile: &UVec2, mut edge: impl FnMut(UVec2, f32)) {
        let cluster = self.grid.cluster_of(tile);
        if let Some(entrance) = cluster.entrance_at(tile) {
            for &(next, cost) in &entrance.edges {
                edge(next, cost);
            }
            if cluster.contains(self.goal) {
                edge(self.goal, cluster.cost_to(entrance, self.goal, self.grid));
            }
        } else if tile == self.start {
            for entrance in &cluster.entrances {
                edge(entrance.tile, cluster.cost_to(entrance, tile, self.grid));
            }
            if let Some(path) = &self.local_path {
                edge(self.goal, path.cost);
            }
        }
    }

    #[inline(always)]
    fn index(&self, tile: &UVec2) -> Option<usize> {
        Some(self.grid.index(tile.as_ivec2()))
    }
}

impl AbstractGraph<'_> {
    /// Turns a path from entrance to entrance into one from tile to tile.
    fn refine(&self, waypoints: &[UVec2]) -> Vec<UVec2> {
        let mut tiles = vec![self.start];
        for leg in waypoints.windows(2) {
            let [from, to] = [leg[0], leg[1]];
            let cluster = self.grid.cluster_of(from);
            if !cluster.contains(to) {
                tiles.push(to);
            } else if let Some(entrance) = cluster.entrance_at(to) {
                tiles.extend(cluster.way_to(entrance, from));
            } else if let Some(entrance) = cluster.entrance_at(from) {
                // The ways that are stored lead to an entrance, so this one is laid down backwards.
                tiles.pop();
                let first = tiles.len();
                tiles.push(to);
                tiles.extend(cluster.way_to(entrance, to));
                tiles[first..].reverse();
            } else if let Some(path) = &self.local_path {
                tiles.extend(&path.nodes[1..]);
            }
        }
        tiles
    }
}

/// Both ends must be tiles that can be stood on.
pub(super) fn find(
    search: &mut graph::Search<UVec2, f32>,
    grid: &Grid,
    [start, goal]: [UVec2; 2],
    mut observer: impl FnMut(Node),
) -> Option<Path> {
    let cheapest_unit = grid.least_cost / STRAIGHT as f32;
    let heuristic = |tile: &UVec2| octile(goal.as_ivec2() - tile.as_ivec2()) as f32 * cheapest_unit;
    let query = Query::astar(|&tile| tile == goal, heuristic);

    let cluster = grid.cluster_of(start);
    let mut local_path = None;
    if cluster.contains(goal) {
        local_path = search.find(&Inside { grid, cluster }, start, &query).ok()?;
    }
    let graph = AbstractGraph { grid, start, goal, local_path };
    search.start(&graph, [start], &query).ok()?;
    let tell = |visit: graph::Visit<UVec2, f32>| observer(Node::from_visit(visit));
    let Ok(Progress::Found(plan)) = search.advance_observed(&graph, &query, usize::MAX, tell)
    else {
        return None;
    };

    let points = straighten(grid, graph.refine(&plan.nodes));
    Some(Path { cost: cost_of(grid, &points), points })
}

fn cost_of(grid: &Grid, tiles: &[UVec2]) -> f64 {
    tiles.windows(2).fold(0.0, |sum, step| sum + grid.step_cost(step[0], step[1]))
}

/// Replaces each stretch of a path by the direct way between its ends, where that is open and cheaper.
/// Stretches overlap by half, so that a bend at the end of one is in the middle of the next.
fn straighten(grid: &Grid, tiles: Vec<UVec2>) -> Vec<UVec2> {
    let mut done = Vec::with_capacity(tiles.len());
    let mut direct = Vec::with_capacity(STRETCH + 1);
    for piece in tiles.chunks(STRETCH / 2) {
        done.extend_from_slice(piece);
        let first = done.len().saturating_sub(STRETCH + 1);
        let [from, to] = [done[first], done[done.len() - 1]];
        let cost = cost_of(grid, &done[first..]);
        let least = octile(to.as_ivec2() - from.as_ivec2()) as f64 / STRAIGHT as f64;
        if cost <= least * f64::from(grid.least_cost) + 1e-3 {
            continue;
        }
        for is_diagonal_first in [true, false] {
            if direct_way(grid, [from, to], is_diagonal_first, &mut direct)
                && cost_of(grid, &direct) < cost
            {
                done.truncate(first);
                done.extend_from_slice(&direct);
                break;
            }
        }
    }
    done
}

/// Fills `tiles` with a diagonal run and a straight one, and returns whether every step is allowed.
fn direct_way(
    grid: &Grid,
    [from, to]: [UVec2; 2],
    is_diagonal_first: bool,
    tiles: &mut Vec<UVec2>,
) -> bool {
    tiles.clear();
    tiles.push(from);
    let mut here = from.as_ivec2();
    while here != to.as_ivec2() {
        let left = to.as_ivec2() - here;
        let is_longer = left.abs().cmpeq(IVec2::splat(left.abs().max_element()));
        let along_the_longer = IVec2::select(is_longer, left.signum(), IVec2::ZERO);
        let step = if is_diagonal_first { left.signum() } else { along_the_longer };
        let direction = STEPS.iter().position(|&known| known == step);
        if !direction.is_some_and(|direction| grid.allows(here, direction)) {
            return false;
        }
        here += step;
        tiles.push(here.as_uvec2());
    }
    true
}
