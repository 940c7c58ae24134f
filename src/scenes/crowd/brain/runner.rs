//! The bot that races: it heads straight for its flag, and barges when it is held up.

use super::Wayfinder;
use crate::scenes::crowd::people::{Runner, Traveller};
use crate::sim::input::{Intent, Stick};

/// It is held up if it nears its flag at less than this share of its pace.
const HELD_UP_SHARE: f32 = 0.5;

pub fn decide(runner: &Runner, body: &Traveller, wayfinder: &Wayfinder) -> Intent {
    let direction = wayfinder.preferred_velocity(body) / body.pace;
    let is_held_up = body.walker.velocity.dot(direction) < HELD_UP_SHARE * body.pace;
    // Once it has begun to barge, it goes on until it is out of breath.
    let barges = runner.is_barging || is_held_up;
    Intent { movement: Stick::new(direction), a: barges, ..Intent::default() }
}
