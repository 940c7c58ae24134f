//! The points in a night at the museum.

use super::rules::{SECURITY, THIEF};
use super::sim::{Ending, Night};
use crate::sim::report::Standing;
use crate::sim::{Sim, TICKS_PER_SECOND};

/// The thief's: for a jewel, a room that it has not been in before, getting out, and each second to spare.
const JEWEL_POINTS: u32 = 1000;
const ROOM_POINTS: u32 = 100;
const ESCAPE_POINTS: u32 = 2000;
const SPARE_SECOND_POINTS: u32 = 10;
/// The guards': for each second, each fresh sighting, and each catch.
const SECOND_POINTS: u32 = 10;
const SIGHTING_POINTS: u32 = 100;
const CATCH_POINTS: u32 = 1000;

impl Night {
    /// The thief, and then the guards. Whichever side has won is sure to have more.
    pub(super) fn scores(&self) -> [Standing; 2] {
        let ended_at = self.ending.map_or(self.house.tick, |(_, tick)| tick);
        let new_rooms = self.rooms_entered.count_ones() - 1;
        let mut thief = JEWEL_POINTS * self.house.loot() as u32 + ROOM_POINTS * new_rooms;
        let mut guards = SECOND_POINTS * (ended_at / TICKS_PER_SECOND)
            + SIGHTING_POINTS * self.hunts.sightings
            + CATCH_POINTS * self.catches;
        let mut notes = ["1,000 a jewel, and 100 a room", "10 a second, and 100 a sighting"];
        match self.outcome() {
            Some(Ending::Escaped) => {
                let spare = self.rules.round_ticks.saturating_sub(ended_at) / TICKS_PER_SECOND;
                thief += ESCAPE_POINTS + SPARE_SECOND_POINTS * spare;
                guards = 0;
                notes = ["1,000 a jewel, and more for speed", "Left with empty cases"];
            }
            Some(Ending::Caught) => {
                guards += thief;
                notes = ["Caught once too often", "Took it all back"];
            }
            Some(Ending::Morning) => {
                guards += thief;
                notes = ["Still inside at dawn", "Held out until morning"];
            }
            None => {}
        }
        [
            Standing {
                who: self.who(0).unwrap_or(THIEF),
                score: thief as f32,
                note: notes[0].into(),
            },
            Standing { who: SECURITY, score: guards as f32, note: notes[1].into() },
        ]
    }
}
