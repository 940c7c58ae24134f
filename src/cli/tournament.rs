//! `mindcade tournament`: playing the rounds.

use super::Failure;
use super::args::Tournament;
use super::configure::check_model;
use super::playing::{Playing, forfeit_words};
use super::tables::{Results, Tallied};
use crate::common::error::{BadInput, quoted};
use crate::common::words::counted;
use crate::launch::{Launch, Setting};
use crate::sim::model_player::ModelPlayer;
use crate::sim::tournament::{Outcome, Tally};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::Write;

/// Every round's figures are kept, for the medians.
pub const MAX_ROUNDS: u128 = 1_000_000;
/// Whole outcomes are bulky, so only this many are played before they are tallied.
const BATCH: usize = 4096;

/// A set-up, and the value of the swept parameter in it.
struct Variant {
    value: f64,
    launch: Launch,
}

pub fn run(arguments: &Tournament, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.round.seed.is_some() {
        return Err(BadInput::new("--seed", "a tournament takes its seeds from --seeds").into());
    }
    let launch = arguments.round.launch()?;
    check_model(arguments.player, &launch)?;
    let (swept, variants) = match &arguments.sweep {
        Some(text) => sweep(&launch, text).map_err(|cause| BadInput::new("--sweep", cause))?,
        None => (None, vec![Variant { value: 0.0, launch: launch.clone() }]),
    };
    let [first, last] = arguments.seeds;
    let rounds = (u128::from(last - first) + 1) * variants.len() as u128;
    if rounds > MAX_ROUNDS {
        let cause = format!("that is {rounds} rounds, and the limit is {MAX_ROUNDS}");
        return Err(BadInput::new("--seeds", cause).into());
    }

    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.round.workers()).build();
    let pool = pool.map_err(|error| Failure::Other(format!("cannot start threads: {error}")))?;
    let bar = super::progress_bar(rounds as u64);

    let seed_count = (last - first) as usize + 1;
    let start_tally =
        |variant: &Variant| Tallied { value: variant.value, tally: Tally::new(seed_count) };
    let mut tallies: Vec<_> = variants.iter().map(start_tally).collect();
    for start in (0..rounds as usize).step_by(BATCH) {
        let batch = start..(start + BATCH).min(rounds as usize);
        let play_round = |round: usize| {
            let seed = first + (round % seed_count) as u64;
            let outcome = play(&variants[round / seed_count].launch, seed, arguments, &bar);
            bar.inc(1);
            outcome
        };
        let outcomes: Result<Vec<_>, _> = pool
            .install(|| batch.clone().into_par_iter().with_max_len(1).map(play_round).collect());
        for (round, outcome) in batch.zip(outcomes.inspect_err(|_| bar.finish_and_clear())?) {
            tallies[round / seed_count].tally.add(outcome);
        }
    }
    bar.finish_and_clear();

    let forfeits: usize = tallies.iter().flat_map(|tallied| tallied.tally.forfeits.values()).sum();
    let results =
        Results { launch: &launch, seeds: arguments.seeds, swept: swept.as_ref(), tallies };
    match arguments {
        Tournament { json: true, .. } => results.json(out),
        Tournament { csv: true, .. } => results.csv(out),
        _ => results.table(out),
    }?;
    match forfeits {
        0 => Ok(()),
        _ => Err(Failure::Other(format!("these results count {}", counted(forfeits, "forfeit")))),
    }
}

/// The parameter that `KEY=A,B,C` names, and a set-up for each value.
fn sweep(launch: &Launch, text: &str) -> Result<(Option<Setting>, Vec<Variant>), String> {
    let (name, values) =
        text.split_once('=').ok_or(format!("{} is not KEY=A,B,C", quoted(text)))?;
    let setting = launch.find_setting(name)?;
    let mut variants = Vec::new();
    for text in values.split(',') {
        let mut launch = launch.clone();
        launch.set(name, text)?;
        launch.check()?;
        variants.push(Variant { value: setting.param.parse(text)?, launch });
    }
    launch.warnings_for(name).into_iter().for_each(super::warn);
    Ok((Some(setting), variants))
}

fn play(
    launch: &Launch,
    seed: u64,
    arguments: &Tournament,
    bar: &ProgressBar,
) -> Result<Outcome, Failure> {
    let mut player = arguments.player.map(|model| ModelPlayer::new(model, seed));
    let mut playing = Playing::new(launch.clone(), seed, usize::from(player.is_some()));
    let last_tick = arguments.ticks.unwrap_or(u64::MAX);
    while !playing.sim.finished() && u64::from(playing.sim.tick()) < last_tick {
        let input = player.as_mut().map(|player| player.input(playing.output.advice.take()));
        let input = playing.with_replies(input.unwrap_or_default());
        playing.step(&input);
    }
    let sim = &*playing.sim;
    for forfeit in &sim.roll().forfeits {
        bar.suspend(|| super::warn(forfeit_words(seed, forfeit)));
    }
    Failure::check(sim, seed).map(|()| Outcome::of(sim))
}
