//! A track, with all that follows from it for one race after another.

use super::brain::racing_line::RacingLine;
use super::track::{self, Flaw, METRE, Track};
use crate::sim::{Random, ticks};
use glam::Vec2;
use rand::SeedableRng;
use serde::Serialize;

/// An evolved car must lap at this mean speed, which is about half of the driver's.
const LEAST_SPEED: f32 = 125.0;
/// The driver plans to use this share of its grip. The rest is for its own corrections.
const CORNERING_SHARE: f32 = 0.97;

#[derive(Serialize)]
pub struct Course {
    /// The rough loop that the track follows.
    pub outline: Vec<Vec2>,
    /// Whether a person made it.
    pub is_drawn: bool,
    /// As an acceleration, in the board's units.
    pub grip: f32,
    #[serde(skip)]
    pub track: Track,
    #[serde(skip)]
    pub line: RacingLine,
}

impl Course {
    /// `grip` is in metres.
    pub fn new(outline: Vec<Vec2>, is_drawn: bool, grip: f32) -> Result<Self, Flaw> {
        let track = Track::from_outline(&outline)?;
        let grip = grip * METRE;
        let line = RacingLine::new(&track, CORNERING_SHARE * grip);
        Ok(Self { outline, is_drawn, grip, track, line })
    }

    pub fn random(seed: u64, grip: f32) -> Self {
        let outline = track::generate(&mut Random::seed_from_u64(seed));
        Self::new(outline, false, grip).expect("a generated outline has been checked")
    }

    /// How long an evolved car has for its lap.
    pub fn time_allowed(&self) -> f32 {
        self.track.length / LEAST_SPEED
    }

    pub fn ticks_allowed(&self) -> u32 {
        ticks(self.time_allowed())
    }

    /// The fitness of a lap: how many like it would fit in the time allowed.
    pub fn fitness_of_lap(&self, seconds: f32) -> f32 {
        (self.time_allowed() / seconds).max(1.0)
    }
}
