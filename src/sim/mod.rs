//! What every scene's rules share. Nothing here knows of the window, or of any one scene.
//!
//! A scene implements [`Game`]. A [`Round`] adds the clock, the generator and the winner to a game,
//! and is seen by the rest of the program as a [`Sim`].

mod agent;
mod clock;
pub mod cursor;
mod game;
pub mod hash;
pub mod input;
pub mod level;
pub mod metric;
pub mod model_player;
mod output;
pub mod outside;
pub mod rating;
pub mod report;
mod round;
pub mod script;
mod setup;
pub mod stats;
pub mod timeline;
pub mod tournament;
pub mod world;

pub use crate::common::time::{DT, TICKS_PER_SECOND, seconds, ticks};
pub use agent::{Agent, AgentId};
pub use clock::Clock;
pub use game::{Game, Revision, Scratch, Tick, Verdict};
pub use output::{Event, Happening, Output};
pub use round::{Round, Sim};
pub use setup::{Settings, Setup};

use glam::Vec2;

/// The generator for all simulations. Unlike rand's defaults, it is the same on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The shorter turn from one direction to another, in radians. It is 0 if either is zero.
pub fn angle(from: Vec2, to: Vec2) -> f32 {
    // Adding zero turns -0 into 0, which `atan2` would take for a half turn.
    libm::atan2f(from.perp_dot(to), from.dot(to) + 0.0)
}
