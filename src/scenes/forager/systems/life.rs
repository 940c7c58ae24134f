//! Health, meals, death and rebirth.

use super::encounters::Encounters;
use super::spawning::newborn_body;
use crate::scenes::forager::components::{FULL_HEALTH, Health, Living, Meals};
use crate::scenes::forager::params::Params;
use crate::sim::{Happening, Output, Random, ticks};

/// Health lost in each tick against a wall, to a poison, and to a bite.
const WALL_DAMAGE: f32 = 0.3;
const POISON_DAMAGE: f32 = 25.0;
const BITE_DAMAGE: f32 = 35.0;
/// A meal counts towards the score for this long.
const SCORING_TICKS: u32 = ticks(60.0);

pub fn update_health(creature: &mut Living, met: &Encounters, params: &Params) {
    let Living { health, lives, .. } = creature;
    let nourishment = if met.food.is_some() { params.meal } else { 0.0 };
    let change = nourishment - params.hunger - damage(met);
    health.points = (health.points + change).clamp(0.0, FULL_HEALTH);
    lives.age += 1;
}

fn damage(met: &Encounters) -> f32 {
    let mut damage = 0.0;
    if met.hit_wall {
        damage += WALL_DAMAGE;
    }
    if met.ate_poison {
        damage += POISON_DAMAGE;
    }
    if met.was_bitten {
        damage += BITE_DAMAGE;
    }
    damage
}

pub fn count_meals(meals: &mut Meals, met: &Encounters, now: u32) {
    meals.recent.pop_front_if(|eaten_at| *eaten_at + SCORING_TICKS <= now);
    if met.food.is_some() {
        meals.recent.push_back(now);
        meals.total += 1;
    }
}

/// Emits the events that sparks, sounds and charts answer.
pub fn announce(creature: &Living, met: &Encounters, out: &mut Output) {
    let Living { seat, body, health, .. } = creature;
    if let Some(food) = met.food {
        out.emit(Happening::Collected, seat.id, food, 1.0);
    }
    let was_hurt = met.ate_poison || met.was_bitten;
    if was_hurt {
        let words = if met.was_bitten { "got bitten" } else { "ate poison" };
        out.emit(Happening::Hurt(words), seat.id, body.position, 0.0);
    }
    if health.is_gone() {
        let words = if was_hurt { "died" } else { "starved" };
        out.emit(Happening::Perished(words), seat.id, body.position, 0.0);
    }
}

/// A creature that is born again keeps its meals, and all that it has learned.
pub fn revive_if_dead(creature: &mut Living, rng: &mut Random) {
    if creature.health.is_gone() {
        creature.lives.ended.push(creature.lives.age);
        creature.lives.age = 0;
        *creature.body = newborn_body(rng);
        *creature.health = Health::FULL;
    }
}
