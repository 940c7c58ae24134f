//! What can be tuned.

use crate::common::typed_params::{Difficulty, params};

params! {
    pub struct Params {
        /// Length of a round, if the lives last
        round_seconds: u32 = 120, 10..=1200;
        /// How fast the chasers start
        difficulty: Difficulty = Difficulty::Normal;
        /// Speed that chasers gain in a second. Each catch resets it
        hurry: f32 = 0.004, 0.0..=0.05;
        /// How long a power-up lasts
        power_seconds: f32 = 6.0, 0.0..=20.0;
        /// Squares ahead of you that Ambusher aims
        look_ahead as "ambusher.look_ahead": u32 = 4, 0..=12;
        /// Whether it avoids the routes of the others
        takes_own_route as "ambusher.own_route": bool = true;
        /// Chasers with only feelers. A change to this or the rest makes a new maze
        bumper: u32 = 1, 0..=4;
        /// Chasers that turn towards you
        greedy: u32 = 1, 0..=4;
        /// Chasers that follow A*
        pathfinder: u32 = 1, 0..=4;
        /// Chasers that cut you off
        ambusher: u32 = 1, 0..=4;
        /// Catches that end the round
        lives: u32 = 3, 1..=9;
        /// Power-ups in a maze
        power_ups: u32 = 6, 0..=12;
        /// The width of a maze, unless the level draws its own
        columns: u32 = 15, 7..=31;
        /// Its height
        rows: u32 = 8, 5..=17;
        /// The share of walls that are knocked through
        loops: f32 = 0.3, 0.0..=1.0;
        /// The share of dead ends that are left
        dead_ends: f32 = 0.1, 0.0..=1.0;
    }
}

impl Params {
    /// A chaser's speed at first, as a share of the runner's.
    pub fn starting_pace(&self) -> f32 {
        match self.difficulty {
            Difficulty::Easy => 0.42,
            Difficulty::Normal => 0.55,
            Difficulty::Hard => 0.75,
        }
    }

    /// Whether both give the same mazes with the same cast, so that a round can go on under either.
    pub fn has_same_world_as(&self, other: &Self) -> bool {
        let with_others_tuning = Self {
            round_seconds: other.round_seconds,
            difficulty: other.difficulty,
            hurry: other.hurry,
            power_seconds: other.power_seconds,
            look_ahead: other.look_ahead,
            takes_own_route: other.takes_own_route,
            ..*self
        };
        with_others_tuning == *other
    }
}
