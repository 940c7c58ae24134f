//! A k-d tree of a ring's corners, to find those in a triangle without trying them all.

use super::lattice::{in_triangle, side};
use glam::{IVec2, ivec2};

/// A node with at most this many corners is not split.
const LEAF_SIZE: usize = 8;

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: IVec2,
    /// Its place in the ring.
    pub index: usize,
}

#[derive(Clone, Copy, Default)]
struct Bounds {
    min: IVec2,
    max: IVec2,
}

/// Node 1 has all the corners. Node `n` gives the first half of its own to node `2n`, and the rest
/// to node `2n + 1`.
pub struct KdTree {
    corners: Vec<Corner>,
    bounds: Vec<Bounds>,
}

impl KdTree {
    pub fn new(mut corners: Vec<Corner>) -> Self {
        let nodes = 2 * corners.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut bounds = vec![Bounds::default(); nodes];
        arrange(&mut corners, 1, &mut bounds);
        Self { corners, bounds }
    }

    /// Whether an anticlockwise triangle holds any corner that `counts`.
    pub fn any_in(&self, triangle: [IVec2; 3], counts: &impl Fn(Corner) -> bool) -> bool {
        self.search(1, &self.corners, triangle, counts)
    }

    fn search(
        &self,
        node: usize,
        corners: &[Corner],
        triangle: [IVec2; 3],
        counts: &impl Fn(Corner) -> bool,
    ) -> bool {
        if !self.bounds[node].overlaps(triangle) {
            return false;
        }
        if corners.len() <= LEAF_SIZE {
            return corners
                .iter()
                .any(|&corner| in_triangle(triangle, corner.at) && counts(corner));
        }
        let (low, high) = corners.split_at(corners.len() / 2);
        self.search(2 * node, low, triangle, counts)
            || self.search(2 * node + 1, high, triangle, counts)
    }
}

/// Splits a node's corners in half, along the longer side of their box.
fn arrange(corners: &mut [Corner], node: usize, bounds: &mut [Bounds]) {
    let min = corners.iter().fold(IVec2::MAX, |min, corner| min.min(corner.at));
    let max = corners.iter().fold(IVec2::MIN, |max, corner| max.max(corner.at));
    bounds[node] = Bounds { min, max };
    if corners.len() > LEAF_SIZE {
        let axis = usize::from(max.y - min.y > max.x - min.x);
        let half = corners.len() / 2;
        corners.select_nth_unstable_by_key(half, |corner| corner.at[axis]);
        let (low, high) = corners.split_at_mut(half);
        arrange(low, 2 * node, bounds);
        arrange(high, 2 * node + 1, bounds);
    }
}

impl Bounds {
    /// They are apart only if a side of the box, or an edge of the triangle, lies between them.
    fn overlaps(self, [a, b, c]: [IVec2; 3]) -> bool {
        let Self { min, max } = self;
        if a.max(b).max(c).cmplt(min).any() || a.min(b).min(c).cmpgt(max).any() {
            return false;
        }
        [[a, b], [b, c], [c, a]].into_iter().all(|[from, to]| {
            let x = if to.y > from.y { min.x } else { max.x };
            let y = if to.x > from.x { max.y } else { min.y };
            // That is the corner of the box which is farthest to the edge's left.
            side(from, to, ivec2(x, y)) >= 0
        })
    }
}
