//! Ear clipping. An ear is a corner whose triangle holds no other, so it can be cut off.

use super::kd_tree::{Corner, KdTree};
use super::lattice::side;
use glam::IVec2;
use std::collections::VecDeque;

/// Hands `cut` each triangle of an anticlockwise ring, which may touch itself.
pub fn clip(ring: &[IVec2], mut cut: impl FnMut([IVec2; 3])) {
    let count = ring.len();
    let mut links: Vec<Option<[usize; 2]>> =
        (0..count).map(|index| Some([(index + count - 1) % count, (index + 1) % count])).collect();
    let triangle = |links: &[Option<[usize; 2]>], index: usize| {
        links[index].map(|[before, after]| [ring[before], ring[index], ring[after]])
    };
    let is_convex = |[a, b, c]: [IVec2; 3]| side(a, b, c) > 0;
    // If any corner is in a triangle, then one that is not convex is.
    let reflex = (0..count).filter(|&index| !triangle(&links, index).is_some_and(is_convex));
    let blockers = KdTree::new(reflex.map(|index| Corner { at: ring[index], index }).collect());

    // Going round in turn, and not eating on from one ear, keeps the triangles from fanning out.
    let mut queue = (0..count).collect::<VecDeque<_>>();
    let mut is_queued = vec![true; count];
    let mut is_fresh = vec![false; count];
    let mut left = count;
    while let Some(index) = queue.pop_front().filter(|_| left > 2) {
        if std::mem::take(&mut is_fresh[index]) {
            queue.push_back(index);
            continue;
        }
        is_queued[index] = false;
        let Some(ear) = triangle(&links, index).filter(|&ear| is_convex(ear)) else {
            continue;
        };
        let blocks = |other: Corner| links[other.index].is_some() && !ear.contains(&other.at);
        if blockers.any_in(ear, &blocks) {
            continue;
        }
        cut(ear);
        left -= 1;
        let neighbours = links[index].take().expect("it had a triangle");
        for (end, neighbour) in neighbours.into_iter().enumerate() {
            for link in links[neighbour].iter_mut() {
                link[1 - end] = neighbours[1 - end];
            }
            is_fresh[neighbour] = std::mem::replace(&mut is_queued[neighbour], true);
            queue.extend((!is_fresh[neighbour]).then_some(neighbour));
        }
    }
}
