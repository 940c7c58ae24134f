//! The parts of a tick, which `Expedition::step` calls in turn.

pub mod changes;
pub mod learning;
pub mod phases;
pub mod playing;
