//! Q-Graph: you and a Q-learner in the same dark cave.

mod brain;
mod cave;
mod contestants;
mod controls;
mod dig;
mod game;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod trip;
mod view;
mod xray;

use super::{Guide, Picture, Scene, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use crate::sim::level::Mode;
use game::Expedition;
use view::{CaveView, figures};

const Q: Identity = Identity { kind: "q", label: "Q", title: "Q-learning", badge: Badge::Triangle };
const SARSA: Identity =
    Identity { kind: "sarsa", label: "SARSA", title: "SARSA", badge: Badge::Hexagon };

pub static SCENE: Scene = Scene {
    name: "qgraph",
    title: "Q-Graph",
    shelf: "THINK",
    tagline: "Learn a dark cave",
    pitch: "Watch value spread back from the way out.",
    goal: "Find a better way out in three tries than the bot does with practice.",

    verb: "beat",
    minds: &[
        (Q, "Rates a tunnel by the best that could follow it"),
        (SARSA, "Rates it by what it really does next. It joins in on the cliff"),
    ],
    has_cursor: |_| true,
    warm_up_seconds: 13.0,
    default_level: "cave",
    modes: &[
        Mode {
            name: "cave",
            goal: "Find a better way out in three tries than the bot does with practice.",
        },
        Mode {
            name: "cliff",
            goal: "Cross to the exit. Then see which learner dares to walk along the edge.",
        },
    ],
    kinds: &["q", "sarsa", "player"],
    guide: Guide {
        idea: "It has no map. It keeps one number for each tunnel, and corrects that each time it goes through.",
        topics: &[
            Topic {
                title: "Value spreads",
                words: "Only the exit pays. A tunnel is worth a share of the best one beyond it, so each trip carries value one step further back.",
                file: "src/ai/learn/table.rs",
                picture: Picture::Drawn(figures::spreading),
            },
            Topic {
                title: "The Q matrix",
                words: "It has a row for where it is, and a column for where it could go. Mostly it takes the best, and sometimes it explores.",
                file: "src/scenes/qgraph/brain/policy.rs",
                picture: Picture::Mind(Q),
            },
            Topic {
                title: "Q or SARSA",
                words: "Q-learning trusts that it will never slip, and hugs the cliff. SARSA learns from its own slips, and keeps clear.",
                file: "levels/qgraph/cliff.toml",
                picture: Picture::Drawn(figures::cliff),
            },
        ],
        experiment: "Watch the bots, open Tune, and set discount to 1. Every way out is then worth 100, so it has no reason to hurry, and goes round in circles.",
    },
    buttons: |_| {
        [Some(("Choose", "A chamber or a tunnel")), Some(("Move on", "When you have done"))]
    },
    tip: |_| "The exit is on the right. Treasure adds points. Monsters and high numbers cost them.",
    victory: |_| {
        "Your best try is set against the route that it has learned. The higher score wins.".into()
    },
    touch: |_| {
        Some(Touch {
            tap: "Choose a chamber or a tunnel",
            drag: None,
            second: SecondButton::InFooter,
        })
    },
    first_slider: "discount",
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<Expedition, CaveView>()
};
