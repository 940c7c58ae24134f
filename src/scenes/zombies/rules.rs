//! The numbers of the game, in metres and seconds.

use crate::common::params::Param;
use crate::sim::{Setup, ticks};
use crate::survivor::Breed;

pub const PARAMS: &[Param] = &[
    Param::count("round_seconds", 180, [0, 3600], "Length of a round, or 0 to go on until death"),
    Param::choice("survivor", 0, &["tree", "naive"], "The bot, whose ghost you play against"),
    Param::count("zombies", 20, [0, 200], "Zombies in the first stage. Each stage adds a sixth"),
    Param::count("items", 40, [0, 120], "Items that the town fills up to"),
    Param::count("stage_seconds", 60, [10, 120], "Length of each stage"),
    Param::number("zombie_speed", 1.0, [0.2, 2.5], "Multiplies the speed of every zombie"),
    Param::number("hunger", 0.1, [0.0, 1.0], "Energy lost in a second"),
    Param::number("view_range", 15.0, [4.0, 30.0], "How far a survivor sees"),
    Param::number("view_degrees", 90.0, [20.0, 360.0], "How wide a survivor sees"),
    Param::number("tree.flee_range", 6.0, [0.0, 15.0], "How near it lets a chasing zombie come"),
    Param::number(
        "tree.zombie_memory",
        3.0,
        [0.0, 20.0],
        "Seconds for which it remembers a zombie",
    ),
    Param::switch("tree.item_memory", true, "Whether it remembers the items that it left"),
    Param::switch("tree.look_round", true, "Whether it looks to the sides and behind as it walks"),
];

/// Of health, energy and stamina.
pub const FULL: f32 = 10.0;
/// The survivor's, which is also how far everyone keeps from a wall.
pub const RADIUS: f32 = 0.5;
pub const TURN_RATE: f32 = 6.0;
/// A round leaves the gun up to this many radians off its aim.
pub const SWAY: f32 = 0.03;
pub const WARNING_TICKS: u32 = ticks(6.0);

pub struct Build {
    pub speed: f32,
    pub radius: f32,
    pub health: u32,
    pub bite: f32,
}

pub fn build(breed: Breed) -> Build {
    match breed {
        Breed::Normal => Build { speed: 3.0, radius: 0.55, health: 2, bite: 1.0 },
        Breed::Runner => Build { speed: 5.4, radius: 0.45, health: 1, bite: 1.0 },
        Breed::Heavy => Build { speed: 2.2, radius: 0.75, health: 5, bite: 2.5 },
    }
}

#[derive(Clone)]
pub struct Rules {
    pub round_ticks: Option<u32>,
    zombies: u32,
    pub items: u32,
    pub stage_ticks: u32,
    zombie_speed: f32,
    pub hunger: f32,
    pub view_range: f32,
    pub view_angle: f32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let params = &setup.params;
        Self {
            round_ticks: Some(ticks(params.number("round_seconds"))).filter(|&ticks| ticks > 0),
            zombies: params.count("zombies"),
            items: params.count("items"),
            stage_ticks: ticks(params.number("stage_seconds")),
            zombie_speed: params.number("zombie_speed"),
            hunger: params.number("hunger"),
            view_range: params.number("view_range"),
            view_angle: params.number("view_degrees").to_radians(),
        }
    }

    pub fn stage(&self, tick: u32) -> Stage {
        let past = tick / self.stage_ticks;
        Stage {
            number: past + 1,
            zombies: (self.zombies + self.zombies * past / 6).min(300) as usize,
            pace: self.zombie_speed * (1.0 + 0.02 * past as f32),
            runner_share: (0.15 + 0.01 * past as f32).min(0.5),
            item_ticks: ticks(4.0 + 0.25 * past as f32),
            purge_ticks: (past >= 2).then(|| ticks((22.0 - 0.5 * past as f32).max(8.0))),
            // In the end they outgrow any run, so every round ends.
            purge_radius: 8.0 + 0.4 * past as f32 + 4.0 * past.saturating_sub(24) as f32,
        }
    }
}

/// How hard the game is at some moment.
pub struct Stage {
    pub number: u32,
    pub zombies: usize,
    pub pace: f32,
    pub runner_share: f32,
    /// Between new items, and between purges.
    pub item_ticks: u32,
    pub purge_ticks: Option<u32>,
    pub purge_radius: f32,
}
