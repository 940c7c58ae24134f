//! A creature's eyes.

use crate::scenes::forager::brain::Senses;
use crate::scenes::forager::brain::senses::{
    Distances, FAN_RADIANS, NOTHING_SEEN, SECTORS, SIGHT_RANGE, bearing,
};
use crate::scenes::forager::components::{Body, CREATURE_RADIUS, Food, Hunter, Poison, morsels};
use crate::scenes::forager::field::FIELD_SIZE;
use crate::sim::angle;
use glam::Vec2;
use hecs::{Component, World};

/// What a creature with this body sees.
pub fn look(world: &World, eye: Body) -> Senses {
    let mut senses = Senses { wall: distances_to_wall(eye), heading: eye.heading, ..Senses::BLANK };
    notice_all::<Food>(&mut senses.food, eye, world);
    notice_all::<Poison>(&mut senses.poison, eye, world);
    for hunter in &mut world.query::<&Body>().with::<&Hunter>() {
        notice(&mut senses.hunter, eye, hunter.position);
    }
    senses
}

fn notice_all<Kind: Component>(distances: &mut Distances, eye: Body, world: &World) {
    let Some(all) = morsels::<Kind>(world) else { return };
    for morsel in all.iter() {
        notice(distances, eye, morsel.position);
    }
}

/// Records a place, if it is in the fan and is the nearest yet in its sector.
#[inline]
fn notice(distances: &mut Distances, eye: Body, place: Vec2) {
    let offset = place - eye.position;
    // These two tests are cheap, and spare most places the arctangent.
    if offset.length_squared() >= SIGHT_RANGE * SIGHT_RANGE || offset.dot(eye.heading) <= 0.0 {
        return;
    }
    // This is 0 at the fan's left edge, and 1 at its right.
    let across = angle(eye.heading, offset) / FAN_RADIANS + 0.5;
    if (0.0..1.0).contains(&across) {
        let sector = (across * SECTORS as f32) as usize;
        distances[sector] = distances[sector].min(offset.length());
    }
}

/// Casts a ray along the middle of each sector.
fn distances_to_wall(eye: Body) -> Distances {
    let to_near_corner = eye.position;
    let to_far_corner = FIELD_SIZE - eye.position;
    if to_near_corner.min(to_far_corner).min_element() >= SIGHT_RANGE {
        return NOTHING_SEEN;
    }
    std::array::from_fn(|sector| {
        let ray = bearing(sector).rotate(eye.heading);
        // On each axis, the gap to the wall that the ray is heading for.
        let gaps = Vec2::select(ray.cmpgt(Vec2::ZERO), to_far_corner, to_near_corner);
        (gaps / ray.abs()).min_element().clamp(CREATURE_RADIUS, SIGHT_RANGE)
    })
}
