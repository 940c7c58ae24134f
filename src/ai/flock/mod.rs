//! Flocking, after Craig Reynolds, "Flocks, Herds, and Schools" (1987), in a world that wraps.
//!
//! [`plain`] has boids as they are in that paper. Read that first.
//!
//! A [`Flock`] is a snapshot, laid out for finding neighbours quickly. Work out every boid's next
//! state from it, on as many threads as you like, and then [`replace`](Flock::replace) them all.
//!
//! ```
//! use mindcade::ai::flock::{Boid, Flock, Rules};
//! use mindcade::ai::glam::vec2;
//!
//! let rules = Rules::default();
//! let mut flock = Flock::new(vec2(200.0, 200.0), rules.radius);
//! let mut boids = vec![
//!     Boid::new(0, vec2(50.0, 50.0), vec2(60.0, 30.0)),
//!     Boid::new(1, vec2(50.0, 65.0), vec2(60.0, -30.0)),
//! ];
//! for _ in 0..180 {
//!     flock.replace(&boids);
//!     flock.fly(0, &mut boids, &rules, 1.0 / 60.0, |_, _, forces| forces.sum())?;
//! }
//! assert!(flock.polarisation() > 0.95);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

mod batch;
mod flight;
mod lanes;
mod layout;
mod neighbours;
pub mod plain;
mod rules;
mod scan;
#[cfg(test)]
mod tests;

pub use layout::Flock;
pub use neighbours::{Neighbour, Neighbourhood};
pub use rules::{Forces, Rules};

use glam::Vec2;

/// One member of a flock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Boid {
    /// Yours to choose. It stays with the boid, whose slot changes as it moves.
    pub id: u32,
    /// Where it is.
    pub position: Vec2,
    /// Units a second.
    pub velocity: Vec2,
}

impl Boid {
    /// A boid.
    pub fn new(id: u32, position: Vec2, velocity: Vec2) -> Self {
        Self { id, position, velocity }
    }
}
