//! Paths: a game of matching A*, and a lab in which to paint maps and race searches.

mod brain;
mod game;
mod layout;
mod level;
mod maps;
mod params;
mod race;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Creation, Guide, Picture, Scene, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use game::Paths;
use params::{MODES, PathsMode};
use race::Searcher;
use view::{MapView, figures};

// With nobody playing, one of these has the controls: the first in the game, and the second in the lab.
const WALKER: Identity =
    Identity { kind: "walker", label: "WALKER", title: "Trusts its eyes", badge: Badge::Guest(4) };
const PAINTER: Identity = Identity {
    kind: "painter",
    label: "PAINTER",
    title: "Gets in the way",
    badge: Badge::Guest(4),
};

pub static SCENE: Scene = Scene {
    name: "paths",
    title: "Paths",
    shelf: "THINK",
    tagline: "Beat A*",
    pitch: "Find the cheapest route, then watch A* find it.",
    goal: MODES[0].goal,
    verb: "beat",
    minds: &[
        (Searcher::Dijkstra.who(), "Looks all round, cheapest first"),
        (Searcher::AStar.who(), "Looks towards the goal first"),
        (Searcher::JumpPoint.who(), "Leaps from corner to corner"),
    ],
    has_cursor: |_| true,
    warm_up_seconds: 6.0,
    default_level: "tour",
    modes: MODES,
    guide: Guide {
        idea: "A search keeps a frontier of tiles, and tries the best one next. They differ in what best means.",
        topics: &[
            Topic {
                title: "Dijkstra",
                words: "Try the tile that was cheapest to reach. It spreads evenly, like water, and always finds the best route.",
                file: "src/ai/grid/search.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::search(canvas, area, seconds, Searcher::Dijkstra)
                }),
            },
            Topic {
                title: "A*",
                words: "Add a guess of the cost still to come. If it never guesses too high, the route is as good, for less work.",
                file: "src/ai/grid/expand.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::search(canvas, area, seconds, Searcher::AStar)
                }),
            },
            Topic {
                title: "Jump points",
                words: "On even ground, a best route turns only at corners. So run straight past every tile in between.",
                file: "src/ai/grid/jump.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::search(canvas, area, seconds, Searcher::JumpPoint)
                }),
            },
        ],
        experiment: "Open Tune, and raise weight to 3. A* tries far fewer tiles and starts to make mistakes, so you can beat it.",
    },
    buttons: |setup| match PathsMode::of(setup) {
        PathsMode::Game => [
            Some(("Go", "To the pointer, or the next map")),
            Some(("Undo", "Take back a step, for free")),
        ],
        _ => [
            Some(("Paint", "Or drag the start or goal")),
            Some(("Tools", "To the toolbar, and back")),
        ],
    },
    tip: |setup| match PathsMode::of(setup) {
        PathsMode::Game => {
            "Mud costs three steps, and water and walls block you. Time is no part of the score."
        }
        _ => "Point at any tile that a search has reached, to see its g, h and f.",
    },
    victory: |setup| match PathsMode::of(setup) {
        PathsMode::Game => {
            "The cheapest route earns 100 on each map. You win with more points than A*.".into()
        }
        _ => super::NO_RIVAL.into(),
    },
    first_slider: "heuristic",
    touch: |setup| {
        Some(match PathsMode::of(setup) {
            PathsMode::Game => Touch {
                tap: "Walk there, or go to the next map",
                drag: Some("Lead the way"),
                second: SecondButton::InFooter,
            },
            _ => Touch {
                tap: "Paint a tile, or take a tool",
                drag: Some("Paint, or move the start or goal"),
                second: SecondButton::Toolbar,
            },
        })
    },
    icon: figures::icon,
    portrait: figures::portrait,
    creation: Some(Creation::Map),
    ..Scene::of::<Paths, MapView>()
};
