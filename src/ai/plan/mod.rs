//! Goal-oriented action planning (GOAP), and the choices round it: which goal, and what to do with none.
//!
//! | Item | Answers |
//! |---|---|
//! | [`most_useful`] | Which goal is worth most now? |
//! | [`find`] | What is the cheapest run of actions that reaches it? |
//! | [`roll`] | Of the things that I could do here, which shall I? |
//! | [`Zone`] | What does this place ask of those who come to it? |
//!
//! A state of the world is the set of facts that are true in it. That can be the bits of a `u32`, as
//! here, or a `BTreeSet` of any number of facts of your own type, as in `examples/goap.rs`.
//!
//! The planner follows Jeff Orkin, "Three States and a Plan: The A.I. of F.E.A.R." (2006).
//!
//! ```
//! use mindcade::ai::plan::{Action, Conditions, find};
//!
//! let [has_key, is_open] = [0, 1].map(|atom| Conditions::ANY.with(atom, true));
//! let fetch = Action::new(Conditions::ANY, has_key, 3);
//! let unlock = Action::new(has_key, is_open, 1);
//! let force = Action::new(Conditions::ANY, is_open, 9);
//! assert_eq!(find(0, is_open, &[fetch, unlock, force], 1000)?.steps, [0, 1]);
//! # Ok::<(), mindcade::ai::plan::NoPlan>(())
//! ```

mod choice;
mod facts;
mod planner;
#[cfg(test)]
mod tests;
mod zone;

pub use choice::{most_useful, roll};
pub use facts::{Conditions, State};
pub use planner::{Action, NoPlan, Plan, find, find_observed};
pub use zone::Zone;
