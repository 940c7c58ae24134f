//! What a person can tune.

use crate::common::typed_params::{Difficulty, params};
use crate::sim::ticks;

params! {
    pub struct Params {
        /// State-machine bots
        fsm: u32 = 2, 0..=50;
        /// Behaviour-tree bots
        tree: u32 = 2, 0..=50;
        /// Influence-map bots
        influence: u32 = 2, 0..=50;
        /// Bots for each brain file that you bring
        guests: u32 = 2, 0..=50;
        /// Cells that only wander
        drifters: u32 = 20, 0..=2000;
        /// How quickly bots react, how far they see, and how hard they push the stick
        difficulty: Difficulty = Difficulty::Normal;
        /// Length of a round
        round_seconds: u32 = 180, 5..=3600;
        /// Pellets in an arena of the default size
        food: u32 = 900, 0..=3000;
        /// Viruses in an arena of the default size
        viruses: u32 = 6, 0..=30;
        /// Whether cells can split
        splitting: bool = true;
        /// Whether cells can eject mass
        ejecting: bool = true;
        /// How many times heavier an eater must be
        eat_ratio: f32 = 1.25, 1.05..=3.0;
        /// Share of mass lost each second
        mass_decay: f32 = 0.002, 0.0..=0.1;
        /// Gap at which it runs from a bigger cell
        fsm_evade_radius as "fsm.evade_radius": f32 = 125.0, 0.0..=500.0;
        /// Gap at which it chases a smaller cell
        fsm_hunt_radius as "fsm.hunt_radius": f32 = 230.0, 0.0..=500.0;
        /// Gap at which it runs from a bigger cell
        tree_evade_radius as "tree.evade_radius": f32 = 130.0, 0.0..=500.0;
        /// Gap at which it chases a smaller cell
        tree_hunt_radius as "tree.hunt_radius": f32 = 260.0, 0.0..=500.0;
        /// Gap at which it goes for food
        tree_food_radius as "tree.food_radius": f32 = 200.0, 0.0..=500.0;
        /// Smallest prey worth a chase, as a share of its own mass
        tree_min_prey as "tree.min_prey": f32 = 0.04, 0.0..=1.0;
        /// How much of the old map an update keeps
        map_momentum as "influence.momentum": f32 = 0.6, 0.0..=1.0;
        /// How fast influence fades, for each cell of distance
        map_decay as "influence.decay": f32 = 0.4, 0.0..=2.0;
        /// Seconds between map updates
        map_interval as "influence.interval": f32 = 0.05, 0.02..=1.0;
        /// How far beyond its edge it reads the map
        map_scan_radius as "influence.scan_radius": f32 = 260.0, 40.0..=500.0;
        /// The lowest cell must be below this for it to run
        map_threshold as "influence.threshold": f32 = -0.6, -1.0..=0.0;
    }
}

/// What a difficulty gives the bots.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The time from one look round to the next.
    pub reaction_ticks: u32,
    /// How far beyond its own edge a bot sees.
    pub sight: f32,
    /// The farthest that it pushes the stick, from 0 to 1.
    pub effort: f32,
}

impl Skill {
    /// For the brain that stands in for a player, whom difficulty must not help or hinder.
    pub const STAND_IN: Self = Self::at(Difficulty::Normal);

    pub const fn at(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { reaction_ticks: ticks(0.8), sight: 160.0, effort: 0.62 },
            Difficulty::Normal => Self { reaction_ticks: ticks(0.25), sight: 320.0, effort: 1.0 },
            Difficulty::Hard => Self { reaction_ticks: ticks(0.1), sight: 440.0, effort: 1.0 },
        }
    }
}

/// How near things must be for a tree or a state machine to care. Radii are gaps from edge to edge.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    pub evade_radius: f32,
    pub hunt_radius: f32,
    pub food_radius: f32,
    /// The smallest prey worth a chase, as a share of the bot's own mass.
    pub min_prey: f32,
}

impl Thresholds {
    pub fn of_machine(params: &Params, sight: f32) -> Self {
        Self {
            evade_radius: params.fsm_evade_radius.min(sight),
            hunt_radius: params.fsm_hunt_radius.min(sight),
            food_radius: sight,
            min_prey: 0.0,
        }
    }

    pub fn of_tree(params: &Params, sight: f32) -> Self {
        Self {
            evade_radius: params.tree_evade_radius.min(sight),
            hunt_radius: params.tree_hunt_radius.min(sight),
            food_radius: params.tree_food_radius.min(sight),
            min_prey: params.tree_min_prey,
        }
    }
}

/// The influence-map bot's parameters, in the forms that a tick uses.
#[derive(Clone, Copy, Debug)]
pub struct MapTuning {
    pub momentum: f32,
    pub decay: f32,
    pub interval_ticks: u32,
    pub scan_radius: f32,
    pub threshold: f32,
}

impl MapTuning {
    pub fn new(params: &Params, sight: f32) -> Self {
        Self {
            momentum: params.map_momentum,
            decay: params.map_decay,
            interval_ticks: ticks(params.map_interval),
            scan_radius: params.map_scan_radius.min(sight),
            threshold: params.map_threshold,
        }
    }
}
