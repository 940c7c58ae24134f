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
            heats.push(waiting.split_off(waiting.len() - waiting.len() / heats_left));
        }
        while self.part_old_acquaintances(&mut heats) {}
        for heat in &mut heats {
            self.note_meeting(heat);
            self.rotate_seats(heat);
        }
        heats
    }

    /// Swaps any two between heats who would then meet fewer that they have met. Says whether it did.
    fn part_old_acquaintances(&self, heats: &mut [Vec<usize>]) -> bool {
        let places = heats
            .iter()
            .enumerate()
            .flat_map(|(heat, seats)| (0..seats.len()).map(move |seat| (heat, seat)));
        let places: Vec<_> = places.collect();
        let meetings = |entry: usize, heat: &[usize], in_place_of: usize| {
            let company = heat.iter().filter(|&&other| other != in_place_of);
            company.map(|&other| self.met[entry][other]).sum::<u32>()
        };
        let mut has_swapped = false;
        for &(heat, seat) in &places {
            for &(other_heat, other_seat) in places.iter().filter(|(other, _)| *other > heat) {
                let (here, there) = (&heats[heat], &heats[other_heat]);
                let (one, other) = (here[seat], there[other_seat]);
                let as_they_are = meetings(one, here, one) + meetings(other, there, other);
                if meetings(one, there, other) + meetings(other, here, one) < as_they_are {
                    (heats[heat][seat], heats[other_heat][other_seat]) = (other, one);
                    has_swapped = true;
                }
            }
        }
        has_swapped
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
        let mut ring = vec![waiting.swap_remove(0)];
        while let Some(stranger) =
            (0..waiting.len()).min_by_key(|&place| self.met[ring[ring.len() - 1]][waiting[place]])
        {
            ring.push(waiting.swap_remove(stranger));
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
