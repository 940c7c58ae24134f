//! From a casebook to facts, and through the rules.

use super::super::casebook::{SEARCH_TICKS, TRACK_TICKS};
use super::super::rules::{Leaf, Thing};
use super::{Desk, Guard};
use crate::ai::rules::{Fact, RuleError};
use crate::scenes::heist::level::{middle, tile_of};
use glam::Vec2;

impl Guard {
    fn facts(&self, desk: &Desk) -> Vec<Fact> {
        let (house, plan, id) = (desk.house, &desk.house.plan, self.body.id);
        let (room_of, mut facts) = (|tile| Thing::Room.number(plan.room(tile)), Vec::new());
        let mut add = |what: Leaf, things: &[u32]| facts.push(Fact::new(what as u32, things));
        for note in desk.book.notes.iter().filter(|note| note.by == id || !note.is_private()) {
            add(note.what, &[note.thing]);
        }
        if let Some(sighting) =
            desk.book.sighting.filter(|it| house.tick - it.tick <= SEARCH_TICKS + TRACK_TICKS)
        {
            let what = if house.tick - sighting.tick <= TRACK_TICKS {
                Leaf::Tracking
            } else {
                Leaf::LostThief
            };
            add(what, &[room_of(tile_of(sighting.guess))]);
        }
        house
            .doors
            .iter()
            .enumerate()
            .for_each(|(n, it)| add(Leaf::In, &[Thing::Door.number(n), room_of(it.at)]));
        house
            .jewels
            .iter()
            .enumerate()
            .for_each(|(n, it)| add(Leaf::In, &[Thing::Jewel.number(n), room_of(it.0)]));
        plan.triggers
            .iter()
            .enumerate()
            .for_each(|(n, it)| add(Leaf::In, &[Thing::Trigger.number(n), room_of(it.block[0])]));

        let is_nearest = |to: Vec2| {
            let own = (self.body.position.distance_squared(to), id);
            !self.is_porter
                && desk.colleagues.iter().all(|it| own < (it.position.distance_squared(to), it.id))
        };
        for (room, (_, [min, max])) in plan.rooms.iter().enumerate() {
            if is_nearest(middle((*min + *max) / 2)) {
                add(Leaf::Nearest, &[Thing::Room.number(room)]);
            }
        }
        if house.alarm.is_some_and(|at| is_nearest(middle(at))) {
            add(Leaf::NearestAlarm, &[]);
        }
        if house.alarm_ends > house.tick {
            add(Leaf::AlarmOn, &[]);
        }
        facts
    }

    /// Only what has changed goes into the network.
    pub(super) fn reason(&mut self, desk: &Desk) -> Result<(), RuleError> {
        let facts = self.facts(desk);
        if facts != self.given {
            self.given
                .iter()
                .filter(|old| !facts.contains(old))
                .for_each(|&old| self.memory.retract(old));
            facts
                .iter()
                .filter(|new| !self.given.contains(new))
                .for_each(|&new| self.memory.assert(new));
            self.given = facts;
        }
        self.memory.run()?;
        let traffic =
            (0..self.memory.network().rules().len()).flat_map(|rule| self.memory.traffic(rule));
        for (index, [_, changes]) in traffic.enumerate() {
            match self.pulses.get_mut(index) {
                Some(pulse) if pulse.0 != changes => *pulse = (changes, desk.house.tick),
                Some(_) => {}
                None => self.pulses.push((changes, 0)),
            }
        }
        Ok(())
    }
}
