//! A kiosk's settings, from a file or from a link.

use crate::common::error::{BadInput, find};
use crate::common::params::Param;
use crate::files::document::Document;
use crate::files::text::Source;
use crate::files::values::{AsTyped, OneOrMany};
use crate::files::{Spanned, slips};
use crate::platform::host::Store;
use crate::scenes;
use crate::scenes::Scene;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Deserialize;
use std::path::Path;

pub const KEYS: [&str; 7] =
    ["scenes", "idle_seconds", "round_seconds", "banner", "link", "workshop", "visitor_bots"];
/// For each scene, unless a kiosk says otherwise.
pub const USUAL_VISITOR_BOTS: u32 = 30;
const LONGEST_BANNER: usize = 60;
/// A longer one makes a code that is too fine to scan from a screen.
const LONGEST_LINK: usize = 150;

#[derive(Clone)]
pub struct Kiosk {
    /// It is never empty.
    pub scenes: Vec<&'static Scene>,
    pub idle_seconds: f32,
    pub round_seconds: Option<u32>,
    pub banner: String,
    pub link: Option<(String, QrCode)>,
    pub has_workshop: bool,
    /// How many bots that visitors have left are kept for each scene. At 0, none is kept or shown.
    pub visitor_bots: u32,
}

impl Default for Kiosk {
    fn default() -> Self {
        Self {
            scenes: scenes::ALL.to_vec(),
            idle_seconds: 45.0,
            round_seconds: None,
            banner: String::new(),
            link: None,
            has_workshop: true,
            visitor_bots: USUAL_VISITOR_BOTS,
        }
    }
}

#[derive(Deserialize)]
struct KioskFile {
    kiosk: KioskTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KioskTable {
    scenes: Option<Setting>,
    idle_seconds: Option<Setting>,
    round_seconds: Option<Setting>,
    banner: Option<Setting>,
    link: Option<Setting>,
    workshop: Option<Setting>,
    visitor_bots: Option<Setting>,
}

/// A file's settings are turned into the text that a link would have, so that one check serves both.
type Setting = Spanned<OneOrMany<AsTyped>>;

impl Kiosk {
    /// The settings in `file`, or else in the stored `kiosk.toml` if there is one.
    pub fn find(file: Option<&Path>) -> Result<Self, BadInput> {
        let store = Store::open();
        let stored = store.has("kiosk.toml").then(|| store.place("kiosk.toml"));
        match file.or(stored.as_deref().map(Path::new)) {
            Some(path) => Self::parse(&Source::read(path)?),
            None => Ok(Self::default()),
        }
    }

    /// Whether a file is meant as a kiosk's, even if it lacks its heading.
    pub fn is_in(source: &Source) -> bool {
        let Ok(document) = Document::parse(source) else { return false };
        let has_a_setting = KEYS.iter().any(|key| document.has(key));
        document.has("kiosk") || (has_a_setting && !document.has("scene"))
    }

    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        let document = Document::parse(source)?;
        check_heading(&document)?;
        let KioskFile { kiosk: table } = document.read()?;
        let settings = [
            ("scenes", table.scenes),
            ("idle_seconds", table.idle_seconds),
            ("round_seconds", table.round_seconds),
            ("banner", table.banner),
            ("link", table.link),
            ("workshop", table.workshop),
            ("visitor_bots", table.visitor_bots),
        ];
        let mut kiosk = Self::default();
        for (key, setting) in settings {
            let Some(setting) = setting else { continue };
            let words: Vec<_> = setting.get_ref().as_slice().iter().map(AsTyped::text).collect();
            kiosk.set(key, &words.join(",")).map_err(|cause| source.blame(&setting, cause))?;
        }
        Ok(kiosk)
    }

    /// Takes a setting as it would be in a link, or gives the cause of the refusal.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let key = KEYS[find("key", key, KEYS.into_iter())?];
        let text = text.trim();
        let seconds = || Param::count(key, 0, [10, 3600], "").parse(text);
        match key {
            "scenes" => self.set_scenes(text)?,
            "idle_seconds" => self.idle_seconds = seconds()? as f32,
            "round_seconds" => self.round_seconds = Some(seconds()? as u32),
            "workshop" => self.has_workshop = crate::app::link::switch(key, text)?,
            "visitor_bots" => {
                self.visitor_bots = Param::count(key, 0, [0, 100], "").parse(text)? as u32
            }
            "banner" => {
                check_line(key, text, text.chars().count(), LONGEST_BANNER)?;
                self.banner = text.to_owned();
            }
            _ => {
                // A QR code's size depends on bytes, and not on characters.
                check_line(key, text, text.len(), LONGEST_LINK)?;
                let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok();
                self.link = code.filter(|_| !text.is_empty()).map(|code| (text.to_owned(), code));
            }
        }
        Ok(())
    }

    /// A link's kiosk runs in spite of a mistake, so the names that are right count even then.
    fn set_scenes(&mut self, names: &str) -> Result<(), String> {
        if names.is_empty() {
            return Err("`scenes` must name at least one".into());
        }
        let mut named: Vec<&'static Scene> = Vec::new();
        let mut first_mistake = None;
        for name in names.split(',') {
            match scenes::by_name(name) {
                Ok(scene) => {
                    named.retain(|earlier| earlier.name != scene.name);
                    named.push(scene);
                }
                Err(cause) => first_mistake = first_mistake.or(Some(cause)),
            }
        }
        if !named.is_empty() {
            self.scenes = named;
        }
        first_mistake.map_or(Ok(()), Err)
    }
}

/// Checks that `format` stands above the line `[kiosk]`, and that every setting stands below it.
fn check_heading(document: &Document) -> Result<(), BadInput> {
    slips::refuse_keys_below_headings(document, |_, entry| {
        entry.key.eq_ignore_ascii_case("format")
    })?;
    // A setting that has strayed above the heading is named as that, and not as unknown.
    document.check_header(&[&["kiosk"][..], &KEYS].concat())?;
    let refuse =
        |offset| document.source.error_at(offset, "the settings go under a line `[kiosk]`");
    for entry in document.entries() {
        if KEYS.iter().any(|key| entry.key.eq_ignore_ascii_case(key)) {
            return Err(refuse(entry.offset));
        }
    }
    let has_table = document.get("kiosk").is_some_and(|value| value.get_ref().is_table());
    if has_table { Ok(()) } else { Err(refuse(0)) }
}

fn check_line(key: &str, text: &str, length: usize, longest: usize) -> Result<(), String> {
    if length > longest || text.contains(char::is_control) {
        return Err(format!("`{key}` must be one line of at most {longest} characters"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(body: &str) -> Result<Kiosk, String> {
        let source = Source::decode("f", format!("format = 1\n{body}").as_bytes()).unwrap();
        Kiosk::parse(&source).map_err(|error| error.to_string())
    }

    #[test]
    fn the_example_is_read_and_each_mistake_is_named_with_its_place() {
        let example = include_str!("../../../examples/kiosk.toml").replace("format = 1", "");
        let kiosk = parse(&example).unwrap();
        assert_eq!(
            (kiosk.scenes[1].name, kiosk.idle_seconds, kiosk.round_seconds),
            ("dogfight", 30.0, Some(90))
        );
        for (body, wanted) in [
            ("banner = 'x'", "f:2:1: the settings go under a line `[kiosk]`"),
            ("[kiosk]\nscenes = ['agr']", "f:3:10: unknown scene `agr`; did you mean `agar`?"),
            ("[kiosk]\nscenes = []", "`scenes` must name at least one"),
            ("[kiosk]\nidle = 20", "did you mean"),
            ("[kiosk]\nidle_seconds = 0", "must be from 10 to 3600"),
            ("[kiosk]\nbanner = \"a\\nb\"", "must be one line"),
        ] {
            let error = parse(body).err().unwrap();
            assert!(error.contains(wanted), "{error}");
        }
    }
}
