//! The thief's tricks: decoy coins, putting out lights, and shutting doors behind it.

use super::Senses;
use crate::scenes::heist::level::middle;
use crate::scenes::heist::systems::actions::{Handle, thief_handle};
use glam::{IVec2, Vec2};
use std::f32::consts::TAU;

const THROW_DIRECTIONS: u32 = 16;
/// A decoy must land this near a guard, and this far from the next tiles of the thief's own route.
const EARSHOT: f32 = 7.0;
const LEAST_CLEARANCE: f32 = 3.5;
const ROUTE_TILES: usize = 12;

/// The direction of the throw that lands in a guard's hearing, and farthest from the way ahead.
pub fn best_decoy(senses: &Senses, route: &[IVec2]) -> Option<Vec2> {
    let mut best = None;
    let mut best_clearance = 0.0;
    for index in 0..THROW_DIRECTIONS {
        let direction = Vec2::from_angle(index as f32 * TAU / THROW_DIRECTIONS as f32);
        let landing = senses.house.coin_landing(senses.body.position, direction);
        let is_heard =
            senses.guards.iter().any(|guard| guard.body.position.distance(landing) < EARSHOT);
        let distances = route.iter().take(ROUTE_TILES).map(|&tile| middle(tile).distance(landing));
        let clearance = distances.fold(f32::MAX, f32::min);
        if is_heard && clearance > LEAST_CLEARANCE && clearance >= best_clearance {
            best = Some(direction);
            best_clearance = clearance;
        }
    }
    best
}

/// It darkens a room that still has a jewel, and shuts a door that it will not need again.
pub fn is_worth_pressing(senses: &Senses, route: &[IVec2]) -> bool {
    let house = senses.house;
    match thief_handle(&senses.body, house) {
        Some(Handle::LightSwitch { room }) => {
            let mut jewels = house.jewels.iter().filter(|jewel| !jewel.is_taken);
            house.is_lit[room] && jewels.any(|jewel| house.museum.room(jewel.tile) == room)
        }
        Some(Handle::Door { index }) => !route.contains(&house.doors[index].tile),
        Some(Handle::Alarm) | None => false,
    }
}
