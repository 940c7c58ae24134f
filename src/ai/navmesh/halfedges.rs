//! Triangles that know their neighbours.
//!
//! Triangle `t` has half-edges `3t`, `3t + 1` and `3t + 2`, anticlockwise.

use super::lattice::{in_circle, rank};
use glam::IVec2;

pub type Edge = usize;

const WALL: u32 = u32::MAX;

#[inline(always)]
pub fn next(edge: Edge) -> Edge {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

#[inline(always)]
pub fn previous(edge: Edge) -> Edge {
    if edge.is_multiple_of(3) { edge + 2 } else { edge - 1 }
}

#[derive(Clone, Debug)]
pub struct HalfEdges {
    /// Where each starts.
    pub starts: Vec<IVec2>,
    twins: Vec<u32>,
}

impl HalfEdges {
    pub fn new(starts: Vec<IVec2>) -> Self {
        let mut mesh = Self { twins: vec![WALL; starts.len()], starts };
        let key = |edge| {
            let [a, b] = mesh.ends(edge).map(rank);
            ([a.min(b), a.max(b)], edge)
        };
        let mut keys: Vec<_> = (0..mesh.starts.len()).map(key).collect();
        keys.sort_unstable();
        for pair in keys.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            mesh.join(pair[0].1, Some(pair[1].1));
        }
        mesh
    }

    /// The same edge as the triangle beyond it has it, unless it is a wall.
    #[inline(always)]
    pub fn twin(&self, edge: Edge) -> Option<Edge> {
        (self.twins[edge] != WALL).then_some(self.twins[edge] as Edge)
    }

    #[inline(always)]
    pub fn ends(&self, edge: Edge) -> [IVec2; 2] {
        [self.starts[edge], self.starts[next(edge)]]
    }

    pub fn triangles(&self) -> &[[IVec2; 3]] {
        self.starts.as_chunks().0
    }

    /// The edges that leave one corner, anticlockwise from the wall that leaves it.
    #[inline]
    pub fn fan(&self, wall: Edge) -> impl Iterator<Item = Edge> {
        std::iter::successors(Some(wall), |&edge| self.twin(previous(edge)))
    }

    /// Flips the diagonal of each pair of triangles that it makes needlessly thin, until none is left.
    /// That is the constrained Delaunay triangulation. `flipped` is told each old and new diagonal.
    pub fn improve(&mut self, mut flipped: impl FnMut([IVec2; 2], [IVec2; 2])) {
        let mut suspects: Vec<Edge> =
            (0..self.starts.len()).filter(|&edge| self.twin(edge) > Some(edge)).collect();
        while let Some(edge) = suspects.pop() {
            let Some(twin) = self.twin(edge) else { continue };
            let [a, b] = self.ends(edge);
            let [c, d] = [edge, twin].map(|it| self.starts[previous(it)]);
            if !in_circle([a, b, c], d) {
                continue;
            }
            flipped([a, b], [c, d]);
            let outer = [twin, edge].map(|it| self.twin(previous(it)));
            self.starts[edge] = d;
            self.starts[twin] = c;
            self.join(edge, outer[0]);
            self.join(twin, outer[1]);
            self.join(previous(edge), Some(previous(twin)));
            suspects.extend([edge, next(edge), twin, next(twin)]);
        }
    }

    fn join(&mut self, edge: Edge, twin: Option<Edge>) {
        self.twins[edge] = twin.map_or(WALL, |twin| twin as u32);
        if let Some(twin) = twin {
            self.twins[twin] = edge as u32;
        }
    }
}
