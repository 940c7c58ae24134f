//! The minds that can play the survivor: our bot, a player, and one from outside.
//!
//! Each is handed its [`Senses`] and answers with an [`Action`]. None ever sees the world.

mod action;
pub(super) mod bag;
pub(super) mod bot;
pub(super) mod outside;
pub(super) mod player;
mod senses;
mod things;

pub use action::{Action, Hands, REACH, RUN_SPEED, SLOTS, WALK_SPEED};
pub use outside::Survivor;
pub use senses::Senses;
pub use things::{Breed, House, Item, ItemKind, Loot, Purge, Zombie};
