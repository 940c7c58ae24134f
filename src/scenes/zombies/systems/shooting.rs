//! A shot is a ray. It stops at the first zombie or wall, and every zombie near by hears it.

use super::{despawn_keeping_order, hunting};
use crate::ai::geometry::Ray;
use crate::scenes::zombies::components::{Bag, Body, Facing, Health, Undead};
use crate::scenes::zombies::life::{Life, Shot};
use crate::scenes::zombies::params::SWAY_RADIANS;
use crate::scenes::zombies::scores::{HIT_POINTS, KILL_POINTS, MISS_POINTS};
use crate::scenes::zombies::town::Town;
use crate::sim::world::World;
use crate::sim::{Happening, Output, ticks};
use glam::Vec2;
use hecs::Entity;
use rand::RngExt;

const RELOAD_TICKS: u32 = ticks(0.3);
const GUN_RANGE_METRES: f32 = 25.0;

struct Hit {
    zombie: Entity,
    distance: f32,
}

pub fn fire(life: &mut Life, town: &Town, out: &mut Output) {
    let muzzle = life.position();
    let sway = life.rng.random_range(-SWAY_RADIANS..SWAY_RADIANS);
    let direction = Vec2::from_angle(sway).rotate(life.survivor::<Facing>().direction);
    let wall = muzzle + direction * town.raycast(muzzle, direction, GUN_RANGE_METRES);

    life.survivor_mut::<Bag>().reloaded_at = life.tick + RELOAD_TICKS;
    life.tally.shots += 1;
    hunting::hear_shot(&mut life.world, muzzle, life.tick);
    let end = match first_hit(&mut life.world, muzzle, wall) {
        Some(hit) => {
            hurt(life, hit.zombie, out);
            muzzle + direction * hit.distance
        }
        None => {
            out.emit(Happening::Blocked, life.id, wall, MISS_POINTS as f32);
            wall
        }
    };
    life.last_shot = Some(Shot { tick: life.tick, end });
}

fn first_hit(world: &mut World, from: Vec2, to: Vec2) -> Option<Hit> {
    let ray = Ray::between(from.extend(0.0), to.extend(0.0));
    let mut first: Option<Hit> = None;
    for (zombie, body) in world.query_mut::<(Entity, &Body)>().with::<&Undead>() {
        if let Some(distance) = ray.hit_sphere(body.position.extend(0.0), body.radius)
            && first.as_ref().is_none_or(|first| distance < first.distance)
        {
            first = Some(Hit { zombie, distance });
        }
    }
    first
}

fn hurt(life: &mut Life, zombie: Entity, out: &mut Output) {
    let parts = life.world.query_one_mut::<(&Undead, &Body, &mut Health)>(zombie);
    let (undead, body, health) = parts.expect("it has just been hit");
    health.hits_left -= 1;
    let is_dead = health.hits_left == 0;
    let points = if is_dead { HIT_POINTS + KILL_POINTS } else { HIT_POINTS };
    let hit = Happening::Caught { victim: undead.id, out: is_dead };
    out.emit(hit, life.id, body.position, points as f32);
    life.tally.hits += 1;
    if is_dead {
        life.tally.kills += 1;
        despawn_keeping_order::<Undead>(&mut life.world, &[zombie]);
    }
}
