//! The rectangles that everything in the town is made of.

use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;
use serde::Serialize;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Area {
    /// Its top left corner.
    pub min: Vec2,
    /// Its bottom right corner.
    pub max: Vec2,
}

impl Area {
    /// Its middle.
    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether `place` is inside it, or on its edge.
    pub fn contains(&self, place: Vec2) -> bool {
        self.nearest(place) == place
    }

    /// The square that reaches `half_side` from `middle` in each direction.
    pub(crate) fn around(middle: Vec2, half_side: f32) -> Self {
        Self { min: middle - half_side, max: middle + half_side }
    }

    /// The point in it that is nearest to `place`.
    pub(crate) fn nearest(&self, place: Vec2) -> Vec2 {
        place.max(self.min).min(self.max)
    }

    /// With each side moved outwards by `margin`, or inwards if that is negative.
    pub(crate) fn grown(&self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The place that is `share` of the way across and down.
    pub(crate) fn at(&self, share: Vec2) -> Vec2 {
        self.min + (self.max - self.min) * share
    }

    pub(crate) fn random_point(&self, rng: &mut Random) -> Vec2 {
        self.at(vec2(rng.random(), rng.random()))
    }

    pub(crate) fn corners(&self) -> [Vec2; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| self.at(share))
    }

    /// How far along a ray the rectangle begins, if the ray meets it. `direction` is a unit vector.
    ///
    /// This is the slab method: the ray is inside while it is between both pairs of sides at once.
    pub(crate) fn ray_entry(&self, from: Vec2, direction: Vec2) -> Option<f32> {
        let to_min = (self.min - from) / direction;
        let to_max = (self.max - from) / direction;
        let entry = to_min.min(to_max).max_element().max(0.0);
        let exit = to_min.max(to_max).min_element();
        (entry <= exit).then_some(entry)
    }
}
