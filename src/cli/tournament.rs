//! `mindcade tournament`: playing the rounds.

use super::Failure;
use super::args::Tournament;
use super::tables::Results;
use crate::scenes::Launch;
use crate::sim::Output;
use crate::sim::error::{BadInput, quoted};
use crate::sim::input::Input;
use crate::sim::tournament::{Outcome, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::io::Write;

/// Every round's outcome is kept, for the medians.
const MAX_ROUNDS: u128 = 1_000_000;

pub fn run(arguments: &Tournament, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.round.seed.is_some() {
        return Err(BadInput::new("--seed", "a tournament takes its seeds from --seeds").into());
    }
    let launch = arguments.round.launch()?;
    let (swept, launches) = match &arguments.sweep {
        Some(text) => sweep(&launch, text).map_err(|cause| BadInput::new("--sweep", cause))?,
        None => (None, vec![launch.clone()]),
    };
    let [first, last] = arguments.seeds;
    let rounds = (u128::from(last - first) + 1) * launches.len() as u128;
    if rounds > MAX_ROUNDS {
        let cause = format!("that is {rounds} rounds, and the limit is {MAX_ROUNDS}");
        return Err(BadInput::new("--seeds", cause).into());
    }

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.round.threads.map_or(cores, |threads| cores.min(threads as usize));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::Other(format!("cannot start threads: {error}")))?;
    // It draws only if standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds, {eta} left");
    let bar = ProgressBar::new(rounds as u64).with_style(style.expect("a valid template"));
    let seeds: Vec<u64> = (first..=last).collect();
    let tally = |launch: &Launch| {
        let outcomes =
            seeds.par_iter().with_max_len(1).map(|&seed| play(launch, seed, arguments.ticks));
        outcomes.inspect(|_| bar.inc(1)).collect::<Result<_, _>>().map(Tally)
    };
    let tallies = pool.install(|| launches.par_iter().map(tally).collect::<Result<Vec<_>, _>>());
    bar.finish_and_clear();

    let value = |launch: &Launch| swept.map_or(0.0, |index| launch.params().get(index));
    let results = Results {
        launch: &launch,
        seeds: arguments.seeds,
        swept: swept.map(|index| &launch.scene.params[index]),
        tallies: launches.iter().map(value).zip(tallies?).collect(),
    };
    Ok(match arguments {
        Tournament { json: true, .. } => results.json(out),
        Tournament { csv: true, .. } => results.csv(out),
        _ => results.table(out),
    }?)
}

/// The parameter that `KEY=A,B,C` names, and a set-up for each value.
fn sweep(launch: &Launch, text: &str) -> Result<(Option<usize>, Vec<Launch>), String> {
    let (name, values) =
        text.split_once('=').ok_or(format!("{} is not KEY=A,B,C", quoted(text)))?;
    let with = |value| {
        let mut launch = launch.clone();
        launch.set(name, value).and_then(|()| launch.check()).map(|()| launch)
    };
    let launches = values.split(',').map(with).collect::<Result<_, _>>()?;
    Ok((
        launch.scene.params.iter().position(|p| p.name.eq_ignore_ascii_case(name.trim())),
        launches,
    ))
}

fn play(launch: &Launch, seed: u64, ticks: Option<u64>) -> Result<Outcome, Failure> {
    let (mut sim, mut out) = ((launch.scene.start)(&launch.setup(seed, 0)), Output::default());
    while !sim.finished() && ticks.is_none_or(|ticks| u64::from(sim.tick()) < ticks) {
        sim.step(&Input::default(), &mut out);
        out.events.clear();
    }
    Failure::check(&*sim, seed).map(|()| Outcome::of(&*sim))
}
