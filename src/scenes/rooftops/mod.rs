//! Rooftops: tag across a skyline, against bots that find their own jumps.

mod animation;
mod bot;
mod explain;
mod level;
mod links;
mod physics;
mod poses;
mod sim;
mod skyline;
#[cfg(test)]
mod tests;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use view::figures;

/// They have one mind between them, and differ only in how hard they push the stick.
const BOTS: [Identity; 3] = [
    Identity { kind: "jade", label: "JADE", title: "Jade", badge: Badge::Triangle },
    Identity { kind: "amber", label: "AMBER", title: "Amber", badge: Badge::Square },
    Identity { kind: "violet", label: "VIOLET", title: "Violet", badge: Badge::Hexagon },
];

const PARAMS: &[Param] = &[
    Param::count("round_seconds", 90, [10, 1200], "Length of a round"),
    Param::choice(
        "difficulty",
        1,
        &["easy", "normal", "hard"],
        "How hard the bots push the stick between jumps",
    ),
    Param::number("gravity", 25.0, [10.0, 45.0], "In metres a second, each second"),
    Param::number("jump", 11.0, [9.0, 15.0], "The speed of a jump, in metres a second"),
    Param::switch("blending", true, "Whether poses fade into each other, or snap"),
    Param::number(
        "fumble",
        0.0,
        [0.0, 1.0],
        "The chance that a bot lets go in the middle of a jump",
    ),
    Param::count(
        "buildings",
        8,
        [4, 16],
        "How many there are, unless the level draws its own. A change to this or the next makes a new skyline",
    ),
    Param::number(
        "steepness",
        2.6,
        [0.0, 6.0],
        "The most by which one is taller than the next, in metres",
    ),
];

pub static SCENE: Scene = Scene {
    name: "rooftops",
    title: "Rooftops",
    shelf: "THINK",
    tagline: "Tag on the skyline",
    pitch: "Tag, against bots that work out their own jumps.",
    goal: "Race to each flag, and keep away from whoever is it.",
    unit: "points",
    verb: "tagged",
    minds: &[
        (BOTS[0], "Has exactly your legs, and tries each jump in its head first"),
        (BOTS[1], "The same mind, at 93% of Jade's pace, so that they spread out"),
        (BOTS[2], "The same at 86%. It starts as it"),
    ],
    dimensions: 2,
    has_leaderboard: true,
    has_cursor: false,
    seating: Seating::Split,
    warm_up_seconds: 3.0,
    default_level: "downtown",
    modes: &[],
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &["jade", "amber", "violet", "player"],
    guide: Guide {
        idea: "Nobody marks where a bot can jump. It finds out by trying, with the very physics that moves you.",
        topics: &[
            Topic {
                title: "Finding links",
                words: "From each edge it tries a run, a hop and a leap in its head. Any that ends on another roof becomes a link.",
                file: "src/scenes/rooftops/links.rs",
                picture: Picture::Drawn(figures::trials),
            },
            Topic {
                title: "Blending",
                words: "A pose is a weighted sum of clips. Speed mixes idle, walk and run, a change of state fades, and a reach goes on top.",
                file: "src/scenes/rooftops/animation.rs",
                picture: Picture::Mind(BOTS[0]),
            },
        ],
        experiment: "In Tune, lower gravity and watch new links appear in X-ray. Then turn blending off, and watch the runners snap.",
    },
    buttons: |_| [Some(("Jump", "Hold it to go higher")), None],
    tip: |_| "Push at a wall to climb it. A flag is worth 10 and a second 1, but never while you are it.",
    victory: |_| "The most points when time runs out wins.".into(),
    first_slider: "fumble",
    touch: |_| None,
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::unconverted::<level::Level>(
        PARAMS,
        |_| Ok(()),
        |values, level| sim::refusal(values, level.get()).map_or(Ok(()), Err),
        |setup| Box::new(sim::Tag::new(setup)),
        || Box::new(view::SkylineView::new()),
    )
};
