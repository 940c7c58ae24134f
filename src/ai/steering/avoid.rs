//! Keeping off walls and round obstacles.

use super::Body;
use glam::Vec2;

/// How many directions are tried when the wanted one is blocked.
const FEELERS: u32 = 24;
/// How much keeping the present heading counts against going the wanted way. Below one, a body
/// that has left a corner along a wall turns back into it.
const COMMITMENT: f32 = 1.1;

/// A circle for the body's centre to stay out of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Obstacle {
    /// Its centre.
    pub centre: Vec2,
    /// Its radius plus the body's.
    pub radius: f32,
}

impl Obstacle {
    /// A circle at `centre`.
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    fn blocks(&self, from: Vec2, direction: Vec2, length: f32) -> bool {
        let to_centre = self.centre - from;
        let along = to_centre.dot(direction);
        // Moving away is always allowed, so that a body which starts inside can leave.
        along > 0.0 && (to_centre - direction * along.min(length)).length() < self.radius
    }
}

/// A walled rectangle, and what stands in it.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// The corner with the least coordinates.
    pub min: Vec2,
    /// The opposite corner.
    pub max: Vec2,
    /// Circles to go round.
    pub obstacles: &'a [Obstacle],
}

impl<'a> Surroundings<'a> {
    /// The rectangle from `min` to `max`.
    pub fn new(min: Vec2, max: Vec2, obstacles: &'a [Obstacle]) -> Self {
        Self { min, max, obstacles }
    }

    fn is_clear(&self, from: Vec2, direction: Vec2, length: f32) -> bool {
        let tip = from + direction * length;
        tip.cmpge(self.min.min(from)).all()
            && tip.cmple(self.max.max(from)).all()
            && !self.obstacles.iter().any(|obstacle| obstacle.blocks(from, direction, length))
    }
}

/// Containment: turns the acceleration `wanted` until a feeler of length `reach` touches nothing.
///
/// Adding a push away from each wall is the usual way, and it fails in corners: the pushes cancel
/// the urge to flee, and the body stands still. Turning keeps the full strength, so the body
/// runs along the wall instead. If every way is blocked, `wanted` comes back as it was.
#[doc(alias = "containment", alias = "whiskers")]
pub fn keep_clear(body: &Body<Vec2>, wanted: Vec2, around: &Surroundings, reach: f32) -> Vec2 {
    let Some(direction) = wanted.try_normalize() else { return wanted };
    if around.is_clear(body.position, direction, reach) {
        return wanted;
    }
    let liked = direction + body.velocity.normalize_or_zero() * COMMITMENT;
    let turn = Vec2::from_angle(std::f32::consts::TAU / FEELERS as f32);
    std::iter::successors(Some(direction), |feeler| Some(turn.rotate(*feeler)))
        .take(FEELERS as usize)
        .filter(|&feeler| around.is_clear(body.position, feeler, reach))
        .max_by(|a, b| a.dot(liked).total_cmp(&b.dot(liked)))
        .map_or(wanted, |feeler| feeler * wanted.length())
}
