//! What can be tuned, and how the game grows harder. Lengths are in metres.

use crate::common::typed_params::{choice, params};
use crate::sim::ticks;

/// The most health, energy or stamina that a survivor can have.
pub const FULL: f32 = 10.0;
/// This is also how far everyone keeps from a wall.
pub const SURVIVOR_RADIUS: f32 = 0.5;
/// A round leaves the gun up to this far off its aim.
pub const SWAY_RADIANS: f32 = 0.03;
/// A purge zone is marked this long before it strikes.
pub const PURGE_WARNING_TICKS: u32 = ticks(6.0);

const MOST_ZOMBIES: u32 = 300;
const STAGES_WITHOUT_PURGES: u32 = 2;
/// After this many stages, purges soon outgrow any run, so that every round ends.
const SURVIVABLE_STAGES: u32 = 24;

choice! {
    /// In the order of the card's `brains`.
    pub enum ShippedBot {
        Tree = "tree",
        Naive = "naive",
    }
}

params! {
    pub struct Params {
        /// Length of a round, or 0 to go on until death
        round_seconds: u32 = 180, 0..=3600;
        /// The bot, whose ghost you play against
        survivor: ShippedBot = ShippedBot::Tree;
        /// Zombies in the first stage. Each stage adds a sixth
        zombies: u32 = 20, 0..=200;
        /// Items that the town fills up to
        items: u32 = 40, 0..=120;
        /// Length of each stage
        stage_seconds: u32 = 60, 10..=120;
        /// Multiplies the speed of every zombie
        zombie_speed: f32 = 1.0, 0.2..=2.5;
        /// Energy lost in a second
        hunger: f32 = 0.1, 0.0..=1.0;
        /// How far a survivor sees
        view_range: f32 = 15.0, 4.0..=30.0;
        /// How wide a survivor sees
        view_degrees: f32 = 90.0, 20.0..=360.0;
        /// How near it lets a chasing zombie come
        flee_range as "tree.flee_range": f32 = 6.0, 0.0..=15.0;
        /// Seconds for which it remembers a zombie
        zombie_memory_seconds as "tree.zombie_memory": f32 = 3.0, 0.0..=20.0;
        /// Whether it remembers the items that it left
        remembers_items as "tree.item_memory": bool = true;
        /// Whether it looks to the sides and behind as it walks
        looks_round as "tree.look_round": bool = true;
    }
}

/// How hard the game is at some moment.
pub struct Stage {
    /// From 1.
    pub number: u32,
    pub zombies: usize,
    /// Multiplies the speed of a zombie that is hunting.
    pub pace: f32,
    /// The share of new zombies that are runners.
    pub runner_share: f32,
    pub ticks_between_items: u32,
    pub ticks_between_purges: Option<u32>,
    pub purge_radius: f32,
}

impl Params {
    pub fn stage_ticks(&self) -> u32 {
        ticks(self.stage_seconds as f32)
    }

    pub fn stage_at(&self, tick: u32) -> Stage {
        let stages_past = tick / self.stage_ticks();
        let past = stages_past as f32;
        let overtime = stages_past.saturating_sub(SURVIVABLE_STAGES) as f32;
        let has_purges = stages_past >= STAGES_WITHOUT_PURGES;
        Stage {
            number: stages_past + 1,
            zombies: (self.zombies + self.zombies * stages_past / 6).min(MOST_ZOMBIES) as usize,
            pace: self.zombie_speed * (1.0 + 0.02 * past),
            runner_share: (0.15 + 0.01 * past).min(0.5),
            ticks_between_items: ticks(4.0 + 0.25 * past),
            ticks_between_purges: has_purges.then(|| ticks((22.0 - 0.5 * past).max(8.0))),
            purge_radius: 8.0 + 0.4 * past + 4.0 * overtime,
        }
    }
}
