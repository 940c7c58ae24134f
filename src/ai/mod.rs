//! Classic game-AI techniques, with no window, file, clock or global state.
//!
//! | Module | Answers |
//! |---|---|
//! | [`steering`] | Which way should I push to get there, or to get away? |
//! | [`formation`] | Where is my place in the group? |
//! | [`jump`] | Which platforms can I reach from this one, and how? |
//! | [`animation`] | How much of each clip should I be playing? |
//! | [`flock`] | How do thousands move as one, with nobody in charge? |
//! | [`crowd`] | How do thousands get where they are going, and never collide? |
//! | [`graph`] | What is the cheapest way through any network of places, by A\*, Dijkstra or breadth first? |
//! | [`grid`] | What is the cheapest way across these tiles? |
//! | [`navmesh`] | What is the shortest way round these obstacles? |
//! | [`fsm`] | What am I doing, and what would make me stop? |
//! | [`tree`] | What is the most urgent thing that I can do now? |
//! | [`utility`] | How much do I want each of these, on one scale? |
//! | [`influence`] | Where around me is good, and where is dangerous? |
//! | [`blackboard`] | What is the rest of my team already seeing to? |
//! | [`sense`] | What can I see and hear, and where might they have gone? |
//! | [`rules`] | What follows from what I know? |
//! | [`plan`] | What is most worth doing, and by what steps? This is GOAP |
//! | [`adversarial`] | What is my best move, if the other side replies as well as it can? |
//! | [`learn`] | What has paid off before, when things looked like this? |
//! | [`neural`] | How can a list of numbers turn what I sense into what I do? |
//! | [`genetic`] | How can I find good numbers, when I can only tell how well they do? |
//! | [`geometry`] | Where should I aim, and what is in the way? |
//! | [`spatial`] | Who is near me? |
//!
//! A technique is watched through its `_observed` method, which tells a closure of each step.
//!
//! An argument that cannot be used gives an `Err`, usually an [`Invalid`], and never a panic. Pure
//! formulas, such as those of steering, pass a NaN on as arithmetic does.
//!
//! With the feature `bit-exact`, the same calls give the same bits on every platform. With `serde`,
//! definitions and running state can be saved and loaded. What is only worked out from those, such as
//! a flow field or the grid of a flock, is built again.

pub mod adversarial;
pub mod animation;
pub mod blackboard;
pub mod crowd;
pub mod flock;
pub mod formation;
pub mod fsm;
pub mod genetic;
pub mod geometry;
pub mod graph;
pub mod grid;
pub mod influence;
mod invalid;
pub mod jump;
mod lanes;
pub mod learn;
pub mod navmesh;
pub mod neural;
mod open_cell;
pub mod plan;
pub mod rules;
#[cfg(feature = "serde")]
pub(crate) mod saved_matrix;
pub mod sense;
pub mod spatial;
pub mod steering;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod utility;

pub use invalid::Invalid;

pub use glam;
pub use nalgebra;
pub use rand;
