//! What can be tuned.

use super::physics::Physics;
use crate::common::typed_params::{Difficulty, params};

params! {
    pub struct Params {
        /// Length of a round
        round_seconds: u32 = 90, 10..=1200;
        /// How hard the bots push the stick between jumps
        difficulty: Difficulty = Difficulty::Normal;
        /// In metres a second, each second
        gravity: f32 = 25.0, 10.0..=45.0;
        /// The speed of a jump, in metres a second
        jump_speed as "jump": f32 = 11.0, 9.0..=15.0;
        /// Whether poses fade into each other, or snap
        blending: bool = true;
        /// The chance that a bot lets go in the middle of a jump
        fumble: f32 = 0.0, 0.0..=1.0;
        /// How many there are, unless the level draws its own. A change to this or the next makes a new skyline
        buildings: u32 = 8, 4..=16;
        /// The most by which one is taller than the next, in metres
        steepness: f32 = 2.6, 0.0..=6.0;
    }
}

impl Params {
    pub fn physics(&self) -> Physics {
        Physics { gravity: self.gravity, jump_speed: self.jump_speed }
    }

    /// How far the quickest bot pushes its stick between jumps, from 0 to 1.
    pub fn throttle(&self) -> f32 {
        match self.difficulty {
            Difficulty::Easy => 0.45,
            Difficulty::Normal => 0.68,
            Difficulty::Hard => 1.0,
        }
    }
}
