//! The modes, and what can be tuned.

use crate::ai::grid::{Algorithm, Heuristic, Method};
use crate::common::typed_params::{choice, params};
use crate::sim::level::Mode;
use crate::sim::{Setup, ticks};

pub const MODES: &[Mode] = &[
    Mode { name: "game", goal: "Walk to the goal by the cheapest route that you can see." },
    Mode { name: "lab", goal: "Paint a map that makes A* try as many tiles as you can." },
    Mode { name: "race", goal: "Six searches, one map. Paint on any, and see which copes." },
];

/// In the order of [`MODES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathsMode {
    Game,
    Lab,
    Race,
}

impl PathsMode {
    pub fn of(setup: &Setup) -> Self {
        [Self::Game, Self::Lab, Self::Race][setup.mode]
    }
}

choice! {
    pub enum HeuristicChoice {
        Octile = "octile",
        Manhattan = "manhattan",
        Euclidean = "euclidean",
    }
}

params! {
    pub struct Params {
        /// Maps in a game, if the level generates them
        maps: u32 = 5, 1..=20;
        /// Time to cross each map
        map_seconds: u32 = 28, 5..=300;
        /// Length of a round in the lab
        lab_seconds: u32 = 180, 5..=3600;
        /// How A* and greedy search guess the cost that is left
        heuristic: HeuristicChoice = HeuristicChoice::Octile;
        /// What A* multiplies its guess by. Above 1 it is quicker, and errs
        weight: f32 = 1.0, 0.0..=10.0;
        /// Eight directions, or four
        diagonals: bool = true;
        /// Tiles that each search expands in a second
        speed: f32 = 120.0, 1.0..=2000.0;
    }
}

impl Params {
    pub fn map_ticks(&self) -> u32 {
        ticks(self.map_seconds as f32)
    }

    /// That of A*. The other searches share its options.
    pub fn method(&self) -> Method {
        let heuristic = match self.heuristic {
            HeuristicChoice::Octile => Heuristic::Octile,
            HeuristicChoice::Manhattan => Heuristic::Manhattan,
            HeuristicChoice::Euclidean => Heuristic::Euclidean,
        };
        Method {
            heuristic,
            weight: self.weight,
            diagonals: self.diagonals,
            ..Method::new(Algorithm::AStar)
        }
    }
}
