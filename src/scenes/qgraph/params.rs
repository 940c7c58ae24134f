//! What can be tuned.

use crate::common::typed_params::{choice, params};
use crate::sim::ticks;

choice! {
    /// How fast the learners go.
    pub enum Pace {
        /// At a walk in their tries, and then ever faster.
        Rising = "rising",
        OneUpdateATick = "updates",
        OneEpisodeATick = "episodes",
    }
}

// The first three are `f64`, like the table's values, so that the sums on show come out.
params! {
    pub struct Params {
        /// What a reward keeps of its worth for each step away
        discount: f64 = 0.8, 0.0..=1.0;
        /// How far each update moves a value
        learning_rate: f64 = 0.5, 0.0..=1.0;
        /// The chance that it takes a tunnel at random
        exploration: f64 = 0.2, 0.0..=1.0;
        /// Whether tunnels have their own costs, or all cost 1
        has_costs as "costs": bool = true;
        /// Whether past treasure and monsters shape its choices
        uses_environment as "environment": bool = true;
        /// Whether it practises from every chamber, or only the start
        random_starts: bool = true;
        /// Whether SARSA learns beside it
        has_sarsa as "sarsa": bool = false;
        /// Ever faster, or one update or episode in each tick, to step through
        pace: Pace = Pace::Rising;
        /// Tries that each gets before the practice
        tries: u32 = 3, 0..=10;
        /// How long it practises, at first and after each change
        practice_seconds: u32 = 20, 5..=120;
        /// With no player, whether the exit then moves once
        exit_moves as "shift": bool = true;
        /// Chambers in a cave. A change to this or the rest digs a new one
        chambers as "nodes": u32 = 24, 4..=240;
        /// The share of spare tunnels that are dug
        spare_tunnel_share as "tunnels": f32 = 0.5, 0.0..=1.0;
        /// Chambers with treasure
        treasures: u32 = 4, 0..=40;
        /// Chambers with a monster, as far as a safe way remains
        monsters: u32 = 4, 0..=40;
        /// Whether every tunnel to the exit starts cut
        is_sealed as "sealed": bool = false;
    }
}

impl Params {
    pub fn practice_ticks(&self) -> u32 {
        ticks(self.practice_seconds as f32)
    }

    /// Whether both give the same cave with the same learners, so that a round can go on under either.
    pub fn has_same_world_as(&self, other: &Self) -> bool {
        self.has_sarsa == other.has_sarsa
            && self.chambers == other.chambers
            && self.spare_tunnel_share == other.spare_tunnel_share
            && self.treasures == other.treasures
            && self.monsters == other.monsters
            && self.is_sealed == other.is_sealed
    }
}
