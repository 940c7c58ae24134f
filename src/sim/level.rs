//! Level files, and the files that ship inside the binary.

use crate::common::error::{BadInput, find};
use crate::common::params::{Param, ParamValues};
use crate::files::document::Document;
use crate::files::text::Source;
use crate::files::values::{AsTyped, Named, NamedValues};
use crate::files::{Map, Spanned};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// Every file under `levels/`, as (path, text), sorted by path.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The files that lie directly in `levels/FOLDER`, each with its name less `.toml`.
pub fn shipped(folder: &str) -> impl Iterator<Item = (&'static str, Source)> {
    SHIPPED.iter().filter_map(move |&(path, text)| {
        let id = path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".toml")?;
        if id.contains('/') {
            return None;
        }
        let source = Source::decode(&format!("levels/{path}"), text.as_bytes());
        Some((id, source.expect("shipped files are text")))
    })
}

/// What a scene's level files hold besides the keys that every level has.
pub trait LevelData: Any + Debug + Send + Sync + PartialEq + Sized {
    /// A struct with a field for each of the scene's own keys, at the top of the file.
    type File: DeserializeOwned;

    /// Checks what the file's types cannot, and builds the level. `source` gives errors their place.
    fn from_file(file: &Self::File, source: &Source) -> Result<Self, BadInput>;

    /// What in it can never work, though it can be played.
    fn flaws(&self, _file: &Self::File, _source: &Source) -> Vec<BadInput> {
        Vec::new()
    }

    /// Whether the file has left it all out.
    fn is_empty(&self) -> bool {
        false
    }

    /// Its ground, if `mindcade path` can search that.
    fn map(&self) -> Option<Map> {
        None
    }

    /// The level that is just this map, if the scene can play on one of its kind.
    fn from_map(_map: Map) -> Option<Self> {
        None
    }
}

#[derive(Deserialize)]
pub struct NoKeys {}

/// For a scene whose levels are only parameters.
impl LevelData for () {
    type File = NoKeys;

    fn from_file(_file: &NoKeys, _source: &Source) -> Result<Self, BadInput> {
        Ok(())
    }

    fn is_empty(&self) -> bool {
        true
    }
}

/// Any scene's [`LevelData`], on its way from a file to that scene's game.
#[derive(Clone, Debug)]
pub struct AnyLevel {
    data: Arc<dyn Any + Send + Sync>,
    equals: fn(&Self, &Self) -> bool,
    pub is_empty: bool,
    pub map: Option<Map>,
}

impl AnyLevel {
    pub fn new<L: LevelData>(data: L) -> Self {
        Self {
            is_empty: data.is_empty(),
            map: data.map(),
            data: Arc::new(data),
            equals: |one, other| one.data.downcast_ref::<L>() == other.data.downcast_ref::<L>(),
        }
    }

    /// Panics if it is another scene's. A file is matched to its scene when it is read.
    pub fn get<L: LevelData>(&self) -> &L {
        self.data.downcast_ref().expect("a level is played only by its own scene")
    }
}

impl PartialEq for AnyLevel {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.data, &other.data) || (self.equals)(self, other)
    }
}

/// One of the games, or exhibits, that a scene has.
pub struct Mode {
    pub name: &'static str,
    /// A sentence for its intro card.
    pub goal: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// What was, or would be, given to `--level`.
    pub id: String,
    /// The whole of its file.
    pub text: Arc<str>,
    pub shipped: bool,
    /// Whether `id` is really a file. One that came in a replay has none.
    pub is_on_disk: bool,
    pub scene: &'static str,
    pub name: String,
    /// A few words for the menu.
    pub about: String,
    /// Its place among the scene's modes, if that has any.
    pub mode: usize,
    pub params: ParamValues,
    pub data: AnyLevel,
    /// What in it can never work, though it can be played.
    pub flaws: Vec<BadInput>,
}

/// The keys that every level has, besides `format` and `scene`.
#[derive(Deserialize)]
#[serde(expecting = r#"{ name = "My level" }"#)]
pub struct CommonKeys {
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    params: NamedValues<AsTyped>,
    mode: Option<Spanned<String>>,
}

impl Level {
    /// Reads the [`CommonKeys`], and leaves `data` and `flaws` for the scene to fill.
    pub fn read(
        document: &Document,
        scene: &'static str,
        declared: &'static [Param],
        modes: &[Mode],
    ) -> Result<Self, BadInput> {
        let source = document.source;
        let file: CommonKeys = document.read()?;
        let mut params = ParamValues::defaults(declared);
        for Named { name, value } in &file.params.entries {
            params.set(name.get_ref(), value.text()).map_err(|cause| source.blame(name, cause))?;
        }
        let mode = match &file.mode {
            Some(word) => find("mode", word.get_ref(), modes.iter().map(|mode| mode.name))
                .map_err(|cause| source.blame(word, cause))?,
            None => 0,
        };
        Ok(Self {
            id: source.name.clone(),
            text: source.text.as_str().into(),
            shipped: false,
            is_on_disk: true,
            scene,
            name: file.name,
            about: file.about,
            mode,
            params,
            data: AnyLevel::new(()),
            flaws: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::document::keys_of;

    const PARAMS: &[Param] = &[
        Param::count("bots", 2, [0, 2000], ""),
        Param::number("map.decay", 0.1, [0.0, 1.0], ""),
        Param::switch("split", true, ""),
        Param::choice("skill", 0, &["easy", "hard"], ""),
    ];
    const HEAD: &str = "format = 1\nscene = \"toy\"\nname = \"T\"\n";

    fn parse(text: &str) -> Result<Level, String> {
        let source = Source::decode("f", text.as_bytes()).unwrap();
        let level = Document::parse(&source).and_then(|document| {
            document.check_header(&[&["scene"], keys_of::<CommonKeys>()].concat())?;
            Level::read(&document, "toy", PARAMS, &[Mode { name: "race", goal: "" }])
        });
        level.map_err(|error| error.to_string())
    }

    #[test]
    fn parameters_of_every_kind_are_read_in_any_letter_case() {
        let body = "[Params]\nBOTS = 1_000\nmap.decay = 0.5\nsplit = false\nskill = \"Hard\"";
        let params = parse(&format!("{HEAD}{body}")).unwrap().params;
        let values: Vec<f64> = params.iter().map(|(_, value)| value).collect();
        assert_eq!(values, [1000.0, 0.5, 0.0, 1.0]);
    }

    #[test]
    fn each_mistake_is_named_with_its_place() {
        for (body, error) in [
            ("abuot = \"x\"", "f:4:1: unknown key `abuot`; did you mean `about`?"),
            ("Name = \"x\"", "f:4:1: `Name` is given twice"),
            ("mode = \"rase\"", "f:4:8: unknown mode `rase`; did you mean `race`?"),
            ("about = 3", "f:4:9: `about` must be text in quotes"),
            ("params = 3", "f:4:10: `params` must be a table, under a line `[params]`"),
            ("[params]\ndecay = 1", "f:5:1: unknown parameter `decay`; did you mean `map.decay`?"),
            ("[params]\nbots = 2001", "f:5:1: `bots` must be from 0 to 2000, not `2001`"),
            ("[params]\nbots = 1.5", "f:5:1: `bots` must be a whole number, not `1.5`"),
            ("[params]\nbots = [1]", "f:5:1: `bots` must be a number, not `[1]`"),
            ("[params]\nbots = 1\nBots = 2", "f:6:1: `Bots` is given twice"),
            ("[params]\nmap.decay = nan", "f:5:5: `map.decay` must be a finite number, not `nan`"),
            ("[params]\nsplit = 1", "f:5:1: `split` must be true or false, not `1`"),
            ("[params]\nskill = \"hrad\"", "f:5:1: unknown skill `hrad`; did you mean `hard`?"),
        ] {
            assert_eq!(parse(&format!("{HEAD}{body}")).unwrap_err(), error);
        }
        assert_eq!(
            parse("").unwrap_err(),
            "f:1:1: `format` is missing; write something like `format = 1`"
        );
    }

    #[test]
    fn a_newer_format_is_refused_before_its_new_keys_are() {
        assert!(
            parse("novelty = 1\nformat = 2")
                .unwrap_err()
                .contains("f:2:10: this file has format 2")
        );
    }

    #[test]
    fn absurd_nesting_is_an_error_and_not_a_crash() {
        for body in [
            format!("a = {}", "[".repeat(99_999)),
            format!("[params]\n{}b = 1", "a.".repeat(99_999)),
            format!("[{}b]", "a.".repeat(99_999)),
            format!("a = {}", "[}".repeat(99_999)),
            format!("a = {}", "[},".repeat(99_999)),
            format!("a = {}", "{b=\n".repeat(99_999)),
            format!("a = {}", format!("{{{}b=", "a.".repeat(150)).repeat(150)),
        ] {
            assert!(parse(&format!("{HEAD}{body}")).unwrap_err().starts_with("f:"));
        }
    }
}
