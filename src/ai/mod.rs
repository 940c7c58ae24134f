//! Classic game-AI techniques, with no window, file, clock or global state.
//!
//! | Module | Answers |
//! |---|---|
//! | [`steering`] | Which way should I push to get there, or to get away? |
//! | [`flock`] | How do thousands move as one, with nobody in charge? |
//! | [`crowd`] | How do thousands get where they are going, and never collide? |
//! | [`grid`] | What is the cheapest way across these tiles? |
//! | [`navmesh`] | What is the shortest way round these obstacles? |
//! | [`fsm`] | What am I doing, and what would make me stop? |
//! | [`tree`] | What is the most urgent thing that I can do now? |
//! | [`influence`] | Where around me is good, and where is dangerous? |
//! | [`blackboard`] | What is the rest of my team already seeing to? |
//! | [`sense`] | What can I see and hear, and where might they have gone? |
//! | [`rules`] | What follows from what I know? |
//! | [`plan`] | What is most worth doing, and by what steps? |
//! | [`learn`] | What has paid off before, when things looked like this? |
//! | [`geometry`] | Where should I aim, and what is in the way? |
//! | [`spatial`] | Who is near me? |
//!
//! The same calls give the same bits on every platform.

pub mod blackboard;
pub mod crowd;
pub mod flock;
pub mod fsm;
pub mod geometry;
pub mod grid;
pub mod influence;
mod lanes;
pub mod learn;
pub mod navmesh;
pub mod plan;
pub mod rules;
pub mod sense;
pub mod spatial;
pub mod steering;
pub mod tree;

pub use glam;
pub use nalgebra;
pub use rand;
