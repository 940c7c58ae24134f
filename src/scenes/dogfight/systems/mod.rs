//! The rules, a file for each part. `Dogfight::step` calls them in order.

pub mod bullets;
pub mod collisions;
pub mod damage;
pub mod deciding;
pub mod flight;
pub mod guns;
pub mod launching;
pub mod wings;
