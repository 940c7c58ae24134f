//! The registry of scenes.

// One line a scene, in the order of the menu. `build.rs` lists in `ALL` each private module that is a folder.
mod agar;
mod dogfight;
mod zombies;
mod heist;
mod steering;
mod flock;
mod crowd;
mod maze;
mod paths;
mod navmesh;
mod rooftops;
mod qgraph;
mod forager;

mod board;
mod card;
mod files;
pub mod launch;
pub mod lessons;
#[cfg(test)]
mod kindness;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trials;
#[cfg(test)]
mod worth;
#[cfg(test)]
pub mod truthfulness;

pub use card::{Framing, Guide, Picture, Scene, Seating, SecondButton, Topic, Touch, View};
pub use files::{Content, SceneFile};
#[cfg(not(target_arch = "wasm32"))]
pub use launch::Setting;
pub use launch::{Launch, Work, shell_word};

use crate::sim::error::find;

/// What the card says of winning, on a level that has no opponent.
const NO_RIVAL: &str = "Nobody wins here. Play for a high score, or only to watch.";

pub static ALL: &[&Scene] = include!(concat!(env!("OUT_DIR"), "/scenes.rs"));

pub fn by_name(name: &str) -> Result<&'static Scene, String> {
    find("scene", name, ALL.iter().map(|scene| scene.name)).map(|index| ALL[index])
}
