//! The levels and brains that are built into the program.

use super::{Content, SceneFile};
use crate::common::params::ParamValues;
use crate::files::text::Source;
use crate::mind::brain::BrainFile;
use crate::scenes::Scene;
use crate::sim::level::{self, AnyLevel, Level};

impl Scene {
    /// A shipped brain for each kind that runs one, under that kind's name.
    pub fn shipped_brains(&self) -> Vec<BrainFile> {
        let folder = format!("{}/brains", self.name);
        let mut brains = Vec::new();
        for &(kind, file_name) in self.brains {
            let found = level::shipped(&folder).find(|&(id, _)| id == file_name);
            let (_, source) = found.expect("a card names only brains that ship");
            let Content::Brain(mut brain) = read_shipped(&source) else {
                panic!("{} is not a brain", source.name);
            };
            brain.name = kind;
            brain.shipped = true;
            brains.push(brain);
        }
        brains
    }

    /// The shipped levels, with the default first.
    pub fn levels(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        for (id, source) in level::shipped(self.name) {
            let Content::Level(level) = read_shipped(&source) else {
                panic!("{} is not a level", source.name);
            };
            levels.push(Level { id: id.to_owned(), shipped: true, ..level });
        }
        if levels.is_empty() {
            levels.push(self.plain_level());
        }
        levels.sort_by_key(|level| level.id != self.default_level);
        levels
    }

    /// The one level of a scene that ships no level files. It has every parameter at its default.
    fn plain_level(&self) -> Level {
        Level {
            id: self.default_level.to_owned(),
            shipped: true,
            scene: self.name,
            name: self.title.to_owned(),
            about: String::new(),
            mode: 0,
            params: ParamValues::defaults(self.params()),
            data: AnyLevel::new(()),
            flaws: Vec::new(),
        }
    }
}

/// Tests read every shipped file, so a player never meets this panic.
fn read_shipped(source: &Source) -> Content {
    SceneFile::parse(source).unwrap_or_else(|error| panic!("{error}")).content
}
