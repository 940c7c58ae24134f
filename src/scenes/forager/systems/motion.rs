//! Moving a creature, which always goes forward.

use crate::scenes::forager::brain::Turn;
use crate::scenes::forager::components::{Body, CREATURE_RADIUS};
use crate::scenes::forager::field::FIELD_SIZE;
use glam::Vec2;
use hecs::{Entity, World};

/// How far a creature moves in a tick.
pub const CREATURE_STRIDE: f32 = 2.2;

/// How a creature's move ended.
#[derive(Clone, Copy)]
pub struct Step {
    pub position: Vec2,
    pub hit_wall: bool,
}

pub fn advance(world: &mut World, creature: Entity, turn: Turn) -> Step {
    let body = world.query_one_mut::<&mut Body>(creature).expect("a creature has a body");
    body.heading = Vec2::from_angle(turn.radians()).rotate(body.heading).normalize();
    let wanted = body.position + body.heading * CREATURE_STRIDE;
    body.position = wanted.clamp(Vec2::splat(CREATURE_RADIUS), FIELD_SIZE - CREATURE_RADIUS);
    Step { position: body.position, hit_wall: body.position != wanted }
}
