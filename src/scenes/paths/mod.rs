//! Paths: a game of matching A*, and a lab in which to paint maps and race searches.

mod course;
mod explain;
mod lab;
mod layout;
mod level;
mod maps;
mod race;
mod rules;
mod sim;
#[cfg(test)]
mod tests;
mod view;

use super::{Creation, Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};
use race::{A_STAR, DIJKSTRA, JPS, SEARCHERS};
use rules::GAME;
use view::figures;

pub static SCENE: Scene = Scene {
    name: "paths",
    title: "Paths",
    shelf: "THINK",
    tagline: "Beat A*",
    pitch: "Find the cheapest route, then watch A* find it.",
    goal: rules::MODES[GAME].goal,
    unit: "points",
    verb: "beat",
    minds: &[
        (SEARCHERS[DIJKSTRA].1, "Looks all round, cheapest first"),
        (SEARCHERS[A_STAR].1, "Looks towards the goal first"),
        (SEARCHERS[JPS].1, "Leaps from corner to corner"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: true,
    seating: Seating::One,
    warm_up_seconds: 6.0,
    default_level: "tour",
    modes: rules::MODES,
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &[],
    guide: Guide {
        idea: "A search keeps a frontier of tiles, and tries the best one next. They differ in what best means.",
        topics: &[
            Topic {
                title: "Dijkstra",
                words: "Try the tile that was cheapest to reach. It spreads evenly, like water, and always finds the best route.",
                file: "src/ai/grid/search.rs",
                picture: Picture::Drawn(figures::search::<DIJKSTRA>),
            },
            Topic {
                title: "A*",
                words: "Add a guess of the cost still to come. If it never guesses too high, the route is as good, for less work.",
                file: "src/ai/grid/expand.rs",
                picture: Picture::Drawn(figures::search::<A_STAR>),
            },
            Topic {
                title: "Jump points",
                words: "On even ground, a best route turns only at corners. So run straight past every tile in between.",
                file: "src/ai/grid/jump.rs",
                picture: Picture::Drawn(figures::search::<JPS>),
            },
        ],
        experiment: "Open Tune, and raise weight to 3. A* tries far fewer tiles and starts to make mistakes, so you can beat it.",
    },
    buttons: |setup| match setup.mode {
        GAME => [
            Some(("Go", "To the pointer, or the next map")),
            Some(("Undo", "Take back a step, for free")),
        ],
        _ => [
            Some(("Paint", "Or drag the start or goal")),
            Some(("Tools", "To the toolbar, and back")),
        ],
    },
    tip: |setup| match setup.mode {
        GAME => {
            "Mud costs three steps, and water and walls block you. Time is no part of the score."
        }
        _ => "Point at any tile that a search has reached, to see its g, h and f.",
    },
    victory: |setup| match setup.mode {
        GAME => {
            "The cheapest route earns 100 on each map. You win with more points than A*.".into()
        }
        _ => super::NO_RIVAL.into(),
    },
    first_slider: "heuristic",
    touch: |setup| {
        Some(match setup.mode {
            GAME => Touch {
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
    ..Scene::unconverted::<level::Level>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Paths::new(setup)),
        || Box::new(view::MapView::new()),
    )
};
