//! The parts of the rules, which `Navmesh::step` calls in order.

pub mod beacons;
pub mod combat;
pub mod command;
pub mod movement;
pub mod patrols;
pub mod spawning;
pub mod tools;
