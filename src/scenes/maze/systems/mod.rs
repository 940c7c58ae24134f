//! The parts of the rules, which `MazeChase::step` calls in order.

pub mod catching;
pub mod decisions;
pub mod motion;
pub mod pickups;
pub mod spawning;
