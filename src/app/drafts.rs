//! The maps and weights that people have made, which the arcade keeps without being asked.

use super::storage::{Storage, Stored};
use crate::common::error::BadInput;
use crate::files::document;
use crate::files::document::Table;
use crate::files::text::Source;
use crate::launch::Work;
use crate::scenes::Scene;
use toml_writer::ToTomlValue;

/// For each scene. When there are more, the one that was changed longest ago goes.
pub const MOST_DRAFTS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
struct Draft {
    scene: String,
    /// No other of its scene has had this.
    number: u32,
    /// As a level file.
    text: String,
}

/// The one that was changed last comes last.
#[derive(Debug, Default, PartialEq)]
pub struct Drafts(Vec<Draft>);

impl Drafts {
    /// Stores a draft, over the one with its `number` if it has one. Returns its number, if it was stored.
    pub fn keep(
        storage: &mut Storage,
        scene: &Scene,
        number: Option<u32>,
        text: &str,
    ) -> Option<u32> {
        let stored = storage.update(|Self(all): &mut Self| {
            let is_its_scenes = |draft: &Draft| draft.scene == scene.name;
            let highest = all.iter().filter(|it| is_its_scenes(it)).map(|it| it.number).max();
            let number = number.unwrap_or(highest.map_or(1, |it| it.saturating_add(1)));
            all.retain(|draft| !is_its_scenes(draft) || draft.number != number);
            if all.iter().filter(|it| is_its_scenes(it)).count() >= MOST_DRAFTS
                && let Some(oldest) = all.iter().position(is_its_scenes)
            {
                all.remove(oldest);
            }
            all.push(Draft { scene: scene.name.into(), number, text: text.into() });
        });
        Some(stored?.0.last()?.number)
    }

    /// A scene's, the latest first.
    pub fn of(storage: &mut Storage, scene: &Scene) -> Vec<Work> {
        let Self(all) = storage.load();
        let own = all.iter().rev().filter(|draft| draft.scene == scene.name);
        let read = |draft: &Draft| Work::read(&name(draft.number), &draft.text);
        let mut works = Vec::new();
        for draft in own {
            match read(draft) {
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
        let document = document::parse(source)?;
        let file = Table::new(source, &document, 0);
        file.check_header(&["format", "drafts"])?;
        let mut all = Vec::new();
        for row in file.tables("drafts", &["scene", "number", "text"], 0..=usize::MAX)? {
            let text = |key| row.text(key, row.require(key, "\"...\"")?).map(String::from);
            let value = row.require("number", "1")?;
            let number = row.as_typed(value).parse();
            let number = number.map_err(|_| row.fail(value, "`number` must be a whole number"))?;
            all.push(Draft { scene: text("scene")?, number, text: text("text")? });
        }
        Ok(Self(all))
    }

    fn text(&self) -> String {
        let mut file = String::from("format = 1\n");
        for Draft { scene, number, text } in &self.0 {
            let [scene, text] = [scene, text].map(|words| words.to_toml_value());
            file += &format!("\n[[drafts]]\nscene = {scene}\nnumber = {number}\ntext = {text}\n");
        }
        file
    }
}
