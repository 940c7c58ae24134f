//! Counting how often the guards find the thief, lose it, and find it again.

use crate::scenes::heist::brain::guard::blackboard::{Blackboards, SEARCH_TICKS};
use crate::sim::{Happening, Tick, ticks};
use glam::Vec2;
use serde::Serialize;

/// Out of sight for this long, the thief counts as lost.
const LOST_TICKS: u32 = ticks(2.0);

#[derive(Clone, Copy, Default, Serialize)]
pub struct Hunts {
    pub last_seen: Option<u32>,
    /// Sightings of a thief who had been lost, or had never been seen.
    pub sightings: u32,
    pub lost: u32,
    /// Sightings while the search for a lost thief was still on.
    pub refound: u32,
}

impl Hunts {
    pub fn keep_count(&mut self, blackboards: &Blackboards, thief: Vec2, tick: &mut Tick) {
        let now = tick.now();
        let ticks_unseen = self.last_seen.map_or(u32::MAX, |last_seen| now - last_seen);
        let mut sightings = blackboards.iter().filter_map(|blackboard| blackboard.sighting);
        let Some(sighting) = sightings.find(|sighting| sighting.tick == now) else {
            if ticks_unseen == LOST_TICKS {
                self.lost += 1;
            }
            return;
        };
        self.last_seen = Some(now);
        if ticks_unseen > LOST_TICKS {
            self.sightings += 1;
            if ticks_unseen <= SEARCH_TICKS {
                self.refound += 1;
            }
            tick.out.emit(Happening::Hurt("saw the thief"), sighting.by, thief, 1.0);
        }
    }
}
