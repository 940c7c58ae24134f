//! Maze Chase: four chasers, and four steps from feeling your way to planning it.

mod body;
mod chasers;
mod explain;
mod layout;
mod level;
mod rules;
mod runner;
mod sim;
#[cfg(test)]
mod tests;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use view::figures;

const BUMPER: Identity =
    Identity { kind: "bumper", label: "BUMPER", title: "Bumper", badge: Badge::Square };
const GREEDY: Identity =
    Identity { kind: "greedy", label: "GREEDY", title: "Greedy", badge: Badge::Guest(0) };
const PATHFINDER: Identity = Identity {
    kind: "pathfinder",
    label: "PATHFINDER",
    title: "Pathfinder",
    badge: Badge::Triangle,
};
const AMBUSHER: Identity =
    Identity { kind: "ambusher", label: "AMBUSHER", title: "Ambusher", badge: Badge::Hexagon };
const RUNNER: Identity =
    Identity { kind: "runner", label: "RUNNER", title: "Runner", badge: Badge::Guest(3) };

const PARAMS: &[Param] = &[
    Param::count("round_seconds", 120, [10, 1200], "Length of a round, if the lives last"),
    Param::choice("difficulty", 1, &["easy", "normal", "hard"], "How fast the chasers start"),
    Param::number(
        "hurry",
        0.004,
        [0.0, 0.05],
        "Speed that chasers gain in a second, until they catch you",
    ),
    Param::number("power_seconds", 6.0, [0.0, 20.0], "How long a power-up lasts"),
    Param::count("ambusher.look_ahead", 4, [0, 12], "Squares ahead of you that Ambusher aims"),
    Param::switch("ambusher.own_route", true, "Whether it avoids the routes of the others"),
    Param::count(
        "bumper",
        1,
        [0, 4],
        "Chasers with only feelers. A change to this or the rest makes a new maze",
    ),
    Param::count("greedy", 1, [0, 4], "Chasers that turn towards you"),
    Param::count("pathfinder", 1, [0, 4], "Chasers that follow A*"),
    Param::count("ambusher", 1, [0, 4], "Chasers that cut you off"),
    Param::count("lives", 3, [1, 9], "Catches that end the round"),
    Param::count("power_ups", 6, [0, 12], "Power-ups in a maze"),
    Param::count("columns", 15, [7, 31], "The width of a maze, unless the level draws its own"),
    Param::count("rows", 8, [5, 17], "Its height"),
    Param::number("loops", 0.3, [0.0, 1.0], "The share of walls that are knocked through"),
    Param::number("dead_ends", 0.1, [0.0, 1.0], "The share of dead ends that are left"),
];

pub static SCENE: Scene = Scene {
    name: "maze",
    title: "Maze Chase",
    shelf: "MOVE",
    tagline: "Four ways to chase",
    pitch: "Four chasers, each cleverer than the last.",
    goal: "Clear the maze of sparks, and keep away from the chasers.",
    unit: "points",
    verb: "caught",
    minds: &[
        (BUMPER, "Feels its way along"),
        (GREEDY, "Turns towards you"),
        (PATHFINDER, "Knows the shortest way"),
        (AMBUSHER, "Gets there before you"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::Shared,
    warm_up_seconds: 3.0,
    default_level: "neon",
    modes: &[],
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &["bumper", "greedy", "pathfinder", "ambusher", "runner", "player"],
    guide: Guide {
        idea: "All four move just as you do. They differ only in what they know, and how far ahead they think.",
        topics: &[
            Topic {
                title: "Feelers",
                words: "Bumper has no map, and has never heard of you. It only knows which of three feelers touch a wall.",
                file: "src/scenes/maze/chasers.rs",
                picture: Picture::Mind(BUMPER),
            },
            Topic {
                title: "Greed, and search",
                words: "Greedy knows where you are, but not the walls between, so they can trap it. Pathfinder searches the map with A*.",
                file: "src/ai/grid/search.rs",
                picture: Picture::Mind(GREEDY),
            },
            Topic {
                title: "Teamwork",
                words: "Ambusher searches too, for a square ahead of you. The routes of the others cost it triple, so it comes another way.",
                file: "src/scenes/maze/chasers.rs",
                picture: Picture::Mind(AMBUSHER),
            },
        ],
        experiment: "In Tune, set ambusher.look_ahead to 0 and turn ambusher.own_route off. It just tags along with Pathfinder, and the two take longer to catch you.",
    },
    buttons: |_| [None, None],
    tip: |_| "Push early, and you turn at the next opening. A diamond lets you chase them for a while.",
    victory: |_| {
        "Outscore every chaser to win. A spark is worth 10, and catching you is worth 1,000.".into()
    },
    first_slider: "ambusher.look_ahead",
    touch: |_| None,
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::unconverted::<level::Level>(
        PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Chase::new(setup)),
        || Box::new(view::MazeView::new()),
    )
};
