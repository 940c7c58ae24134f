//! From a blackboard to facts, and through the rules to conclusions.
//!
//! The rules are in `levels/heist/brains/guard.toml`, and `ai::rules` matches them.

use super::Senses;
use super::blackboard::{Blackboard, Note, SEARCH_TICKS, TRACK_TICKS};
use super::vocabulary::{Leaf, Thing};
use crate::ai::rules::{Fact, Memory, RuleError, Symbol, Traffic};
use crate::mind::brain::Rulebook;
use crate::scenes::heist::level::{Museum, middle, tile_of};
use glam::IVec2;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Reasoner {
    /// The working memory: facts, and all that follows from them.
    pub memory: Memory,
    /// The facts that it has put there.
    given: Vec<Fact>,
    /// For each condition of each rule, so that X-ray can show changes flowing through the network.
    #[serde(skip)]
    pub pulses: Vec<Pulse>,
}

#[derive(Clone, Copy)]
pub struct Pulse {
    /// How many changes had flowed past the condition.
    changes: u32,
    /// When the last one did.
    pub tick: Option<u32>,
}

impl Reasoner {
    pub fn new(rulebook: &Rulebook) -> Self {
        Self { memory: rulebook.memory(), given: Vec::new(), pulses: Vec::new() }
    }

    /// Only what has changed goes into the network, which is the point of Rete.
    pub fn update(&mut self, senses: &Senses, blackboard: &Blackboard) -> Result<(), RuleError> {
        let facts = facts(senses, blackboard);
        if facts != self.given {
            for &old in self.given.iter().filter(|old| !facts.contains(old)) {
                self.memory.retract(old);
            }
            for &new in facts.iter().filter(|new| !self.given.contains(new)) {
                self.memory.assert(new);
            }
            self.given = facts;
        }
        self.memory.run()?;
        self.record_pulses(senses.now);
        Ok(())
    }

    /// Every fact that it holds with this word, whether sensed or concluded.
    pub fn facts_with(&self, word: Leaf) -> impl Iterator<Item = Fact> {
        self.memory.facts(word as Symbol)
    }

    pub fn believes(&self, word: Leaf) -> bool {
        self.facts_with(word).next().is_some()
    }

    fn record_pulses(&mut self, now: u32) {
        let rules = 0..self.memory.network().rules().len();
        let conditions = rules.flat_map(|rule| self.memory.traffic(rule));
        for (index, Traffic { changes, .. }) in conditions.enumerate() {
            match self.pulses.get_mut(index) {
                Some(pulse) if pulse.changes == changes => {}
                Some(pulse) => *pulse = Pulse { changes, tick: Some(now) },
                None => self.pulses.push(Pulse { changes, tick: None }),
            }
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.memory.bytes() + size_of_val(&self.given[..]) + size_of_val(&self.pulses[..])
    }
}

/// All that it knows, in the words of its rules.
fn facts(senses: &Senses, blackboard: &Blackboard) -> Vec<Fact> {
    let mut facts: Vec<Fact> = blackboard.notes_for(senses.id).map(Note::fact).collect();
    facts.extend(last_sighting(senses, blackboard));
    add_floor_plan(senses.museum, &mut facts);
    for (index, room) in senses.museum.rooms.iter().enumerate() {
        if is_nearest_to(room.block.centre(), senses) {
            facts.push(Leaf::Nearest.of(&[Thing::Room(index).symbol()]));
        }
    }
    if senses.museum.alarm.is_some_and(|alarm| is_nearest_to(alarm, senses)) {
        facts.push(Leaf::NearestAlarm.of(&[]));
    }
    if senses.is_alarm_ringing {
        facts.push(Leaf::AlarmOn.of(&[]));
    }
    facts
}

fn last_sighting(senses: &Senses, blackboard: &Blackboard) -> Option<Fact> {
    let sighting = blackboard.sighting?;
    let room = Thing::Room(senses.museum.room(tile_of(sighting.estimate))).symbol();
    let age = senses.now - sighting.tick;
    if age <= TRACK_TICKS {
        Some(Leaf::Tracking.of(&[room]))
    } else if age <= TRACK_TICKS + SEARCH_TICKS {
        Some(Leaf::LostThief.of(&[room]))
    } else {
        None
    }
}

/// Which room each door, jewel and trigger is in.
fn add_floor_plan(museum: &Museum, facts: &mut Vec<Fact>) {
    let is_at = |thing: Thing, tile: IVec2| {
        Leaf::In.of(&[thing.symbol(), Thing::Room(museum.room(tile)).symbol()])
    };
    for (index, &door) in museum.doors.iter().enumerate() {
        facts.push(is_at(Thing::Door(index), door));
    }
    for (index, &jewel) in museum.jewels.iter().enumerate() {
        facts.push(is_at(Thing::Jewel(index), jewel));
    }
    for (index, trigger) in museum.triggers.iter().enumerate() {
        facts.push(is_at(Thing::Trigger(index), trigger.block.min));
    }
}

/// Of two at the same distance, the one with the lower id counts as nearer.
fn is_nearest_to(tile: IVec2, senses: &Senses) -> bool {
    let own = (senses.position.distance_squared(middle(tile)), senses.id);
    let mut others = senses.colleagues.iter();
    !senses.is_porter
        && others.all(|other| own < (other.position.distance_squared(middle(tile)), other.id))
}
