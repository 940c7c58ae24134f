//! Laying out a bout, ending it, and ending the match.

use crate::scenes::cycles::board::{SIZE, Squares};
use crate::scenes::cycles::game::{LightCycles, Phase};
use crate::scenes::cycles::handlebars::Handlebars;
use crate::scenes::cycles::scores;
use crate::sim::{Happening, Random, Tick, ticks};
use glam::{IVec2, ivec2};
use rand::RngExt;

const REST_TICKS: u32 = ticks(1.8);
/// Riders start this far from the top or the bottom, with the whole board ahead of them.
const START_ROW: i32 = 2;

/// The board looks the same upside down, so with an even number of riders, no start is better.
fn start(place: i32, count: i32, squeeze: f32) -> (IVec2, IVec2) {
    let middle = (SIZE.x - 1) as f32 / 2.0;
    let across = (place as f32 + 0.5) / count as f32 - 0.5;
    let x = (middle + across * SIZE.x as f32 * squeeze).round() as i32;
    if place % 2 == 0 {
        (ivec2(x, START_ROW), IVec2::Y)
    } else {
        (ivec2(x, SIZE.y - 1 - START_ROW), IVec2::NEG_Y)
    }
}

pub fn begin(game: &mut LightCycles, rng: &mut Random) {
    game.phase = Phase::Riding;
    game.bout += 1;
    (game.moves, game.waited) = (0, 0);

    let count = game.riders.len() as u32;
    let squeeze = rng.random_range(0.7..1.0);
    for (id, rider) in (0..).zip(&mut game.riders) {
        let place = (id + game.rotation + game.bout) % count;
        let (square, heading) = start(place as i32, count as i32, squeeze);
        rider.trail = vec![square];
        rider.heading = heading;
        rider.has_crashed = false;
        rider.handlebars = Handlebars::default();
        rider.seed = rng.random();
        *rider.thinking = None;
    }

    // Someone who has yet to find the controls must not meet a block.
    let is_in_a_lane = |block: &IVec2| game.riders.iter().any(|rider| rider.head().x == block.x);
    let mut blocks = Vec::new();
    for _ in 0..game.params.blocks {
        let block = ivec2(rng.random_range(0..SIZE.x), rng.random_range(0..SIZE.y));
        let pair = [block, SIZE - 1 - block];
        if !pair.iter().any(is_in_a_lane) {
            blocks.extend(pair);
        }
    }
    game.blocks = Squares::of(blocks);
    let heads = Squares::of(game.riders.iter().map(|rider| rider.head()));
    game.free = Squares::ALL.without(game.blocks).without(heads);
}

pub fn end_if_decided(game: &mut LightCycles, tick: &mut Tick) {
    // A rider who has the board to itself rides until it crashes.
    let last_few = if game.riders.len() > 1 { 1 } else { 0 };
    if game.riding().count() > last_few {
        return;
    }
    let winner = game.riding().next().map(|(id, _)| id);
    game.phase = Phase::Resting { winner };
    if let Some(id) = winner {
        let rider = &mut game.riders[id as usize];
        rider.record.wins += 1;
        tick.out.emit(Happening::Collected, id, rider.head().as_vec2(), 1.0);
    }
}

pub fn go_on_after_rest(game: &mut LightCycles, tick: &mut Tick) {
    if game.phase == Phase::Riding || game.waited < REST_TICKS {
        return;
    }
    let wins = game.params.wins;
    let is_won =
        scores::standings(&game.riders).iter().any(|standing| standing.score >= wins as f32);
    if is_won || game.bout >= 2 * wins - 1 {
        game.phase = Phase::MatchOver;
        return;
    }
    begin(game, tick.rng);
    for (id, rider) in game.riding() {
        tick.out.emit(Happening::Spawned, id, rider.head().as_vec2(), 0.0);
    }
}
