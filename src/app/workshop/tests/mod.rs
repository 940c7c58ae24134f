//! The Workshop's parts. `app::tests::workshop` plays it from the devices inwards.

mod edits;
mod kits;
mod ranking;
mod storing;

use super::*;
use crate::scenes;

fn scenes_with_kits() -> impl Iterator<Item = &'static Scene> {
    scenes::ALL.iter().copied().filter(|scene| scene.kit.is_some())
}

/// `logic` is what follows the name in a brain file.
fn brain(scene: &Scene, name: &str, logic: &str) -> BrainFile {
    let text = format!("format = 1\nscene = '{}'\nname = '{name}'\n{logic}", scene.name);
    scene.brain_from(name, &text).unwrap()
}

fn arena() -> &'static Scene {
    scenes::by_name("agar").unwrap()
}

fn open(scene: &'static Scene, brain: BrainFile, shared: &mut Shared) -> Workshop {
    Workshop::new(Opening { scene, brain: Some(brain) }, 1, shared).unwrap()
}
