//! `mindcade league`: many entries, balanced heats, and one rating over them all.

mod entries;
mod folder;
mod games;
mod output;
mod report;
mod schedule;
mod standings;

use super::args::{League, Round};
use super::tournament::MAX_ROUNDS;
use super::{Failure, warn};
use crate::common::error::BadInput;
use crate::launch::Launch;
use entries::{Entry, SetAside};
use folder::Folder;
use games::{Arena, Played};
use standings::Standings;
use std::io::Write;

pub fn run(arguments: &League, out: &mut impl Write) -> Result<(), Failure> {
    let launch = launch_without_entries(&arguments.round)?;
    let format = launch.scene.door.expect("it was checked").desktop.league;
    let (entries, mut set_aside) = entries::gather(arguments, &launch)?;
    let [first_seed, last_seed] = arguments.seeds;
    let seeds = u128::from(last_seed - first_seed) + 1;
    let most_rounds = seeds * schedule::games_a_seed(format, entries.len()).max(1) as u128;
    if most_rounds > MAX_ROUNDS {
        let cause = format!("that is {most_rounds} rounds, and the limit is {MAX_ROUNDS}");
        return Err(BadInput::new("--seeds", cause).into());
    }

    let mut arena = Arena { launch, entries, workers: arguments.round.workers() };
    let mut folder = match &arguments.out {
        Some(path) => Some(Folder::open(path, &arena, first_seed)?),
        None => None,
    };
    // A trial is not played again, since a program might not do the same twice.
    let failed = match folder.as_ref().and_then(Folder::failed_trials) {
        Some(failed) => {
            for name in failed.keys() {
                warn(format!(
                    "`{name}` failed its trial when this league began; another --out would try it again"
                ));
            }
            failed
        }
        None => arena.trials(first_seed),
    };
    arena.entries.retain(|entry| {
        let error = failed.get(entry.name());
        set_aside
            .extend(error.map(|error| SetAside { file: entry.file.clone(), error: error.clone() }));
        error.is_none()
    });
    set_aside.sort();
    check_turnout(&arena, &set_aside)?;

    let games = schedule::games(format, arena.entries.len(), first_seed..=last_seed);
    let mut results: Vec<Option<Played>> = vec![None; games.len()];
    if let Some(folder) = &mut folder {
        folder.begin(failed, &games, &mut results)?;
    }
    let waiting: Vec<usize> = (0..games.len()).filter(|&index| results[index].is_none()).collect();
    let bar =
        super::progress_bar(games.len() as u64).with_position((games.len() - waiting.len()) as u64);
    bar.reset_eta();
    let finished = arena.play_all(&games, &waiting, folder.is_some(), |played, replay| {
        if let Some((folder, replay)) = folder.as_mut().zip(replay) {
            folder.keep(&games[played.round], &played, &replay)?;
        }
        let index = played.round;
        results[index] = Some(played);
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    finished?;

    let results: Vec<Played> = results.into_iter().flatten().collect();
    let standings = Standings::new(&arena, arguments.seeds, &games, &results, set_aside);
    if let Some(folder) = &folder {
        folder.write_report(&standings)?;
    }
    if arguments.csv {
        standings.set_aside.iter().for_each(|entry| warn(format!("set aside: {}", entry.error)));
    }
    Ok(match arguments {
        League { json: true, .. } => output::json(&standings, out),
        League { csv: true, .. } => output::csv(&standings, out),
        _ => output::table(&standings, out),
    }?)
}

/// In a league, `--brain` and `--program` give entries, which are seated a few at a time.
fn launch_without_entries(round: &Round) -> Result<Launch, BadInput> {
    if round.seed.is_some() {
        return Err(BadInput::new("--seed", "a league takes its seeds from --seeds"));
    }
    let (brain, programs, program) = Default::default();
    let launch = Round { brain, programs, program, entrant: None, ..round.clone() }.launch()?;
    if launch.scene.door.is_none() {
        let cause = format!(
            "`{}` has no league; these do: {}",
            launch.scene.name,
            crate::scenes::with_doors()
        );
        return Err(BadInput::new("SCENE", cause));
    }
    Ok(launch)
}

fn check_turnout(arena: &Arena, set_aside: &[SetAside]) -> Result<(), Failure> {
    if arena.entries.len() >= 2 {
        return Ok(arena.check_seating()?);
    }
    set_aside.iter().for_each(|entry| warn(format!("set aside: {}", entry.error)));
    let names: Vec<_> = arena.entries.iter().map(Entry::name).collect();
    let found = names.first().map_or("none".into(), |name| format!("only `{name}`"));
    Err(BadInput::new("league", format!("it needs two entries that can play, and has {found}"))
        .into())
}
