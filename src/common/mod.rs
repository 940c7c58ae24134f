//! The small vocabulary that every other folder of the arcade uses.

pub mod error;
pub mod identity;
pub mod params;
pub mod time;
pub mod typed_params;
pub mod words;
