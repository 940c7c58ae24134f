//! Steering: a game of tag, and a gallery with a level for each behaviour.

mod brain;
mod components;
mod exhibits;
mod field;
mod game;
mod params;
mod roles;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use roles::Role;

/// The hero, when no player has its seat.
const COLLECTOR: Identity = Role::Hero.identity();
const HUNTERS: Identity =
    Identity { kind: "hunters", label: "HUNTERS", title: "Hunters", badge: Badge::Square };

pub static SCENE: Scene = Scene {
    name: "steering",
    title: "Steering",
    shelf: "MOVE",
    tagline: "Tag, and a gallery",
    pitch: "Outrun hunters who get smarter with each wave.",
    goal: "Collect sparks and catch the green runners. Do not get tagged.",
    unit: "points",
    verb: "tagged",
    minds: &[
        (Role::Seeker.identity(), "Heads for where you are now"),
        (Role::Pursuer.identity(), "Heads for where you will be"),
        (Role::Pack.identity(), "Spreads out to cut you off"),
    ],
    seating: Seating::Shared,
    warm_up_seconds: 22.0,
    default_level: "tag",
    modes: &exhibits::MODES,
    guide: Guide {
        idea: "Each behaviour asks for one push. A bot adds a few of them up, and physics does the rest.",
        topics: &[
            Topic {
                title: "Seek",
                words: "Push towards where the target is now. It is always a step behind, so it ends up following your trail.",
                file: "src/ai/steering/chase.rs",
                picture: Picture::Mind(Role::Seeker.identity()),
            },
            Topic {
                title: "Pursue",
                words: "Work out how long it takes to get there, and seek where the target will be by then. It cuts corners.",
                file: "src/ai/steering/chase.rs",
                picture: Picture::Mind(Role::Pursuer.identity()),
            },
            Topic {
                title: "Combine",
                words: "A body has only so much push. Avoiding a crash gets what it needs first, and the rest goes to the goal.",
                file: "src/ai/steering/combine.rs",
                picture: Picture::Mind(COLLECTOR),
            },
        ],
        experiment: "Open Tune, and switch avoid off: the bots fly straight into the rocks.",
    },
    buttons: |_| [Some(("Dash", "A burst of speed")), None],
    tip: |_| "Amber ones hunt you, and green ones run. The pause menu has a level for each behaviour.",
    victory: |setup| {
        if exhibits::EXHIBITS[setup.mode].is_tag() {
            "The side with more points wins: 10 a spark and 50 a runner, against 100 a tag.".into()
        } else {
            super::NO_RIVAL.into()
        }
    },
    first_slider: "avoid",
    icon: view::bodies::icon,
    portrait: view::bodies::portrait,
    ..Scene::of::<game::Steering, view::FieldView>()
};
