//! Giving every ship its intent for the tick: from whoever holds it, or else from its pilot or program.

use crate::scenes::dogfight::brain::{Pilot, Senses};
use crate::scenes::dogfight::components::{
    Boost, Controls, Guns, Hull, Motion, Pose, Ship, WingPost,
};
use crate::scenes::dogfight::fleets::Fleets;
use crate::scenes::dogfight::gunsight::Gunsight;
use crate::scenes::dogfight::outside;
use crate::scenes::dogfight::players::Players;
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::rocks::Rocks;
use crate::scenes::dogfight::rules::{GIMBAL_ANGLE, Rules};
use crate::sim::input::Intent;
use crate::sim::world::World;
use crate::sim::{Clock, Tick};

/// What a pilot can read of its own ship.
pub type Instruments<'a> =
    (&'a Ship, &'a Pose, &'a Motion, &'a Hull, &'a Boost, &'a Guns, &'a WingPost);

pub fn sense<'a>(
    (ship, pose, motion, hull, boost, guns, post): Instruments,
    controls: &Controls,
    radar: &'a Radar,
    rocks: &'a Rocks,
    clock: Clock,
) -> Senses<'a> {
    Senses {
        now: clock.now,
        ticks_left: clock.ticks_left(),
        id: ship.id,
        team: ship.team,
        pose: *pose,
        speed: motion.speed,
        velocity: motion.velocity(pose),
        hull: hull.health,
        boost_fuel: boost.fuel,
        is_boosting: controls.intent.b,
        guns: *guns,
        gun_arc: GIMBAL_ANGLE,
        orders: post.orders,
        players_target: None,
        radar,
        rocks,
    }
}

pub fn choose_intents(
    world: &mut World,
    fleets: &mut Fleets,
    players: &Players,
    radar: &Radar,
    rocks: &Rocks,
    rules: &Rules,
    tick: &mut Tick,
) {
    for (instruments, controls, pilot) in
        world.query_mut::<(Instruments, &mut Controls, &mut Pilot)>()
    {
        let (ship, pose, ..) = instruments;
        let owner = players.owner_of(ship.id);
        controls.holder = tick.input.holder(ship.id, owner);
        let mut senses = sense(instruments, controls, radar, rocks, tick.clock);
        if owner.is_some() && controls.holder.is_some() {
            let sight = Gunsight::new(ship.team, pose, controls.intent, radar, rules);
            senses.players_target = sight.target.map(|target| target.ship.id);
            senses.gun_arc = GIMBAL_ANGLE.max(rules.aim_assist);
        }

        // A pilot thinks on while a player flies, so that the team's blackboard still has its entry.
        let fleet = &mut fleets.teams[ship.team];
        let is_watched = tick.out.watch == Some(ship.id);
        let thought = is_watched.then_some(&mut tick.out.thought);
        let pilots_intent = if fleet.doctrine.is_outside() {
            outside::obey(tick.input.act_of(ship.id), &senses, &mut fleet.blackboard)
        } else {
            pilot.think(&senses, &mut fleet.blackboard, &fleet.doctrine, rules, tick.rng, thought)
        };
        if owner == Some(0) {
            tick.out.advice = Some(pilots_intent);
        }

        controls.intent = match controls.holder {
            Some(player) => with_aim_assist(tick.input.players[player], &senses, rules),
            None => pilots_intent,
        };
    }
}

fn with_aim_assist(intent: Intent, senses: &Senses, rules: &Rules) -> Intent {
    let sight = Gunsight::new(senses.team, &senses.pose, intent, senses.radar, rules);
    Intent { movement: sight.steady(&senses.pose, intent, rules), ..intent }
}
