//! The zombies' bodies: following their routes, keeping apart, and biting.

use super::survivor::wound;
use crate::ai::geometry::Towards;
use crate::scenes::zombies::components::{Body, Facing, Hunt, Jaws, Route, Undead, Vitals};
use crate::scenes::zombies::life::{Fate, Life};
use crate::scenes::zombies::params::SURVIVOR_RADIUS;
use crate::scenes::zombies::town::Town;
use crate::sim::{DT, Happening, Output, ticks};
use glam::Vec2;

/// The share of its speed at which a zombie wanders.
const WANDER_PACE: f32 = 0.4;
/// The share of the way to the velocity, and to the heading, that it wants, which it goes in one tick.
const AGILITY: f32 = 0.2;
const TURNING_AGILITY: f32 = 0.15;
/// In metres a second: the push from each zombie that it overlaps, and from all of them together.
const SEPARATION_SPEED: f32 = 2.0;
const MOST_SEPARATION_SPEED: f32 = 3.0;

const BITE_REACH_METRES: f32 = 0.1;
const TICKS_BETWEEN_BITES: u32 = ticks(1.0);
/// While a newcomer learns the controls, bites grow from this share of their strength, over this long.
const FIRST_BITE_SHARE: f32 = 0.4;
const FULL_BITE_TICKS: u32 = ticks(60.0);

pub fn advance(life: &mut Life, town: &Town, hunting_pace: f32) {
    let survivor = life.position();
    let now = life.tick;
    life.crowd.clear();
    life.crowd.extend(life.world.query_mut::<&Body>().with::<&Undead>());

    let zombies =
        life.world.query_mut::<(&Undead, &Hunt, &Route, &mut Body, &mut Facing, &mut Jaws)>();
    for (index, (undead, hunt, route, body, facing, jaws)) in zombies.into_iter().enumerate() {
        let driven = life.driven_zombie.filter(|driven| driven.id == undead.id);
        let is_hunting = hunt.is_on(now) || driven.is_some();
        let push = driven.map_or(route.waypoint - body.position, |driven| driven.push);
        let direction = push.normalize_or_zero();

        let gap = body.position.distance(survivor) - body.radius - SURVIVOR_RADIUS;
        jaws.is_in_reach = gap < BITE_REACH_METRES;
        // It stops for a moment after each bite, which is the time to get away.
        let is_chewing = now + TICKS_BETWEEN_BITES / 2 < jaws.ready_at;
        let pace = if gap < 0.0 || is_chewing {
            0.0
        } else if is_hunting {
            hunting_pace
        } else {
            WANDER_PACE
        };

        let mut desired_velocity = direction * undead.breed.stats().speed * pace;
        if is_hunting {
            desired_velocity += separation(body, &life.crowd);
        }
        body.velocity = body.velocity.towards(desired_velocity, AGILITY);
        body.position = town.settle(body.position + body.velocity * DT);
        facing.direction =
            facing.direction.towards(direction, TURNING_AGILITY).normalize_or(Vec2::X);
        life.crowd[index] = *body;
    }
}

/// A push away from each zombie that it overlaps, which keeps a pack from becoming one zombie.
fn separation(own: &Body, crowd: &[Body]) -> Vec2 {
    let mut push = Vec2::ZERO;
    for other in crowd {
        let offset = own.position - other.position;
        let touching = own.radius + other.radius;
        if offset.length_squared() < touching * touching {
            push += offset.normalize_or_zero() * SEPARATION_SPEED;
        }
    }
    push.clamp_length_max(MOST_SEPARATION_SPEED)
}

pub fn bite(life: &mut Life, out: &mut Output) {
    let mut biters = Vec::new();
    for (&undead, jaws) in life.world.query_mut::<(&Undead, &mut Jaws)>() {
        if jaws.is_in_reach && life.tick >= jaws.ready_at {
            jaws.ready_at = life.tick + TICKS_BETWEEN_BITES;
            biters.push(undead);
        }
    }
    life.survivor_mut::<Vitals>().was_bitten = !biters.is_empty();
    for biter in biters {
        let damage = biter.breed.stats().bite * bite_share(life.tick);
        out.emit(Happening::Hurt("got bitten"), life.id, life.position(), damage);
        out.blame(biter.id);
        wound(life, damage, Fate::Bitten);
        life.last_biter = biter.id;
    }
}

fn bite_share(now: u32) -> f32 {
    let grown = (now as f32 / FULL_BITE_TICKS as f32).min(1.0);
    FIRST_BITE_SHARE + (1.0 - FIRST_BITE_SHARE) * grown
}
