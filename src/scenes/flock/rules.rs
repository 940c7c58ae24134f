//! The numbers of the game. Distances are in world units, and a boid is about 5 long.

use crate::ai::flock;
use crate::common::identity::{Badge, Identity};
use crate::common::params::{Param, ParamValues};
use crate::sim::level::Mode;
use crate::sim::{Setup, ticks};
use glam::{Vec2, vec2};

pub const MODES: &[Mode] = &[
    Mode {
        name: "hawk",
        goal: "You are the hawk. Aim at a thick part of the flock, and dive. Only a dive catches.",
    },
    Mode {
        name: "gates",
        goal: "You are the pink leader. Gather boids, and lead them through each gate.",
    },
    Mode {
        name: "open",
        goal: "There is only the flock. Tune it, X-ray a boid, or take one over.",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Hawk,
    Gates,
    Open,
}

pub const PARAMS: &[Param] = &[
    Param::count("boids", 3000, [50, 100_000], "How many. The world grows with them"),
    Param::switch(
        "partition",
        true,
        "Whether a grid finds neighbours. Without it, each boid tests every other",
    ),
    Param::number("separation", 1.0, [0.0, 4.0], "Weight of keeping apart"),
    Param::number("cohesion", 0.6, [0.0, 4.0], "Weight of keeping together"),
    Param::number("matching", 0.7, [0.0, 4.0], "Weight of keeping pace"),
    Param::number(
        "wander",
        0.15,
        [0.0, 1.0],
        "Strength of random turns, as a share of full acceleration",
    ),
    Param::number(
        "evasion",
        1.0,
        [0.0, 1.0],
        "Share of its acceleration that fleeing the hawk may take first",
    ),
    Param::number(
        "panic_radius",
        85.0,
        [10.0, 300.0],
        "How near the hawk must be for a boid to flee",
    ),
    Param::number("sight", 24.0, [8.0, 48.0], "How far a boid sees"),
    Param::number(
        "view_angle",
        270.0,
        [30.0, 360.0],
        "The width of a boid's vision cone, in degrees",
    ),
    Param::number(
        "k",
        5000.0,
        [0.0, 50_000.0],
        "A neighbour at distance d pushes with k over d squared",
    ),
    Param::number("acceleration", 400.0, [50.0, 2000.0], "The most that a boid can accelerate"),
    Param::count("round_seconds", 60, [5, 3600], "Length of a round"),
    Param::count("target", 50, [0, 10_000], "Points a minute that a player must beat to win"),
];

pub const BOID: Identity =
    Identity { kind: "boid", label: "BOID", title: "Boids", badge: Badge::Triangle };
pub const HAWK: Identity =
    Identity { kind: "hawk", label: "HAWK", title: "Hawk", badge: Badge::Square };
pub const LEADER: Identity =
    Identity { kind: "leader", label: "LEADER", title: "Leader", badge: Badge::Guest(3) };

pub const TARGET: Identity =
    Identity { kind: "target", label: "TARGET", title: "The target", badge: Badge::Ring };

/// The world has this much area for each boid.
const AREA: f32 = 420.0;
/// Without the grid, more than this many would not keep up with the clock.
const MOST_UNPARTITIONED: u32 = 3000;

pub fn refusal(params: &ParamValues) -> Option<String> {
    let boids = u64::from(params.count("boids"));
    (!params.switch("partition") && boids > MOST_UNPARTITIONED.into()).then(|| {
        let millions = boids * boids / 1_000_000;
        format!("with `partition` off, {boids} boids need {millions} million tests a tick; the most is {MOST_UNPARTITIONED} boids")
    })
}

pub fn victory(setup: &Setup) -> String {
    match Rules::new(setup).target {
        Some(target) => format!("Score more than {target} before time runs out, and you win."),
        None => crate::scenes::NO_RIVAL.into(),
    }
}

#[derive(Clone)]
pub struct Rules {
    pub game: Game,
    pub boids: u32,
    pub size: Vec2,
    pub flock: flock::Rules,
    pub wander: f32,
    pub evasion: f32,
    pub panic_radius: f32,
    pub round_ticks: u32,
    /// The score to beat, if there is a player who can score.
    pub target: Option<u32>,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let (params, mut flock) = (&setup.params, flock::Rules::default());
        let number = |name| params.number(name);
        [flock.separation, flock.cohesion, flock.matching] =
            ["separation", "cohesion", "matching"].map(number);
        [flock.radius, flock.separation_strength, flock.max_acceleration] =
            ["sight", "k", "acceleration"].map(number);
        flock.view_cosine = libm::cosf(number("view_angle").to_radians() / 2.0);
        // A change of level can bring in more boids than were ever agreed to.
        flock.partition = params.switch("partition") || refusal(params).is_some();
        let game = [Game::Hawk, Game::Gates, Game::Open][setup.mode];
        // A leader needs room to lead in.
        let area = number("boids") * AREA * if game == Game::Gates { 2.5 } else { 1.0 };
        Self {
            game,
            boids: params.count("boids"),
            size: vec2(2.0, 1.0) * (area / 2.0).sqrt(),
            flock,
            wander: number("wander"),
            evasion: number("evasion"),
            panic_radius: number("panic_radius"),
            round_ticks: ticks(number("round_seconds")),
            target: (setup.players > 0 && game != Game::Open)
                .then(|| params.count("target") * params.count("round_seconds") / 60),
        }
    }
}
