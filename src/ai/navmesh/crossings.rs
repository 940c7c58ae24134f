//! Finding edges that meet.

use super::lattice::side;
use glam::IVec2;

/// Each pair of edges that have a point in common, and whether they pass clean through each other.
pub fn meetings(edges: &[[IVec2; 2]]) -> impl Iterator<Item = ([usize; 2], bool)> {
    let mut boxes: Vec<_> =
        edges.iter().enumerate().map(|(index, &[a, b])| (a.min(b), a.max(b), index)).collect();
    boxes.sort_unstable_by_key(|&(min, _, index)| (min.x, index));
    let (mut first, mut second) = (0, 0);
    std::iter::from_fn(move || {
        loop {
            let &(min, max, one) = boxes.get(first)?;
            second += 1;
            match boxes.get(second).filter(|other| other.0.x <= max.x) {
                None => (first, second) = (first + 1, first + 1),
                Some(&(low, high, other)) if low.y <= max.y && min.y <= high.y => {
                    let straddles = |[a, b]: [IVec2; 2], [c, d]: [IVec2; 2]| {
                        side(a, b, c).signum() * side(a, b, d).signum()
                    };
                    let least = straddles(edges[one], edges[other])
                        .max(straddles(edges[other], edges[one]));
                    if least <= 0 {
                        return Some(([one.min(other), one.max(other)], least < 0));
                    }
                }
                Some(_) => {}
            }
        }
    })
}
