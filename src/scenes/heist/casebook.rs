//! All that some guards know. With radios they share one casebook, and without, each has its own.

use super::level::{HIDE, LOCK, Museum, tile_of};
use super::rules::{Leaf, THIEF_SPEEDS, THINK_SECONDS, THINK_TICKS};
use crate::ai::rules::Symbol;
use crate::ai::sense::{Belief, Track};
use crate::sim::{AgentId, ticks};
use glam::Vec2;

/// For how long after a sighting the Kalman filter is trusted, and the search goes on.
pub const TRACK_TICKS: u32 = ticks(1.2);
pub const SEARCH_TICKS: u32 = ticks(30.0);
/// How far off a sighting may be, and how sharply a thief may change course.
const SIGHTING_ERROR: f32 = 0.15;
const AGILITY: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Note {
    pub what: Leaf,
    pub thing: Symbol,
    pub at: Vec2,
    /// Who sensed it, or 0 for a bell.
    pub by: AgentId,
    pub until: u32,
}

impl Note {
    /// What is too slight to put on the radio.
    pub fn is_private(&self) -> bool {
        matches!(self.what, Leaf::SeesThief | Leaf::Glimpsed | Leaf::Heard)
    }
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub tick: u32,
    pub by: AgentId,
    pub track: Track,
    /// The track's last position that was not in a wall.
    pub guess: Vec2,
}

#[derive(Clone)]
pub struct Casebook {
    /// Oldest first.
    pub notes: Vec<Note>,
    pub belief: Belief,
    pub sighting: Option<Sighting>,
    pub is_key_gone: bool,
    pub is_unlocked: bool,
}

impl Casebook {
    /// At first a thief could be anywhere that needs no key.
    pub fn new(plan: &Museum) -> Self {
        let mut belief = Belief::new(plan.size, |tile| !plan.is_solid(tile));
        belief.wipe(
            &plan
                .tiles()
                .filter(|&it| plan.is_behind_lock(it))
                .map(|it| (it, 1.0))
                .collect::<Vec<_>>(),
        );
        Self { notes: Vec::new(), belief, sighting: None, is_key_gone: false, is_unlocked: false }
    }

    pub fn has(&self, what: Leaf, thing: Symbol) -> bool {
        self.notes.iter().any(|it| (it.what, it.thing) == (what, thing))
    }

    pub fn forget(&mut self, what: Leaf, thing: Symbol) {
        self.notes.retain(|it| (it.what, it.thing) != (what, thing));
    }

    /// Returns whether it is news. A guard has only its latest of each kind of private note.
    pub fn note(&mut self, new: Note) -> bool {
        let is_same = |it: &Note| {
            it.what == new.what
                && if new.is_private() { it.by == new.by } else { it.thing == new.thing }
        };
        let old = self.notes.iter().position(is_same);
        match old {
            Some(old) if !new.is_private() => self.notes[old].until = new.until,
            _ => {
                self.notes.retain(|it| !is_same(it));
                self.notes.push(new);
            }
        }
        old.is_none()
    }

    pub fn ticks_unseen(&self, now: u32) -> u32 {
        self.sighting.map_or(u32::MAX, |it| now - it.tick)
    }

    /// Time passes: notes lapse, the track runs on, and the map spreads as fast as a thief can run.
    pub fn age(&mut self, plan: &Museum, now: u32) {
        self.notes.retain(|note| note.until > now);
        if let Some(sighting) = self.sighting.as_mut().filter(|it| now - it.tick <= TRACK_TICKS) {
            let is_alive = sighting.guess == sighting.track.position();
            sighting.track.predict(THINK_SECONDS, AGILITY);
            if is_alive && !plan.is_solid(tile_of(sighting.track.position())) {
                sighting.guess = sighting.track.position();
            }
        }
        if now.is_multiple_of(ticks(1.0 / THIEF_SPEEDS[1]).next_multiple_of(THINK_TICKS)) {
            self.belief.spread(|tile| match plan.letter(tile) {
                LOCK if !self.is_unlocked => None,
                HIDE => Some(0.985),
                _ => Some(0.25),
            });
        }
    }

    pub fn sight(&mut self, at: Vec2, by: AgentId, now: u32) {
        let mut track = Track::new(at, SIGHTING_ERROR, THIEF_SPEEDS[1]);
        if let Some(earlier) = self.sighting.filter(|it| now - it.tick <= TRACK_TICKS) {
            track = earlier.track;
            track.observe(at, SIGHTING_ERROR);
        }
        self.sighting = Some(Sighting { tick: now, by, track, guess: track.position() });
        self.belief.hint(tile_of(at), track.velocity(), 1.0);
    }
}
