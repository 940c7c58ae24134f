//! What a league's rounds come to.

use super::entries::{Entry, SetAside};
use super::games::{Arena, Finish, Played, rank};
use super::schedule::Game;
use crate::launch::Launch;
use crate::sim::outside::Fault;
use crate::sim::rating::{Meetings, Rating};

/// The rating of a middling entry.
const MIDDLE: f64 = 1500.0;

pub struct Standings<'a> {
    pub launch: &'a Launch,
    pub seeds: [u64; 2],
    pub entries: &'a [Entry],
    /// The best first.
    pub ranking: Vec<Row<'a>>,
    pub rounds: Vec<Comparison<'a>>,
    pub meetings: Meetings,
    pub set_aside: Vec<SetAside>,
}

pub struct Row<'a> {
    /// Its index among the entries.
    pub entry: usize,
    pub name: &'static str,
    /// From 1. Equal ratings share one.
    pub place: usize,
    pub rating: Rating,
    pub rounds: usize,
    pub mean_rank: f64,
    /// Each with its seed and its tick.
    pub forfeits: Vec<(u64, u32, &'a Fault)>,
}

/// Those who are ranked against each other: a heat, or all who have played one seed alone.
pub struct Comparison<'a> {
    pub seed: u64,
    pub placings: Vec<Placing<'a>>,
}

pub struct Placing<'a> {
    pub entry: usize,
    /// The index of the game in which it played.
    pub game: usize,
    pub finish: &'a Finish,
    pub rank: usize,
}

fn compare<'a>(games: &[Game], results: &'a [Played]) -> Vec<Comparison<'a>> {
    let are_compared =
        |a: &Played, b: &Played| a.seats.len() == 1 && games[a.round].seed == games[b.round].seed;
    let mut rounds = Vec::new();
    for group in results.chunk_by(are_compared) {
        let merits = || group.iter().flat_map(|played| &played.seats).map(|finish| &finish.merit);
        let mut placings = Vec::new();
        for Played { round, seats } in group {
            for (&entry, finish) in games[*round].seats.iter().zip(seats) {
                placings.push(Placing {
                    entry,
                    game: *round,
                    finish,
                    rank: rank(&finish.merit, merits()),
                });
            }
        }
        rounds.push(Comparison { seed: games[group[0].round].seed, placings });
    }
    rounds
}

impl<'a> Standings<'a> {
    /// There is a result for each game, in order.
    pub fn new(
        Arena { launch, entries, .. }: &'a Arena,
        seeds: [u64; 2],
        games: &[Game],
        results: &'a [Played],
        set_aside: Vec<SetAside>,
    ) -> Self {
        let rounds = compare(games, results);
        let mut meetings = Meetings::new(entries.len());
        let mut ranks = vec![Vec::new(); entries.len()];
        let mut forfeits = vec![Vec::new(); entries.len()];
        for Comparison { seed, placings } in &rounds {
            let merits: Vec<_> =
                placings.iter().map(|placing| (placing.entry, placing.finish.merit)).collect();
            meetings.add(&merits);
            for &Placing { entry, finish, rank, .. } in placings {
                ranks[entry].push(rank);
                forfeits[entry]
                    .extend(finish.forfeit.as_deref().map(|(tick, fault)| (*seed, *tick, fault)));
            }
        }

        let ratings = meetings.ratings();
        let mut ranking = Vec::new();
        for (entry, (ranks, forfeits)) in ranks.into_iter().zip(forfeits).enumerate() {
            let own = ratings[entry];
            ranking.push(Row {
                entry,
                name: entries[entry].name(),
                place: 1 + ratings.iter().filter(|other| other.points > own.points).count(),
                rating: own.shifted(MIDDLE),
                rounds: ranks.len(),
                mean_rank: ranks.iter().sum::<usize>() as f64 / ranks.len() as f64,
                forfeits,
            });
        }
        ranking.sort_by_key(|row| row.place);
        Self { launch, seeds, entries, ranking, rounds, meetings, set_aside }
    }

    pub fn heading(&self) -> String {
        let [first, last] = self.seeds;
        format!(
            "{}, level {}, seeds {first} to {last}",
            self.launch.scene.name, self.launch.level.id
        )
    }
}

impl Row<'_> {
    /// How often it forfeited and why it first did, if it ever did.
    pub fn forfeit_words(&self) -> Option<(String, &[String])> {
        let (seed, tick, fault) = self.forfeits.first()?;
        let (count, rounds) = (self.forfeits.len(), self.rounds);
        let words = format!(
            "forfeited {count} of {rounds} rounds. On seed {seed}, at tick {tick}, {}",
            fault.cause
        );
        Some((words, &fault.last_words))
    }
}
