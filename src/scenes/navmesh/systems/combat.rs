//! Units shoot by themselves, heal by themselves, and come back when they are downed.

use super::spawning;
use crate::ai::navmesh::NavMesh;
use crate::scenes::navmesh::components::{Gun, Health, Order, Sighting, Unit, sightings};
use crate::scenes::navmesh::game::Navmesh;
use crate::sim::{DT, Happening, Tick, ticks};
use hecs::Entity;

const RANGE: f64 = 125.0;
const RELOAD_TICKS: u32 = ticks(0.6);
/// As shares of full health. The second allows for the rounding in five hits.
const DAMAGE: f32 = 0.2;
const DOWNED_BELOW: f32 = 0.01;
/// Health comes back at this share a second, once a unit has not fired for this long.
const HEALING_RATE: f32 = 0.1;
const CALM_TICKS: u32 = 3 * RELOAD_TICKS;
const RESPAWN_TICKS: u32 = ticks(5.0);
/// Beyond any rank that an order gives.
const LATECOMER_RANK: u32 = 10_000;

/// All take aim from the same sightings, so one that is downed in this tick still fires.
pub fn exchange_fire(game: &mut Navmesh, tick: &mut Tick) {
    let now = tick.now();
    let units = sightings(&game.world, now);
    for shooter in &units {
        if let Some(victim) = nearest_visible_enemy(shooter, &units, game.field.mesh()) {
            let gun =
                game.world.query_one_mut::<&mut Gun>(shooter.entity).expect("a unit has a gun");
            if now >= gun.last_shot_tick + RELOAD_TICKS {
                *gun = Gun { last_shot_tick: now, last_hit: victim.body.at() };
                hit(game, shooter, victim, tick);
            }
        }
    }
}

fn nearest_visible_enemy<'a>(
    own: &Sighting,
    units: &'a [Sighting],
    mesh: &NavMesh,
) -> Option<&'a Sighting> {
    let distance_squared =
        |other: &Sighting| other.body.position.distance_squared(own.body.position);
    let visible = units.iter().filter(|other| {
        other.unit.side != own.unit.side
            && distance_squared(other) < RANGE * RANGE
            && mesh.is_clear(own.body.position, other.body.position)
    });
    visible.min_by(|a, b| distance_squared(a).total_cmp(&distance_squared(b)))
}

fn hit(game: &mut Navmesh, shooter: &Sighting, victim: &Sighting, tick: &mut Tick) {
    let health = game.world.query_one_mut::<&mut Health>(victim.entity).expect("a unit has health");
    health.share -= DAMAGE;
    let mut what = Happening::Blocked;
    if health.share < DOWNED_BELOW && health.is_in_play(tick.now()) {
        health.respawn_tick = tick.now() + RESPAWN_TICKS;
        game.team(victim.unit.side).units_lost += 1;
        what = Happening::Caught { victim: victim.unit.id, out: true };
    }
    tick.out.emit(what, shooter.unit.id, victim.body.at(), 0.0);
}

pub fn respawn_and_heal(game: &mut Navmesh, tick: &mut Tick) {
    let now = tick.now();
    let mut due = Vec::new();
    for (entity, &unit, &order, gun, health) in
        game.world.query_mut::<(Entity, &Unit, &Order, &Gun, &mut Health)>()
    {
        if health.respawn_tick == now + 1 {
            due.push((entity, unit, order));
        } else if now > gun.last_shot_tick + CALM_TICKS {
            health.share = (health.share + HEALING_RATE * DT).min(1.0);
        }
    }
    for (entity, unit, order) in due {
        // It rejoins at the back, or its group would turn round to follow it.
        let order = Order { rank: LATECOMER_RANK + now, ..order };
        let base = game.team(unit.side).base;
        let position = game.field.nearest(base);
        game.world
            .insert(entity, spawning::fresh(unit, position, order, now + 1))
            .expect("it is a unit");
        tick.out.emit(Happening::Spawned, unit.id, position.as_vec2(), 0.0);
    }
}
