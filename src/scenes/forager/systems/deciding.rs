//! Finding out which way a creature turns, from its brain, its program, or the person who holds it.

use super::{rewards, sensing};
use crate::scenes::forager::brain::{Turn, stand_in};
use crate::scenes::forager::components::{Body, Brain, Lives, Living, Meals, Seat};
use crate::scenes::forager::params::Params;
use crate::scenes::forager::xray;
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, Tick};
use hecs::{Entity, World};

/// A brain chooses once in this many ticks, and holds its turn in between.
pub const CHOICE_TICKS: u32 = 6;

/// A bot goes on thinking while a person holds it, but the person's turn is the one that is taken.
pub fn choose_turn(world: &mut World, creature: Entity, params: &Params, tick: &mut Tick) -> Turn {
    let (seat, &body, lives) =
        world.query_one_mut::<(&mut Seat, &Body, &Lives)>(creature).expect("it is a creature");
    let id = seat.id;
    let holder = tick.input.holder(id, seat.who.is_player().then_some(0));
    let stick = holder.map(|player| tick.input.players[player].movement);
    let forced = stick.map(|stick| Turn::towards(body.heading, stick.get()));
    seat.is_held = holder.is_some();

    let own = if seat.who.is_player() {
        ask_stand_in(world, body, tick)
    } else if seat.is_program() {
        Turn::towards(body.heading, tick.input.act_of(id).intent().movement.get())
    } else {
        if lives.age.is_multiple_of(CHOICE_TICKS) {
            think(world, creature, body, forced, params, tick.now());
        }
        ask_brain(world, creature, id, tick)
    };
    forced.unwrap_or(own)
}

fn ask_stand_in(world: &mut World, body: Body, tick: &mut Tick) -> Turn {
    let senses = sensing::look(world, body);
    let stick = Stick::new(body.heading.rotate(stand_in::decide(&senses)));
    tick.out.advice = Some(Intent { movement: stick, ..Intent::default() });
    Turn::towards(body.heading, stick.get())
}

fn think(
    world: &mut World,
    creature: Entity,
    body: Body,
    forced: Option<Turn>,
    params: &Params,
    now: u32,
) {
    let senses = sensing::look(world, body);
    let (brain, lives, meals) =
        world.query_one_mut::<(&mut Brain, &Lives, &Meals)>(creature).expect("it is a bot");
    // What a newborn saw last was in another life.
    if lives.age > 0 {
        rewards::give_for_near_miss(&mut brain.learner, &senses, meals, params, now);
    }
    brain.learner.decide(&senses, forced);
}

/// The turn that a bot last chose. If it is being watched, it also says why.
fn ask_brain(world: &mut World, creature: Entity, id: AgentId, tick: &mut Tick) -> Turn {
    if tick.out.watch == Some(id) {
        let Living { seat, body, health, lives, brain, .. } = Living::find(world, creature);
        tick.out.thought =
            brain.map(|brain| xray::thought(seat, body, health, lives, &brain.learner));
    }
    world.query_one_mut::<&Brain>(creature).expect("it is a bot").learner.turn
}
