//! Crowd: thousands of travellers, led by flow fields and kept apart by ORCA.

mod barriers;
mod brain;
mod game;
mod gates;
mod hall;
mod params;
mod people;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use crate::sim::level::Mode;
use game::RushHour;
use hall::Layout;
use view::{HallView, figures};

const TRAVELLER: Identity = Identity {
    kind: "traveller",
    label: "TRAVELLER",
    title: "Flow field and ORCA",
    badge: Badge::Triangle,
};
const MASTER: Identity =
    Identity { kind: "master", label: "MASTER", title: "Stationmaster", badge: Badge::Square };
const RUNNER: Identity =
    Identity { kind: "runner", label: "RUNNER", title: "Runner", badge: Badge::Square };
const RIVAL: Identity =
    Identity { kind: "rival", label: "RIVAL", title: "Rival", badge: Badge::Hexagon };
/// The stationmaster's opponent, which scores for each traveller who misses a train.
const CLOCK: Identity =
    Identity { kind: "clock", label: "CLOCK", title: "The clock", badge: Badge::Ring };

/// In the order of [`Layout`].
const MODES: &[Mode] = &[
    Mode {
        name: "station",
        goal: "Keep gates open, so that the blue travellers catch their trains.",
    },
    Mode {
        name: "lanes",
        goal: "Race from flag to flag, while two streams sort themselves into lanes.",
    },
    Mode {
        name: "bottleneck",
        goal: "Race from flag to flag, through the gap that everyone else wants.",
    },
    Mode { name: "crossing", goal: "Race from flag to flag, across a stream that will not wait." },
    Mode { name: "circle", goal: "Race from flag to flag, while a ring of people all swap sides." },
];

pub static SCENE: Scene = Scene {
    name: "crowd",
    title: "Crowd",
    shelf: "MOVE",
    tagline: "Rush hour, no bumps",
    pitch: "Get thousands to their trains, or push through them yourself.",
    goal: MODES[0].goal,
    verb: "passed",
    minds: &[(TRAVELLER, "Follows arrows that lead round jams, and takes half of every sidestep")],
    has_cursor: |_| true,
    warm_up_seconds: 1.5,
    default_level: "station",
    modes: MODES,
    guide: Guide {
        idea: "One search tells everyone the way. Then each only has to miss the few who are nearest.",
        topics: &[
            Topic {
                title: "Flow field",
                words: "A wave spreads back from the gates, slowly where it is crowded. Each cell's arrow points the way that the wave came.",
                file: "src/ai/crowd/field.rs",
                picture: Picture::Drawn(figures::flow_field),
            },
            Topic {
                title: "ORCA",
                words: "Each neighbour rules out the velocities that would meet it soon. A traveller takes what is left that is nearest its wish.",
                file: "src/ai/crowd/plain.rs",
                picture: Picture::Mind(TRAVELLER),
            },
        ],
        experiment: "Open Tune, and set congestion to 0: everyone queues at the nearest gate, and fewer catch their trains. Turn avoid off, and they walk through each other.",
    },
    buttons: |setup| match Layout::of(setup) {
        Layout::Station => [
            Some(("Open gate", "The one level with your cursor")),
            Some(("Barrier", "Hold to draw, or to rub out")),
        ],
        _ => [Some(("Barge", "Hold, and others must dodge")), None],
    },
    tip: |setup| match Layout::of(setup) {
        Layout::Station => {
            "A gate shuts after 12 seconds, and you have staff for four. The middle one is always open."
        }
        _ => "You dodge as everyone does. Find a lane that is going your way.",
    },
    victory: |setup| match Layout::of(setup) {
        Layout::Station => "You win if more travellers catch their trains than miss them.".into(),
        _ => "Whoever has run farther when the hall is empty, or time runs out, wins.".into(),
    },
    first_slider: "avoid",
    touch: |setup| match Layout::of(setup) {
        Layout::Station => Some(Touch {
            tap: "Open a gate",
            drag: Some("Draw a barrier, or rub one out"),
            second: SecondButton::OnDrag,
        }),
        _ => None,
    },
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<RushHour, HallView>()
};
