//! Write your own mind for Last Survivor.
//!
//! Each tick, a [`Survivor`] is given its [`Senses`] and answers with an [`Action`]. That is all that
//! it knows and all that it can do, and our own bot has no more. Distances are in metres, with `x` to
//! the right and `y` down. A tick is 1/60 s.
//!
//! ```no_run
//! use mindcade::survivor::{Action, Senses, Survivor};
//!
//! struct Coward;
//!
//! impl Survivor for Coward {
//!     fn act(&mut self, senses: &Senses) -> Action {
//!         let mut action = Action::default();
//!         if let Some(zombie) = senses.zombies.first() {
//!             action.movement = senses.position - zombie.position;
//!         }
//!         action
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     mindcade::survivor::run(|| Coward)
//! }
//! ```

pub use crate::scenes::zombies::brain::{
    Action, Breed, Hands, House, Item, ItemKind, Loot, Purge, REACH, RUN_SPEED, SLOTS, Senses,
    Survivor, WALK_SPEED, Zombie,
};
pub use crate::scenes::zombies::town::Area;

/// Runs the `mindcade` command line with your survivor seated in `zombies`. `make` is called for each
/// round. With no command, it opens the window on that survivor.
#[cfg(not(target_arch = "wasm32"))]
pub fn run<S: Survivor + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> std::process::ExitCode {
    crate::cli::run(Some(crate::scenes::zombies::outside::entrant_from(make)))
}
