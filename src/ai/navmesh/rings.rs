//! Joining loose edges into rings.

use super::lattice::{cross, rank};
use glam::IVec2;

/// Where several edges leave one point, each ring takes the sharpest turn to the left. So every
/// corner of a ring is one unbroken wedge of floor, and no ring passes through a pinch.
pub fn link(edges: &[[IVec2; 2]]) -> Vec<Vec<IVec2>> {
    let mut edges = edges.to_vec();
    edges.sort_unstable_by_key(|edge| edge.map(rank));
    let following = |[from, to]: [IVec2; 2]| {
        let first = edges.partition_point(|edge| rank(edge[0]) < rank(to));
        let leaving = (first..edges.len()).take_while(|&index| edges[index][0] == to);
        leaving.min_by(|&one, &other| {
            let [one, other] = [one, other].map(|index| edges[index][1] - to);
            // Clockwise from the way back: the first half turn, the second, and the way back itself.
            let part = |way: IVec2| match cross(from - to, way) {
                0 if way == from - to => 2,
                turn => i32::from(turn >= 0),
            };
            part(one).cmp(&part(other)).then(cross(one, other).cmp(&0))
        })
    };
    let mut rings = Vec::new();
    let mut used = vec![false; edges.len()];
    for first in 0..edges.len() {
        let mut ring = Vec::new();
        let mut next = Some(first);
        while let Some(index) = next.filter(|&index| !used[index]) {
            used[index] = true;
            ring.push(edges[index][0]);
            next = following(edges[index]);
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
