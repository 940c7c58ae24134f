//! A Kalman filter (1960) for something that mostly keeps its velocity.

use glam::{Vec2, vec2};
use nalgebra::{Matrix2, RowVector2, Vector2};

/// A Kalman filter: the best guess at a position and a velocity, with how far off it may be.
///
/// ```
/// use mindcade::ai::{glam::vec2, sense::Track};
///
/// let mut track = Track::new(vec2(0.0, 0.0), 0.1, 5.0);
/// for n in 1..=10 {
///     track.predict(0.1, 3.0);
///     track.observe(vec2(0.4 * n as f32, 0.0), 0.1);
/// }
/// track.predict(1.0, 3.0);
/// assert!(track.position().distance(vec2(8.0, 0.0)) < 0.1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "Kalman filter", alias = "KalmanFilter")]
pub struct Track {
    /// A row for position and one for velocity, and a column for each axis.
    #[cfg_attr(feature = "serde", serde(with = "crate::ai::saved_matrix"))]
    state: Matrix2<f32>,
    /// The axes move alike and are measured alike, so they share one.
    #[cfg_attr(feature = "serde", serde(with = "crate::ai::saved_matrix"))]
    covariance: Matrix2<f32>,
}

impl Track {
    /// From one sighting, good to about `error`, of something that may be going at about `speed`.
    pub fn new(position: Vec2, error: f32, speed: f32) -> Self {
        let state = Matrix2::new(position.x, position.y, 0.0, 0.0);
        Self { state, covariance: Matrix2::new(error * error, 0.0, 0.0, speed * speed) }
    }

    /// Lets time pass, in which it may have accelerated by about `agility`.
    pub fn predict(&mut self, seconds: f32, agility: f32) {
        let motion = Matrix2::new(1.0, seconds, 0.0, 1.0);
        let push = Vector2::new(seconds / 2.0, 1.0) * seconds * agility;
        self.state = motion * self.state;
        self.covariance = motion * self.covariance * motion.transpose() + push * push.transpose();
    }

    /// Blends in a sighting that is good to about `error`, trusting whichever is surer.
    pub fn observe(&mut self, position: Vec2, error: f32) {
        // The Kalman gain is the share of the surprise to believe: the filter's doubt over all the doubt.
        let doubt = self.covariance[(0, 0)] + error * error;
        // If both are certain, the newer is believed.
        let gain = if doubt > 0.0 { self.covariance.column(0) / doubt } else { Vector2::x() };
        let surprise = RowVector2::new(position.x, position.y) - self.state.row(0);
        self.state += gain * surprise;
        self.covariance -= gain * self.covariance.row(0);
    }

    /// Where it probably is.
    pub fn position(&self) -> Vec2 {
        vec2(self.state[(0, 0)], self.state[(0, 1)])
    }

    /// How it is probably moving.
    pub fn velocity(&self) -> Vec2 {
        vec2(self.state[(1, 0)], self.state[(1, 1)])
    }

    /// The standard deviation of the position, along either axis.
    pub fn error(&self) -> f32 {
        self.covariance[(0, 0)].sqrt()
    }
}
