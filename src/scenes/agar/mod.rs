//! Cell Arena: eat or be eaten, against a state machine, a behaviour tree and an influence map.

mod bodies;
mod brains;
mod eating;
mod motion;
mod pellets;
mod rules;
mod seats;
mod sim;
mod splitting;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::sim::Setup;

pub static SCENE: Scene = Scene {
    name: "agar",
    title: "Cell Arena",
    shelf: "GAMES",
    tagline: "Eat or be eaten",
    pitch: "Eat, grow, and outwit three kinds of mind.",
    goal: "Eat dots and smaller cells. Run from bigger ones. Finish as the biggest.",
    unit: "mass",
    verb: "ate",
    minds: &[
        (seats::FSM, "Does one thing until a rule makes it switch"),
        (seats::TREE, "Keeps asking what matters most now"),
        (seats::INFLUENCE, "Paints a heat map and goes where it is best"),
    ],
    dimensions: 2,
    has_leaderboard: true,
    has_cursor: false,
    seating: Seating::Split,
    warm_up_seconds: 20.0,
    default_level: "arena",
    modes: &[],
    leaves: brains::LEAVES,
    brains: &[("fsm", "fsm"), ("tree", "tree")],
    most_guests: 16,
    kinds: &["fsm", "tree", "influence", "drifter", "player", "player2", "player3", "player4"],
    guide: Guide {
        idea: "All three see as far and move as fast. They differ only in how they choose.",
        topics: &[
            Topic {
                title: seats::FSM.title,
                words: "It is always in one state. Each state has its own ranked list of reasons to leave, and the first that is true wins.",
                file: "levels/agar/brains/fsm.toml",
                picture: Picture::Mind(seats::FSM),
            },
            Topic {
                title: seats::TREE.title,
                words: "Sixty times a second it tries its branches in order, and follows the first that works. Order is priority.",
                file: "levels/agar/brains/tree.toml",
                picture: Picture::Mind(seats::TREE),
            },
            Topic {
                title: seats::INFLUENCE.title,
                words: "Food and prey tint its map green, and threats tint it red. The colours spread and fade, and it heads for the best square.",
                file: "src/scenes/agar/brains/influence.rs",
                picture: Picture::Mind(seats::INFLUENCE),
            },
        ],
        experiment: "Open a green bot in X-ray, edit its tree, and move Eat above Hunt. It turns vegetarian, and falls far behind.",
    },
    buttons: |Setup { params, .. }| {
        [
            params.switch("splitting").then_some(("Split", "Leap at prey, from mass 35")),
            params.switch("ejecting").then_some(("Eject", "Trade mass for speed")),
        ]
    },
    tip: |Setup { params, .. }| match params.count("viruses") {
        0 => "Cells with a red ring can eat you. You can eat those in green brackets.",
        _ => {
            "Cells with a red ring can eat you. You can eat those in green brackets. Spikes burst big cells."
        }
    },
    victory: |_| {
        "The biggest when time runs out wins. A kind of bot counts as the mean of its cells.".into()
    },
    first_slider: "tree.evade_radius",
    touch: |_| None,
    icon: view::icon,
    portrait: view::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Agar::new(setup)),
        || Box::new(view::ArenaView::new()),
    )
};
