//! Flock: from fifty boids to a hundred thousand, with a hawk to scatter them or a leader to follow.

mod brain;
mod game;
mod hero;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, NO_RIVAL, Picture, Scene, Topic};
use crate::common::identity::{Badge, Identity};
use crate::sim::Setup;
use crate::sim::level::Mode;
use game::Flocking;
use params::Tuning;
use view::{FlockView, birds, guide};

const BOID: Identity =
    Identity { kind: "boid", label: "BOID", title: "Boids", badge: Badge::Triangle };
const HAWK: Identity =
    Identity { kind: "hawk", label: "HAWK", title: "Hawk", badge: Badge::Square };
const LEADER: Identity =
    Identity { kind: "leader", label: "LEADER", title: "Leader", badge: Badge::Guest(3) };
const TARGET: Identity =
    Identity { kind: "target", label: "TARGET", title: "The target", badge: Badge::Ring };

/// In the order of `GameMode::ALL`.
const MODES: &[Mode] = &[
    Mode {
        name: "hawk",
        goal: "You are the hawk. Aim at a thick part of the flock, and dive. Only a dive catches.",
    },
    Mode {
        name: "gates",
        goal: "You are the pink leader. Gather boids, and lead them through each gate.",
    },
    Mode {
        name: "open",
        goal: "There is only the flock. Tune it, X-ray a boid, or take one over.",
    },
];

fn victory(setup: &Setup) -> String {
    match Tuning::new(setup).target {
        Some(target) => format!("Score more than {target} before time runs out, and you win."),
        None => NO_RIVAL.into(),
    }
}

pub static SCENE: Scene = Scene {
    name: "flock",
    title: "Flock",
    shelf: "MOVE",
    tagline: "Thousands move as one",
    pitch: "Hunt a flock that has no leader, or become one.",
    goal: MODES[0].goal,
    minds: &[(
        BOID,
        "Keeps its distance, keeps close, and keeps pace, with only the few that it can see",
    )],
    warm_up_seconds: 4.0,
    default_level: "hawk",
    modes: MODES,
    guide: Guide {
        idea: "No boid knows that there is a flock. Each only answers the few that it can see.",
        topics: &[
            Topic {
                title: "Three rules",
                words: "Steer away from any who are too close, towards the middle of the rest, and the way that they are going.",
                file: "src/ai/flock/plain.rs",
                picture: Picture::Mind(BOID),
            },
            Topic {
                title: "The grid",
                words: "Boids are sorted into cells. Each tests only those in the amber cells round it, and keeps the green.",
                file: "src/ai/flock/neighbours.rs",
                picture: Picture::Drawn(guide::grid),
            },
        ],
        experiment: "Open Tune, and set matching to 0: the flock becomes a swarm. Then switch partition off, and watch the cost.",
    },
    buttons: |_| [Some(("Dive", "A burst of speed")), None],
    tip: |_| "A boid's colour is the way that it is flying. The world wraps round at its edges.",
    victory,
    first_slider: "separation",
    icon: birds::icon,
    portrait: birds::portrait,
    ..Scene::of::<Flocking, FlockView>()
};
