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

mod senses;

pub(crate) use senses::next_point;
pub use senses::{Area, Breed, House, Item, ItemKind, Loot, Purge, Senses, Zombie};

use glam::Vec2;

/// How many items a survivor can carry.
pub const SLOTS: usize = 5;
/// How near an item must be to be grabbed.
pub const REACH: f32 = 1.5;
/// In metres a second.
pub const WALK_SPEED: f32 = 4.5;
/// In metres a second, while stamina lasts.
pub const RUN_SPEED: f32 = 8.0;

/// A mind for the survivor.
pub trait Survivor {
    /// Decides one tick. After a person has rewound the round, `senses.tick` may go back.
    fn act(&mut self, senses: &Senses) -> Action;
}

/// What a survivor does in one tick. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Action {
    /// The way to go. A length of 1 or more is full speed.
    pub movement: Vec2,
    /// The way to turn towards, at up to 6 radians a second. Zero keeps the present facing.
    pub facing: Vec2,
    /// Whether to run, which spends stamina.
    pub run: bool,
    /// It happens first, so a gun fires along the facing that the senses gave.
    pub hands: Option<Hands>,
}

/// One thing done with an item. If it cannot be done, it is refused and counted as illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hands {
    /// Takes the item with this id into the first free slot. It must be in sight and within [`REACH`].
    Grab(u32),
    /// Fires the gun, or uses up the medkit or the food, in this slot.
    Use(usize),
    /// Leaves what is in this slot on the ground. Garbage is destroyed.
    Drop(usize),
}

/// Runs the `mindcade` command line with your survivor seated in `zombies`. `make` is called for each
/// round. With no command, it opens the window on that survivor.
#[cfg(not(target_arch = "wasm32"))]
pub fn run<S: Survivor + 'static>(
    make: impl Fn() -> S + Send + Sync + 'static,
) -> std::process::ExitCode {
    crate::cli::run(Some(crate::mind::entrant::Entrant::new(move || {
        let mut survivor = make();
        Box::new(move |senses| Ok(survivor.act(senses)))
    })))
}
