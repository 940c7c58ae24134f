//! The parts of the rules, which `Flocking::step` calls in order.

pub mod flight;
pub mod piloting;
pub mod population;
pub mod scoring;
