//! The parts of the rules, which `Rooftops::step` calls in order.

pub mod flag;
pub mod running;
pub mod spawning;
pub mod tagging;
