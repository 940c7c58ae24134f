//! The brains that the arcade keeps: people's own, and those that visitors have left at an event.

use crate::app::storage::{Storage, Stored};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::{document, writer};
use crate::scenes::Scene;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// For each scene. When it is full, nothing is thrown away, and a new brain is not kept.
pub const MOST_OWN: usize = 40;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"{ scene = "agar", name = "mine", text = "..." }"#)]
pub struct Kept {
    pub scene: String,
    pub name: String,
    /// A visitor's bot has the day on which it was left, and its rating on the ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u32>,
    /// Its brain file.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ShelfFile {
    /// The one that was changed last comes last.
    #[serde(default)]
    brains: Vec<Kept>,
}

/// A brain is known by all that it holds. So if another running copy has changed the same one, neither
/// is lost: both versions are kept.
#[derive(Clone)]
pub struct Change {
    pub old: Option<Kept>,
    pub new: Option<Kept>,
    /// How many visitors' bots its scene may have, if it is one of those.
    pub most_visitors: usize,
}

#[derive(Default)]
pub struct Shelf {
    /// All that is known, and the changes in that which are not yet stored.
    known: ShelfFile,
    unsaved: Vec<Change>,
}

impl ShelfFile {
    fn apply(&mut self, change: &Change) {
        self.brains
            .retain(|kept| Some(kept) != change.old.as_ref() && Some(kept) != change.new.as_ref());
        let Some(new) = &change.new else { return };
        self.brains.push(new.clone());
        let is_rival =
            |kept: &Kept| new.day.is_some() && kept.day.is_some() && kept.scene == new.scene;
        while self.brains.iter().filter(|kept| is_rival(kept)).count() > change.most_visitors {
            // Earlier days go first, and then the lowest ratings.
            let rivals = (0..self.brains.len()).filter(|&index| is_rival(&self.brains[index]));
            let least =
                rivals.min_by_key(|&index| (&self.brains[index].day, self.brains[index].rating));
            self.brains.remove(least.expect("there are too many"));
        }
    }
}

impl Shelf {
    /// Takes up what other running copies have stored.
    pub fn refresh(&mut self, storage: &mut Storage) {
        self.known = storage.load();
        for change in &self.unsaved {
            self.known.apply(change);
        }
    }

    /// Returns whether it is now safely stored.
    pub fn change(&mut self, change: Change, storage: &mut Storage) -> bool {
        self.known.apply(&change);
        // While the disk is full, a run of edits to one brain waits as a single change.
        match self.unsaved.last_mut() {
            Some(last) if last.new.is_some() && last.new == change.old => last.new = change.new,
            _ => self.unsaved.push(change),
        }
        let stored = storage.update(|file: &mut ShelfFile| {
            for change in &self.unsaved {
                file.apply(change);
            }
        });
        let Some(file) = stored else { return false };
        self.known = file;
        self.unsaved.clear();
        true
    }

    fn of<'a>(&'a self, scene: &Scene) -> impl DoubleEndedIterator<Item = &'a Kept> + use<'a> {
        let name = scene.name;
        self.known.brains.iter().filter(move |kept| kept.scene == name)
    }

    /// The latest first.
    pub fn own(&self, scene: &Scene) -> Vec<&Kept> {
        self.of(scene).rev().filter(|kept| kept.day.is_none()).collect()
    }

    /// The latest day's first, and within a day the best.
    pub fn visitors(&self, scene: &Scene) -> Vec<&Kept> {
        let mut visitors: Vec<_> = self.of(scene).filter(|kept| kept.day.is_some()).collect();
        visitors.sort_by_key(|kept| Reverse((&kept.day, kept.rating)));
        visitors
    }
}

impl Stored for ShelfFile {
    const NAME: &'static str = "brains.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        document::read(source)
    }

    fn text(&self) -> String {
        writer::write(self)
    }
}
