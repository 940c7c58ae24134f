//! Crowd: thousands of travellers, led by flow fields and kept apart by ORCA.

mod doors;
mod explain;
mod hall;
mod master;
mod rules;
mod runner;
mod rush;
mod signs;
mod sim;
#[cfg(test)]
mod tests;
mod view;

use super::{Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};

pub static SCENE: Scene = Scene {
    name: "crowd",
    title: "Crowd",
    shelf: "MOVE",
    tagline: "Rush hour, no bumps",
    pitch: "Get thousands to their trains, or push through them yourself.",
    goal: rules::MODES[0].goal,
    unit: "points",
    verb: "passed",
    minds: &[(
        rules::TRAVELLER,
        "Follows arrows that lead round jams, and takes half of every sidestep",
    )],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: true,
    seating: Seating::One,
    warm_up_seconds: 1.5,
    default_level: "station",
    modes: rules::MODES,
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &[],
    guide: Guide {
        idea: "One search tells everyone the way. Then each only has to miss the few who are nearest.",
        topics: &[
            Topic {
                title: "Flow field",
                words: "A wave spreads back from the gates, slowly where it is crowded. Each cell's arrow points the way that the wave came.",
                file: "src/ai/crowd/field.rs",
                picture: Picture::Drawn(view::figures::field),
            },
            Topic {
                title: "ORCA",
                words: "Each neighbour rules out the velocities that would meet it soon. A traveller takes what is left that is nearest its wish.",
                file: "src/ai/crowd/orca.rs",
                picture: Picture::Mind(rules::TRAVELLER),
            },
        ],
        experiment: "Open Tune, and set congestion to 0: everyone queues at the nearest gate, and fewer catch their trains. Turn avoid off, and they walk through each other.",
    },
    buttons: |setup| match setup.mode {
        0 => [
            Some(("Open gate", "The one level with your cursor")),
            Some(("Barrier", "Hold to draw, or to rub out")),
        ],
        _ => [Some(("Barge", "Hold, and others must dodge")), None],
    },
    tip: |setup| match setup.mode {
        0 => {
            "A gate shuts after 12 seconds, and you have staff for four. The middle one is always open."
        }
        _ => "You dodge as everyone does. Find a lane that is going your way.",
    },
    victory: |setup| match setup.mode {
        0 => "You win if more travellers catch their trains than miss them.".into(),
        _ => "Whoever has run farther when the hall is empty, or time runs out, wins.".into(),
    },
    first_slider: "avoid",
    touch: |setup| {
        let drag = Some("Draw a barrier, or rub one out");
        (setup.mode == 0).then_some(Touch {
            tap: "Open a gate",
            drag,
            second: SecondButton::OnDrag,
        })
    },
    icon: view::figures::icon,
    portrait: view::figures::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::RushHour::new(setup)),
        || Box::new(view::HallView::new()),
    )
};
