//! The parts of the rules.

pub mod bouts;
pub mod deciding;
pub mod moving;
