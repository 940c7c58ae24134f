//! Seeing and hearing: the only way by which the world gets onto a guard's blackboard.

use crate::ai::sense::{Alertness, Suspicion};
use crate::scenes::heist::brain::guard::blackboard::{Blackboard, FOR_EVER, HUNCH_TICKS, Note};
use crate::scenes::heist::brain::guard::vocabulary::{Leaf, Thing};
use crate::scenes::heist::components::{Body, Seat, Vision};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::house::House;
use crate::scenes::heist::level::{middle, tile_of};
use crate::scenes::heist::params::{Params, THINK_SECONDS, THINK_TICKS};
use crate::sim::{AgentId, ticks};
use glam::Vec2;

/// From this clarity up, a guard could not miss anyone.
pub const CLEAR: f32 = 0.2;
/// The suspicion that a second's sight of the thief builds: at the faintest, and more at the clearest.
const FAINT_SUSPICION: f32 = 0.35;
const CLEAR_SUSPICION: f32 = 2.6;
/// The share of the probability map that a noise or a glimpse draws to itself.
const HUNCH_SHARE: f32 = 0.8;

/// How long each kind of note is remembered.
const BELL_TICKS: u32 = ticks(30.0);
const OPEN_DOOR_TICKS: u32 = ticks(25.0);
const OWN_DOOR_TICKS: u32 = ticks(30.0);

pub fn staff_sense(game: &mut Heist, now: u32) {
    for blackboard in game.blackboards.iter_mut() {
        blackboard.age(&game.house.museum, now);
        hear_bells(&game.house, blackboard, now);
    }
    hear_noises(game, now);
    look(game, now);
    rule_out_seen_tiles(game);
}

/// A bell rings all over the building.
fn hear_bells(house: &House, blackboard: &mut Blackboard, now: u32) {
    let museum = &house.museum;
    for (index, tripwire) in house.tripwires.iter().enumerate() {
        if tripwire.rang_at.is_some_and(|tick| tick + THINK_TICKS > now) {
            let block = museum.triggers[index].block;
            let tile = museum.floor().find(|&tile| block.contains(tile)).unwrap_or(museum.exit);
            let note = Note {
                what: Leaf::Tripped,
                thing: Thing::Trigger(index),
                position: middle(tile),
                by: None,
                until: now + BELL_TICKS,
            };
            blackboard.write_clue(note, museum, now);
        }
    }
}

fn hear_noises(game: &mut Heist, now: u32) {
    let house = &game.house;
    let since_last_look = now.saturating_sub(THINK_TICKS)..now;
    for noise in house.noises.iter().filter(|noise| since_last_look.contains(&noise.tick)) {
        let sound = house.sound(noise, game.params.hearing);
        let source = tile_of(noise.position);
        for (seat, body, suspicion) in game.world.query_mut::<(&Seat, &Body, &mut Suspicion)>() {
            if sound.cost(tile_of(body.position)).is_none() {
                continue;
            }
            let blackboard = game.blackboards.of_mut(seat.id);
            blackboard.write(Note {
                what: Leaf::Heard,
                thing: Thing::Room(house.museum.room(source)),
                position: noise.position,
                by: Some(seat.id),
                until: now + HUNCH_TICKS,
            });
            blackboard.belief.hint(source, Vec2::ZERO, HUNCH_SHARE).expect("that is a share");
            suspicion.raise_to(Alertness::Curious);
        }
    }
}

fn look(game: &mut Heist, now: u32) {
    let thief = game.thief_position();
    let house = &game.house;
    game.is_thief_seen = false;
    for (seat, body, vision, suspicion) in
        game.world.query_mut::<(&Seat, &Body, &mut Vision, &mut Suspicion)>()
    {
        let eyes = game.params.eyes(seat.is_porter());
        let is_searching = suspicion.alertness() >= Alertness::Searching;
        vision.tiles = house.visible_tiles(eyes, body.position, body.facing, is_searching);
        game.is_thief_seen |= vision.sees(tile_of(thief));

        let blackboard = game.blackboards.of_mut(seat.id);
        let mut witness = Witness { id: seat.id, vision, house, blackboard, now };
        witness.notice_doors();
        witness.notice_missing_things();
        witness.notice_lights();
        witness.notice_thief(thief, suspicion, &game.params);
    }
}

/// Not seeing the thief is evidence too: it is not on the tiles that were seen.
fn rule_out_seen_tiles(game: &mut Heist) {
    let thief = tile_of(game.thief_position());
    let mut looks = vec![Vec::new(); game.blackboards.len()];
    let mut has_seen_thief = vec![false; game.blackboards.len()];
    for (seat, vision) in game.world.query_mut::<(&Seat, &Vision)>() {
        let index = game.blackboards.index_of(seat.id);
        looks[index].extend(vision.tiles.iter().map(|seen| (seen.tile, seen.clarity / CLEAR)));
        has_seen_thief[index] |= vision.sees(thief);
    }
    for (index, blackboard) in game.blackboards.iter_mut().enumerate() {
        if !has_seen_thief[index] {
            blackboard.belief.wipe(&looks[index]);
        }
    }
}

/// One of the staff, writing down what it has just seen.
struct Witness<'a> {
    id: AgentId,
    vision: &'a Vision,
    house: &'a House,
    blackboard: &'a mut Blackboard,
    now: u32,
}

impl Witness<'_> {
    fn note(&self, what: Leaf, thing: Thing, position: Vec2, lasts_ticks: u32) -> Note {
        Note { what, thing, position, by: Some(self.id), until: self.now + lasts_ticks }
    }

    fn notice_doors(&mut self) {
        let museum = &self.house.museum;
        for (index, door) in self.house.doors.iter().enumerate() {
            let thing = Thing::Door(index);
            let open = self.note(Leaf::Open, thing, middle(door.tile), OPEN_DOOR_TICKS);
            let by_staff = self.note(Leaf::GuardOpened, thing, middle(door.tile), OWN_DOOR_TICKS);
            if door.is_open && door.opener == self.id {
                self.blackboard.write(by_staff);
            }
            if !self.vision.sees(door.tile) {
                continue;
            }
            if !door.is_open {
                self.blackboard.erase(Leaf::Open, thing);
                self.blackboard.erase(Leaf::GuardOpened, thing);
                continue;
            }
            self.blackboard.is_unlocked |= museum.lock == Some(door.tile);
            if self.blackboard.has(Leaf::GuardOpened, thing) {
                self.blackboard.write(open);
                self.blackboard.write(by_staff);
            } else {
                self.blackboard.write_clue(open, museum, self.now);
            }
        }
    }

    fn notice_missing_things(&mut self) {
        let museum = &self.house.museum;
        for (index, jewel) in self.house.jewels.iter().enumerate() {
            if jewel.is_taken && self.vision.sees(jewel.tile) {
                let note =
                    self.note(Leaf::Missing, Thing::Jewel(index), middle(jewel.tile), FOR_EVER);
                self.blackboard.write_clue(note, museum, self.now);
            }
        }
        if self.house.key_holder.is_some() && museum.key.is_some_and(|hook| self.vision.sees(hook))
        {
            self.blackboard.is_key_gone = true;
        }
    }

    fn notice_lights(&mut self) {
        for (room, &is_lit) in self.house.is_lit.iter().enumerate() {
            let thing = Thing::Room(room);
            if is_lit && !self.blackboard.has(Leaf::Dark, thing) {
                continue;
            }
            let mut seen_tiles = self.vision.tiles.iter().map(|seen| seen.tile);
            let Some(tile) = seen_tiles.find(|&tile| self.house.museum.room(tile) == room) else {
                continue;
            };
            if is_lit {
                self.blackboard.erase(Leaf::Dark, thing);
            } else {
                self.blackboard.write(self.note(Leaf::Dark, thing, middle(tile), FOR_EVER));
            }
        }
    }

    /// The sight of the thief builds suspicion. It is a glimpse at first, and at last a sighting.
    fn notice_thief(&mut self, thief: Vec2, suspicion: &mut Suspicion, params: &Params) {
        let clarity = self.vision.clarity(tile_of(thief));
        if clarity == 0.0 {
            return;
        }
        let per_second = (FAINT_SUSPICION + CLEAR_SUSPICION * clarity) * params.suspicion;
        suspicion.change(per_second * THINK_SECONDS);

        let room = Thing::Room(self.house.museum.room(tile_of(thief)));
        match suspicion.alertness() {
            Alertness::Calm => {}
            Alertness::Curious | Alertness::Searching => {
                self.blackboard.write(self.note(Leaf::Glimpsed, room, thief, HUNCH_TICKS));
                self.blackboard
                    .belief
                    .hint(tile_of(thief), Vec2::ZERO, HUNCH_SHARE)
                    .expect("that is a share");
            }
            Alertness::Alarmed => {
                self.blackboard.write(self.note(Leaf::SeesThief, room, thief, THINK_TICKS));
                self.blackboard.record_sighting(thief, self.id, self.now);
            }
        }
    }
}
