//! The maps and weights that people have made, which the arcade keeps without being asked.

use super::storage::{Storage, Stored};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::{document, writer};
use crate::launch::Work;
use crate::scenes::Scene;
use serde::{Deserialize, Serialize};

/// For each scene. When there are more, the one that was changed longest ago goes.
pub const MOST_DRAFTS: usize = 12;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"{ scene = "...", number = 1, text = "..." }"#)]
struct Draft {
    scene: String,
    /// No other draft of its scene has had this number.
    number: u32,
    /// The text of a level file.
    text: String,
}

#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Drafts {
    /// The one that was changed last comes last.
    #[serde(default)]
    drafts: Vec<Draft>,
}

impl Drafts {
    /// Stores a draft, over the one with its `number` if it has one. Returns its number, if it was stored.
    pub fn keep(
        storage: &mut Storage,
        scene: &Scene,
        number: Option<u32>,
        text: &str,
    ) -> Option<u32> {
        let stored = storage.update(|stored: &mut Self| stored.add(scene, number, text))?;
        Some(stored.drafts.last()?.number)
    }

    fn add(&mut self, scene: &Scene, number: Option<u32>, text: &str) {
        let highest = self.for_scene(scene).map(|draft| draft.number).max().unwrap_or(0);
        let number = number.unwrap_or(highest.saturating_add(1));
        self.drafts.retain(|draft| draft.scene != scene.name || draft.number != number);
        if self.for_scene(scene).count() >= MOST_DRAFTS
            && let Some(oldest) = self.drafts.iter().position(|draft| draft.scene == scene.name)
        {
            self.drafts.remove(oldest);
        }
        self.drafts.push(Draft { scene: scene.name.into(), number, text: text.into() });
    }

    fn for_scene(&self, scene: &Scene) -> impl DoubleEndedIterator<Item = &Draft> {
        self.drafts.iter().filter(|draft| draft.scene == scene.name)
    }

    /// A scene's drafts, the latest first.
    pub fn of(storage: &mut Storage, scene: &Scene) -> Vec<Work> {
        let stored: Self = storage.load();
        let mut works = Vec::new();
        for draft in stored.for_scene(scene).rev() {
            match Work::read(&name(draft.number), &draft.text) {
                Ok(work) => works.push(work),
                Err(damage) => storage.troubles.push(damage),
            }
        }
        works
    }
}

pub fn name(number: u32) -> String {
    format!("Draft {number}")
}

impl Stored for Drafts {
    const NAME: &'static str = "drafts.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        document::read(source)
    }

    fn text(&self) -> String {
        writer::write(self)
    }
}
