//! Building a mesh.

use super::bridges::bridges;
use super::halfedges::{Edge, HalfEdges, previous};
use super::lattice::{Lattice, side};
use super::locate::Buckets;
use super::{BadFloor, Floor, ears, rings};
use glam::{DVec2, IVec2};

/// One thing that was done in building a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BuildStep {
    /// A cut was made between two corners, to join a hole to the outside.
    Bridge([DVec2; 2]),
    /// This triangle was cut off.
    Ear([DVec2; 3]),
    /// The first edge was replaced with the second.
    Flip([DVec2; 2], [DVec2; 2]),
}

/// Where one wall ends and the next begins. Where obstacles touch, there is one on each side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: IVec2,
    /// Along the wall that leaves it, and back along the one that arrives.
    pub walls: [IVec2; 2],
    /// The wall that leaves it.
    pub edge: u32,
}

/// The triangles behind a [`NavMesh`](super::NavMesh). They are the same whichever vector it speaks.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    pub(super) lattice: Lattice,
    pub(super) edges: HalfEdges,
    pub(super) corners: Vec<Corner>,
    /// The corner at which each half-edge starts.
    pub(super) corner_of: Vec<u32>,
    /// For each triangle, a number that it shares with all that it can reach.
    pub(super) regions: Vec<u32>,
    pub(super) buckets: Buckets,
}

impl Mesh {
    /// Merges and grows the obstacles, clips ears, and flips edges.
    pub fn build(floor: &Floor, mut observer: impl FnMut(BuildStep)) -> Result<Self, BadFloor> {
        let (lattice, mut cuts) = floor.walls()?;
        let point = |at| lattice.point(at);
        for [from, to] in bridges(&cuts) {
            observer(BuildStep::Bridge([from, to].map(point)));
            cuts.extend([[from, to], [to, from]]);
        }
        let mut starts = Vec::with_capacity(3 * cuts.len());
        for ring in rings::link(&cuts) {
            ears::clip(&ring, |ear| {
                observer(BuildStep::Ear(ear.map(point)));
                starts.extend(ear);
            });
        }
        let mut edges = HalfEdges::new(starts);
        edges.improve(|old, new| observer(BuildStep::Flip(old.map(point), new.map(point))));

        let mut corners = Vec::new();
        let mut corner_of = vec![0; edges.starts.len()];
        for wall in (0..edges.starts.len()).filter(|&edge| edges.twin(edge).is_none()) {
            let mut last = wall;
            for edge in edges.fan(wall) {
                corner_of[edge] = corners.len() as u32;
                last = edge;
            }
            let [at, after] = edges.ends(wall);
            let walls = [after - at, edges.starts[previous(last)] - at];
            corners.push(Corner { at, walls, edge: wall as u32 });
        }
        let regions = regions(&edges);
        let buckets = Buckets::new(edges.triangles());
        Ok(Self { lattice, edges, corners, corner_of, regions, buckets })
    }

    /// The area that can be walked on.
    pub fn area(&self) -> f64 {
        let double: i64 = self.edges.triangles().iter().map(|&[a, b, c]| side(a, b, c)).sum();
        double as f64 / (2.0 * self.lattice.scale * self.lattice.scale)
    }

    /// The corners of each triangle.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [DVec2; 3]> {
        self.edges.triangles().iter().map(|triangle| triangle.map(|at| self.lattice.point(at)))
    }

    /// Each edge that has floor on only one side.
    pub fn walls(&self) -> impl ExactSizeIterator<Item = [DVec2; 2]> {
        self.corners.iter().map(|corner| self.ends(corner.edge as Edge))
    }

    #[inline]
    pub(super) fn ends(&self, edge: Edge) -> [DVec2; 2] {
        self.edges.ends(edge).map(|at| self.lattice.point(at))
    }
}

fn regions(edges: &HalfEdges) -> Vec<u32> {
    let mut regions = vec![u32::MAX; edges.triangles().len()];
    let mut stack = Vec::new();
    for first in 0..regions.len() {
        stack.push(first);
        while let Some(triangle) = stack.pop() {
            if regions[triangle] == u32::MAX {
                regions[triangle] = first as u32;
                stack.extend((0..3).filter_map(|side| Some(edges.twin(3 * triangle + side)? / 3)));
            }
        }
    }
    regions
}
