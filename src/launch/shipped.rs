//! The levels and brains that are built into the program.

use super::{Content, SceneFile};
use crate::mind::brain::BrainFile;
use crate::scenes::Scene;
use crate::sim::level::{self, Level};

impl Scene {
    /// A shipped brain for each kind that runs one, under that kind's name.
    pub fn shipped_brains(&self) -> Vec<BrainFile> {
        let folder = format!("{}/brains", self.name);
        let read = |&(kind, file)| {
            let source = level::shipped(&folder).find(|shipped| shipped.0 == file)?.1;
            let Content::Brain(mut brain) = SceneFile::parse(&source).ok()?.content else {
                return None;
            };
            (brain.name, brain.shipped) = (kind, true);
            Some(brain)
        };
        self.brains.iter().map(|brain| read(brain).expect("shipped brains are tested")).collect()
    }

    /// The shipped levels, with the default first.
    pub fn levels(&self) -> Vec<Level> {
        let parse = |(id, source)| match SceneFile::parse(&source).map(|file| file.content) {
            Ok(Content::Level(level)) => Level { id: String::from(id), shipped: true, ..level },
            _ => panic!("shipped levels are tested"),
        };
        let mut levels: Vec<Level> = level::shipped(self.name).map(parse).collect();
        levels.sort_by_key(|level| level.id != self.default_level);
        levels
    }
}
