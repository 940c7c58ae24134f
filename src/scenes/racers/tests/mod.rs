mod breeding;
mod files;
mod rules;
mod tracks;

use super::game::Racers;
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim};

fn launch(settings: &[(&str, &str)]) -> Launch {
    let mut launch = Launch::new(&super::SCENE);
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    launch
}

/// Plays with this input until so many generations have been judged.
fn play_to(round: &mut Round<Racers>, generations: usize, input: &Input) {
    while round.game.population.history.len() < generations {
        assert!(!round.finished());
        round.step(input, &mut Output::default());
    }
}

fn watched(launch: &Launch, seed: u64, generations: usize) -> Round<Racers> {
    let mut round = Round::new(&launch.setup(seed, 0));
    play_to(&mut round, generations, &Input::default());
    round
}
