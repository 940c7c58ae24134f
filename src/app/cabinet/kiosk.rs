//! A kiosk's settings, from a file or from a link.

use crate::common::error::{BadInput, find};
use crate::common::params::Param;
use crate::files::document::Table;
use crate::files::text::Source;
use crate::files::{document, slips};
use crate::platform::host::Store;
use crate::scenes;
use crate::scenes::Scene;
use qrcodegen::{QrCode, QrCodeEcc};
use std::path::Path;

pub const KEYS: [&str; 5] = ["scenes", "idle_seconds", "round_seconds", "banner", "link"];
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
}

impl Default for Kiosk {
    fn default() -> Self {
        Self {
            scenes: scenes::ALL.to_vec(),
            idle_seconds: 45.0,
            round_seconds: None,
            banner: String::new(),
            link: None,
        }
    }
}

impl Kiosk {
    /// Those in `file`, or else in the stored `kiosk.toml` if there is one.
    pub fn find(file: Option<&Path>) -> Result<Self, BadInput> {
        let store = Store::open();
        let stored = store.has("kiosk.toml").then(|| store.place("kiosk.toml"));
        file.or(stored.as_deref().map(Path::new))
            .map_or(Ok(Self::default()), |it| Self::parse(&Source::read(it)?))
    }

    pub fn is_in(source: &Source) -> bool {
        let Ok(document) = document::parse(source) else { return false };
        let file = Table::new(source, &document, 0);
        let has = |key: &str| file.get(key).is_some();
        has("kiosk") || !has("scene") && KEYS.into_iter().any(has)
    }

    pub fn parse(source: &Source) -> Result<Self, BadInput> {
        let (document, mut kiosk) = (document::parse(source)?, Self::default());
        let file = Table::new(source, &document, 0);
        slips::refuse_keys_below_headings(&file, |_, it| it.key.eq_ignore_ascii_case("format"))?;
        // A setting that has strayed above the heading is named as that, and not as unknown.
        file.check_header(&[&["format", "kiosk"][..], &KEYS].concat())?;
        let wrong = |at| source.error_at(at, "the settings go under a line `[kiosk]`");
        if let Some(stray) =
            file.entries.iter().find(|it| KEYS.iter().any(|key| it.key.eq_ignore_ascii_case(key)))
        {
            return Err(wrong(stray.at));
        }
        let table = file.get("kiosk").and_then(|it| file.nested(it)).ok_or_else(|| wrong(0))?;
        table.allow(&KEYS)?;
        for entry in &table.entries {
            let list =
                entry.value.get_ref().as_array().map_or(std::slice::from_ref(entry.value), |it| it);
            let words: Vec<_> = list.iter().map(|it| table.as_typed(it)).collect();
            kiosk
                .set(entry.key, &words.join(","))
                .map_err(|cause| table.fail(entry.value, cause))?;
        }
        Ok(kiosk)
    }

    /// Takes a setting as it would be in a link, or gives the cause of the refusal.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let (key, text) = (KEYS[find("key", key, KEYS.into_iter())?], text.trim());
        let seconds = || Param::count(key, 0, [10, 3600], "").parse(text);
        let line =
            |most: usize, length: usize| match length <= most && !text.contains(char::is_control) {
                true => Ok(text.to_owned()),
                false => Err(format!("`{key}` must be one line of at most {most} characters")),
            };
        match key {
            "scenes" if text.is_empty() => return Err("`scenes` must name at least one".into()),
            "scenes" => {
                let mut named: Vec<&'static Scene> = Vec::new();
                for scene in text.split(',').flat_map(scenes::by_name) {
                    named.retain(|it| it.name != scene.name);
                    named.push(scene);
                }
                // A link's kiosk runs in spite of a mistake, so the names that are right must count.
                if !named.is_empty() {
                    self.scenes = named;
                }
                text.split(',').try_for_each(|name| scenes::by_name(name).map(drop))?;
            }
            "idle_seconds" => self.idle_seconds = seconds()? as f32,
            "round_seconds" => self.round_seconds = Some(seconds()? as u32),
            "banner" => self.banner = line(LONGEST_BANNER, text.chars().count())?,
            _ => {
                let link = line(LONGEST_LINK, text.len())?;
                let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
                self.link = code.filter(|_| !link.is_empty()).map(|code| (link, code));
            }
        }
        Ok(())
    }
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
