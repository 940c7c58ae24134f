//! Putting a bot's choice into words and marks. It reads, and decides nothing.

mod master;
pub mod velocities;
mod walker;

use super::brain::Order;
use super::game::RushHour;
use super::people::{LEAD, Traveller};
use crate::mind::thought::Tone;
use crate::sim::Output;

/// The X-ray magnifies all that a walker notices, to this radius in board units.
pub const MAGNIFIER_RADIUS: f32 = 115.0;
/// Below these shares of its pace, a walker is said to be queueing, or giving way.
const QUEUEING_SHARE: f32 = 0.3;
const GIVING_WAY_SHARE: f32 = 0.8;

/// The word for what a traveller is doing, and its colour.
pub fn doing(traveller: &Traveller) -> (&'static str, Tone) {
    match traveller.walker.velocity.length() / traveller.pace {
        ..QUEUEING_SHARE => ("queue", Tone::Danger),
        ..GIVING_WAY_SHARE => ("give_way", Tone::Warning),
        _ => ("walk", Tone::Own),
    }
}

/// Records the stationmaster's thought, if that is the one that is wanted.
pub fn record_master(game: &RushHour, out: &mut Output) {
    if let Some(stationmaster) = &game.master
        && out.watch == Some(LEAD)
    {
        out.thought = Some(master::thought(game, stationmaster));
    }
}

/// Records the watched walker's thought. It must be called between the snapshot and the step.
pub fn record_walker(game: &RushHour, orders: &[Order], out: &mut Output) {
    let Some(id) = out.watch else { return };
    let Some(index) = game.index_of(id) else { return };
    // Under a player's hand, it shows what it would have done.
    let order =
        if game.is_held(id) { None } else { orders.iter().find(|order| order.index == index) };
    out.thought = Some(walker::thought(game, index, order));
}
