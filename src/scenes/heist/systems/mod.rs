//! The parts of the rules. `Heist::play` calls them in order.

pub mod actions;
pub mod controls;
pub mod decisions;
pub mod endings;
pub mod fixtures;
pub mod hunts;
mod motion;
pub mod perception;
pub mod spawning;
pub mod zones;
