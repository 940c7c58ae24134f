//! `mindcade check`.

use super::{Failure, warn};
use crate::app::Kiosk;
use crate::common::error::BadInput;
use crate::common::words::counted;
use crate::files::document::Document;
use crate::files::movingai;
use crate::files::text::Source;
use crate::gfx::Font;
use crate::launch::{Content, Replay, SceneFile};
use crate::platform::pads;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use toml::de::DeValue;

/// Reports on every file, and not only up to the first bad one.
pub fn run(files: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut errors = Vec::new();
    let mut written = Ok(());
    for file in files {
        let source = Source::read(file);
        source.iter().flat_map(undrawable_characters).for_each(warn);
        match source.and_then(|source| describe(&source)) {
            Ok(Verdict::Ok(content)) => {
                written = writeln!(out, "{}: ok, {content}", file.display())
            }
            Ok(Verdict::Flawed(flaws)) => errors.extend(flaws),
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() { Ok(written?) } else { Err(Failure::BadInput(errors)) }
}

/// What `check` makes of a file that can be read.
enum Verdict {
    /// With a few words on what it holds.
    Ok(String),
    /// Parts of it can never work.
    Flawed(Vec<BadInput>),
}

fn describe(source: &Source) -> Result<Verdict, BadInput> {
    if source.name.to_lowercase().ends_with(pads::LAYOUTS_FILE) {
        let mistakes = pads::mistakes(source);
        return Ok(if mistakes.is_empty() {
            Verdict::Ok("layouts for pads".into())
        } else {
            Verdict::Flawed(mistakes)
        });
    }
    if movingai::is_scenario(source) {
        let count = movingai::read_queries(source, None)?.len();
        return Ok(Verdict::Ok(format!(
            "{count} {}",
            if count == 1 { "query" } else { "queries" }
        )));
    }
    if Replay::is_in(source) {
        let replay = Replay::parse(source)?;
        replay.warning().into_iter().for_each(|warning| warn(BadInput::new(&source.name, warning)));
        let scene = replay.recording.opening.scene.name;
        return Ok(Verdict::Ok(format!("{scene} replay of {}", counted(replay.ticks, "tick"))));
    }
    if Kiosk::is_in(source) {
        let scenes = counted(Kiosk::parse(source)?.scenes.len(), "scene");
        return Ok(Verdict::Ok(format!("a kiosk of {scenes}")));
    }
    let file = SceneFile::parse(source)?;
    file.check_name()?;
    let flaws = file.flaws();
    Ok(match &file.content {
        _ if !flaws.is_empty() => Verdict::Flawed(flaws),
        Content::Level(level) => Verdict::Ok(format!("{} level {:?}", file.scene.name, level.name)),
        Content::Brain(brain) => Verdict::Ok(format!("{} brain {:?}", file.scene.name, brain.name)),
    })
}

/// The first few characters in a file's texts that no font on this computer has. They are only
/// warned of, since the file may be meant for another computer.
fn undrawable_characters(source: &Source) -> Vec<BadInput> {
    const MOST_WARNINGS: usize = 5;
    // Each may mean opening every font, and no screen shows so many different ones.
    const MOST_CHARACTERS: usize = 1000;
    if source.text.is_ascii() && !source.text.contains('\\') {
        return Vec::new();
    }
    let Ok(document) = Document::parse(source) else { return Vec::new() };
    let mut values: Vec<_> = document.entries().iter().map(|entry| entry.value).collect();
    let mut places = BTreeMap::new();
    while let Some(value) = values.pop() {
        match value.get_ref() {
            DeValue::Table(table) => values.extend(table.values()),
            DeValue::Array(array) => values.extend(array),
            DeValue::String(text) => {
                let foreign = text.chars().filter(|character| !character.is_ascii());
                places.extend(foreign.map(|character| (character, value.span().start)));
            }
            _ => {}
        }
    }
    let font = Font::new();
    let missing = places
        .into_iter()
        .take(MOST_CHARACTERS)
        .filter(|&(character, _)| !font.can_draw(character));
    let warning = |(character, at): (char, usize)| {
        let code = u32::from(character);
        source.error_at(at, format!("no font on this computer has `{character}` (U+{code:04X}), so it would be drawn as a box"))
    };
    missing.take(MOST_WARNINGS).map(warning).collect()
}
