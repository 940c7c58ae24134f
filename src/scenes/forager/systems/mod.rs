//! The parts of the rules, which `game.rs` calls in order.

pub mod deciding;
pub mod encounters;
pub mod hunting;
pub mod life;
pub mod motion;
pub mod rewards;
pub mod sensing;
pub mod spawning;
pub mod teaching;
