//! Putting the survivor, zombies and items into the town, at the start and as time goes on.

use super::despawn_keeping_order;
use crate::scenes::zombies::brain::{Breed, Item, ItemKind};
use crate::scenes::zombies::components::{
    Bag, Body, Facing, Health, Hunt, Jaws, Lying, Route, Undead, Vitals,
};
use crate::scenes::zombies::life::Life;
use crate::scenes::zombies::params::{FULL, Params, SURVIVOR_RADIUS, Stage};
use crate::scenes::zombies::town::Town;
use crate::sim::ticks;
use crate::sim::world::World;
use glam::{Vec2, vec2};
use hecs::Entity;
use rand::RngExt;

/// The middle of the street that runs across the middle of the town.
const START: Vec2 = vec2(70.0, 52.0);
/// A gun lies just ahead at the start, so that a newcomer has something to do in the first seconds.
const FIRST_GUN_OFFSET: Vec2 = vec2(6.0, 0.0);
const FIRST_GUN_ROUNDS: u32 = 6;

/// New zombies come this often, and never nearer to the survivor than this.
const TICKS_BETWEEN_ZOMBIES: u32 = ticks(2.0);
const SPAWN_GAP_METRES: f32 = 24.0;
/// A zombie is heavy if a roll from 0 to 1 is above this.
const HEAVY_ROLL: f32 = 0.85;
/// Food that lies for this long turns to garbage.
const SPOIL_TICKS: u32 = ticks(200.0);

pub fn spawn_survivor(world: &mut World) -> Entity {
    world.spawn((
        Body { position: START, velocity: Vec2::ZERO, radius: SURVIVOR_RADIUS },
        Facing { direction: Vec2::X },
        Vitals { health: FULL, energy: FULL, stamina: FULL, was_bitten: false },
        Bag::default(),
    ))
}

pub fn fill_town(life: &mut Life, town: &Town, params: &Params) {
    for _ in 0..params.items {
        spawn_random_item(life, town);
    }
    let mut items = life.world.query_mut::<(&mut Item, &mut Lying)>().into_iter();
    if let Some((first, lying)) = items.next() {
        first.kind = ItemKind::Gun;
        first.strength = FIRST_GUN_ROUNDS;
        lying.position = START + FIRST_GUN_OFFSET;
    }
    let stage = params.stage_at(0);
    for _ in 0..stage.zombies {
        spawn_random_zombie(life, town, &stage);
    }
}

/// Adds a zombie now and then while there are too few. If tuning has left too many, the newest go.
pub fn keep_horde_at_strength(life: &mut Life, town: &Town, stage: &Stage) {
    let zombies = life.world.query_mut::<Entity>().with::<&Undead>().into_iter();
    let count = zombies.len();
    if count > stage.zombies {
        let surplus: Vec<Entity> = zombies.skip(stage.zombies).collect();
        despawn_keeping_order::<Undead>(&mut life.world, &surplus);
    } else if count < stage.zombies && life.tick.is_multiple_of(TICKS_BETWEEN_ZOMBIES) {
        spawn_random_zombie(life, town, stage);
    }
}

fn spawn_random_zombie(life: &mut Life, town: &Town, stage: &Stage) {
    let survivor = life.position();
    let position = loop {
        let place = town.random_street_point(&mut life.rng);
        if place.distance(survivor) > SPAWN_GAP_METRES {
            break place;
        }
    };
    let roll: f32 = life.rng.random();
    let breed = if roll < stage.runner_share {
        Breed::Runner
    } else if roll > HEAVY_ROLL {
        Breed::Heavy
    } else {
        Breed::Normal
    };
    let undead = Undead { id: life.new_id(), breed };
    spawn_zombie(&mut life.world, undead, position);
}

pub fn spawn_zombie(world: &mut World, undead: Undead, position: Vec2) {
    let stats = undead.breed.stats();
    world.spawn((
        undead,
        Body { position, velocity: Vec2::ZERO, radius: stats.radius },
        Facing { direction: Vec2::X },
        Health { hits_left: stats.health },
        Hunt::default(),
        Route { goal: position, waypoint: position },
        Jaws::default(),
    ));
}

/// Every few seconds, the oldest food may spoil, and a new item may appear in a house.
pub fn restock(life: &mut Life, town: &Town, params: &Params, stage: &Stage) {
    if !life.tick.is_multiple_of(stage.ticks_between_items) {
        return;
    }
    spoil_oldest_food(life);
    // What has been dropped is not counted, or spent guns would clog the town.
    let new_items = life.world.query_mut::<&Lying>().into_iter().filter(|lying| lying.is_new);
    if new_items.count() < params.items as usize {
        spawn_random_item(life, town);
    }
}

fn spoil_oldest_food(life: &mut Life) {
    let mut items = life.world.query_mut::<(Entity, &Item, &Lying)>().into_iter();
    let spoiled = items.find(|(_, item, lying)| {
        item.kind == ItemKind::Food && life.tick > lying.since + SPOIL_TICKS
    });
    if let Some((entity, ..)) = spoiled {
        let garbage = Item { id: life.new_id(), kind: ItemKind::Garbage, strength: 0 };
        life.world.insert_one(entity, garbage).expect("it was just found");
    }
}

fn spawn_random_item(life: &mut Life, town: &Town) {
    let rng = &mut life.rng;
    let percent = rng.random_range(0..100);
    let (kind, strengths) = match percent {
        0..28 => (ItemKind::Gun, 6..=16),
        28..50 => (ItemKind::Medkit, 2..=6),
        50..80 => (ItemKind::Food, 3..=7),
        _ => (ItemKind::Garbage, 0..=0),
    };
    let strength = rng.random_range(strengths);
    let position = town.random_indoor_point(rng);
    let item = Item { id: life.new_id(), kind, strength };
    life.world.spawn((item, Lying { position, since: life.tick, is_new: true }));
}
