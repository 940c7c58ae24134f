//! Playing a league's rounds, on all cores.

use super::entries::Entry;
use super::schedule::Game;
use crate::cli::Failure;
use crate::cli::playing::Playing;
use crate::common::error::BadInput;
use crate::launch::{Launch, Replay};
use crate::sim::input::Input;
use crate::sim::outside::Fault;
use crate::sim::report::Merit;
use crate::sim::ticks;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// A program that cannot play for this long is set aside, so that a silent one does not hold up
/// every round.
const TRIAL_TICKS: u32 = ticks(1.0);

pub struct Arena {
    /// With no guests.
    pub launch: Launch,
    pub entries: Vec<Entry>,
    pub workers: usize,
}

/// How one round came out.
#[derive(Clone, Deserialize, Serialize)]
pub struct Played {
    /// Its index among the league's games.
    pub round: usize,
    pub seats: Vec<Finish>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Finish {
    pub score: f32,
    pub merit: Merit,
    /// With its tick.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Box<(u32, Fault)>>,
}

/// The place of one merit among some, from 1. Equals share the better place.
pub fn rank<'a>(own: &Merit, all: impl Iterator<Item = &'a Merit>) -> usize {
    1 + all.filter(|&other| other > own).count()
}

impl Arena {
    fn start(&self, game: &Game) -> Playing {
        let mut launch = self.launch.clone();
        for &entry in &game.seats {
            self.entries[entry]
                .join(&mut launch)
                .expect("each has been seated once, and has its own name");
        }
        Playing::new(launch, game.seed, 0)
    }

    /// Refuses a set-up in which an entry would have no bots.
    pub fn check_seating(&self) -> Result<(), BadInput> {
        let standings = self.start(&Game { seed: 0, seats: vec![0] }).sim.standings();
        let is_seated =
            standings.iter().any(|standing| standing.who.kind == self.entries[0].name());
        if is_seated {
            Ok(())
        } else {
            Err(BadInput::new("league", "these settings give the entries no bots"))
        }
    }

    /// The reason why each program that fails its trial does so, by its name.
    pub fn trials(&self, seed: u64) -> BTreeMap<String, String> {
        let mut programs: Vec<usize> = (0..self.entries.len()).collect();
        programs.retain(|&index| self.entries[index].entrant.is_some());
        let trial = |index: usize| {
            let mut playing = self.start(&Game { seed, seats: vec![index] });
            play(&mut playing, TRIAL_TICKS);
            let forfeit = playing.sim.roll().forfeits.first()?;
            let mut cause =
                format!("at tick {} of its trial, {}", forfeit.tick, forfeit.fault.cause);
            if !forfeit.fault.last_words.is_empty() {
                let lines: Vec<_> =
                    forfeit.fault.last_words.iter().map(|line| line.trim()).collect();
                cause += &format!(". Its last words: {}", lines.join(" | "));
            }
            let entry = &self.entries[index];
            Some((entry.name().to_owned(), BadInput::new(&entry.file, cause).to_string()))
        };
        let mut failed = BTreeMap::new();
        _ = self.share_out(&programs, trial, |failure| {
            failed.extend(failure);
            Ok(())
        });
        failed
    }

    /// Plays the games at the `waiting` indices, and hands each to `finished` in whatever order they end.
    pub fn play_all(
        &self,
        games: &[Game],
        waiting: &[usize],
        is_recorded: bool,
        mut finished: impl FnMut(Played, Option<Replay>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let play_game = |round: usize| {
            let playing = self.start(&games[round]);
            let mut playing = if is_recorded { playing.recorded() } else { playing };
            play(&mut playing, u32::MAX);
            let seats =
                games[round].seats.iter().map(|&entry| finish(&playing, &self.entries[entry]));
            (Played { round, seats: seats.collect() }, is_recorded.then(|| playing.take_replay()))
        };
        self.share_out(waiting, play_game, |(played, replay)| finished(played, replay))
    }

    /// Does each job on a worker. This thread takes the results, and if it fails, the workers stop.
    fn share_out<T: Send>(
        &self,
        jobs: &[usize],
        work: impl Fn(usize) -> T + Sync,
        take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let next = AtomicUsize::new(0);
        // A replay is large, so few wait to be taken.
        let (sender, results) = mpsc::sync_channel(self.workers);
        std::thread::scope(|scope| {
            for sender in vec![sender; self.workers] {
                let (next, work) = (&next, &work);
                scope.spawn(move || {
                    while let Some(&job) = jobs.get(next.fetch_add(1, Ordering::Relaxed))
                        && sender.send(work(job)).is_ok()
                    {}
                });
            }
            results.into_iter().try_for_each(take)
        })
    }
}

fn play(playing: &mut Playing, last_tick: u32) {
    while !playing.sim.finished() && playing.sim.tick() < last_tick {
        let input = playing.with_replies(Input::default());
        playing.step(&input);
    }
}

fn finish(playing: &Playing, entry: &Entry) -> Finish {
    let sim = &playing.sim;
    let standing = sim.standings().into_iter().find(|standing| standing.who.kind == entry.name());
    let standing = standing.expect("the seating has been checked");
    let forfeit = sim.roll().forfeit_of(entry.name());
    Finish {
        score: standing.score,
        merit: sim.merit(&standing),
        forfeit: forfeit.map(|forfeit| Box::new((forfeit.tick, forfeit.fault.clone()))),
    }
}
