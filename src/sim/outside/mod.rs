//! Minds from outside the round: programs, someone's own Rust, and Python's environments.
//!
//! A round can be cloned and rewound, and a program cannot. So a program is treated as a player is.
//! Between two ticks, [`Programs`] tells each what it senses, and gathers the answers into
//! [`Replies`]. Those go into the tick as part of its `Input`, and so are recorded and replayed like
//! any press of a button.
//!
//! A scene takes programs by implementing [`Host`], and by steering their bots by `Input::act_of`.

mod act;
mod host;
#[cfg(not(target_arch = "wasm32"))]
pub mod json;
mod programs;
mod replies;
mod roll;

pub use act::{Act, Control, ControlKind, GAMEPAD, Value};
pub use host::{Actions, Door, Feature, Format, Host, Observation, Progress};
pub use programs::{Entrant, Entrants, Outsider, Programs, Wait};
pub use replies::{Answer, Fault, Forfeit, Replies};
pub use roll::{Forfeited, Roll};
