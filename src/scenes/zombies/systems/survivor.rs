//! The survivor's body: walking, tiring, starving and dying.

use crate::ai::geometry::Towards;
use crate::scenes::zombies::brain::{Action, RUN_SPEED, WALK_SPEED};
use crate::scenes::zombies::components::{Body, Facing, Vitals};
use crate::scenes::zombies::life::{Fate, HUNGER_ID, Life, PURGE_ID};
use crate::scenes::zombies::params::FULL;
use crate::scenes::zombies::scores::Tally;
use crate::scenes::zombies::town::Town;
use crate::sim::{DT, Happening, Output, angle};
use glam::Vec2;

const STARVING_HEALTH_A_SECOND: f32 = 0.25;
const RUNNING_STAMINA_A_SECOND: f32 = 2.5;
const RESTING_STAMINA_A_SECOND: f32 = 1.0;
const TURN_RADIANS_A_SECOND: f32 = 6.0;
/// The share of the way from its velocity to the one that it wants, which it goes in one tick.
const AGILITY: f32 = 0.3;

/// An action with an infinity or a NaN in it is illegal, and the survivor does nothing.
pub fn refuse_nonsense(action: Action, tally: &mut Tally) -> Action {
    if action.movement.length().is_finite() && action.facing.length().is_finite() {
        return action;
    }
    tally.illegal_actions += 1;
    Action::default()
}

pub fn walk(life: &mut Life, action: Action, town: &Town) {
    let parts = life.world.query_one_mut::<(&mut Body, &mut Facing, &mut Vitals)>(life.survivor);
    let (body, facing, vitals) = parts.expect("the survivor is never despawned");

    let tries_to_run = action.run && action.movement != Vec2::ZERO;
    let speed = if tries_to_run && vitals.stamina > 0.0 { RUN_SPEED } else { WALK_SPEED };
    let stamina_rate =
        if tries_to_run { -RUNNING_STAMINA_A_SECOND } else { RESTING_STAMINA_A_SECOND };
    vitals.stamina = (vitals.stamina + stamina_rate * DT).clamp(0.0, FULL);

    let desired_velocity = action.movement.clamp_length_max(1.0) * speed;
    body.velocity = body.velocity.towards(desired_velocity, AGILITY);
    body.position = town.settle(body.position + body.velocity * DT);

    if let Some(wanted) = action.facing.try_normalize() {
        let most = TURN_RADIANS_A_SECOND * DT;
        let turn = angle(facing.direction, wanted).clamp(-most, most);
        facing.direction = Vec2::from_angle(turn).rotate(facing.direction).normalize();
    }
}

pub fn grow_hungry(life: &mut Life, energy_a_second: f32) {
    let vitals = life.survivor_mut::<Vitals>();
    vitals.energy = (vitals.energy - energy_a_second * DT).max(0.0);
    if vitals.energy == 0.0 {
        wound(life, STARVING_HEALTH_A_SECOND * DT, Fate::Starved);
    }
}

/// `fate` is how the survivor dies, if this is the wound that kills it.
pub fn wound(life: &mut Life, damage: f32, fate: Fate) {
    let vitals = life.survivor_mut::<Vitals>();
    vitals.health = (vitals.health - damage).max(0.0);
    if vitals.health == 0.0 && life.fate.is_none() {
        life.fate = Some(fate);
    }
}

pub fn announce_death(life: &mut Life, out: &mut Output) {
    let killer = match life.fate {
        None => return,
        Some(Fate::Bitten) => life.last_biter,
        Some(Fate::Starved) => HUNGER_ID,
        Some(Fate::Purged) => PURGE_ID,
    };
    out.emit(Happening::Caught { victim: life.id, out: true }, killer, life.position(), 0.0);
    life.survivor_mut::<Body>().velocity = Vec2::ZERO;
}
