//! Flock: from fifty boids to a hundred thousand, with a hawk to scatter them or a leader to follow.

mod boids;
mod explain;
mod hero;
mod rules;
mod sim;
#[cfg(test)]
mod tests;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};

pub static SCENE: Scene = Scene {
    name: "flock",
    title: "Flock",
    shelf: "MOVE",
    tagline: "Thousands move as one",
    pitch: "Hunt a flock that has no leader, or become one.",
    goal: rules::MODES[0].goal,
    unit: "points",
    verb: "caught",
    minds: &[(
        rules::BOID,
        "Keeps its distance, keeps close, and keeps pace, with only the few that it can see",
    )],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::One,
    warm_up_seconds: 4.0,
    default_level: "hawk",
    modes: rules::MODES,
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &[],
    guide: Guide {
        idea: "No boid knows that there is a flock. Each only answers the few that it can see.",
        topics: &[
            Topic {
                title: "Three rules",
                words: "Steer away from any who are too close, towards the middle of the rest, and the way that they are going.",
                file: "src/ai/flock/rules.rs",
                picture: Picture::Mind(rules::BOID),
            },
            Topic {
                title: "The grid",
                words: "Boids are sorted into cells. Each tests only those in the amber cells round it, and keeps the green.",
                file: "src/ai/flock/neighbours.rs",
                picture: Picture::Drawn(view::figure::grid),
            },
        ],
        experiment: "Open Tune, and set matching to 0: the flock becomes a swarm. Then switch partition off, and watch the cost.",
    },
    buttons: |_| [Some(("Dive", "A burst of speed")), None],
    tip: |_| "A boid's colour is the way that it is flying. The world wraps round at its edges.",
    victory: rules::victory,
    first_slider: "separation",
    touch: |_| None,
    icon: view::birds::icon,
    portrait: view::birds::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |values| rules::refusal(values).map_or(Ok(()), Err),
        |_, _| Ok(()),
        |setup| Box::new(sim::Flocking::new(setup)),
        || Box::new(view::SkyView::new()),
    )
};
