//! Casting a ray along the floor, from triangle to triangle, until it meets a wall.

use super::halfedges::Edge;
use super::lattice::{SPAN, side};
use super::{Mesh, NavMesh, Point};
use crate::ai::geometry::Towards;
use crate::ai::invalid::{Invalid, require};
use glam::{DVec2, IVec2};

/// Where a ray left the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<P: Point = DVec2> {
    /// The last point of the ray that is on the floor.
    pub point: P,
    /// How far that is from the ray's start.
    pub distance: P::Scalar,
    /// At right angles to the wall, of length one, and pointing at the floor.
    pub normal: P,
}

impl<P: Point> NavMesh<P> {
    /// The first wall on the straight way from `from` to `to`, or `None` if the way is clear.
    /// `from` must be on the floor, and `to` may be anywhere.
    pub fn raycast(&self, from: P, to: P) -> Result<Option<Hit<P>>, Invalid> {
        let mesh = &self.inner;
        let from = self.widen(from);
        let to = self.widen(to);
        let start =
            mesh.snap(from).ok_or(Invalid { what: "a ray's start", must_be: "on the floor" })?;
        require(to.is_finite(), "a ray's end", "finite")?;
        if mesh.is_clear(from, to) {
            return Ok(None);
        }
        // An end far beyond the floor would not fit on the lattice, so the ray is shortened.
        let mut offset = to - from;
        let longest = 1.5 * SPAN / mesh.lattice.scale;
        offset *= (longest / offset.abs().max_element()).min(1.0);
        let end = mesh.lattice.steps(from + offset).round().as_ivec2();

        let Some(exit) = mesh.last_exit(start, end) else { return Ok(None) };
        let [a, b] = mesh.ends(exit.wall);
        let along = (b - a).normalize();
        // Measuring along the wall puts the point on it, however the ray's ends were rounded.
        let reached = mesh.lattice.place(start.as_dvec2().towards(end.as_dvec2(), exit.share));
        let point = a + along * (reached - a).dot(along);
        Ok(Some(Hit {
            point: P::narrow(point),
            distance: P::narrow_scalar(point.distance(from)),
            normal: P::narrow(along.perp()),
        }))
    }
}

struct Exit {
    wall: Edge,
    /// How far along the ray, from 0 to 1.
    share: f64,
}

impl Mesh {
    /// A ray that goes exactly through a corner touches triangles on both sides of it. It is followed
    /// through all of them, so a wall that it only grazes does not stop it.
    fn last_exit(&self, from: IVec2, to: IVec2) -> Option<Exit> {
        let mut last: Option<Exit> = None;
        let mut reached: Vec<usize> = self.holders(from).collect();
        let mut done = 0;
        while let Some(&triangle) = reached.get(done) {
            done += 1;
            for edge in 3 * triangle..3 * triangle + 3 {
                let [a, b] = self.edges.ends(edge);
                if side(a, b, to) >= 0 || side(from, to, a) > 0 || side(from, to, b) < 0 {
                    continue;
                }
                if let Some(portal) = self.edges.twin(edge) {
                    if !reached.contains(&(portal / 3)) {
                        reached.push(portal / 3);
                    }
                    continue;
                }
                let height = side(a, b, from).max(0) as f64;
                let share = height / (height - side(a, b, to) as f64);
                if last.as_ref().is_none_or(|exit| share > exit.share) {
                    last = Some(Exit { wall: edge, share });
                }
            }
        }
        last
    }
}
