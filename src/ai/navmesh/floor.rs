//! From an outline and obstacles to the edges of where an agent's centre may be.

use super::crossings::meetings;
use super::lattice::{Lattice, SPAN, cross, double_area, edges, length};
use super::rings::link;
use glam::{DVec2, IVec2, ivec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

const FARTHEST: f64 = 1e15;
/// A few thousand long edges can cross each other millions of times, which would fill the memory.
const MOST_CROSSINGS: usize = 200_000;
/// Fewer edges than this are not worth checking for that.
const FEW_EDGES: usize = 1_000;

/// What a mesh is built from. Polygons may wind either way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// The edge of the world.
    pub outline: Vec<DVec2>,
    /// They may touch, overlap, or cross the outline.
    pub obstacles: Vec<Vec<DVec2>>,
    /// How far the mesh keeps from every wall.
    pub radius: f64,
    /// How many sides stand in for a quarter circle round a corner. They lie outside the circle, by
    /// up to 41% of the radius with one side, and 2% with four.
    pub corner_sides: u8,
}

/// Why no mesh can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {fault}", obstacle.map_or("the outline".into(), |n| format!("obstacle {}", n + 1)))]
#[non_exhaustive]
pub struct BadFloor {
    /// The index of the obstacle that is at fault, unless the outline is.
    pub obstacle: Option<usize>,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a polygon. Indices count from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It has fewer than three.
    #[error("needs at least three points")]
    TooFewPoints,
    /// The point at this index is too far out, or is not a number.
    #[error("has a point, number {}, that is not within ±1e15", .0 + 1)]
    OutOfRange(usize),
    /// The edges that leave these two points cross.
    #[error("crosses itself, where the edge from point {} meets the edge from point {}", .0 + 1, .1 + 1)]
    CrossesItself(usize, usize),
    /// All its points are on one line.
    #[error("has no area")]
    NoArea,
    /// With the obstacles, grown by the radius, it is too intricate.
    #[error("and the obstacles cross each other more than the limit of 200,000 times")]
    TooManyCrossings,
}

impl Floor {
    /// For an agent of no size.
    pub fn new(outline: Vec<DVec2>, obstacles: Vec<Vec<DVec2>>) -> Self {
        Self { outline, obstacles, radius: 0.0, corner_sides: 4 }
    }

    /// The edges of the walkable area, which is on their left.
    pub(super) fn walls(&self) -> Result<(Lattice, Vec<[IVec2; 2]>), BadFloor> {
        let blame = |obstacle| move |fault| BadFloor { obstacle, fault };
        check(&self.outline).map_err(blame(None))?;
        let lattice = Lattice::covering(&self.outline);
        let mut rings = vec![snap(&self.outline, &lattice).map_err(blame(None))?];
        if double_area(&rings[0]) == 0 {
            return Err(blame(None)(Fault::NoArea));
        }
        for (index, obstacle) in self.obstacles.iter().enumerate() {
            let ring = check(obstacle).and_then(|()| snap(obstacle, &lattice));
            rings.push(ring.map_err(blame(Some(index)))?.into_iter().rev().collect());
        }
        let mut walls = enclosed(&rings).map_err(blame(None))?;
        let (radius, span) =
            (self.radius * lattice.scale, rings[0].iter().fold(IVec2::ZERO, |a, &b| a.max(b)));
        if 2.0 * radius >= span.min_element().into() {
            walls.clear();
        } else if radius > 0.0 {
            let inset = |ring: &Vec<_>| inset(ring, radius, self.corner_sides.max(1).into());
            walls = enclosed(&link(&walls).iter().map(inset).collect::<Vec<_>>())
                .map_err(blame(None))?;
        }
        Ok((lattice, walls))
    }
}

fn check(polygon: &[DVec2]) -> Result<(), Fault> {
    match polygon.iter().position(|point| !point.abs().cmple(DVec2::splat(FARTHEST)).all()) {
        Some(index) => Err(Fault::OutOfRange(index)),
        None if polygon.len() < 3 => Err(Fault::TooFewPoints),
        None => Ok(()),
    }
}

/// The polygon on the lattice, anticlockwise.
fn snap(polygon: &[DVec2], lattice: &Lattice) -> Result<Vec<IVec2>, Fault> {
    let steps = near_part(polygon.iter().map(|&point| lattice.steps(point)).zip(0..).collect());
    let mut points: Vec<_> = steps.iter().map(|(at, n)| (at.round().as_ivec2(), *n)).collect();
    points.dedup_by_key(|point| point.0);
    if points.len() > 1 && points[0].0 == points[points.len() - 1].0 {
        points.pop();
    }
    let mut ring: Vec<IVec2> = points.iter().map(|point| point.0).collect();
    let fault = |pair: [usize; 2]| Fault::CrossesItself(points[pair[0]].1, points[pair[1]].1);
    let mut touch = None;
    for (pair, crosses) in meetings(&edges(&ring).collect::<Vec<_>>()) {
        if crosses {
            return Err(fault(pair));
        }
        touch = touch.or(Some(pair).filter(|[a, b]| b - a > 1 && b - a < ring.len() - 1));
    }
    let area = double_area(&ring);
    if area < 0 {
        ring.reverse();
    }
    // Where it touches itself it may also cross, and then some of it is wound wrongly.
    let covered = || overlay(std::slice::from_ref(&ring), FillRule::NonZero);
    match touch.filter(|_| {
        covered().iter().map(|&[a, b]| i128::from(cross(a, b))).sum::<i128>() != area.abs()
    }) {
        Some(pair) => Err(fault(pair)),
        None => Ok(ring),
    }
}

/// Cuts off what is too far beyond the outline to fit on the lattice, by Sutherland and Hodgman's
/// method. Each point comes with its index, for messages.
fn near_part(mut points: Vec<(DVec2, usize)>) -> Vec<(DVec2, usize)> {
    for outward in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let beyond = |point: DVec2| point.dot(outward) - 1.9 * SPAN;
        if points.iter().any(|point| beyond(point.0) > 0.0) {
            let cut = |[(a, index), (b, _)]: [(DVec2, usize); 2]| {
                let [from, to] = [a, b].map(beyond);
                let crossing = a + (b - a) * (from / (from - to));
                let crossing = crossing - outward * crossing.dot(outward) + outward * 1.9 * SPAN;
                let kept = [(from <= 0.0).then_some(a), (from * to < 0.0).then_some(crossing)];
                kept.into_iter().flatten().map(move |point| (point, index))
            };
            points = edges(&points).flat_map(cut).collect();
        }
    }
    points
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

/// The edges of all that more anticlockwise rings go round than clockwise ones.
fn enclosed(rings: &[Vec<IVec2>]) -> Result<Vec<[IVec2; 2]>, Fault> {
    let all: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).collect();
    if all.len() > FEW_EDGES && meetings(&all).filter(|it| it.1).nth(MOST_CROSSINGS).is_some() {
        return Err(Fault::TooManyCrossings);
    }
    Ok(overlay(rings, FillRule::Positive))
}

fn overlay(rings: &[Vec<IVec2>], rule: FillRule) -> Vec<[IVec2; 2]> {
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
