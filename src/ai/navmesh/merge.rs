//! Merging rings into the walls of what they enclose, and moving those walls in by a radius.

use super::crossings::meetings;
use super::lattice::{edges, length};
use super::rings::link;
use super::sweep::{runs_right, sweep};
use glam::{DVec2, IVec2, ivec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// A few thousand long edges can cross each other millions of times, which would fill the memory.
const MOST_CROSSINGS: usize = 200_000;
/// Fewer edges than this are merged quickly, however they lie.
const FEW_EDGES: usize = 1_000;
/// When walls moved by one step would cross too often, the next try is this much shorter.
const BACK_OFF: f64 = 8.0;

/// Edges with the floor on their left, which meet only at their ends.
pub type Walls = Vec<[IVec2; 2]>;

/// How some rings lie, as far as that matters to merging them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tangle {
    /// No edge meets any but the two next to it.
    Apart,
    Mergeable,
    TooManyCrossings,
}

pub fn tangle(rings: &[Vec<IVec2>]) -> Tangle {
    let all: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).collect();
    if all.len() <= FEW_EDGES {
        return Tangle::Mergeable;
    }
    // The index of the edge that follows each, round its own ring.
    let mut following = Vec::with_capacity(all.len());
    for ring in rings {
        let first = following.len();
        following.extend((1..=ring.len()).map(|next| first + next % ring.len()));
    }
    // A ring of three or fewer can be flat, and then all its edges are next to each other.
    let is_flat = |ring: &Vec<IVec2>| super::lattice::double_area(ring) == 0;
    let mut are_apart = !rings.iter().any(is_flat);
    let mut crossings = BTreeSet::new();
    let search = meetings(&all, |meeting| {
        let [one, other] = meeting.edges;
        are_apart &= following[one] == other || following[other] == one;
        if meeting.crosses && crossings.insert(meeting.edges) && crossings.len() > MOST_CROSSINGS {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    match search {
        ControlFlow::Break(()) => Tangle::TooManyCrossings,
        _ if are_apart => Tangle::Apart,
        _ => Tangle::Mergeable,
    }
}

/// The walls of all that more anticlockwise rings go round than clockwise ones. `None` if the rings
/// cross too often.
pub fn enclosed(rings: &[Vec<IVec2>]) -> Option<Walls> {
    match tangle(rings) {
        Tangle::Apart => Some(nested(rings)),
        Tangle::Mergeable => Some(overlay(rings, FillRule::Positive)),
        Tangle::TooManyCrossings => None,
    }
}

/// Rings that are apart need no cutting, which is the slow part of [`overlay`] on long slanting
/// edges. It is enough to count how many go round each.
pub fn nested(rings: &[Vec<IVec2>]) -> Walls {
    let all: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).collect();
    let mut winding_above = vec![0; all.len()];
    let mut walls = Vec::new();
    sweep(&all, |stop| {
        let mut below = stop.below.map_or(0, |edge| winding_above[edge]);
        for &edge in stop.starting {
            let above = below + if runs_right(all[edge]) { 1 } else { -1 };
            if (above > 0) != (below > 0) {
                walls.push(all[edge]);
            }
            winding_above[edge] = above;
            below = above;
        }
    });
    walls
}

pub fn overlay(rings: &[Vec<IVec2>], rule: FillRule) -> Walls {
    let mut overlay = Overlay::<i32>::new(rings.iter().map(Vec::len).sum());
    // A point at which another ring touches must stay, even in the middle of a straight edge.
    overlay.options.preserve_output_collinear = true;
    for ring in rings {
        overlay.add_path_iter(ring.iter().map(|at| IntPoint::new(at.x, at.y)), ShapeType::Subject);
    }
    let shapes = overlay.overlay(OverlayRule::Subject, rule);
    let walls = shapes.iter().flatten().flat_map(|ring| edges(ring));
    walls.map(|wall| wall.map(|at| ivec2(at.x, at.y))).collect()
}

/// The walls of all that is at least `radius` inside `walls`.
///
/// Walls that are packed far closer than the radius would cross millions of times if they moved all
/// the way at once. So they move a short step first, which closes the narrow gaps between them.
pub fn shrunk(mut walls: Walls, radius: f64, corner_sides: f64) -> Option<Walls> {
    let mut remaining = radius;
    let mut step = radius;
    while remaining > 0.0 {
        let rings: Vec<_> =
            link(&walls).iter().map(|ring| inset(ring, step, corner_sides)).collect();
        match enclosed(&rings) {
            Some(moved) => {
                walls = moved;
                remaining -= step;
                step = (step * BACK_OFF).min(remaining);
            }
            // The lattice has no finer step.
            None if step < BACK_OFF => return None,
            None => step /= BACK_OFF,
        }
    }
    Some(walls)
}

/// Every edge moved `radius` to its left. It may loop over itself, and [`enclosed`] drops the loops.
fn inset(ring: &[IVec2], radius: f64, corner_sides: f64) -> Vec<IVec2> {
    let mut moved = Vec::new();
    for [[before, corner], [_, after]] in edges(&edges(ring).collect::<Vec<_>>()) {
        let normal = |along: DVec2| along.perp() * (radius / length(along));
        let [from, to] = [corner - before, after - corner].map(|along| normal(along.as_dvec2()));
        let mut add = |offset: DVec2| moved.push(corner + offset.round().as_ivec2());
        let turn = libm::atan2(from.perp_dot(to), from.dot(to));
        if turn > 0.0 {
            [from, DVec2::ZERO, to].into_iter().for_each(add);
        } else {
            let sides = (-turn / std::f64::consts::FRAC_PI_2 * corner_sides - 0.2).ceil().max(1.0);
            let half = turn / sides / 2.0;
            for side in 0..sides as u32 {
                add(DVec2::from_angle(half * f64::from(2 * side + 1)).rotate(from)
                    / libm::cos(half));
            }
        }
    }
    moved
}
