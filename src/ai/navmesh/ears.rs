//! Ear clipping. An ear is a corner whose triangle holds no other, so it can be cut off.

use super::lattice::{in_triangle, side};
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
    let mut blockers: Vec<usize> =
        (0..count).filter(|&index| !triangle(&links, index).is_some_and(is_convex)).collect();
    blockers.sort_unstable_by_key(|&index| (ring[index].x, index));

    // Going round in turn, and not eating on from one ear, keeps the triangles from fanning out.
    let (mut queue, mut is_queued) = ((0..count).collect::<VecDeque<_>>(), vec![true; count]);
    let (mut is_fresh, mut left) = (vec![false; count], count);
    while let Some(index) = queue.pop_front().filter(|_| left > 2) {
        if std::mem::take(&mut is_fresh[index]) {
            queue.push_back(index);
            continue;
        }
        is_queued[index] = false;
        let Some(ear @ [a, b, c]) = triangle(&links, index).filter(|&ear| is_convex(ear)) else {
            continue;
        };
        let (min, max) = (a.min(b).min(c), a.max(b).max(c));
        let first = blockers.partition_point(|&other| ring[other].x < min.x);
        let mut near = blockers[first..].iter().take_while(|&&other| ring[other].x <= max.x);
        let blocks = |&other: &usize| {
            let point = ring[other];
            (min.y..=max.y).contains(&point.y)
                && links[other].is_some()
                && !ear.contains(&point)
                && in_triangle(ear, point)
        };
        if near.any(blocks) {
            continue;
        }
        cut(ear);
        left -= 1;
        let neighbours = links[index].take().expect("it had a triangle");
        for (end, neighbour) in neighbours.into_iter().enumerate() {
            links[neighbour].iter_mut().for_each(|link| link[1 - end] = neighbours[1 - end]);
            is_fresh[neighbour] = std::mem::replace(&mut is_queued[neighbour], true);
            queue.extend((!is_fresh[neighbour]).then_some(neighbour));
        }
    }
}
