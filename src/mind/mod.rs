//! What minds share in every scene: their senses, their brain files, and the record of a decision.

pub mod brain;
pub mod checklist;
pub mod decisions;
pub mod notes;
pub mod senses;
pub mod thought;
pub mod trace;
