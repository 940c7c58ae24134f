//! Those who are steered, and do not just follow a flow field: runners, and whoever a player holds.

use super::racing;
use crate::scenes::crowd::brain::{Order, Wayfinder, runner};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::people::{FIRST_TRAVELLER, LEAD, Traveller};
use crate::sim::cursor::Handling;
use crate::sim::input::{Hold, Input, Intent, Stick};
use crate::sim::{AgentId, Tick};

/// A mouse steers at full speed from this far away.
const POINTER_REACH: f32 = 30.0;

pub fn note_holds(game: &mut RushHour, input: &Input) {
    for (player, hold) in input.holds.into_iter().enumerate() {
        game.held[player] = match hold {
            Hold::Bot(id) => Some(id),
            Hold::Own if game.owner(LEAD) == Some(player) => Some(LEAD),
            Hold::Own | Hold::Nothing => None,
        };
    }
}

pub fn give_orders(game: &mut RushHour, tick: &mut Tick) -> Vec<Order> {
    tick.out.advice = if game.runners.is_empty() { None } else { Some(bot_intent(game, 0)) };
    let mut orders = Vec::new();
    for index in 0..game.runners.len() {
        let id = index as AgentId;
        let intent = match tick.input.holder(id, game.owner(id)) {
            Some(player) => player_intent(tick.input, player, &game.travellers[index]),
            None => bot_intent(game, index),
        };
        orders.push(racing::obey(&mut game.runners[index], index, intent, &game.tuning));
    }
    for player in 0..game.held.len() {
        if let Some(order) = order_for_held_traveller(game, tick.input, player) {
            orders.push(order);
        }
    }
    orders
}

fn bot_intent(game: &RushHour, index: usize) -> Intent {
    runner::decide(&game.runners[index], &game.travellers[index], &Wayfinder::of(game))
}

fn order_for_held_traveller(game: &RushHour, input: &Input, player: usize) -> Option<Order> {
    let id = game.held[player].filter(|&id| id >= FIRST_TRAVELLER)?;
    let index = game.index_of(id)?;
    let traveller = &game.travellers[index];
    let intent = player_intent(input, player, traveller);
    let preferred_velocity = intent.movement.get() * traveller.pace;
    Some(Order { index, preferred_velocity, barges: intent.a })
}

/// What a player asks of someone on foot. With the stick at rest, they walk to the mouse.
fn player_intent(input: &Input, player: usize, body: &Traveller) -> Intent {
    let Handling { mut intent, pointer } = Handling::of(input, player);
    if let Some(pointer) = pointer
        && intent.movement == Stick::default()
    {
        intent.movement = Stick::new((pointer - body.walker.position) / POINTER_REACH);
    }
    intent
}
