//! What both kinds of query share.

use super::funnel::Funnel;
use super::lattice::{length, side};
use super::polyanya::Cone;
use super::{Mesh, Point};
use crate::ai::open_cell::OpenCell;
use glam::{DVec2, IVec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A route across a mesh.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Path<P: Point = DVec2> {
    /// The start, each corner that it turns at, and the goal.
    pub points: Vec<P>,
    /// The sum of its legs.
    pub length: P::Scalar,
}

impl Path {
    pub(super) fn through(points: Vec<DVec2>) -> Self {
        Self { length: points.windows(2).map(|leg| length(leg[1] - leg[0])).sum(), points }
    }

    /// The same path, in the caller's kind of vector.
    pub(super) fn narrowed<P: Point>(self) -> Path<P> {
        let points = self.points.into_iter().map(P::narrow).collect();
        Path { points, length: P::narrow_scalar(self.length) }
    }
}

/// One thing that was done in a query.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SearchStep {
    /// A\* went from the first point to the second, the midpoint of a portal.
    Visit([DVec2; 2]),
    /// The corridor goes on through this triangle.
    Corridor([DVec2; 3]),
    /// It leaves that by this portal: its left end with `y` up, then its right.
    Portal([DVec2; 2]),
    /// The funnel now has this apex, left side and right side.
    Funnel([DVec2; 3]),

    /// Polyanya looked from the first point, through the stretch of edge between the other two.
    Cone([DVec2; 3]),
}

/// No corner or portal: the start itself.
pub(super) const START: u32 = u32::MAX;

/// The best way so far to a corner or a portal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    /// Records from other queries are ignored, so nothing need be cleared.
    query: u32,
    pub parent: u32,
    pub g: f64,
}

/// Room to search in, for any number of queries on any meshes. Once it has grown to suit them, a
/// query allocates nothing but its path.
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    pub(super) records: Vec<Record>,
    /// For each triangle, the last query whose goal it held.
    goals: Vec<u32>,
    query: u32,
    open: BinaryHeap<Reverse<OpenCell>>,
    pub(super) cones: Vec<Cone>,
    /// For each portal that has been reached.
    pub(super) funnels: Vec<Funnel>,
    pub(super) portals: Vec<u32>,
    /// The start, the turns and the goal.
    pub(super) turns: Vec<IVec2>,
    pub(super) expanded: u32,
}

impl Navigator {
    /// How many nodes the last query took from the open set.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }

    /// Gives the two ends on the lattice, unless no path joins them.
    pub(super) fn begin(&mut self, mesh: &Mesh, from: DVec2, to: DVec2) -> Option<[IVec2; 2]> {
        let edges = mesh.edges.starts.len();
        if self.records.len() < edges || self.query == u32::MAX {
            *self = Self {
                records: vec![Record::default(); edges],
                goals: vec![0; edges / 3],
                query: 0,
                open: BinaryHeap::with_capacity(edges),
                cones: Vec::with_capacity(4 * edges),
                funnels: vec![Funnel::default(); edges],
                portals: Vec::with_capacity(edges / 3),
                turns: Vec::with_capacity(edges / 3 + 2),
                expanded: 0,
            };
        }
        self.query += 1;
        self.expanded = 0;
        self.open.clear();
        self.cones.clear();
        self.portals.clear();
        self.turns.clear();
        let from = mesh.snap(from)?;
        let to = mesh.snap(to)?;
        let mut is_joined = false;
        for goal in mesh.holders(to) {
            self.goals[goal] = self.query;
            is_joined |= mesh.holders(from).any(|start| mesh.regions[start] == mesh.regions[goal]);
        }
        is_joined.then_some([from, to])
    }

    #[inline(always)]
    pub(super) fn holds_goal(&self, triangle: usize) -> bool {
        self.goals[triangle] == self.query
    }

    /// Records a way to a corner or portal, and says so, if it is the best yet.
    #[inline(always)]
    pub(super) fn improves(&mut self, index: usize, parent: u32, g: f64) -> bool {
        let is_better = self.records[index].query != self.query || g < self.records[index].g;
        if is_better {
            self.records[index] = Record { query: self.query, parent, g };
        }
        is_better
    }

    #[inline(always)]
    pub(super) fn push(&mut self, f: f64, node: u32) {
        self.open.push(Reverse(OpenCell::new(f as f32, node as usize)));
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(f32, u32)> {
        self.open.pop().map(|Reverse(entry)| (entry.cost(), entry.index() as u32))
    }

    /// `turns` as a path between the very points that were asked for.
    pub(super) fn path(&self, mesh: &Mesh, from: DVec2, to: DVec2) -> Path {
        let bends = self.turns.windows(3).filter(|legs| side(legs[0], legs[1], legs[2]) != 0);
        let mut points = Vec::with_capacity(self.turns.len().max(2));
        points.push(from);
        points.extend(bends.map(|legs| mesh.lattice.point(legs[1])).chain([to]));
        Path::through(points)
    }
}
