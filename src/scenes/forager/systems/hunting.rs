//! Hunters. They are slower than their prey and slow to turn, so they can be dodged.

use crate::scenes::forager::components::{Body, Hunter};
use crate::scenes::forager::field::{FIELD_SIZE, Field, MOST_CREATURES};
use glam::Vec2;

/// How far a hunter moves in a tick, and how far it turns.
const STRIDE: f32 = 1.3;
const TURN_RADIANS: f32 = 0.012;
const SIGHT_RANGE: f32 = 240.0;
/// With no prey in sight, a hunter turns back when it is this near a wall.
const WALL_MARGIN: f32 = 150.0;

pub fn move_hunters(field: &mut Field) {
    let mut places = [None; MOST_CREATURES];
    for (place, creature) in places.iter_mut().zip(field.handles()) {
        *place = Some(field.get::<Body>(creature).position);
    }
    for hunter in field.world.query_mut::<&mut Body>().with::<&Hunter>() {
        let mut creatures = places.into_iter().flatten();
        let prey = creatures.find(|creature| creature.distance(hunter.position) < SIGHT_RANGE);
        if let Some(prey) = prey {
            turn_towards(hunter, prey);
        } else if is_near_wall(hunter.position) {
            turn_towards(hunter, FIELD_SIZE / 2.0);
        }
        hunter.position = (hunter.position + hunter.heading * STRIDE).clamp(Vec2::ZERO, FIELD_SIZE);
    }
}

fn is_near_wall(position: Vec2) -> bool {
    position.cmplt(Vec2::splat(WALL_MARGIN)).any() || position.cmpgt(FIELD_SIZE - WALL_MARGIN).any()
}

fn turn_towards(hunter: &mut Body, goal: Vec2) {
    let side = hunter.heading.perp_dot(goal - hunter.position);
    let turn = Vec2::from_angle(TURN_RADIANS.copysign(side));
    hunter.heading = turn.rotate(hunter.heading).normalize();
}
