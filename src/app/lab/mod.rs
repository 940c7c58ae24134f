//! The tools for asking "what if?". They know no scene: only its timeline and its parameters.

pub mod ghost;
mod scale;
mod scroll;
mod scrubber;
mod strip;
mod tuner;

pub use scrubber::Scrubber;
pub use tuner::Tuner;
