//! Who plays whom, and from which seat. On each seed, every entry plays as often as any other.

use crate::sim::Random;
use crate::sim::outside::Format;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub seed: u64,
    /// The index of the entry in each seat.
    pub seats: Vec<usize>,
}

pub fn games_a_seed(format: Format, entries: usize) -> usize {
    match format {
        Format::Together(most) => entries.div_ceil(most),
        Format::Duel | Format::Alone => entries,
    }
}

/// More seeds only add games to the end.
pub fn games(format: Format, entries: usize, seeds: RangeInclusive<u64>) -> Vec<Game> {
    let mut draw = Draw { met: vec![vec![0; entries]; entries], sat: vec![Vec::new(); entries] };
    let mut games = Vec::new();
    for seed in seeds {
        let mut waiting: Vec<usize> = (0..entries).collect();
        if format != Format::Alone {
            waiting.shuffle(&mut Random::seed_from_u64(seed));
        }
        let heats = match format {
            Format::Together(_) => draw.heats(waiting, games_a_seed(format, entries)),
            Format::Duel => draw.ring(waiting),
            Format::Alone => waiting.into_iter().map(|entry| vec![entry]).collect(),
        };
        games.extend(heats.into_iter().map(|seats| Game { seed, seats }));
    }
    games
}

/// What has been drawn so far, so that what comes next can even it out.
struct Draw {
    /// How often each two have met.
    met: Vec<Vec<u32>>,
    /// How often each has had each seat.
    sat: Vec<Vec<u32>>,
}

impl Draw {
    /// Takes from `waiting` whoever has met `company` least.
    fn take_stranger(&self, waiting: &mut Vec<usize>, company: &[usize]) -> usize {
        let meetings =
            |entry: usize| company.iter().map(|&other| self.met[other][entry]).sum::<u32>();
        let place = (0..waiting.len()).min_by_key(|&place| meetings(waiting[place]));
        waiting.swap_remove(place.expect("someone is waiting"))
    }

    fn note_meeting(&mut self, heat: &[usize]) {
        for &one in heat {
            for &other in heat {
                self.met[one][other] += 1;
            }
        }
    }

    /// Their sizes differ by one at most.
    fn heats(&mut self, mut waiting: Vec<usize>, count: usize) -> Vec<Vec<usize>> {
        let mut heats = Vec::new();
        for heats_left in (1..=count).rev() {
            let mut heat = Vec::new();
            for _ in 0..waiting.len() / heats_left {
                heat.push(self.take_stranger(&mut waiting, &heat));
            }
            self.note_meeting(&heat);
            self.rotate_seats(&mut heat);
            heats.push(heat);
        }
        heats
    }

    /// Swaps two at a time, for as long as that puts them in seats that they have had less.
    fn rotate_seats(&mut self, heat: &mut [usize]) {
        for &entry in &*heat {
            let seats = self.sat[entry].len().max(heat.len());
            self.sat[entry].resize(seats, 0);
        }
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for one in 0..heat.len() {
                for other in 0..one {
                    let (first, second) = (&self.sat[heat[one]], &self.sat[heat[other]]);
                    if first[other] + second[one] < first[one] + second[other] {
                        heat.swap(one, other);
                        has_improved = true;
                    }
                }
            }
        }
        for (seat, &entry) in heat.iter().enumerate() {
            self.sat[entry][seat] += 1;
        }
    }

    /// All stand in a ring, and each plays both its neighbours: once from each side.
    fn ring(&mut self, mut waiting: Vec<usize>) -> Vec<Vec<usize>> {
        let mut ring = Vec::new();
        while !waiting.is_empty() {
            let last = &ring[ring.len().saturating_sub(1)..];
            ring.push(self.take_stranger(&mut waiting, last));
        }
        let duel = |place: usize| vec![ring[place], ring[(place + 1) % ring.len()]];
        let duels: Vec<_> = (0..ring.len()).map(duel).collect();
        for duel in &duels {
            self.note_meeting(duel);
        }
        duels
    }
}

#[test]
fn everyone_plays_equally_often_from_every_seat_and_meets_everyone() {
    for (format, entries) in [
        (Format::Together(6), 30),
        (Format::Together(6), 5),
        (Format::Together(6), 26),
        (Format::Duel, 2),
        (Format::Duel, 15),
    ] {
        let all = games(format, entries, 1..=60);
        assert_eq!(games(format, entries, 1..=7), all[..7 * games_a_seed(format, entries)]);
        let smallest = all.iter().map(|game| game.seats.len()).min().unwrap();
        assert!(all.iter().all(|game| game.seats.len() <= (smallest + 1).min(6)));
        let spread =
            |counts: Vec<usize>| counts.iter().max().unwrap() - counts.iter().min().unwrap();
        for entry in 0..entries {
            let own: Vec<_> = all.iter().filter(|game| game.seats.contains(&entry)).collect();
            assert_eq!(own.len(), if format == Format::Duel { 120 } else { 60 });
            let in_seat = |seat: usize| own.iter().filter(|game| game.seats[seat] == entry).count();
            assert!(spread((0..smallest).map(in_seat).collect()) <= 3, "{format:?} {entries}");
            let with = |other| own.iter().filter(|game| game.seats.contains(&other)).count();
            let meetings = (0..entries).filter(|&other| other != entry).map(with).collect();
            assert!(spread(meetings) <= 6, "{format:?} {entries}");
        }
    }
}
