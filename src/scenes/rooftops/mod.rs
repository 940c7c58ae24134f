//! Rooftops: tag across a skyline, against bots that find their own jumps.

mod animation;
mod brain;
mod components;
mod game;
mod level;
mod links;
mod params;
mod physics;
mod scores;
mod skyline;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use game::Rooftops;
use view::{SkylineView, figures};

// The three bots have one mind between them, and differ only in how hard they push the stick.
const JADE: Identity =
    Identity { kind: "jade", label: "JADE", title: "Jade", badge: Badge::Triangle };
const AMBER: Identity =
    Identity { kind: "amber", label: "AMBER", title: "Amber", badge: Badge::Square };
const VIOLET: Identity =
    Identity { kind: "violet", label: "VIOLET", title: "Violet", badge: Badge::Hexagon };

pub static SCENE: Scene = Scene {
    name: "rooftops",
    title: "Rooftops",
    shelf: "THINK",
    tagline: "Tag on the skyline",
    pitch: "Tag, against bots that work out their own jumps.",
    goal: "Race to each flag, and keep away from whoever is it.",
    verb: "tagged",
    minds: &[
        (JADE, "Has exactly your legs, and tries each jump in its head first"),
        (AMBER, "The same mind, at 93% of Jade's pace, so that they spread out"),
        (VIOLET, "The same at 86%. It starts as it"),
    ],
    has_leaderboard: true,
    seating: Seating::Split,
    warm_up_seconds: 3.0,
    default_level: "downtown",
    kinds: &["jade", "amber", "violet", "player"],
    guide: Guide {
        idea: "Nobody marks where a bot can jump. It finds out by trying, with the very physics that moves you.",
        topics: &[
            Topic {
                title: "Finding links",
                words: "From each edge it tries a run, a hop and a leap in its head. Any that ends on another roof becomes a link.",
                file: "src/ai/jump/mod.rs",
                picture: Picture::Drawn(figures::trials),
            },
            Topic {
                title: "Blending",
                words: "A pose is a weighted sum of clips. Speed mixes idle, walk and run, a change of state fades, and a reach goes on top.",
                file: "src/ai/animation/mod.rs",
                picture: Picture::Mind(JADE),
            },
        ],
        experiment: "In Tune, lower gravity and watch new links appear in X-ray. Then turn blending off, and watch the runners snap.",
    },
    buttons: |_| [Some(("Jump", "Hold it to go higher")), None],
    tip: |_| "Push at a wall to climb it. A flag is worth 10 and a second 1, but never while you are it.",
    victory: |_| "The most points when time runs out wins.".into(),
    first_slider: "fumble",
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<Rooftops, SkylineView>()
};
