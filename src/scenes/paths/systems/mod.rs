//! The rules of the game, in `course` and `walking`, and those of the lab.

pub mod course;
pub mod lab;
pub mod walking;
