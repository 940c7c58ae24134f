//! Reading a level or a brain, for whichever scene it names.

use super::{Scene, by_name};
use crate::sim::brain::{self, BrainFile};
use crate::sim::document::{self, Table};
use crate::sim::error::{BadInput, quoted};
use crate::sim::level::{self, Level};
use crate::sim::text::Source;

pub enum Content {
    Level(Level),
    Brain(BrainFile),
}

pub struct SceneFile {
    pub scene: &'static Scene,
    /// Where the file names its scene.
    scene_place: String,
    pub content: Content,
}

impl SceneFile {
    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        let document = document::parse(source)?;
        let table = Table::new(source, &document, 0);
        table.check_header(&[&level::KEYS[..], &brain::KEYS].concat())?;
        let value = table.require("scene", "\"agar\"")?;
        let scene =
            by_name(table.text("scene", value)?).map_err(|cause| table.fail(value, cause))?;
        let content = if brain::KEYS.iter().any(|key| table.get(key).is_some()) {
            if scene.leaves.is_empty() {
                return Err(table.fail(
                    value,
                    format!("the bots of `{}` are not run by brain files", scene.name),
                ));
            }
            table.allow(&[&level::KEYS[..5], &brain::KEYS].concat())?;
            Content::Brain(BrainFile::read(&table, scene.leaves, scene.params)?)
        } else {
            let level = Level::read(&table, scene.name, scene.params, scene.modes)?;
            if let Some(cause) = (scene.refusal)(&level.params) {
                return Err(table.fail(table.get("params").unwrap_or(value), cause));
            }
            Content::Level(level)
        };
        Ok(Self { scene, scene_place: source.place(value.span().start), content })
    }

    /// What the file holds, if it is for `scene`.
    pub fn for_scene(self, scene: &Scene) -> Result<Content, BadInput> {
        if self.scene.name == scene.name {
            return Ok(self.content);
        }
        let cause = format!("this file is for `{}`, not `{}`", self.scene.name, scene.name);
        Err(BadInput::new(self.scene_place, cause))
    }

    /// Refuses a brain that could not enter a round, unless it is one that ships.
    pub fn check_name(&self) -> Result<(), BadInput> {
        let Content::Brain(brain) = &self.content else { return Ok(()) };
        let same = |own: &BrainFile| own.name == brain.name && own.logic == brain.logic;
        if self.scene.shipped_brains().iter().any(same) {
            Ok(())
        } else {
            refuse_reserved(self.scene, brain)
        }
    }
}

pub fn refuse_reserved(scene: &Scene, brain: &BrainFile) -> Result<(), BadInput> {
    if scene.kinds.iter().any(|kind| kind.eq_ignore_ascii_case(brain.name)) {
        let cause =
            format!("the name {} is taken by one of ours; choose another", quoted(brain.name));
        return Err(BadInput::new(&brain.name_place, cause));
    }
    Ok(())
}
