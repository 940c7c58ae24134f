//! Taking in levels, brains and a person's own work, and letting them go again.

use super::Launch;
use super::scene_file::{Content, SceneFile, refuse_reserved};
use crate::common::error::{BadInput, find, quoted};
use crate::common::words::counted;
use crate::files::text::Source;
use crate::mind::brain::BrainFile;
use crate::scenes::{self, Creation};
use crate::sim::level::{AnyLevel, Level};
use std::path::Path;
use std::sync::Arc;

/// A map that a person has made, or weights that they have trained.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub name: String,
    /// The level file that holds it.
    pub text: Arc<str>,
    pub data: AnyLevel,
}

impl Work {
    /// Reads the text of a level file, of which only the map or the weights count.
    pub fn read(name: &str, text: &str) -> Result<Self, BadInput> {
        match SceneFile::parse(&Source::decode(name, text.as_bytes())?)?.playable()? {
            Content::Level(level) => {
                Ok(Self { name: name.to_owned(), text: level.text, data: level.data })
            }
            Content::Brain(_) => Err(BadInput::new(name, "this is a brain, and not a level")),
        }
    }
}

impl Launch {
    /// Chooses a shipped level by its name, or gives the cause of the refusal.
    pub fn choose_shipped_level(&mut self, name: &str) -> Result<(), String> {
        let mut levels = self.scene.levels();
        let index = find("level", name, levels.iter().map(|level| level.id.as_str()))?;
        self.level = levels.swap_remove(index);
        Ok(())
    }

    /// Chooses a shipped level by its name, or else a file by its path.
    pub fn choose_level(&mut self, choice: &str) -> Result<(), BadInput> {
        let Err(cause) = self.choose_shipped_level(choice) else { return Ok(()) };
        let looks_like_a_path = choice.contains(['.', '/', '\\']) || Path::new(choice).exists();
        if !looks_like_a_path {
            return Err(BadInput::new("--level", cause));
        }
        match SceneFile::parse(&Source::read(choice.as_ref())?)?.for_scene(self.scene)? {
            Content::Level(level) => self.level = level,
            Content::Brain(_) => return Err(BadInput::new(choice, "this is a brain; use --brain")),
        }
        Ok(())
    }

    /// Adds the brain in `source` as a competitor.
    pub fn add_brain(&mut self, source: &Source) -> Result<(), BadInput> {
        match SceneFile::parse(source)?.for_scene(self.scene)? {
            Content::Brain(brain) => self.add_guest(brain),
            Content::Level(level) if self.is_weights(&level) => {
                Err(BadInput::new(&source.name, "learned weights are part of a level; use --level"))
            }
            Content::Level(_) => {
                let cause = if self.scene.leaves.iter().any(|leaf| leaf.role.things().is_some()) {
                    "a brain needs `rules`"
                } else {
                    "a brain needs a `tree`, or else a `start` and `transitions`"
                };
                Err(BadInput::new(format!("{}:1", source.name), cause))
            }
        }
    }

    /// Adds a brain as one more competitor.
    pub fn add_guest(&mut self, brain: BrainFile) -> Result<(), BadInput> {
        self.seat(brain, self.brains.len())
    }

    /// Takes a file that has been dropped or saved, and says what that did. A bad one changes nothing.
    pub fn load(&mut self, content: Content) -> Result<String, BadInput> {
        match content {
            Content::Level(level) => self.load_level(level),
            Content::Brain(brain) => self.load_brain(brain),
        }
    }

    fn is_weights(&self, level: &Level) -> bool {
        self.scene.creation == Some(Creation::Weights) && !level.data.is_empty
    }

    fn load_level(&mut self, level: Level) -> Result<String, BadInput> {
        let name = level.id.clone();
        let mut loaded = self.untuned();
        let mut words = format!("Loaded {name}");
        // Weights are worth trying on any level, so they leave the level as it is.
        if self.is_weights(&level) && level.id != self.level.id {
            words =
                format!("Loaded the weights from {name}. The level is still {}", self.level.name);
            loaded.work = Some(Work { name: name.clone(), text: level.text, data: level.data });
        } else {
            if !level.data.is_empty {
                loaded.work = None;
            }
            loaded.level = level;
        }
        loaded.check().map_err(|cause| BadInput::new(name, cause))?;
        *self = loaded;
        Ok(words)
    }

    fn load_brain(&mut self, brain: BrainFile) -> Result<String, BadInput> {
        let replaced = self.guest_to_replace(&brain);
        let words = match replaced.map(|index| &self.brains[index].path) {
            Some(old) if *old != brain.path => format!("Loaded {} in place of {old}", brain.path),
            _ => format!("Loaded {}", brain.path),
        };
        self.seat(brain, replaced.unwrap_or(self.brains.len()))?;
        Ok(words)
    }

    /// A new brain replaces one from the same file, or else one with the same name, or else the
    /// last one if there is no room.
    fn guest_to_replace(&self, new: &BrainFile) -> Option<usize> {
        let is_full = self.brain_files().count() == self.scene.most_guests
            || self.guests().count() == self.scene.seats();
        self.last_guest(|old| old.path == new.path)
            .or_else(|| self.last_guest(|old| have_one_name(old, new)))
            .or_else(|| self.last_guest(|_| is_full))
    }

    fn last_guest(&self, is_wanted: impl Fn(&BrainFile) -> bool) -> Option<usize> {
        self.brains
            .iter()
            .rposition(|brain| !brain.shipped && !brain.is_outside() && is_wanted(brain))
    }

    /// Puts a guest at `index` in `brains`, in place of any that is there.
    pub(super) fn seat(&mut self, brain: BrainFile, index: usize) -> Result<(), BadInput> {
        refuse_reserved(self.scene, &brain)?;
        if brain.is_outside() && self.scene.door.is_none() {
            let open = scenes::with_doors();
            let cause = format!("`{}` takes no programs; these do: {open}", self.scene.name);
            return Err(BadInput::new(brain.path, cause));
        }
        let mut other_guests = 0;
        let mut other_files = 0;
        for (other_index, other) in self.brains.iter().enumerate() {
            // Nothing takes a program's place, since its seat was made for it.
            if other.shipped || (other_index == index && !other.is_outside()) {
                continue;
            }
            if have_one_name(other, &brain) || other_index == index {
                let name = quoted(brain.name);
                let cause = format!("the name {name} is already taken, at {}", other.name_place);
                return Err(BadInput::new(brain.name_place, cause));
            }
            other_guests += 1;
            other_files += usize::from(!other.is_outside());
        }
        if other_files == self.scene.most_guests && !brain.is_outside() {
            let most = counted(other_files, "brain");
            return Err(BadInput::new(brain.path, format!("a round takes at most {most}")));
        } else if other_guests == self.scene.seats() {
            let cause = format!("a round takes at most {other_guests} brains and programs");
            return Err(BadInput::new(brain.path, cause));
        }
        match self.brains.get_mut(index) {
            Some(old) => *old = Arc::new(brain),
            None => self.brains.push(Arc::new(brain)),
        }
        Ok(())
    }

    /// The files that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let level = self.level.is_on_disk.then_some(&*self.level.id);
        level
            .into_iter()
            .chain(self.guests().filter(|brain| brain.is_on_disk).map(|brain| &*brain.path))
    }

    /// The name of each thing that a person has brought to it: a level, their work, and then brains.
    pub fn loaded(&self) -> Vec<&str> {
        let level = (!self.level.shipped).then_some(&*self.level.name);
        let work = self.work.iter().map(|work| &*work.name);
        level.into_iter().chain(work).chain(self.guests().map(|brain| brain.name)).collect()
    }

    /// Removes the thing at this place in [`loaded`](Self::loaded).
    pub fn unload(&mut self, place: usize) {
        let level_count = if self.level.shipped { 0 } else { 1 };
        let first_guest = level_count + self.work.iter().count();
        if place < level_count {
            self.level = self.scene.levels().swap_remove(0);
        } else if place < first_guest {
            self.work = None;
        } else {
            let index = self.scene.brains.len() + place - first_guest;
            if index < self.brains.len() {
                self.brains.remove(index);
            }
        }
    }

    /// What in its files can never work.
    pub fn flaws(&self) -> impl Iterator<Item = &BadInput> {
        self.level.flaws.iter().chain(self.guests().flat_map(|brain| &brain.flaws))
    }
}

fn have_one_name(one: &BrainFile, other: &BrainFile) -> bool {
    one.name.to_lowercase() == other.name.to_lowercase()
}
