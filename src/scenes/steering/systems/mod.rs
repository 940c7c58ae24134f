//! The rules, a file for each part. `Steering::step` calls them in order.

pub mod casting;
pub mod deciding;
pub mod motion;
pub mod tag;
pub mod waves;
