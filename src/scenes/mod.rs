//! The registry of scenes.

mod agar;
mod card;
mod launch;
#[cfg(test)]
mod tests;

pub use card::{Framing, Scene, View};
pub use launch::Launch;

use crate::sim::error::{BadInput, find};
use crate::sim::level::Level;
use crate::sim::text::Source;

/// One line a scene, in the order of the menu.
pub static ALL: &[&Scene] = &[&agar::SCENE];

pub fn by_name(name: &str) -> Result<&'static Scene, String> {
    find("scene", name, ALL.iter().map(|scene| scene.name)).map(|index| ALL[index])
}

/// Reads a level of whichever scene it names.
pub fn parse_level(source: &Source) -> Result<Level, BadInput> {
    Level::parse(source, &ALL.iter().map(|scene| (scene.name, scene.params)).collect::<Vec<_>>())
}
