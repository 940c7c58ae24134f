//! Putting creatures, food, poison and hunters in the field.

use crate::ai::learn::{ActorCritic, Tuning};
use crate::common::identity::Identity;
use crate::scenes::forager::brain::{Learner, blank_policy};
use crate::scenes::forager::components::{
    self, Body, Brain, Food, Health, Hunter, Lives, Meals, Morsel, Poison, Seat,
};
use crate::scenes::forager::field::{FIELD_SIZE, Field};
use crate::scenes::forager::game::{LEARNER_ID, RIVAL_ID};
use crate::scenes::forager::params::Params;
use crate::scenes::forager::{LEARNER, NOVICE};
use crate::sim::{AgentId, Random, Setup};
use glam::{Vec2, vec2};
use hecs::{Component, Entity, World};
use rand::{RngExt, SeedableRng};

/// Nothing appears nearer to a wall than this.
const WALL_MARGIN: f32 = 50.0;
/// How far from the middle of the field a creature is born.
const NEST_RADIUS: f32 = 120.0;

/// `policy` is what the learner starts from.
pub fn new_field(policy: ActorCritic, setup: &Setup, params: &Params, rng: &mut Random) -> Field {
    let mut world = components::empty_world();
    stock(&mut world, params, rng);

    let brain = new_brain(policy, params.tuning(), rng);
    let learner = spawn_creature(&mut world, LEARNER_ID, LEARNER, Some(brain), rng);

    // The novice's brain is made either way, so that a seed gives a player the same start.
    let brain = new_brain(blank_policy(), None, rng);
    let player = (setup.players > 0).then_some(Identity::PLAYER);
    let programs = setup.guests().zip(0..).map(|((_, guest), number)| guest.identity(number));
    let mut rivals = Vec::new();
    for (who, id) in player.into_iter().chain(programs).zip(RIVAL_ID..) {
        rivals.push(spawn_creature(&mut world, id, who, None, rng));
    }
    if rivals.is_empty() {
        rivals.push(spawn_creature(&mut world, RIVAL_ID, NOVICE, Some(brain), rng));
    }
    Field { world, learner, rivals }
}

fn new_brain(policy: ActorCritic, tuning: Option<Tuning>, rng: &mut Random) -> Brain {
    Brain::new(Learner::new(policy, tuning, Random::seed_from_u64(rng.random())))
}

fn spawn_creature(
    world: &mut World,
    id: AgentId,
    who: Identity,
    brain: Option<Brain>,
    rng: &mut Random,
) -> Entity {
    let mut creature = hecs::EntityBuilder::new();
    creature.add(Seat { id, who, is_held: false });
    creature.add(newborn_body(rng));
    creature.add(Health::FULL);
    creature.add(Lives::default());
    creature.add(Meals::default());
    if let Some(brain) = brain {
        creature.add(brain);
    }
    world.spawn(creature.build())
}

/// Near the middle, and heading away from it.
pub fn newborn_body(rng: &mut Random) -> Body {
    let heading = random_heading(rng);
    Body { position: FIELD_SIZE / 2.0 + heading * NEST_RADIUS, heading }
}

/// Adds or removes foods, poisons and hunters, until there are as many as the parameters say.
pub fn stock(world: &mut World, params: &Params, rng: &mut Random) {
    let foods = keep_at_most::<Food>(world, params.foods);
    for _ in foods..params.foods {
        world.spawn((Food, Morsel { position: random_place(rng) }));
    }
    let poisons = keep_at_most::<Poison>(world, params.poisons);
    for _ in poisons..params.poisons {
        world.spawn((Poison, Morsel { position: random_place(rng) }));
    }
    let hunters = keep_at_most::<Hunter>(world, params.hunters);
    for _ in hunters..params.hunters {
        world.spawn((Hunter, Body { position: random_place(rng), heading: random_heading(rng) }));
    }
}

/// Removes the newest of a kind if there are too many, and returns how many are left.
fn keep_at_most<Kind: Component>(world: &mut World, most: u32) -> u32 {
    let mut all: Vec<Entity> = world.query_mut::<Entity>().with::<&Kind>().into_iter().collect();
    while all.len() > most as usize
        && let Some(newest) = all.pop()
    {
        world.despawn(newest).expect("it has just been found");
    }
    all.len() as u32
}

pub fn random_place(rng: &mut Random) -> Vec2 {
    vec2(rng.random(), rng.random()) * (FIELD_SIZE - 2.0 * WALL_MARGIN) + WALL_MARGIN
}

fn random_heading(rng: &mut Random) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU))
}
