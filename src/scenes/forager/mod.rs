//! Forager: a creature that learns to feed itself, beside you.

mod explain;
mod eyes;
mod field;
mod learner;
mod level;
mod sim;
#[cfg(test)]
mod tests;
mod twin;
mod view;

use super::forager::level::Layout;
use super::{Creation, Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use view::figures;

const LEARNER: Identity = Identity {
    kind: "learner",
    label: "LEARNER",
    title: "Learns by reward",
    badge: Badge::Triangle,
};
const NOVICE: Identity =
    Identity { kind: "novice", label: "NOVICE", title: "Never learns", badge: Badge::Square };

const TWIN: Identity =
    Identity { kind: "twin", label: "TWIN", title: "Its untaught twin", badge: Badge::Hexagon };

/// A row for each turn, and one for the critic.
const WEIGHTS: Layout =
    Layout { senses: &eyes::SENSES, rows: field::TURNS.len() + 1, columns: eyes::SECTORS };

const PARAMS: &[Param] = &[
    Param::count("round_seconds", 180, [10, 3600], "Length of a round with a player"),
    Param::count("watch_minutes", 30, [1, 6000], "Length of a round with none"),
    Param::count(
        "foods",
        250,
        [0, 1000],
        "Foods in the field. Each that is eaten comes back elsewhere",
    ),
    Param::count("poisons", 0, [0, 300], "Poisons, which each take 25 health"),
    Param::count("hunters", 0, [0, 30], "Hunters, whose bite takes 35 health"),
    Param::number("hunger", 0.1, [0.0, 1.0], "Health lost in a tick, of 100"),
    Param::number("meal", 30.0, [0.0, 100.0], "Health gained from each food"),
    Param::switch("learning", true, "Whether rewards change its weights"),
    Param::number("learning_rate", 1.2, [0.0, 10.0], "How far each surprise moves them"),
    Param::number(
        "credit",
        0.8,
        [0.0, 1.0],
        "The share of credit that passes back to each earlier choice",
    ),
    Param::number("reward.food", 1.0, [-2.0, 2.0], "Its reward for eating"),
    Param::number("reward.miss", -0.2, [-2.0, 2.0], "Its reward for passing close by food"),
    Param::number("reward.harm", -1.0, [-2.0, 2.0], "Its reward for a poison, a bite or death"),
];

pub static SCENE: Scene = Scene {
    name: "forager",
    title: "Forager",
    shelf: "THINK",
    tagline: "Race a learner",
    pitch: "It is born hopeless. How long can you stay ahead?",
    goal: "Eat more than the learner in the last minute. It starts out knowing nothing.",
    unit: "meals",
    verb: "ate",
    minds: &[
        (LEARNER, "Does more of what was followed by food, and keeps that when it dies"),
        (NOVICE, "The same creature with learning off. It takes your place when you watch"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::One,
    warm_up_seconds: 90.0,
    default_level: "meadow",
    modes: &[],
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &["learner", "novice", "player"],
    guide: Guide {
        idea: "Nobody tells it what food is, or how to reach it. It only does more of what paid off.",
        topics: &[
            Topic {
                title: "Sixteen sectors",
                words: "Its eyes are a fan of sectors. One lights up when something is in it, and more brightly the nearer that is.",
                file: "src/scenes/forager/eyes.rs",
                picture: Picture::Drawn(figures::eyes),
            },
            Topic {
                title: "Weights",
                words: "Each turn has a weight for each sector. The lit ones add up to its value, and a higher value is picked more often.",
                file: "src/ai/learn/actor_critic.rs",
                picture: Picture::Mind(LEARNER),
            },
            Topic {
                title: "Credit",
                words: "A meal comes after many choices. The last gets most of the credit, and each before it a little less.",
                file: "src/scenes/forager/learner.rs",
                picture: Picture::Drawn(figures::credit),
            },
        ],
        experiment: "Watch the bots, open Tune, and set reward.food to -1. It learns to starve, just as well as it learned to eat.",
    },
    buttons: |_| [Some(("Reward", "Praise the learner")), Some(("Scold", "Tell it off"))],
    tip: |_| "You never stop moving, and the walls hurt. Teach the learner as you go, well or badly.",
    victory: |_| {
        "More meals in the last minute wins. If you teach it, you must also beat its untaught twin."
            .into()
    },
    first_slider: "learning",
    touch: |_| None,
    icon: figures::icon,
    portrait: figures::portrait,
    creation: Some(Creation::Weights),
    top_speed: 100.0,
    ..Scene::unconverted::<level::Level>(
        PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Meadow::new(setup)),
        || Box::new(view::MeadowView::new()),
    )
};
