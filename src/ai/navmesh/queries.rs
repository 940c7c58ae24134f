//! What a game can ask of a mesh, in its own kind of vector.

use super::{BadFloor, BuildStep, Floor, Mesh, Point};
use glam::DVec2;
use std::marker::PhantomData;

/// A navigation mesh: the walkable floor, as triangles.
#[derive(Clone, Debug)]
pub struct NavMesh<P = DVec2> {
    pub(super) inner: Mesh,
    point: PhantomData<P>,
}

impl<P: Point> NavMesh<P> {
    /// Merges and grows the obstacles, clips ears, and flips edges. If nothing is left to walk on,
    /// the mesh is empty.
    pub fn build(floor: &Floor<P>) -> Result<Self, BadFloor> {
        Self::build_observed(floor, |_| {})
    }

    /// The same, while `observer` is told of each step, in order.
    pub fn build_observed(
        floor: &Floor<P>,
        observer: impl FnMut(BuildStep),
    ) -> Result<Self, BadFloor> {
        Ok(Self { inner: Mesh::build(&floor.widened(), observer)?, point: PhantomData })
    }

    /// The area that can be walked on.
    pub fn area(&self) -> P::Scalar {
        P::narrow_scalar(self.inner.area())
    }

    /// The corners of each triangle.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [P; 3]> {
        self.inner.triangles().map(|corners| corners.map(P::narrow))
    }

    /// Each edge that has floor on only one side. That is its left, with `y` up.
    pub fn walls(&self) -> impl ExactSizeIterator<Item = [P; 2]> {
        self.inner.walls().map(|ends| ends.map(P::narrow))
    }

    /// Whether a point is on the floor, or on its edge.
    pub fn contains(&self, point: P) -> bool {
        self.inner.contains(self.widen(point))
    }

    /// The point on the floor that is nearest to `point`. `None` if the mesh is empty, or `point` is
    /// not finite.
    #[doc(alias = "closest_point")]
    pub fn nearest(&self, point: P) -> Option<P> {
        if !point.widen().is_finite() {
            return None;
        }
        self.inner.nearest(self.widen(point)).map(P::narrow)
    }

    /// Whether the straight line between two points stays on the floor.
    #[doc(alias = "line_of_sight")]
    pub fn is_clear(&self, from: P, to: P) -> bool {
        self.inner.is_clear(self.widen(from), self.widen(to))
    }

    /// The point in full precision. One that rounding took off a wall or a corner is put back on it.
    #[inline]
    pub(super) fn widen(&self, point: P) -> DVec2 {
        let wide = point.widen();
        if P::ROUNDING == 0.0 || !wide.is_finite() {
            return wide;
        }
        let tolerance = P::ROUNDING * wide.abs().max_element();
        self.inner.undo_rounding(wide, tolerance).unwrap_or(wide)
    }
}
