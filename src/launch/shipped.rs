//! The levels and brains that are built into the program.

use super::{Content, SceneFile};
use crate::common::params::ParamValues;
use crate::files::document::FORMAT;
use crate::files::text::Source;
use crate::files::writer::string;
use crate::mind::brain::BrainFile;
use crate::scenes::Scene;
use crate::sim::level::{self, AnyLevel, Level};

impl Scene {
    /// A shipped brain for each kind that runs one, under that kind's name.
    pub fn shipped_brains(&self) -> Vec<BrainFile> {
        let mut brains = Vec::new();
        for &(kind, file_name) in self.brains {
            brains.push(BrainFile { name: kind, shipped: true, ..self.example(file_name) });
        }
        brains
    }

    /// The brain in `levels/SCENE/brains/FILE_NAME.toml`.
    pub fn example(&self, file_name: &str) -> BrainFile {
        let found =
            level::shipped(&format!("{}/brains", self.name)).find(|&(id, _)| id == file_name);
        let (_, source) = found.expect("a scene names only brains that ship");
        let Content::Brain(brain) = read_shipped(&source) else {
            panic!("{} is not a brain", source.name)
        };
        BrainFile { is_on_disk: false, ..brain }
    }

    /// The shipped levels, with the default first.
    pub fn levels(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        for (id, source) in level::shipped(self.name) {
            let Content::Level(level) = read_shipped(&source) else {
                panic!("{} is not a level", source.name);
            };
            levels.push(Level { id: id.to_owned(), shipped: true, is_on_disk: false, ..level });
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
            text: format!(
                "format = {FORMAT}\nscene = \"{}\"\nname = {}\n",
                self.name,
                string(self.title)
            )
            .into(),
            shipped: true,
            is_on_disk: false,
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
