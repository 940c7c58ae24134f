//! The only way by which the world gets into a casebook.

use super::super::casebook::{Casebook, Note};
use super::super::house::{House, Noise};
use super::super::rules::{Leaf, Rules, THINK_SECONDS, THINK_TICKS, Thing};
use super::Guard;
use crate::ai::rules::Symbol;
use crate::ai::sense::{Alertness, Spread};
use crate::scenes::heist::level::{middle, tile_of};
use crate::sim::ticks;
use glam::{IVec2, Vec2};

/// From this clarity up, a guard could not miss anyone.
pub const CLEAR: f32 = 0.2;
/// How long it remembers a noise or a glimpse.
pub const HUNCH_SECONDS: f32 = 12.0;
const FOR_EVER: f32 = 3600.0;
/// The share of the probability map that a fresh clue draws to itself.
const CLUE_WEIGHT: f32 = 0.5;

/// Notes a clue. If it is news, its room wants checking again, and the thief is likely near.
pub fn note_clue(book: &mut Casebook, house: &House, note: Note) {
    if book.note(note) {
        book.forget(Leaf::Checked, Thing::Room.number(house.plan.room(tile_of(note.at))));
        if book.ticks_unseen(house.tick) > ticks(8.0) {
            book.belief.hint(tile_of(note.at), Vec2::ZERO, CLUE_WEIGHT);
        }
    }
}

impl Guard {
    pub(super) fn note(&self, what: Leaf, thing: Symbol, at: Vec2, now: u32, seconds: f32) -> Note {
        Note { what, thing, at, by: self.body.id, until: now + ticks(seconds) }
    }

    fn clarity(&self, tile: IVec2) -> f32 {
        self.sight.iter().find(|it| it.0 == tile).map_or(0.0, |it| it.1)
    }

    /// Returns whether it sees the thief at all.
    pub fn look(&mut self, house: &House, rules: &Rules, thief: Vec2, book: &mut Casebook) -> bool {
        let (body, now) = (self.body, house.tick);
        self.sight = house.sight(
            rules.eyes_of(self.is_porter),
            body.position,
            body.facing,
            self.is_rummaging(),
        );
        self.notice_things(house, book);
        let (clarity, room) =
            (self.clarity(tile_of(thief)), Thing::Room.number(house.plan.room(tile_of(thief))));
        if clarity > 0.0 {
            self.suspicion.change((0.35 + 2.6 * clarity) * rules.suspicion * THINK_SECONDS);
            match self.suspicion.alertness() {
                Alertness::Calm => {}
                Alertness::Alarmed => {
                    book.note(Note {
                        until: now + THINK_TICKS,
                        ..self.note(Leaf::SeesThief, room, thief, now, 0.0)
                    });
                    book.sight(thief, body.id, now);
                }
                _ => {
                    book.note(self.note(Leaf::Glimpsed, room, thief, now, HUNCH_SECONDS));
                    book.belief.hint(tile_of(thief), Vec2::ZERO, 0.8);
                }
            }
        }
        clarity > 0.0
    }

    pub fn listen(&mut self, house: &House, noise: &Noise, sound: &Spread, book: &mut Casebook) {
        if sound.cost(tile_of(self.body.position)).is_some() {
            let room = Thing::Room.number(house.plan.room(tile_of(noise.at)));
            book.note(self.note(Leaf::Heard, room, noise.at, house.tick, HUNCH_SECONDS));
            book.belief.hint(tile_of(noise.at), Vec2::ZERO, 0.8);
            self.suspicion.raise_to(Alertness::Curious);
        }
    }

    fn notice_things(&self, house: &House, book: &mut Casebook) {
        let (now, sees) = (house.tick, |tile| self.clarity(tile) > 0.0);
        for (index, door) in house.doors.iter().enumerate() {
            let note = |what, seconds| {
                self.note(what, Thing::Door.number(index), middle(door.at), now, seconds)
            };
            if door.is_open && door.opener == self.body.id {
                book.note(note(Leaf::GuardOpened, 30.0));
            }
            if !sees(door.at) {
                continue;
            }
            book.is_unlocked |= house.lock().is_some() && index == 0 && door.is_open;
            if !door.is_open {
                [Leaf::Open, Leaf::GuardOpened]
                    .into_iter()
                    .for_each(|what| book.forget(what, Thing::Door.number(index)));
            } else if book.has(Leaf::GuardOpened, Thing::Door.number(index)) {
                [note(Leaf::Open, 25.0), note(Leaf::GuardOpened, 30.0)]
                    .into_iter()
                    .for_each(|it| _ = book.note(it));
            } else {
                note_clue(book, house, note(Leaf::Open, 25.0));
            }
        }
        for (index, &(at, _)) in
            house.jewels.iter().enumerate().filter(|it| !it.1.1 && sees(it.1.0))
        {
            note_clue(
                book,
                house,
                self.note(Leaf::Missing, Thing::Jewel.number(index), middle(at), now, FOR_EVER),
            );
        }
        book.is_key_gone |= house.key_holder.is_some() && house.key.is_some_and(sees);
        for (room, &is_lit) in house
            .is_lit
            .iter()
            .enumerate()
            .filter(|it| !it.1 || book.has(Leaf::Dark, Thing::Room.number(it.0)))
            .collect::<Vec<_>>()
        {
            match self.sight.iter().find(|it| house.plan.room(it.0) == room) {
                Some(_) if is_lit => book.forget(Leaf::Dark, Thing::Room.number(room)),
                Some(seen) => {
                    _ = book.note(self.note(
                        Leaf::Dark,
                        Thing::Room.number(room),
                        middle(seen.0),
                        now,
                        FOR_EVER,
                    ))
                }
                None => {}
            }
        }
    }
}
