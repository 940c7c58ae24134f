//! The rules, a file for each part. `CellArena::step` calls them in order.

pub mod deciding;
pub mod eating;
pub mod motion;
pub mod retuning;
pub mod sensing;
pub mod spawning;
pub mod splitting;
pub mod survey;
pub mod viruses;
