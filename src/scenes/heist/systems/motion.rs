//! Turning, walking and sliding along walls, which are the same for everyone.

use crate::ai::geometry::Towards;
use crate::scenes::heist::components::Body;
use crate::scenes::heist::house::House;
use crate::scenes::heist::level::tile_of;
use crate::scenes::heist::params::BODY_RADIUS;
use crate::sim::input::Intent;
use crate::sim::{DT, angle};
use glam::{Vec2, ivec2};

/// The share of the gap to the wanted velocity that a body makes up in a tick.
const RESPONSIVENESS: f32 = 0.3;
/// The share of the velocity into a wall that a body loses in a tick.
const WALL_DRAG: f32 = 0.5;

/// Where a body wants to look: where it aims, or else where it pushes, or else where it looks now.
pub fn wanted_facing(body: &Body, intent: Intent) -> Vec2 {
    let aim = intent.aim.get().try_normalize();
    aim.or(intent.movement.get().try_normalize()).unwrap_or(body.facing)
}

pub fn turn_towards(body: &mut Body, wanted: Vec2, most_radians: f32) {
    let turn = angle(body.facing, wanted).clamp(-most_radians, most_radians);
    body.facing = Vec2::from_angle(turn).rotate(body.facing).normalize();
}

pub fn accelerate(body: &mut Body, wanted_velocity: Vec2) {
    body.velocity = body.velocity.towards(wanted_velocity, RESPONSIVENESS);
}

/// Moves a body, and pushes it out of any tile in the way. Being round, it slips past corners.
pub fn slide(body: &mut Body, house: &House) {
    let before = body.position;
    body.position += body.velocity * DT;

    // It overlaps at most four tiles: its own, one across, one down, and the corner between those.
    let low = tile_of(body.position - BODY_RADIUS);
    let high = tile_of(body.position + BODY_RADIUS);
    let own = tile_of(before).clamp(low, high);
    let corner = low + high - own;
    // Sides come before the corner, or the seam between two tiles of a wall would catch.
    for tile in [ivec2(corner.x, own.y), ivec2(own.x, corner.y), corner] {
        if tile != own && house.is_blocked(tile) {
            let nearest = body.position.clamp(tile.as_vec2(), tile.as_vec2() + 1.0);
            let away = body.position - nearest;
            body.position += away.normalize_or_zero() * (BODY_RADIUS - away.length()).max(0.0);
        }
    }
    body.velocity = body.velocity.towards((body.position - before) / DT, WALL_DRAG);
}
