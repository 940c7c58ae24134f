//! Aimless motion that still looks meant.

use super::{Body, seek};
use glam::Vec2;
use rand::{Rng, RngExt};

/// Seeks a point that creeps round a circle held ahead of the body.
///
/// A fresh random direction each tick would only twitch. Remembering the point makes turns last.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Wander {
    /// How far ahead the circle's centre is.
    pub offset: f32,
    /// The circle's radius. The nearer to `offset`, the sharper the turns.
    pub radius: f32,
    /// The most that the point moves round the circle in one call, in radians.
    pub rate: f32,
    angle: f32,
}

impl Wander {
    /// Starts by going straight on.
    pub fn new(offset: f32, radius: f32, rate: f32) -> Self {
        Self { offset, radius, rate, angle: 0.0 }
    }

    /// Nudges the point and seeks it.
    pub fn steer(&mut self, body: &Body<Vec2>, rng: &mut impl Rng) -> Vec2 {
        // The difference of two uniform draws favours small steps.
        let step = (rng.random::<f32>() - rng.random::<f32>()) * self.rate;
        self.angle = (self.angle + step) % std::f32::consts::TAU;
        seek(body, self.target(body))
    }

    /// As [`steer`](Self::steer), with the point also drawn towards the angle `mean` from straight on.
    /// Swing that as a sine, and the body weaves.
    pub fn steer_about(&mut self, body: &Body<Vec2>, mean: f32, rng: &mut impl Rng) -> Vec2 {
        const PULL: f32 = 0.15;
        self.angle += (mean - self.angle) * PULL;
        self.steer(body, rng)
    }

    /// The point being sought.
    pub fn target(&self, body: &Body<Vec2>) -> Vec2 {
        let ahead = body.velocity.try_normalize().unwrap_or(Vec2::X);
        body.position
            + ahead * self.offset
            + ahead.rotate(Vec2::from_angle(self.angle)) * self.radius
    }
}
