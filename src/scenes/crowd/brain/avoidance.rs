//! Turning the velocity that each walker would like into one that hits nothing, by ORCA.

use super::Wayfinder;
use crate::ai::crowd::{Choice, Limit, Rules};
use crate::scenes::crowd::game::RushHour;
use crate::sim::DT;
use glam::Vec2;

/// What a runner or a player asks for, in place of what the flow field says.
#[derive(Clone, Copy)]
pub struct Order {
    /// The walker's place among the travellers.
    pub index: usize,
    pub preferred_velocity: Vec2,
    /// Whether it leaves all the dodging to others.
    pub barges: bool,
}

/// One walker's choice. `observer` is told of each half-plane that it was made from.
pub fn choose(
    game: &RushHour,
    index: usize,
    order: Option<&Order>,
    observer: impl FnMut(Limit),
) -> Choice {
    let preferred_velocity = match order {
        Some(order) => order.preferred_velocity,
        None => Wayfinder::of(game).preferred_velocity(&game.travellers[index]),
    };
    let barges = order.is_some_and(|order| order.barges);
    let rules = Rules { gives_way: !barges, ..game.tuning.orca };
    let walls = &*game.barriers.walls;
    let choice =
        game.snapshot.choose_observed(index, preferred_velocity, walls, &rules, DT, observer);
    choice.expect("every traveller is in the snapshot")
}

/// Makes everyone's choice, and puts it at that walker's slot in the snapshot.
///
/// Slots run cell by cell, so taking them in turn keeps a walker's neighbours in the cache.
pub fn choose_for_all(game: &RushHour, orders: &[Order], choices: &mut Vec<Choice>) {
    let snapshot = &*game.snapshot;
    let walls = &*game.barriers.walls;
    let rules = &game.tuning.orca;
    let wayfinder = Wayfinder::of(game);

    choices.resize(game.travellers.len(), Choice::default());
    for (traveller, &slot) in game.travellers.iter().zip(&snapshot.slots) {
        choices[slot as usize].preferred_velocity = wayfinder.preferred_velocity(traveller);
    }
    for_each_slot(choices, |(slot, choice)| {
        *choice = snapshot.choose_in_slot(slot, choice.preferred_velocity, walls, rules, DT, None);
    });
    for order in orders {
        let slot = snapshot.slots[order.index];
        choices[slot as usize] = choose(game, order.index, Some(order), |_| {});
    }
}

/// Each choice depends only on the snapshot, so any number of threads give the same bits.
#[cfg(not(target_arch = "wasm32"))]
fn for_each_slot(choices: &mut [Choice], work: impl Fn((usize, &mut Choice)) + Send + Sync) {
    use rayon::prelude::*;
    /// Fewer than this are not worth sharing between threads.
    const FEWEST_SHARED: usize = 4096;
    const SMALLEST_BATCH: usize = 512;

    if choices.len() >= FEWEST_SHARED {
        choices.par_iter_mut().enumerate().with_min_len(SMALLEST_BATCH).for_each(work);
    } else {
        choices.iter_mut().enumerate().for_each(work);
    }
}

/// In a browser there is only one thread.
#[cfg(target_arch = "wasm32")]
fn for_each_slot(choices: &mut [Choice], work: impl Fn((usize, &mut Choice))) {
    choices.iter_mut().enumerate().for_each(work);
}
