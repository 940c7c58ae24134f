//! The parts of the rules.

pub mod drawing;
pub mod driving;
pub mod races;
