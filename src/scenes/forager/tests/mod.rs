//! Run with `--nocapture` to see the figures.

mod learning;
mod rules;
mod saving;

use super::field::Creature;
use super::game::Forager;
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim, ticks};

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    launch
}

/// A round of bots, after some seconds.
fn played(launch: &Launch, seed: u64, seconds: f32) -> Round<Forager> {
    let mut round = Round::new(&launch.setup(seed, 0));
    play(&mut round, seconds);
    round
}

fn play(round: &mut Round<Forager>, seconds: f32) {
    for _ in 0..ticks(seconds) {
        round.step(&Input::default(), &mut Output::default());
    }
}

fn learner(round: &Round<Forager>) -> Creature<'_> {
    round.game.field.creature(round.game.field.learner)
}

fn rival(round: &Round<Forager>) -> Creature<'_> {
    round.game.field.creature(round.game.field.rivals[0])
}
