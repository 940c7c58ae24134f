//! The minds. Each is handed its `Senses`, and knows nothing else of the field.

pub mod inputs;
mod learner;
pub mod senses;
pub mod stand_in;
mod turn;

pub use learner::{Learner, Reward, blank_policy};
pub use senses::{Senses, Thing};
pub use turn::Turn;
