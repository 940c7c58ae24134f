//! Viruses, which shatter a big cell that swallows one, and then grow again elsewhere.

use super::spawning::open_place;
use super::splitting::{Throw, cells_of, shrink, throw_piece};
use crate::scenes::agar::components::{Body, Role};
use crate::scenes::agar::index::Index;
use crate::scenes::agar::rules::{MAX_CELLS, Rules, SPLIT_THROW, VIRUS_MASS};
use crate::sim::world::World;
use crate::sim::{Happening, Random, Tick};
use glam::Vec2;
use hecs::Entity;
use std::f32::consts::TAU;

/// A burst throws off this many shards, each with this share of the cell's mass.
const SHARDS: u32 = 7;
const SHARD_SHARE: f32 = 0.09;

pub fn plant(world: &mut World, index: &Index, rules: &Rules, rng: &mut Random) {
    let place = open_place(rules.size, index, rng);
    Body::at_rest(place, VIRUS_MASS).spawn(world, Role::Virus);
}

/// Each of `cells` has swallowed a virus.
pub fn burst_cells(
    world: &mut World,
    cells: &[Entity],
    index: &Index,
    rules: &Rules,
    tick: &mut Tick,
) {
    for &cell in cells {
        burst(world, cell, rules, tick);
        plant(world, index, rules, tick.rng);
    }
}

/// Shatters a cell, as far as the limit on a contestant's cells allows.
fn burst(world: &mut World, entity: Entity, rules: &Rules, tick: &mut Tick) {
    // It may have been eaten since, in the same tick.
    let Ok(&Role::Cell { seat, .. }) = world.query_one_mut::<&Role>(entity) else { return };
    let siblings = cells_of(world, seat);
    let cell =
        siblings.iter().find(|cell| cell.entity == entity).expect("it is one of its owner's");
    tick.out.emit(Happening::Hurt("burst on a virus"), seat, cell.body.position, cell.body.mass);

    let shards = SHARDS.min(MAX_CELLS - siblings.len() as u32);
    let shard_mass = cell.body.mass * SHARD_SHARE;
    for shard in 0..shards {
        let throw = Throw {
            direction: Vec2::from_angle(shard as f32 * TAU / shards as f32),
            distance: cell.body.radius() + SPLIT_THROW,
            mass: shard_mass,
        };
        throw_piece(world, cell, &throw, rules, tick.now());
    }
    shrink(world, cell, cell.body.mass - shard_mass * shards as f32, tick.now());
}
