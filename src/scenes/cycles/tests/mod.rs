//! Claims about Light Cycles.

mod minds;
mod rules;

use super::game::LightCycles;
use crate::scenes::tests::trials::Trial;
use crate::sim::{Round, Sim};

/// With exactly these bots.
fn between(kinds: &[&str]) -> Trial {
    let count = |kind: &str| kinds.iter().filter(|&&other| other == kind).count().to_string();
    ["greedy", "minimax", "mcts"]
        .iter()
        .fold(Trial::of("cycles"), |trial, kind| trial.with(kind, &count(kind)))
}

fn round(trial: &Trial, seed: u64, players: usize) -> Round<LightCycles> {
    Round::new(&trial.launch.setup(seed, players))
}

fn play_moves(round: &mut Round<LightCycles>, moves: u32) {
    let goal = round.game.moves + moves;
    while round.game.moves < goal {
        round.step(&Default::default(), &mut Default::default());
    }
}
