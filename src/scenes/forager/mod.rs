//! Forager: a creature that learns to feed itself, beside you.

mod brain;
mod components;
mod field;
mod game;
mod level;
mod outside;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod twin;
mod view;
mod xray;

use super::{Creation, Guide, Picture, Scene, Topic};
use crate::common::identity::{Badge, Identity};
use crate::sim::outside::Door;
use brain::Senses;
use game::Forager;
use view::{ForagerView, figures, guide};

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
    warm_up_seconds: 90.0,
    top_speed: 100.0,
    default_level: "meadow",
    creation: Some(Creation::Weights),
    senses: Senses::DECLARED,
    door: Some(&Door::of::<Forager>()),
    kinds: &["learner", "novice", "player"],
    guide: Guide {
        idea: "Nobody tells it what food is, or how to reach it. It only does more of what paid off.",
        topics: &[
            Topic {
                title: "Sixteen sectors",
                words: "Its eyes are a fan of sectors. One lights up when something is in it, and more brightly the nearer that is.",
                file: "src/scenes/forager/brain/senses.rs",
                picture: Picture::Drawn(guide::eyes),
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
                file: "src/scenes/forager/brain/learner.rs",
                picture: Picture::Drawn(guide::credit),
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
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<Forager, ForagerView>()
};
