//! Finding edges that meet.
//!
//! Comparing bounding boxes is enough for short edges. Long thin ones, such as a star's, have boxes
//! that all overlap. So the edges are first dealt to the two sides of a line, again and again, as in
//! a binary space partition. Two edges that meet always end up together on some side.

use super::lattice::side;
use glam::IVec2;
use std::ops::ControlFlow;

/// A group of at most this many edges is not worth dividing.
const SMALL_GROUP: usize = 32;
/// How many edges of a group a dividing line is tried on.
const SAMPLE: usize = 31;

/// Two edges that have a point in common.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// Their indices, the lower first.
    pub edges: [usize; 2],
    /// Whether they pass clean through each other, and do not only touch.
    pub crosses: bool,
}

/// Tells `found` of each meeting, perhaps more than once, until it says to stop.
pub fn meetings<T>(
    edges: &[[IVec2; 2]],
    mut found: impl FnMut(Meeting) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut groups: Vec<Vec<usize>> = vec![(0..edges.len()).collect()];
    while let Some(group) = groups.pop() {
        match divide(edges, &group) {
            Some(halves) => groups.extend(halves),
            None => compare_boxes(edges, group, &mut found)?,
        }
    }
    ControlFlow::Continue(())
}

/// The edges that reach the left of a line, and those that reach its right. One that touches the
/// line is in both.
fn deal(edges: &[[IVec2; 2]], group: &[usize], [from, to]: [IVec2; 2]) -> [Vec<usize>; 2] {
    let mut left = Vec::with_capacity(group.len());
    let mut right = Vec::with_capacity(group.len());
    for &index in group {
        let [start, end] = edges[index].map(|point| side(from, to, point));
        if start.max(end) >= 0 {
            left.push(index);
        }
        if start.min(end) <= 0 {
            right.push(index);
        }
    }
    [left, right]
}

/// Two smaller groups, if some line makes them. The lines tried are an upright one, a level one,
/// and a few of the edges themselves, which suit edges that run side by side.
fn divide(edges: &[[IVec2; 2]], group: &[usize]) -> Option<[Vec<usize>; 2]> {
    if group.len() <= SMALL_GROUP {
        return None;
    }
    // An odd stride, so that the sample is not all the same side of many boxes.
    let sample: Vec<usize> = group.iter().copied().step_by((group.len() / SAMPLE) | 1).collect();
    let median = |axis: usize| {
        let mut places: Vec<i32> = sample.iter().map(|&index| edges[index][0][axis]).collect();
        *places.select_nth_unstable(sample.len() / 2).1
    };
    let middle = IVec2::new(median(0), median(1));
    let mut lines = vec![[middle, middle + IVec2::X], [middle, middle + IVec2::Y]];
    lines.extend(sample.iter().step_by(sample.len() / 8).map(|&index| edges[index]));

    let larger = |[left, right]: &[Vec<usize>; 2]| left.len().max(right.len());
    lines.sort_by_cached_key(|&line| larger(&deal(edges, &sample, line)));
    let mut attempts = lines.into_iter().map(|line| deal(edges, group, line));
    attempts.find(|halves| larger(halves) <= group.len() * 3 / 4)
}

/// Tests each pair whose bounding boxes overlap, from left to right.
fn compare_boxes<T>(
    edges: &[[IVec2; 2]],
    group: Vec<usize>,
    found: &mut impl FnMut(Meeting) -> ControlFlow<T>,
) -> ControlFlow<T> {
    struct Bounds {
        min: IVec2,
        max: IVec2,
        edge: usize,
    }
    let bounds = |edge: usize| {
        let [from, to] = edges[edge];
        Bounds { min: from.min(to), max: from.max(to), edge }
    };
    let mut boxes: Vec<Bounds> = group.into_iter().map(bounds).collect();
    boxes.sort_unstable_by_key(|bounds| (bounds.min.x, bounds.edge));
    for (place, one) in boxes.iter().enumerate() {
        for other in boxes[place + 1..].iter().take_while(|other| other.min.x <= one.max.x) {
            if other.min.y > one.max.y || one.min.y > other.max.y {
                continue;
            }
            let [first, second] = [edges[one.edge], edges[other.edge]];
            let apart = straddles(first, second).max(straddles(second, first));
            if apart <= 0 {
                let pair = [one.edge.min(other.edge), one.edge.max(other.edge)];
                found(Meeting { edges: pair, crosses: apart < 0 })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// -1 if an edge's ends are on opposite sides of a line, 0 if one is on it, and otherwise 1.
fn straddles([from, to]: [IVec2; 2], [start, end]: [IVec2; 2]) -> i64 {
    side(from, to, start).signum() * side(from, to, end).signum()
}
