//! Cell Arena: eat or be eaten, against a state machine, a behaviour tree and an influence map.

mod brain;
mod components;
mod game;
mod index;
mod kit;
mod outside;
mod params;
mod pellets;
mod rules;
mod scores;
mod seats;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::typed_params::TypedParams;
use crate::sim::outside::Door;
use params::Params;

const FSM: Identity =
    Identity { kind: "fsm", label: "FSM", title: "State machine", badge: Badge::Square };
const TREE: Identity =
    Identity { kind: "tree", label: "TREE", title: "Behaviour tree", badge: Badge::Triangle };
const INFLUENCE: Identity = Identity {
    kind: "influence",
    label: "INFLUENCE",
    title: "Influence map",
    badge: Badge::Hexagon,
};
const DRIFTER: Identity =
    Identity { kind: "drifter", label: "DRIFTER", title: "Drifters", badge: Badge::Ring };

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
        (FSM, "Does one thing until a rule makes it switch"),
        (TREE, "Keeps asking what matters most now"),
        (INFLUENCE, "Paints a heat map and goes where it is best"),
    ],
    has_leaderboard: true,
    seating: Seating::Split,
    warm_up_seconds: 20.0,
    default_level: "arena",
    senses: brain::Senses::DECLARED,
    leaves: brain::LEAVES,
    readings: brain::READINGS,
    kit: Some(&kit::KIT),
    brains: &[("fsm", "fsm"), ("tree", "tree")],
    most_guests: 16,
    door: Some(&Door::of::<game::CellArena>()),
    kinds: &["fsm", "tree", "influence", "drifter", "player", "player2", "player3", "player4"],
    guide: Guide {
        idea: "All three see as far and move as fast. They differ only in how they choose.",
        topics: &[
            Topic {
                title: FSM.title,
                words: "It is always in one state. Each state has its own ranked list of reasons to leave, and the first that is true wins.",
                file: "levels/agar/brains/fsm.toml",
                picture: Picture::Mind(FSM),
            },
            Topic {
                title: TREE.title,
                words: "Sixty times a second it tries its branches in order, and follows the first that works. Order is priority.",
                file: "levels/agar/brains/tree.toml",
                picture: Picture::Mind(TREE),
            },
            Topic {
                title: INFLUENCE.title,
                words: "Food and prey tint its map green, and threats tint it red. The colours spread and fade, and it heads for the best square.",
                file: "src/scenes/agar/brain/influence.rs",
                picture: Picture::Mind(INFLUENCE),
            },
        ],
        experiment: "Open a green bot in X-ray, press Edit, and move its card for food above the one for prey. It turns vegetarian, and falls down the ladder.",
    },
    buttons: |setup| {
        let params = Params::read(&setup.params);
        [
            params.splitting.then_some(("Split", "Leap at prey, from mass 35")),
            params.ejecting.then_some(("Eject", "Trade mass for speed")),
        ]
    },
    tip: |setup| match Params::read(&setup.params).viruses {
        0 => "Cells with a red ring can eat you. You can eat those in green brackets.",
        _ => {
            "Cells with a red ring can eat you. You can eat those in green brackets. Spikes burst big cells."
        }
    },
    victory: |_| {
        "The biggest when time runs out wins. A kind of bot counts as the mean of its cells.".into()
    },
    first_slider: "tree.evade_radius",
    icon: view::icon,
    portrait: view::portrait,
    ..Scene::of::<game::CellArena, view::ArenaView>()
};
