//! Where movers start, and where they come back.

use crate::ai::steering::Body;
use crate::scenes::steering::components::{Actor, RADIUS, spawn_mover};
use crate::scenes::steering::exhibits::Cast;
use crate::scenes::steering::field::{Field, SIZE};
use crate::scenes::steering::game::Stage;
use crate::scenes::steering::roles::Role;
use crate::sim::Random;
use crate::sim::world::World;
use glam::{Vec2, vec2};
use hecs::Entity;
use std::f32::consts::TAU;

/// The radii of the ring on which a crowd starts, round the middle.
const RING_RADII: Vec2 = vec2(480.0, 240.0);
/// In the doorway's exhibit, the bots start this far from the door, and the hero is out of their way.
const DOORWAY_RUN_UP: f32 = 450.0;
const BESIDE_DOORWAY: Vec2 = vec2(0.0, 250.0);
/// The second, third and fourth players start so many places to the right of the first.
const PARTNER_PLACES: [f32; 3] = [1.0, -1.0, 2.0];
const PARTNER_SPACING: f32 = 3.0 * RADIUS;
/// How many places are compared for someone who comes into play.
const PLACES_TRIED: u32 = 8;

/// Spawns the hero, the exhibit's cast, and then any more players. Returns them in order of id.
pub fn set_out(world: &mut World, stage: &Stage, rng: &mut Random) -> Vec<Entity> {
    let cast = match stage.exhibit.cast {
        Cast::Fixed(roles) => roles,
        Cast::Waves => &[],
    };
    let middle = SIZE / 2.0;
    let mut movers = Vec::new();
    let mut spawn = |role, place| movers.push(spawn_mover(world, role, place, &stage.params, 0));

    spawn(Role::Hero, if cast.contains(&Role::Blend) { middle + BESIDE_DOORWAY } else { middle });
    for (index, &role) in cast.iter().enumerate() {
        let outwards = Vec2::from_angle(index as f32 * TAU / cast.len() as f32);
        let place = match role {
            Role::Commuter | Role::Align | Role::Face => middle + outwards * RING_RADII,
            Role::Blend | Role::Priority => middle + outwards * DOORWAY_RUN_UP,
            _ => stage.field.open_place(rng),
        };
        spawn(role, place);
    }
    for places in PARTNER_PLACES.into_iter().take(stage.players.saturating_sub(1)) {
        spawn(Role::Hero, middle + Vec2::X * PARTNER_SPACING * places);
    }
    movers
}

/// Of a few open places, the farthest from anyone whose role is to be shunned.
pub fn place_away_from(
    world: &mut World,
    is_shunned: fn(Role) -> bool,
    field: &Field,
    rng: &mut Random,
) -> Vec2 {
    let mut best_place = Vec2::ZERO;
    let mut most_room = 0.0;
    for _ in 0..PLACES_TRIED {
        let place = field.open_place(rng);
        let mut room = f32::MAX;
        for (actor, body) in world.query_mut::<(&Actor, &Body<Vec2>)>() {
            if is_shunned(actor.role) {
                room = room.min(body.position.distance(place));
            }
        }
        if room >= most_room {
            best_place = place;
            most_room = room;
        }
    }
    best_place
}
