//! What the building does by itself: doors swing shut, bells ring, coins land and noises fade.

use crate::scenes::heist::components::{Body, THIEF_ID, Vision};
use crate::scenes::heist::house::House;
use crate::scenes::heist::level::{middle, tile_of};
use crate::sim::world::World;
use crate::sim::{Happening, Output, ticks};
use glam::Vec2;

/// A door shuts this long after the staff have left it.
pub const DOOR_SHUT_TICKS: u32 = ticks(0.4);
/// Staff take charge of an open door by stepping on its tile, and then hold it from farther off.
const DOORWAY_RANGE: f32 = 0.5;
const HOLD_DOOR_RANGE: f32 = 1.2;
/// No door shuts on a thief who is this near.
const THIEF_IN_DOOR_RANGE: f32 = 0.9;

const COIN_LOUDNESS: f32 = 9.0;
const NOISE_TICKS: u32 = ticks(1.0);

pub fn advance(house: &mut House, world: &mut World, thief: Vec2, now: u32, out: &mut Output) {
    shut_doors(house, world, thief);
    ring_bells(house, thief, now, out);
    if house.coins.first().is_some_and(|coin| coin.lands_at <= now) {
        let coin = house.coins.remove(0);
        house.make_noise(coin.to, COIN_LOUDNESS, now);
        out.emit(Happening::Blocked, THIEF_ID, coin.to, 0.0);
    }
    house.noises.retain(|noise| noise.tick + NOISE_TICKS > now);
}

fn shut_doors(house: &mut House, world: &mut World, thief: Vec2) {
    for door in house.doors.iter_mut().filter(|door| door.is_open) {
        let doorway = middle(door.tile);
        let is_near = |position: Vec2, range: f32| (doorway - position).abs().max_element() < range;
        let is_shutting = door.shuts_in > 0;
        let range = if is_shutting { HOLD_DOOR_RANGE } else { DOORWAY_RANGE };
        let mut staff = world.query_mut::<&Body>().with::<&Vision>().into_iter();
        if staff.any(|body| is_near(body.position, range)) {
            door.shuts_in = DOOR_SHUT_TICKS;
        } else if is_shutting && !is_near(thief, THIEF_IN_DOOR_RANGE) {
            door.shuts_in -= 1;
            door.is_open = door.shuts_in > 0;
        }
    }
}

/// Staff carry passes, so only the thief sets off a beam or a plate.
fn ring_bells(house: &mut House, thief: Vec2, now: u32, out: &mut Output) {
    for (tripwire, fitting) in house.tripwires.iter_mut().zip(&house.museum.triggers) {
        let is_occupied = fitting.is_armed(now) && fitting.block.contains(tile_of(thief));
        if tripwire.trigger.update(is_occupied) == Some(fitting.fires_on) {
            tripwire.rang_at = Some(now);
            let words = if fitting.is_beam { "broke a beam" } else { "set off a plate" };
            out.emit(Happening::Hurt(words), THIEF_ID, thief, 0.0);
        }
    }
}
