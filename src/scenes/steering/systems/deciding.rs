//! Giving every mover its intent for the tick: from whoever holds it, or else from its brain.

use crate::ai::steering::{self, Body, Facing};
use crate::scenes::steering::brain::{Brain, MIN_SPEED_TO_TURN, Senses, Sight};
use crate::scenes::steering::components::Controls;
use crate::scenes::steering::game::Stage;
use crate::scenes::steering::xray;
use crate::sim::input::{Intent, Stick};
use crate::sim::world::World;
use crate::sim::{DT, Tick};
use glam::{Vec2, vec2};
use hecs::Entity;

/// A person's mover tries to reach the velocity that they ask for in this time.
const ASSIST_SECONDS: f32 = 0.09;
/// A brain's push is turned into advice by where it would lead in this time.
const ADVICE_SECONDS: f32 = 0.3;

pub fn choose_intents(
    world: &World,
    movers: &[Entity],
    sparks: &[Vec2],
    stage: &Stage,
    tick: &mut Tick,
) {
    let now = tick.now();
    // Brains read everyone's bodies while writing only their own controls, so both can be borrowed.
    let sight = Sight::new(world, movers, now);
    for (entity, brain, controls) in &mut world.query::<(Entity, &mut Brain, &mut Controls)>() {
        let Some(me) = sight.mover(entity) else { continue };
        let senses = Senses {
            me,
            sight: &sight,
            sparks,
            field: &stage.field,
            is_tag: stage.exhibit.is_tag(),
            now,
        };
        let brains_intent = brain.think(&senses, &stage.params, tick.rng);
        xray::record_decision(brain, &me, now);
        if tick.out.watch == Some(me.actor.id) {
            tick.out.thought = Some(xray::thought(brain, &me));
        }

        let owner = me.actor.player(stage.players);
        if owner == Some(0) {
            tick.out.advice = Some(as_advice(brains_intent, me.body));
        }
        let holder = tick.input.holder(me.actor.id, owner);
        controls.is_held = holder.is_some();
        controls.intent = match holder {
            Some(player) => assisted(
                tick.input.players[player],
                me.body,
                me.facing,
                me.actor.role.is_kinematic(),
            ),
            None => brains_intent,
        };
    }
}

/// Thrust is hard to fly by hand. So a person's stick is the velocity that they want, and this
/// finds the thrust for it, within the limits that any bot has.
fn assisted(mut intent: Intent, body: &Body<Vec2>, facing: &Facing, is_kinematic: bool) -> Intent {
    if !is_kinematic {
        let wanted = intent.movement.get() * body.max_speed;
        let thrust = steering::match_velocity(body, wanted, ASSIST_SECONDS, DT);
        intent.movement = Stick::new(thrust / body.max_acceleration);
    }
    let turn = steering::look_where_going(facing, body.velocity, MIN_SPEED_TO_TURN, DT);
    intent.aim = Stick::new(vec2(turn / facing.max_acceleration, 0.0));
    intent
}

/// The other way round: the stick that a person would hold, to do what a brain's thrust does.
fn as_advice(intent: Intent, body: &Body<Vec2>) -> Intent {
    let thrust = intent.movement.get() * body.max_acceleration;
    let velocity = body.velocity + thrust * ADVICE_SECONDS;
    Intent { movement: Stick::new(velocity / body.max_speed), ..intent }
}
