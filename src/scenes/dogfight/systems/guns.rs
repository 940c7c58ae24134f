//! Firing, and the heat that limits it.

use super::wings::has_linked_guns;
use crate::scenes::dogfight::components::{Bullet, Controls, Guns, Homing, Pose, Ship, Trajectory};
use crate::scenes::dogfight::fleets::Fleets;
use crate::scenes::dogfight::gunsight::Gunsight;
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::rocks::random_in_ball;
use crate::scenes::dogfight::rules::{Rules, SPREAD_ANGLE};
use crate::sim::world::World;
use crate::sim::{DT, Happening, Tick, ticks};

const RELOAD_TICKS: u32 = ticks(0.15);
const HEAT_PER_SHOT: f32 = 0.08;
const COOLING_PER_SECOND: f32 = 0.26;
/// Guns that have reached a heat of 1 stop until they have cooled to this.
const RESTART_HEAT: f32 = 0.65;

pub fn fire(world: &mut World, fleets: &mut Fleets, radar: &Radar, rules: &Rules, tick: &mut Tick) {
    let now = tick.now();
    let mut fired = Vec::new();
    for (&ship, pose, controls, guns) in world.query_mut::<(&Ship, &Pose, &Controls, &mut Guns)>() {
        cool(guns);
        if !controls.intent.a || guns.is_overheated || now < guns.can_fire_at {
            continue;
        }
        guns.heat = (guns.heat + HEAT_PER_SHOT).min(1.0);
        guns.is_overheated = guns.heat == 1.0;
        guns.can_fire_at = now + RELOAD_TICKS;

        let is_players = controls.holder.is_some();
        let mut aim = pose.gun_direction(controls.intent);
        let mut homing = Homing { target: None };
        if is_players {
            let sight = Gunsight::new(ship.team, pose, controls.intent, radar, rules);
            aim = sight.direction;
            if sight.is_locked {
                homing.target = sight.target.map(|target| target.ship.id);
            }
        }
        let direction = (aim + random_in_ball(tick.rng) * SPREAD_ANGLE).normalize();
        let trajectory =
            Trajectory { position: pose.position, velocity: direction * rules.bullet_speed };

        let fleet = &mut fleets.teams[ship.team];
        let bullet = Bullet {
            shooter: ship,
            is_players,
            is_linked: is_players || has_linked_guns(ship.id, fleet, radar),
            fired_at: now,
            spent_at: now + ticks(rules.bullet_seconds()),
        };
        fired.push((bullet, trajectory, homing));
        fleet.record.shots += 1;
        tick.out.emit_in_space(Happening::Launched, ship.id, pose.position, 0.0);
    }
    world.spawn_batch(fired);
}

fn cool(guns: &mut Guns) {
    guns.heat = (guns.heat - COOLING_PER_SECOND * DT).max(0.0);
    if guns.heat <= RESTART_HEAT {
        guns.is_overheated = false;
    }
}
