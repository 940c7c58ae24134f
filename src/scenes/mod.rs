//! The scenes, each in a folder of its own, and the little that is needed to describe one.

mod agar;
/// The game that docs/add-a-scene.md builds. Only the tests play it.
#[cfg(test)]
pub mod coins;
mod crowd;
mod cycles;
mod dogfight;
mod flock;
mod forager;
mod heist;
mod maze;
mod navmesh;
mod paths;
mod qgraph;
mod racers;
mod rooftops;
mod steering;
pub mod zombies;

mod board;
mod card;
mod engine;
pub mod kit;
mod scoreboard;
#[cfg(test)]
pub mod tests;
mod view;

pub use card::{Creation, Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};
pub use scoreboard::{Readout, Scoreboard};
pub use view::{AnyView, Framing, View};

use crate::common::error::find;

/// In the order of the menu.
pub static ALL: &[&Scene] = &[
    &agar::SCENE,
    &dogfight::SCENE,
    &zombies::SCENE,
    &heist::SCENE,
    &cycles::SCENE,
    &steering::SCENE,
    &flock::SCENE,
    &crowd::SCENE,
    &maze::SCENE,
    &racers::SCENE,
    &paths::SCENE,
    &navmesh::SCENE,
    &rooftops::SCENE,
    &qgraph::SCENE,
    &forager::SCENE,
];

/// What the card says of winning, on a level that has no opponent.
const NO_RIVAL: &str = "Nobody wins here. Play for a high score, or only to watch.";

pub fn by_name(name: &str) -> Result<&'static Scene, String> {
    find("scene", name, ALL.iter().map(|scene| scene.name)).map(|index| ALL[index])
}

/// The names of the scenes that take programs, for a message.
pub fn with_doors() -> String {
    let open = ALL.iter().filter(|scene| scene.door.is_some());
    open.map(|scene| scene.name).collect::<Vec<_>>().join(", ")
}
