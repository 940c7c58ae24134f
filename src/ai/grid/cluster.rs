//! One square of the map, as hierarchical A\* sees it: its entrances, and the ways between them.

use super::direction::{Direction, STEPS};
use super::{Grid, GridGraph};
use crate::ai::graph::{Graph, Query, Search};
use glam::{IVec2, UVec2};

/// A gap in a border gets an entrance for each stretch of this many tiles. More entrances give
/// straighter paths, and a larger graph to search.
const ENTRANCE_SPACING: usize = 8;
/// In place of a direction, for a tile that cannot reach an entrance, or is that entrance.
const NO_STEP: u8 = u8::MAX;
/// Two costs that differ by less than this share are the same but for rounding.
const ROUNDING: f32 = 1e-5;

/// A square of tiles. Hierarchical A\* crosses it in one step, from entrance to entrance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cluster {
    /// Its top left tile.
    pub min: UVec2,
    /// Its bottom right tile.
    pub max: UVec2,
    /// The tiles on its border at which a path may come in or go out.
    pub entrances: Vec<Entrance>,
}

/// A node of the abstract graph.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entrance {
    /// Where it is.
    pub tile: UVec2,
    /// The entrances that it leads to, in this cluster and just over the border, each with the cost.
    pub edges: Vec<(UVec2, f32)>,
    /// For each tile of the cluster, the direction of the first step of the cheapest way here.
    /// So a query never has to search inside a cluster.
    steps: Box<[u8]>,
}

/// A grid, with no way out of one cluster.
pub(super) struct Inside<'a> {
    pub grid: &'a Grid,
    pub cluster: &'a Cluster,
}

impl Graph for Inside<'_> {
    type Node = UVec2;
    type Cost = f32;

    fn neighbours(&self, tile: &UVec2, mut edge: impl FnMut(UVec2, f32)) {
        GridGraph { grid: self.grid, diagonals: true }.neighbours(tile, |next, cost| {
            if self.cluster.contains(next) {
                edge(next, cost as f32);
            }
        });
    }

    fn index(&self, &tile: &UVec2) -> Option<usize> {
        Some(self.cluster.index(tile))
    }
}

impl Cluster {
    /// It depends only on its own tiles and those just over its border.
    pub(super) fn new(grid: &Grid, min: UVec2, max: UVec2) -> Self {
        let mut cluster = Self { min, max, entrances: Vec::new() };
        for outwards in 0..4 {
            cluster.add_entrances(grid, outwards);
        }

        let mut search = Search::new();
        let mut costs_between = Vec::new();
        for index in 0..cluster.entrances.len() {
            costs_between.push(cluster.map_ways_to(index, grid, &mut search));
        }
        cluster.link_entrances(&costs_between);
        cluster
    }

    /// Finds the gaps in one side. The cluster beyond finds the same ones, and so the same crossings.
    fn add_entrances(&mut self, grid: &Grid, outwards: Direction) {
        let out = STEPS[outwards];
        // The side's tiles run south if it faces east or west, and otherwise east.
        let along = if out.x != 0 { IVec2::Y } else { IVec2::X };
        let first = IVec2::select(out.cmpgt(IVec2::ZERO), self.max.as_ivec2(), self.min.as_ivec2());
        let length = (self.max - self.min).as_ivec2().dot(along) + 1;
        let side: Vec<IVec2> = (0..length).map(|count| first + along * count).collect();

        let is_same_gap = |&one: &IVec2, &next: &IVec2| {
            let are_joined = grid.tile(one.as_uvec2()).joins(grid.tile(next.as_uvec2()));
            are_joined && grid.allows(one, outwards) && grid.allows(next, outwards)
        };
        for gap in side.chunk_by(is_same_gap).filter(|gap| grid.allows(gap[0], outwards)) {
            let count = gap.len().div_ceil(ENTRANCE_SPACING);
            for stretch in 0..count {
                let middle = gap[(2 * stretch + 1) * gap.len() / (2 * count)];
                self.add_crossing(grid, middle.as_uvec2(), (middle + out).as_uvec2());
            }
        }
    }

    fn add_crossing(&mut self, grid: &Grid, tile: UVec2, beyond: UVec2) {
        let edge = (beyond, grid.step_cost(tile, beyond) as f32);
        // A corner tile can be an entrance on two sides.
        match self.entrances.iter_mut().find(|entrance| entrance.tile == tile) {
            Some(entrance) => entrance.edges.push(edge),
            None => self.entrances.push(Entrance { tile, edges: vec![edge], steps: [].into() }),
        }
    }

    /// Runs Dijkstra's search from one entrance, and returns the cost from there to each.
    fn map_ways_to(
        &mut self,
        index: usize,
        grid: &Grid,
        search: &mut Search<UVec2, f32>,
    ) -> Vec<f32> {
        let inside = Inside { grid, cluster: self };
        let searched =
            search.find(&inside, self.entrances[index].tile, &Query::dijkstra(|_| false));
        searched.expect("a grid has only costs that can be added up");

        let tiles = (self.max - self.min + 1).element_product() as usize;
        let mut steps = vec![NO_STEP; tiles];
        let mut costs = vec![f32::INFINITY; tiles];
        for visit in search.visits() {
            let step = visit.parent.as_ivec2() - visit.node.as_ivec2();
            if let Some(direction) = STEPS.iter().position(|&known| known == step) {
                steps[self.index(*visit.node)] = direction as u8;
            }
            costs[self.index(*visit.node)] = visit.cost_so_far;
        }
        self.entrances[index].steps = steps.into();
        self.entrances.iter().map(|other| costs[self.index(other.tile)]).collect()
    }

    /// Joins each pair that can reach each other, unless a way through a third is just as cheap.
    fn link_entrances(&mut self, costs: &[Vec<f32>]) {
        let count = self.entrances.len();
        for from in 0..count {
            for to in (0..count).filter(|&to| to != from && costs[from][to].is_finite()) {
                let direct = costs[from][to];
                let is_as_good = |via: usize| {
                    let [first_leg, second_leg] = [costs[from][via], costs[via][to]];
                    // Each leg must be really shorter, or two edges could each excuse the other.
                    first_leg.max(second_leg) < direct * (1.0 - ROUNDING)
                        && first_leg + second_leg <= direct * (1.0 + ROUNDING)
                };
                if !(0..count).any(is_as_good) {
                    let tile = self.entrances[to].tile;
                    self.entrances[from].edges.push((tile, direct));
                }
            }
        }
    }

    #[inline]
    pub(super) fn contains(&self, tile: UVec2) -> bool {
        tile.clamp(self.min, self.max) == tile
    }

    #[inline]
    fn index(&self, tile: UVec2) -> usize {
        let local = tile - self.min;
        (local.y * (self.max.x - self.min.x + 1) + local.x) as usize
    }

    #[inline]
    pub(super) fn entrance_at(&self, tile: UVec2) -> Option<&Entrance> {
        self.entrances.iter().find(|entrance| entrance.tile == tile)
    }

    /// The tiles after `from`, on the cheapest way to an entrance. There are none if there is no way.
    #[inline]
    pub(super) fn way_to<'a>(
        &'a self,
        entrance: &'a Entrance,
        from: UVec2,
    ) -> impl Iterator<Item = UVec2> {
        let next = |&tile: &UVec2| {
            let step = STEPS.get(usize::from(entrance.steps[self.index(tile)]))?;
            Some((tile.as_ivec2() + *step).as_uvec2())
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    /// The cost of that way, which is infinite if there is none.
    pub(super) fn cost_to(&self, entrance: &Entrance, from: UVec2, grid: &Grid) -> f32 {
        let mut cost = 0.0;
        let mut here = from;
        for next in self.way_to(entrance, from) {
            cost += grid.step_cost(here, next);
            here = next;
        }
        if here == entrance.tile { cost as f32 } else { f32::INFINITY }
    }
}
