//! Racers: cars that begin hopeless, and are bred until they overtake you.

mod brain;
mod car;
mod controls;
mod course;
mod game;
mod level;
mod outside;
mod params;
mod population;
mod racer;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod track;
mod view;
mod xray;

use super::{Creation, Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use crate::common::typed_params::TypedParams;
use crate::sim::Setup;
use crate::sim::level::Mode;
use crate::sim::outside::Door;
use controls::Scheme;

const EVOLVED: Identity = Identity {
    kind: "evolved",
    label: "EVOLVED",
    title: "Evolved network",
    badge: Badge::Triangle,
};
const DRIVER: Identity =
    Identity { kind: "driver", label: "DRIVER", title: "Driver", badge: Badge::Square };

const MODES: &[Mode] = &[
    Mode { name: "race", goal: "Race one lap against each generation. They start out hopeless." },
    Mode { name: "draw", goal: "Draw a loop. Did they learn to drive, or only learn the track?" },
];

fn is_drawing(setup: &Setup) -> bool {
    MODES[setup.mode].name == "draw"
}

pub static SCENE: Scene = Scene {
    name: "racers",
    title: "Racers",
    shelf: "MOVE",
    tagline: "Outrun evolution",
    pitch: "A hundred cars that cannot drive. Their descendants can.",
    goal: MODES[0].goal,
    unit: "km/h",
    verb: "beat",
    minds: &[
        (EVOLVED, "Neural networks, bred from those that got farthest"),
        (DRIVER, "Hand-written, with a racing line and context steering"),
    ],
    has_cursor: is_drawing,
    seating: Seating::Shared,
    warm_up_seconds: 60.0,
    top_speed: 30.0,
    default_level: "circuit",
    modes: MODES,
    creation: Some(Creation::Weights),
    senses: brain::Senses::DECLARED,
    door: Some(&Door::of::<game::Racers>()),
    kinds: &["evolved", "driver", "player", "player2", "player3", "player4"],
    guide: Guide {
        idea: "Nobody tells these cars how to drive, and none of them learns. The better ones just have more children.",
        topics: &[
            Topic {
                title: "A neural network",
                words: "Seven rays and a speed go in, and steering and throttle come out. Its weights are all that a car knows.",
                file: "src/ai/neural.rs",
                picture: Picture::Mind(EVOLVED),
            },
            Topic {
                title: "A genetic algorithm",
                words: "Pick two cars that got far. Take each weight from one or the other, change a few at random, and race again.",
                file: "src/ai/genetic/mod.rs",
                picture: Picture::Drawn(view::figures::breeding),
            },
            Topic {
                title: "Context steering",
                words: "The driver rates each direction for interest and for danger. It rules out the dangerous, and takes the best that is left.",
                file: "src/ai/steering/context.rs",
                picture: Picture::Mind(DRIVER),
            },
        ],
        experiment: "Watch the bots, open Tune, and set mutation to 0. Soon all the cars are alike, and they stop getting any better.",
    },
    buttons: |setup| match is_drawing(setup) {
        true => [
            Some(("Draw", "Hold it, and go round a loop")),
            Some(("Tools", "To the toolbar, and back")),
        ],
        false => [Some(("Drift", "The handbrake")), Some(("Skip", "Hurry this generation"))],
    },
    tip: |setup| match params::Params::read(&setup.params).controls {
        _ if is_drawing(setup) => {
            "Skip ten generations first. The champion's first try on each new track is reported."
        }
        Scheme::Point => {
            "Push the way that you want to go. You score a point for each car that you beat."
        }
        Scheme::Wheel => {
            "Up drives, down brakes, and left and right steer. Each car that you beat is a point."
        }
    },
    victory: |setup| match is_drawing(setup) {
        true => "Nobody wins here. It is for trying things out.".into(),
        false => "The fastest lap wins.".into(),
    },
    first_slider: "evolution",
    touch: |setup| {
        let drag = Some("Draw a loop");
        is_drawing(setup).then_some(Touch {
            tap: "Use a tool",
            drag,
            second: SecondButton::Toolbar,
        })
    },
    icon: view::figures::icon,
    portrait: view::figures::portrait,
    ..Scene::of::<game::Racers, view::RacersView>()
};
