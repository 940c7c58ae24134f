//! Heist: sneak past guards who see, hear, reason and plan.

mod brain;
mod components;
mod game;
mod house;
mod level;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Topic};
use crate::common::identity::{Badge, Identity};
use brain::guard::{Senses, vocabulary};
use game::Heist;
use view::{HeistView, figures};

const THIEF: Identity =
    Identity { kind: "thief", label: "THIEF", title: "Thief", badge: Badge::Guest(3) };
const GUARD: Identity =
    Identity { kind: "guard", label: "GUARD", title: "Rules and planner", badge: Badge::Square };
const PORTER: Identity =
    Identity { kind: "porter", label: "PORTER", title: "Night porter", badge: Badge::Triangle };
/// The guards and the porter, as one side.
const SECURITY: Identity =
    Identity { kind: "guards", label: "SECURITY", title: "The guards", badge: Badge::Square };

pub static SCENE: Scene = Scene {
    name: "heist",
    title: "Heist",
    shelf: "GAMES",
    tagline: "Guards who reason",
    pitch: "Rob a museum whose guards see, hear, reason and plan.",
    goal: "Take every jewel, and get back to the exit. Keep out of the cones.",
    minds: &[
        (GUARD, "Works out from small clues that you are in, and where you may have gone"),
        (PORTER, "Mops, sees little and never chases, but has a radio"),
    ],
    warm_up_seconds: 8.0,
    default_level: "gallery",
    senses: Senses::DECLARED,
    leaves: vocabulary::LEAVES,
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
                picture: Picture::Mind(GUARD),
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
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<Heist, HeistView>()
};
