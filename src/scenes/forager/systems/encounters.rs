//! What a creature runs into. Whatever it touches is moved elsewhere, so the field never runs out.

use super::motion::Step;
use super::spawning::random_place;
use crate::scenes::forager::components::{
    Body, CREATURE_RADIUS, Food, HUNTER_RADIUS, Hunter, MORSEL_RADIUS, Morsel, Poison, morsels,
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
    let food = eat::<Food>(world, step.position, rng);
    let poison = eat::<Poison>(world, step.position, rng);
    Encounters { food, ate_poison: poison.is_some(), was_bitten, hit_wall: step.hit_wall }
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

/// Eats the first morsel of a kind that is within reach, and returns where it was.
fn eat<Kind: Component>(world: &mut World, mouth: Vec2, rng: &mut Random) -> Option<Vec2> {
    const REACH: f32 = CREATURE_RADIUS + MORSEL_RADIUS;
    let is_in_reach = |morsel: &Morsel| morsel.position.distance_squared(mouth) < REACH * REACH;
    // There is seldom one. Counting never stops early, so the processor can test several at once.
    if morsels::<Kind>(world)?.iter().filter(|morsel| is_in_reach(morsel)).count() == 0 {
        return None;
    }
    let mut all = world.query_mut::<&mut Morsel>().with::<&Kind>().into_iter();
    let eaten = all.find(|morsel| is_in_reach(morsel))?;
    Some(std::mem::replace(&mut eaten.position, random_place(rng)))
}
