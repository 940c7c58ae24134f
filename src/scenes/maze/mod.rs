//! Maze Chase: four chasers, and four steps from feeling your way to planning it.

mod brain;
mod components;
mod game;
mod kit;
mod layout;
mod level;
mod outside;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::sim::outside::Door;
use brain::Senses;
use game::MazeChase;
use view::{MazeView, figures};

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

pub static SCENE: Scene = Scene {
    name: "maze",
    title: "Maze Chase",
    shelf: "MOVE",
    tagline: "Four ways to chase",
    pitch: "Four chasers, each cleverer than the last.",
    goal: "Clear the maze of sparks, and keep away from the chasers.",
    minds: &[
        (BUMPER, "Feels its way along"),
        (GREEDY, "Turns towards you"),
        (PATHFINDER, "Knows the shortest way"),
        (AMBUSHER, "Gets there before you"),
    ],
    seating: Seating::Shared,
    warm_up_seconds: 3.0,
    default_level: "neon",
    senses: Senses::DECLARED,
    leaves: brain::runner::LEAVES,
    readings: brain::runner::READINGS,
    kit: Some(&kit::KIT),
    brains: &[("runner", "runner")],
    most_guests: 1,
    door: Some(&Door::of::<MazeChase>()),
    kinds: &["bumper", "greedy", "pathfinder", "ambusher", "runner", "player"],
    guide: Guide {
        idea: "All four move just as you do. They differ only in what they know, and how far ahead they think.",
        topics: &[
            Topic {
                title: "Feelers",
                words: "Bumper has no map, and has never heard of you. It only knows which of three feelers touch a wall.",
                file: "src/scenes/maze/brain/bumper.rs",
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
                file: "src/scenes/maze/brain/ambusher.rs",
                picture: Picture::Mind(AMBUSHER),
            },
        ],
        experiment: "In Tune, set ambusher.look_ahead to 0 and turn ambusher.own_route off. It just tags along with Pathfinder, and the two take longer to catch you.",
    },
    tip: |_| "Push early, and you turn at the next opening. A diamond lets you chase them for a while.",
    victory: |_| {
        "Outscore every chaser to win. A spark is worth 10, and catching you is worth 1,000.".into()
    },
    first_slider: "ambusher.look_ahead",
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<MazeChase, MazeView>()
};
