//! The numbers of the game.

use crate::ai::grid::{Algorithm, Heuristic, Method};
use crate::common::params::Param;
use crate::sim::level::Mode;
use crate::sim::{Setup, ticks};

pub const GAME: usize = 0;
pub const RACE: usize = 2;
pub const MODES: &[Mode] = &[
    Mode { name: "game", goal: "Walk to the goal by the cheapest route that you can see." },
    Mode { name: "lab", goal: "Paint a map that makes A* try as many tiles as you can." },
    Mode { name: "race", goal: "Six searches, one map. Paint on any, and see which copes." },
];

pub const PARAMS: &[Param] = &[
    Param::count("maps", 5, [1, 20], "Maps in a game, if the level generates them"),
    Param::count("map_seconds", 28, [5, 300], "Time to cross each map"),
    Param::count("lab_seconds", 180, [5, 3600], "Length of a round in the lab"),
    Param::choice(
        "heuristic",
        0,
        &["octile", "manhattan", "euclidean"],
        "How A* and greedy search guess the cost that is left",
    ),
    Param::number(
        "weight",
        1.0,
        [0.0, 10.0],
        "What A* multiplies its guess by. Above 1 it is quicker, and errs",
    ),
    Param::switch("diagonals", true, "Eight directions, or four"),
    Param::number("speed", 120.0, [1.0, 2000.0], "Tiles that each search expands in a second"),
];

#[derive(Clone, PartialEq)]
pub struct Rules {
    pub maps: u32,
    pub map_ticks: u32,
    pub lab_ticks: u32,
    /// That of A*. The other searches share its options.
    pub method: Method,
    pub speed: f32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let (params, mut method) = (&setup.params, Method::new(Algorithm::AStar));
        let heuristics = [Heuristic::Octile, Heuristic::Manhattan, Heuristic::Euclidean];
        method.heuristic = heuristics[params.count("heuristic") as usize];
        (method.weight, method.diagonals) = (params.number("weight"), params.switch("diagonals"));
        Self {
            maps: params.count("maps"),
            map_ticks: ticks(params.number("map_seconds")),
            lab_ticks: ticks(params.number("lab_seconds")),
            method,
            speed: params.number("speed"),
        }
    }
}

/// How much dearer a route is than the best, in percent.
pub fn excess(cost: f64, best: f64) -> f64 {
    ((cost - best) / best.max(1.0) * 100.0).max(0.0)
}

/// 100 for the best route, less two for each percent more.
pub fn points(cost: f64, best: f64) -> u32 {
    (100.0 - 2.0 * excess(cost, best) + 1e-6) as u32
}
