//! The brain that is being built, and the versions of it that undo and redo lead to.

use crate::mind::brain::BrainFile;
use crate::mind::brain::blueprint::{Blueprint, Edit, Part};
use crate::scenes::Scene;
use crate::scenes::kit::Kit;
use std::collections::VecDeque;

/// In place of a file's name.
const ORIGIN: &str = "the Workshop";
/// The Workshop takes a brain whose file is at most this long.
pub const MOST_BYTES: usize = crate::launch::packing::MOST_BYTES;
const MOST_UNDOS: usize = 200;

#[derive(Clone)]
struct Version {
    blueprint: Blueprint,
    brain: BrainFile,
}

pub struct Bench {
    pub scene: &'static Scene,
    pub kit: &'static Kit,
    now: Version,
    undos: VecDeque<Version>,
    redos: Vec<Version>,
    /// While it is, more edits are undone together with the last. Dragging a slider is one step.
    is_step_open: bool,
}

/// Writes the file and reads it back, so that a version is always exactly what its file says.
fn build(scene: &Scene, blueprint: &Blueprint) -> Result<Version, String> {
    let text = blueprint.text(scene.name);
    if text.len() > MOST_BYTES {
        return Err(format!("the Workshop takes a brain of at most {MOST_BYTES} bytes"));
    }
    let brain = scene.brain_from(ORIGIN, &text).map_err(|error| error.cause().to_owned())?;
    Ok(Version { blueprint: blueprint_of(scene, &brain)?, brain })
}

pub fn blueprint_of(scene: &Scene, brain: &BrainFile) -> Result<Blueprint, String> {
    Blueprint::of(brain, scene.leaves, scene.params())
        .ok_or("the Workshop edits trees and state machines only".into())
}

/// The same brain under another name.
pub fn renamed(scene: &Scene, brain: &BrainFile, name: &str) -> Result<BrainFile, String> {
    let blueprint = Blueprint { name: name.into(), ..blueprint_of(scene, brain)? };
    // A round tells its guests apart by their files too.
    Ok(BrainFile { path: name.into(), ..build(scene, &blueprint)?.brain })
}

impl Bench {
    pub fn new(scene: &'static Scene, blueprint: &Blueprint) -> Result<Self, String> {
        let kit = scene.kit.ok_or(format!("the Workshop builds no bots for `{}`", scene.name))?;
        Ok(Self {
            scene,
            kit,
            now: build(scene, blueprint)?,
            undos: VecDeque::new(),
            redos: Vec::new(),
            is_step_open: false,
        })
    }

    pub fn brain(&self) -> &BrainFile {
        &self.now.brain
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.now.blueprint
    }

    pub fn is_changed(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Whether an edit would give a brain that can run.
    pub fn allows(&self, edit: &Edit) -> bool {
        self.attempt(edit.clone()).is_ok()
    }

    fn attempt(&self, edit: Edit) -> Result<(Version, Part), String> {
        let mut blueprint = self.now.blueprint.clone();
        let part = blueprint.apply(edit).ok_or("that cannot be done there")?;
        Ok((build(self.scene, &blueprint)?, part))
    }

    /// Makes an edit, or else changes nothing and says why.
    pub fn apply(&mut self, edit: Edit) -> Result<Part, String> {
        let (version, part) = self.attempt(edit)?;
        if version.blueprint == self.now.blueprint {
            return Ok(part);
        }
        let before = std::mem::replace(&mut self.now, version);
        if !std::mem::replace(&mut self.is_step_open, true) {
            self.undos.push_back(before);
        }
        if self.undos.len() > MOST_UNDOS {
            self.undos.pop_front();
        }
        self.redos.clear();
        Ok(part)
    }

    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(version) = self.undos.pop_back() {
            self.redos.push(std::mem::replace(&mut self.now, version));
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(version) = self.redos.pop() {
            self.undos.push_back(std::mem::replace(&mut self.now, version));
        }
    }
}
