//! What a creature runs into. Whatever it touches is moved elsewhere, so the field never runs out.

use super::motion::Step;
use super::spawning::random_place;
use crate::scenes::forager::components::{
    Body, CREATURE_RADIUS, Food, HUNTER_RADIUS, Hunter, MORSEL_RADIUS, Morsel, Poison,
};
use crate::sim::Random;
use glam::Vec2;
use hecs::{Component, World};

/// What a creature ran into in one tick.
pub struct Encounters {
    /// Where the food was, if it ate one.
    pub food: Option<Vec2>,
    pub ate_poison: bool,
    pub was_bitten: bool,
    pub hit_wall: bool,
}

pub fn resolve(world: &mut World, step: Step, rng: &mut Random) -> Encounters {
    let was_bitten = meet_hunter(world, step.position, rng);
    let mut met = Encounters { food: None, ate_poison: false, was_bitten, hit_wall: step.hit_wall };
    if is_any_in_reach(world, step.position) {
        met.food = eat::<Food>(world, step.position, rng);
        met.ate_poison = eat::<Poison>(world, step.position, rng).is_some();
    }
    met
}

/// Returns whether a hunter bites a creature at `position`.
fn meet_hunter(world: &mut World, position: Vec2, rng: &mut Random) -> bool {
    const REACH: f32 = CREATURE_RADIUS + HUNTER_RADIUS;
    for hunter in world.query_mut::<&mut Body>().with::<&Hunter>() {
        if hunter.position.distance_squared(position) < REACH * REACH {
            hunter.position = random_place(rng);
            return true;
        }
    }
    false
}

fn is_in_reach(morsel: &Morsel, mouth: Vec2) -> bool {
    const REACH: f32 = CREATURE_RADIUS + MORSEL_RADIUS;
    morsel.position.distance_squared(mouth) < REACH * REACH
}

/// There is seldom one, so it pays to rule them all out quickly, a column at a time.
fn is_any_in_reach(world: &World, mouth: Vec2) -> bool {
    let mut is_any = false;
    for archetype in world.archetypes().filter(|archetype| !archetype.is_empty()) {
        let Some(column) = archetype.get::<&Morsel>() else { continue };
        // This loop never stops early, so the processor can test several at once.
        for morsel in column.iter() {
            is_any |= is_in_reach(morsel, mouth);
        }
    }
    is_any
}

/// Eats the first morsel of a kind that is within reach, and returns where it was.
fn eat<Kind: Component>(world: &mut World, mouth: Vec2, rng: &mut Random) -> Option<Vec2> {
    let mut morsels = world.query_mut::<&mut Morsel>().with::<&Kind>().into_iter();
    let eaten = morsels.find(|morsel| is_in_reach(morsel, mouth))?;
    Some(std::mem::replace(&mut eaten.position, random_place(rng)))
}
