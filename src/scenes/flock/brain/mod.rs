//! The minds: a boid's, and that of the hawk or the leader.

pub mod boid;
pub mod hero;
