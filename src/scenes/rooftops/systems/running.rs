//! Each runner in turn looks about, decides, and moves.

use crate::scenes::rooftops::animation::Animation;
use crate::scenes::rooftops::brain::{Bot, Rival, Senses, Skill};
use crate::scenes::rooftops::components::{Dazed, Motion, Seat};
use crate::scenes::rooftops::game::Rooftops;
use crate::scenes::rooftops::physics::Body;
use crate::scenes::rooftops::xray;
use crate::sim::Tick;
use crate::sim::input::Intent;
use glam::Vec2;
use hecs::{Entity, World};

/// An arm goes out to something that is within this many metres.
const REACHING_DISTANCE: f32 = 2.8;

pub fn take_turns(game: &mut Rooftops, tick: &mut Tick) {
    for &runner in &game.runners {
        let is_it = runner == game.it;
        let chaser = if is_it { None } else { see_chaser(&mut game.world, game.it) };
        let prey = if is_it { see_others(&mut game.world, runner) } else { Vec::new() };
        let (seat, body, bot, dazed, motion, animation) = game
            .world
            .query_one_mut::<(&mut Seat, &mut Body, &mut Bot, &mut Dazed, &mut Motion, &Animation)>(
                runner,
            )
            .expect("it is a runner");
        let senses = Senses { graph: &game.graph, body: *body, flag: game.flag, chaser, prey };
        let throttle = seat.pace.map_or(1.0, |pace| game.params.throttle() * pace);
        let advice = bot.decide(&senses, Skill { throttle, fumble: game.params.fumble }, tick.rng);

        let holder = tick.input.holder(seat.id, seat.player);
        let is_dazed = dazed.ticks > 0;
        seat.is_held = holder.is_some();
        if seat.player == Some(0) {
            tick.out.advice = Some(advice);
        }
        if tick.out.watch == Some(seat.id) && !(seat.who.is_player() && seat.is_held) {
            tick.out.thought = Some(xray::thought(seat.who, bot, &senses, animation, is_dazed));
        }
        if seat.is_held || is_dazed {
            bot.overrule();
        }

        let intent = match holder {
            _ if is_dazed => Intent::default(),
            Some(player) => tick.input.players[player],
            None => advice,
        };
        body.step(intent, game.graph.physics, &game.graph.skyline);
        motion.displacement = body.feet - senses.body.feet;
        motion.is_reaching = !is_dazed && is_within_reach(&senses);
        dazed.ticks = dazed.ticks.saturating_sub(1);
    }
}

/// Whoever is it, unless they are still dazed.
fn see_chaser(world: &mut World, chaser: Entity) -> Option<Rival> {
    let (seat, &body, dazed) =
        world.query_one_mut::<(&Seat, &Body, &Dazed)>(chaser).expect("it is a runner");
    (dazed.ticks == 0).then_some(Rival { who: seat.who, body })
}

fn see_others(world: &mut World, own: Entity) -> Vec<Rival> {
    let mut others = Vec::new();
    for (entity, seat, &body) in world.query_mut::<(Entity, &Seat, &Body)>() {
        if entity != own {
            others.push(Rival { who: seat.who, body });
        }
    }
    others
}

/// Whether what it is after is close in front of it.
fn is_within_reach(senses: &Senses) -> bool {
    let Body { feet, facing, .. } = senses.body;
    let is_close =
        |place: Vec2| place.distance(feet) < REACHING_DISTANCE && (place.x - feet.x) * facing > 0.0;
    if senses.prey.is_empty() {
        is_close(senses.flag)
    } else {
        senses.prey.iter().any(|prey| is_close(prey.body.feet))
    }
}
