//! All that some guards know: their notes, their last sighting, and their probability map.

use super::vocabulary::{Leaf, Thing};
use crate::ai::rules::Fact;
use crate::ai::sense::{Belief, Track};
use crate::scenes::heist::level::{HIDE, LOCK, Museum, tile_of};
use crate::scenes::heist::params::{THIEF_SPEEDS, THINK_SECONDS, THINK_TICKS};
use crate::sim::{AgentId, ticks};
use glam::Vec2;
use serde::Serialize;

/// For how long after a sighting the Kalman filter is trusted.
pub const TRACK_TICKS: u32 = ticks(1.2);
/// For how long after a sighting the search goes on.
pub const SEARCH_TICKS: u32 = ticks(30.0);
/// How long a noise or a glimpse is remembered.
pub const HUNCH_TICKS: u32 = ticks(12.0);
/// Longer than any round.
pub const FOR_EVER: u32 = ticks(3600.0);

/// How far off a sighting may be, in tiles.
const SIGHTING_ERROR: f32 = 0.15;
/// How sharply a thief may change course, in tiles a second each second.
const THIEF_AGILITY: f32 = 9.0;

/// The probability map spreads by a tile this often, which is as fast as a thief can run.
const SPREAD_TICKS: u32 = ticks(1.0 / THIEF_SPEEDS.run).next_multiple_of(THINK_TICKS);
/// The chance that a thief stays where it is meanwhile.
const LINGER_IN_HIDING: f32 = 0.985;
const LINGER_IN_THE_OPEN: f32 = 0.25;
/// The share of the map that a fresh clue draws to itself, unless there was a sighting this lately.
const CLUE_SHARE: f32 = 0.5;
const BETTER_THAN_A_CLUE_TICKS: u32 = ticks(8.0);

#[derive(Clone, Copy, Serialize)]
pub struct Note {
    pub what: Leaf,
    pub thing: Thing,
    pub position: Vec2,
    /// Who sensed it. A bell is heard by all.
    pub by: Option<AgentId>,
    /// The tick at which it is forgotten.
    pub until: u32,
}

impl Note {
    /// Whether it is too slight to put on the radio.
    pub fn is_private(&self) -> bool {
        matches!(self.what, Leaf::SeesThief | Leaf::Glimpsed | Leaf::Heard)
    }

    pub fn is_private_to(&self, id: AgentId) -> bool {
        self.is_private() && self.by == Some(id)
    }

    pub fn fact(&self) -> Fact {
        self.what.of(&[self.thing.symbol()])
    }

    fn says(&self, what: Leaf, thing: Thing) -> bool {
        self.what == what && self.thing == thing
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Sighting {
    pub tick: u32,
    pub by: AgentId,
    /// A Kalman filter, which goes on predicting for a moment after the thief is lost.
    pub track: Track,
    /// The track's last position that was not in a wall.
    pub estimate: Vec2,
}

#[derive(Clone, Serialize)]
pub struct Blackboard {
    /// Oldest first.
    pub notes: Vec<Note>,
    /// The probability map: for each tile, the chance that the thief is on it.
    pub belief: Belief,
    pub sighting: Option<Sighting>,
    pub is_key_gone: bool,
    pub is_unlocked: bool,
}

impl Blackboard {
    /// At first a thief could be anywhere that needs no key.
    fn new(museum: &Museum) -> Self {
        let mut belief = Belief::new(museum.size, |tile| !museum.is_solid(tile));
        let locked_away = museum.tiles().filter(|&tile| museum.is_behind_lock(tile));
        belief.wipe(&locked_away.map(|tile| (tile, 1.0)).collect::<Vec<_>>());
        Self { notes: Vec::new(), belief, sighting: None, is_key_gone: false, is_unlocked: false }
    }

    /// The notes that one guard can read, oldest first.
    pub fn notes_for(&self, id: AgentId) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.iter().filter(move |note| !note.is_private() || note.is_private_to(id))
    }

    pub fn has(&self, what: Leaf, thing: Thing) -> bool {
        self.notes.iter().any(|note| note.says(what, thing))
    }

    pub fn erase(&mut self, what: Leaf, thing: Thing) {
        self.notes.retain(|note| !note.says(what, thing));
    }

    /// A private note replaces its writer's last of that kind. A shared one only renews its like.
    pub fn write(&mut self, new: Note) {
        if new.is_private() {
            self.notes.retain(|old| old.what != new.what || old.by != new.by);
            self.notes.push(new);
        } else if let Some(old) = self.notes.iter_mut().find(|old| old.says(new.what, new.thing)) {
            old.until = new.until;
        } else {
            self.notes.push(new);
        }
    }

    /// If a clue is news, its room needs checking again, and the thief is likely to be near.
    pub fn write_clue(&mut self, clue: Note, museum: &Museum, now: u32) {
        let is_news = !self.has(clue.what, clue.thing);
        self.write(clue);
        if is_news {
            let tile = tile_of(clue.position);
            self.erase(Leaf::Checked, Thing::Room(museum.room(tile)));
            if self.ticks_unseen(now) > BETTER_THAN_A_CLUE_TICKS {
                self.belief.hint(tile, Vec2::ZERO, CLUE_SHARE).expect("that is a share");
            }
        }
    }

    pub fn record_sighting(&mut self, position: Vec2, by: AgentId, now: u32) {
        let track = match self.sighting {
            Some(mut earlier) if now - earlier.tick <= TRACK_TICKS => {
                earlier.track.observe(position, SIGHTING_ERROR);
                earlier.track
            }
            _ => Track::new(position, SIGHTING_ERROR, THIEF_SPEEDS.run),
        };
        self.sighting = Some(Sighting { tick: now, by, track, estimate: track.position() });
        self.belief.hint(tile_of(position), track.velocity(), 1.0).expect("that is a share");
    }

    pub fn ticks_unseen(&self, now: u32) -> u32 {
        self.sighting.map_or(u32::MAX, |sighting| now - sighting.tick)
    }

    /// Time passes: notes lapse, the track runs on, and the probability map spreads.
    pub fn age(&mut self, museum: &Museum, now: u32) {
        self.notes.retain(|note| note.until > now);
        if let Some(sighting) = &mut self.sighting
            && now - sighting.tick <= TRACK_TICKS
        {
            let has_hit_a_wall = sighting.estimate != sighting.track.position();
            sighting.track.predict(THINK_SECONDS, THIEF_AGILITY);
            if !has_hit_a_wall && !museum.is_solid(tile_of(sighting.track.position())) {
                sighting.estimate = sighting.track.position();
            }
        }
        if now.is_multiple_of(SPREAD_TICKS) {
            let linger = |tile| match museum.letter(tile) {
                LOCK if !self.is_unlocked => None,
                HIDE => Some(LINGER_IN_HIDING),
                _ => Some(LINGER_IN_THE_OPEN),
            };
            self.belief.spread(linger).expect("those are chances");
        }
    }
}

/// With radios the staff share one blackboard. Without, each has its own.
#[derive(Clone, Serialize)]
pub struct Blackboards {
    all: Vec<Blackboard>,
}

impl Blackboards {
    pub fn new(museum: &Museum, has_radio: bool, staff: usize) -> Self {
        let mut blackboards = Self { all: vec![Blackboard::new(museum)] };
        blackboards.issue_radios(has_radio, staff);
        blackboards
    }

    /// Whichever way it changes, all start from what the first guard knows.
    pub fn issue_radios(&mut self, has_radio: bool, staff: usize) {
        self.all.resize(if has_radio { 1 } else { staff }, self.all[0].clone());
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// Which blackboard one of the staff uses. Their ids start at 1.
    pub fn index_of(&self, id: AgentId) -> usize {
        if self.all.len() == 1 { 0 } else { id as usize - 1 }
    }

    pub fn of(&self, id: AgentId) -> &Blackboard {
        &self.all[self.index_of(id)]
    }

    pub fn of_mut(&mut self, id: AgentId) -> &mut Blackboard {
        let index = self.index_of(id);
        &mut self.all[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Blackboard> {
        self.all.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Blackboard> {
        self.all.iter_mut()
    }

    pub fn heap_bytes(&self, museum: &Museum) -> usize {
        /// The probability map has a flag, and a chance for each of four headings.
        const BYTES_PER_TILE: usize = 1 + 4 * size_of::<f32>();
        let fixed = size_of::<Blackboard>() + BYTES_PER_TILE * museum.tile_count();
        self.iter().map(|blackboard| fixed + size_of_val(&blackboard.notes[..])).sum()
    }
}
