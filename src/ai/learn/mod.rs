//! Learning from reward, from a blank start.
//!
//! [`QTable`] keeps a value for each action in each state, so it suits a world with few states.
//! [`ActorCritic`] keeps a weight for each action and each thing sensed, so it carries what it has
//! learned over to situations that it has never met.
//!
//! ```
//! use mindcade::ai::learn::{QTable, Update};
//!
//! // A corridor of three rooms. Action 0 goes on, and leaving the last room pays 100.
//! let mut table = QTable::new(3, 1);
//! for _episode in 0..3 {
//!     for room in 0..3 {
//!         let (reward, next) = if room == 2 { (100.0, 0.0) } else { (0.0, table.get(room + 1, 0)?) };
//!         table.learn(room, 0, Update { reward, next, discount: 0.5, rate: 1.0 })?;
//!     }
//! }
//! assert_eq!([0, 1, 2].map(|room| table.get(room, 0)), [Ok(25.0), Ok(50.0), Ok(100.0)]);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```
//!
//! See Sutton and Barto, *Reinforcement Learning: An Introduction* (2018), chapters 6 and 13.

mod actor_critic;
mod table;
#[cfg(test)]
mod tests;

pub use actor_critic::{ActorCritic, Tuning};
pub use table::{QTable, Update, pick};
