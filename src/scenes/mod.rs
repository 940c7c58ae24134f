//! The registry of scenes.

mod agar;
mod board;
mod card;
mod crowd;
mod dogfight;
mod files;
mod flock;
mod forager;
mod heist;
mod launch;
pub mod lessons;
mod maze;
mod navmesh;
mod paths;
mod qgraph;
mod rooftops;
mod steering;
#[cfg(test)]
mod tests;
mod zombies;

pub use card::{Framing, Guide, Picture, Scene, Seating, Topic, View};
pub use files::{Content, SceneFile};
pub use launch::{Launch, shell_word};

use crate::sim::error::find;

/// One line a scene, in the order of the menu.
pub static ALL: &[&Scene] = &[
    &agar::SCENE,
    &dogfight::SCENE,
    &zombies::SCENE,
    &heist::SCENE,
    &steering::SCENE,
    &flock::SCENE,
    &crowd::SCENE,
    &maze::SCENE,
    &paths::SCENE,
    &navmesh::SCENE,
    &rooftops::SCENE,
    &qgraph::SCENE,
    &forager::SCENE,
];

pub fn by_name(name: &str) -> Result<&'static Scene, String> {
    find("scene", name, ALL.iter().map(|scene| scene.name)).map(|index| ALL[index])
}
