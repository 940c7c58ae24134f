//! x
pub mod ai;
