//! How everyone decides.
//!
//! A traveller does so in two steps. [`wayfinding`] reads its stream's flow field, which gives the
//! velocity that it would take in an empty hall. Then [`avoidance`] asks ORCA for the nearest
//! velocity to that which is safe.

pub mod avoidance;
pub mod flow;
pub mod master;
pub mod runner;
pub mod wayfinding;

pub use avoidance::Order;
pub use flow::FlowFields;
pub use master::MasterBrain;
pub use wayfinding::Wayfinder;
