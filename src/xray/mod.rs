//! The X-ray's panels that several scenes share. One that serves a single scene is in that scene.

pub mod forces;
pub mod notes;
pub mod rules;
pub mod states;
pub mod tree;
pub mod values;
mod workings;
