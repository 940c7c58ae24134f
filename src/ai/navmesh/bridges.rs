//! Ear clipping cannot see holes, so each is first joined to what is round it by a bridge.
//!
//! A line sweeps from left to right. A corner that juts into the floor from the right, as every hole's
//! leftmost does, is bridged to the last corner that the sweep met between the same two walls.

use super::lattice::{rank, side};
use glam::IVec2;

struct Wall {
    /// From left to right.
    ends: [IVec2; 2],
    has_floor_above: bool,
    /// The last corner that was met between this wall and the next one up.
    helper: IVec2,
}

pub fn bridges(edges: &[[IVec2; 2]]) -> Vec<[IVec2; 2]> {
    let wall = |&[a, b]: &[IVec2; 2]| {
        let has_floor_above = rank(a) < rank(b);
        let ends = if has_floor_above { [a, b] } else { [b, a] };
        Wall { ends, has_floor_above, helper: ends[0] }
    };
    let mut walls: Vec<Wall> = edges.iter().map(wall).collect();
    walls.sort_unstable_by(|Wall { ends: one, .. }, Wall { ends: other, .. }| {
        rank(one[0]).cmp(&rank(other[0])).then_with(|| 0.cmp(&side(one[0], one[1], other[1])))
    });
    let mut corners: Vec<IVec2> = edges.iter().map(|edge| edge[0]).collect();
    corners.sort_unstable_by_key(|&corner| rank(corner));
    corners.dedup();

    // The walls that the line crosses, from the bottom up.
    let (mut crossed, mut waiting) = (Vec::<Wall>::new(), walls.into_iter().peekable());
    let mut bridges = Vec::new();
    for corner in corners {
        let below = crossed.partition_point(|wall| side(wall.ends[0], wall.ends[1], corner) > 0);
        let ending = crossed[below..].iter().take_while(|wall| wall.ends[1] == corner).count();
        if let Some(wall) = crossed[..below].last_mut().filter(|wall| wall.has_floor_above) {
            bridges.extend((ending == 0).then_some([wall.helper, corner]));
            wall.helper = corner;
        }
        let starting = std::iter::from_fn(|| waiting.next_if(|wall| wall.ends[0] == corner));
        crossed.splice(below..below + ending, starting);
    }
    bridges
}
