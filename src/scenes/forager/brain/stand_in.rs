//! The bot that plays the seat of a player who is busy elsewhere.

use super::senses::bearing;
use super::{Senses, Thing};
use glam::Vec2;

/// The way to go, for a creature that heads along +x: to the nearest food in sight, or else to the
/// right, so that it circles and looks for some.
pub fn decide(senses: &Senses) -> Vec2 {
    match senses.nearest(Thing::Food) {
        Some(food) => bearing(food.sector),
        None => Vec2::Y,
    }
}
