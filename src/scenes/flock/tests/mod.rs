//! Run with `--nocapture` to see the figures.

mod behaviour;
mod cost;
mod hashes;

use super::game::Flocking;
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim};

/// A round of bots, after some ticks.
fn flown(level: &str, seed: u64, settings: &[(&str, &str)], ticks: u32) -> Round<Flocking> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    let mut round = Round::new(&launch.setup(seed, 0));
    for _ in 0..ticks {
        round.step(&Input::default(), &mut Output::default());
    }
    round
}
