//! The parts of a tick, which `RushHour::step` calls in turn.

pub mod controls;
pub mod entering;
pub mod leaving;
pub mod racing;
pub mod routing;
pub mod station;
pub mod walking;
