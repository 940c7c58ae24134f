//! Q-Graph: you and a Q-learner in the same dark cave.

mod cave;
mod dig;
mod explain;
mod learner;
mod player;
mod sim;
#[cfg(test)]
mod tests;
mod trip;
mod view;

use super::{Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use crate::sim::level::Mode;
use view::figures;

const Q: Identity = Identity { kind: "q", label: "Q", title: "Q-learning", badge: Badge::Triangle };
const SARSA: Identity =
    Identity { kind: "sarsa", label: "SARSA", title: "SARSA", badge: Badge::Hexagon };

const PARAMS: &[Param] = &[
    Param::number(
        "discount",
        0.8,
        [0.0, 1.0],
        "What a reward keeps of its worth for each step away",
    ),
    Param::number("learning_rate", 0.5, [0.0, 1.0], "How far each update moves a value"),
    Param::number("exploration", 0.2, [0.0, 1.0], "The chance that it takes a tunnel at random"),
    Param::switch("costs", true, "Whether tunnels have their own costs, or all cost 1"),
    Param::switch("environment", true, "Whether past treasure and monsters shape its choices"),
    Param::switch(
        "random_starts",
        true,
        "Whether it practises from every chamber, or only the start",
    ),
    Param::switch("sarsa", false, "Whether SARSA learns beside it"),
    Param::choice(
        "pace",
        0,
        &["rising", "updates", "episodes"],
        "Ever faster, or one update or episode in each tick, to step through",
    ),
    Param::count("tries", 3, [0, 10], "Tries that each gets before the practice"),
    Param::count(
        "practice_seconds",
        20,
        [5, 120],
        "How long it practises, at first and after each change",
    ),
    Param::switch("shift", true, "With no player, whether the exit then moves once"),
    Param::count(
        "nodes",
        24,
        [4, 240],
        "Chambers in a cave. A change to this or the rest digs a new one",
    ),
    Param::number("tunnels", 0.5, [0.0, 1.0], "The share of spare tunnels that are dug"),
    Param::count("treasures", 4, [0, 40], "Chambers with treasure"),
    Param::count("monsters", 4, [0, 40], "Chambers with a monster, as far as a safe way remains"),
    Param::switch("sealed", false, "Whether every tunnel to the exit starts cut"),
];

pub static SCENE: Scene = Scene {
    name: "qgraph",
    title: "Q-Graph",
    shelf: "THINK",
    tagline: "Learn a dark cave",
    pitch: "Watch value spread back from the way out.",
    goal: "Find a better way out in three tries than the bot does with practice.",
    unit: "points",
    verb: "beat",
    minds: &[
        (Q, "Rates a tunnel by the best that could follow it"),
        (SARSA, "Rates it by what it really does next. It joins in on the cliff"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: true,
    seating: Seating::One,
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
    leaves: &[],
    brains: &[],
    most_guests: 0,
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
                file: "src/scenes/qgraph/learner.rs",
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
    ..Scene::unconverted::<()>(
        PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Expedition::new(setup)),
        || Box::new(view::CaveView::new()),
    )
};
