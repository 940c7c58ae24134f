//! From an outline and obstacles to the edges of where an agent's centre may be.

use super::Point;
use super::crossings::meetings;
use super::lattice::{Lattice, SPAN, cross, double_area, edges};
use super::merge::{self, Tangle, Walls, overlay};
use glam::{DVec2, IVec2};
use i_overlay::core::fill_rule::FillRule;
use std::ops::ControlFlow;

const FARTHEST: f64 = 1e15;

/// What a mesh is built from. Polygons may wind either way.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Floor<P: Point = DVec2> {
    /// The edge of the world.
    pub outline: Vec<P>,
    /// They may touch, overlap, or cross the outline.
    pub obstacles: Vec<Vec<P>>,
    /// How far the mesh keeps from every wall.
    pub radius: P::Scalar,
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
    /// With the obstacles, it is too intricate.
    #[error("and the obstacles cross each other more than the limit of 200,000 times")]
    TooManyCrossings,
    /// Its walls are packed too finely to be moved in by the radius.
    #[error("has walls that are too close together to move in by this radius")]
    TooFineForRadius,
}

impl<P: Point> Floor<P> {
    /// For an agent of no size.
    pub fn new(outline: Vec<P>, obstacles: Vec<Vec<P>>) -> Self {
        Self { outline, obstacles, radius: P::narrow_scalar(0.0), corner_sides: 4 }
    }

    /// Finds any fault in its polygons, without the work of building a mesh.
    pub fn check(&self) -> Result<(), BadFloor> {
        let (_, rings) = self.widened().rings()?;
        match merge::tangle(&rings) {
            Tangle::TooManyCrossings => Err(blame(None)(Fault::TooManyCrossings)),
            Tangle::Apart | Tangle::Mergeable => Ok(()),
        }
    }

    pub(super) fn widened(&self) -> Floor {
        let widen = |polygon: &Vec<P>| polygon.iter().map(|point| point.widen()).collect();
        Floor {
            outline: widen(&self.outline),
            obstacles: self.obstacles.iter().map(widen).collect(),
            radius: self.radius.into(),
            corner_sides: self.corner_sides,
        }
    }
}

impl Floor {
    /// On the lattice: the outline anticlockwise, and then each obstacle clockwise.
    pub(super) fn rings(&self) -> Result<(Lattice, Vec<Vec<IVec2>>), BadFloor> {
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
        Ok((lattice, rings))
    }

    /// The edges of the walkable area.
    pub(super) fn walls(&self) -> Result<(Lattice, Walls), BadFloor> {
        let (lattice, rings) = self.rings()?;
        let mut walls = merge::enclosed(&rings).ok_or(blame(None)(Fault::TooManyCrossings))?;
        let radius = self.radius * lattice.scale;
        let span = rings[0].iter().fold(IVec2::ZERO, |a, &b| a.max(b));
        if 2.0 * radius >= span.min_element().into() {
            walls.clear();
        } else if radius > 0.0 {
            walls =
                merge::shrunk(walls, radius, self.corner_sides.max(1).into())
                    .ok_or(blame(None)(Fault::TooFineForRadius))?;
        }
        Ok((lattice, walls))
    }
}

fn blame(obstacle: Option<usize>) -> impl Fn(Fault) -> BadFloor {
    move |fault| BadFloor { obstacle, fault }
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
    let crossing = meetings(&edges(&ring).collect::<Vec<_>>(), |meeting| {
        let [one, other] = meeting.edges;
        if meeting.crosses {
            return ControlFlow::Break(meeting.edges);
        }
        let are_neighbours = other - one == 1 || other - one == ring.len() - 1;
        touch = touch.or((!are_neighbours).then_some(meeting.edges));
        ControlFlow::Continue(())
    });
    if let ControlFlow::Break(pair) = crossing {
        return Err(fault(pair));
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
