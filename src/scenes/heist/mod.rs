//! Heist: sneak past guards who see, hear, reason and plan.

mod body;
mod casebook;
mod explain;
mod guard;
mod house;
mod level;
mod route;
mod rules;
mod score;
mod sim;
mod staff;
#[cfg(test)]
mod tests;
mod thief;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};
use view::figures;

pub static SCENE: Scene = Scene {
    name: "heist",
    title: "Heist",
    shelf: "GAMES",
    tagline: "Guards who reason",
    pitch: "Rob a museum whose guards see, hear, reason and plan.",
    goal: "Take every jewel, and get back to the exit. Keep out of the cones.",
    unit: "points",
    verb: "caught",
    minds: &[
        (rules::GUARD, "Works out from small clues that you are in, and where you may have gone"),
        (rules::PORTER, "Mops, sees little and never chases, but has a radio"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::One,
    warm_up_seconds: 8.0,
    default_level: "gallery",
    modes: &[],
    leaves: rules::LEAVES,
    brains: &[("guard", "guard")],
    most_guests: 1,
    kinds: &["guard", "guards", "porter", "thief", "player"],
    guide: Guide {
        idea: "A guard knows only what it has sensed or been told. The rest it works out.",
        topics: &[
            Topic {
                title: "Probability map",
                words: "The chance that you are on a tile spreads from where you were last seen, and is wiped wherever a guard looks.",
                file: "src/ai/sense/belief.rs",
                picture: Picture::Drawn(figures::belief),
            },
            Topic {
                title: "Rules and plans",
                words: "Rules turn facts into conclusions. Each offers a goal, the best score wins, and A* finds the cheapest steps to it.",
                file: "src/ai/rules/rete.rs",
                picture: Picture::Drawn(figures::reasoning),
            },
            Topic {
                title: "Odds",
                words: "With nothing to do, a guard looks up what is possible where it is, and rolls a die. So no two nights are alike.",
                file: "src/ai/plan/choice.rs",
                picture: Picture::Mind(rules::GUARD),
            },
        ],
        experiment: "In Tune, set search to random, and you are easy to lose. Turn xray.rete on, and X-ray shows the network of rules.",
    },
    buttons: |_| {
        [
            Some(("Run", "Hold. Fast, but loud and tiring")),
            Some(("Throw coin", "They go where it lands")),
        ]
    },
    tip: |_| "Dashed nooks hide you. Tap Run at a switch to put out the lights, or to shut a door behind you.",
    victory: |_| {
        "You win by getting out with every jewel. The guards win at dawn, or with your last life."
            .into()
    },
    first_slider: "search",
    touch: |_| None,
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::unconverted::<level::Level>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Night::new(setup)),
        || Box::new(view::MuseumView::new()),
    )
};
