//! Level files, shipped and on disk.

use super::error::{BadInput, find, quoted};
use super::params::{Param, Params};
use super::text::Source;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest format that this release reads.
const FORMAT: i64 = 1;
const KEYS: [&str; 5] = ["format", "scene", "name", "about", "params"];

/// Every file under `levels/`, as (path, text), sorted by path.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The levels that ship with `scene`, each with the name that `--level` knows it by.
pub fn shipped(scene: &str) -> impl Iterator<Item = (&'static str, Source)> {
    SHIPPED.iter().filter_map(move |&(path, text)| {
        let id = path.strip_prefix(scene)?.strip_prefix('/')?.strip_suffix(".toml")?;
        let source = Source::decode(&format!("levels/{path}"), text.as_bytes());
        Some((id, source.expect("shipped levels are text")))
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// What was, or would be, given to `--level`.
    pub id: String,
    pub scene: &'static str,
    pub name: String,
    /// A few words for the menu.
    pub about: String,
    pub params: Params,
}

type Value<'a> = Spanned<DeValue<'a>>;

impl Level {
    /// Reads a level for any of `scenes`, each given as its name and its parameters.
    pub fn parse(
        source: &Source,
        scenes: &[(&'static str, &'static [Param])],
    ) -> Result<Self, BadInput> {
        let document = DeTable::parse(&source.text).map_err(|error| {
            source.error_at(error.span().map_or(0, |span| span.start), error.message().trim())
        })?;
        let entries = in_file_order(document.get_ref());
        let get = |key: &str| entries.iter().find(|e| e.0.eq_ignore_ascii_case(key)).map(|e| e.2);
        let fail = |value: &Value, cause: String| source.error_at(value.span().start, cause);
        let missing = |line: &str| source.error_at(0, format!("a line like `{line}` is missing"));
        let text = |key: &str| {
            let wrong = |value| fail(value, format!("`{key}` must be text in quotes"));
            get(key).map(|value| value.get_ref().as_str().ok_or_else(|| wrong(value))).transpose()
        };

        // A newer format may have keys that this release does not know, so it is judged first.
        if let Some(value) = get("format") {
            check_format(value.get_ref()).map_err(|cause| fail(value, cause))?;
        }
        let mut seen = Vec::new();
        for &(key, at, _) in &entries {
            find("key", key, KEYS.into_iter())
                .and_then(|_| note_once(&mut seen, key))
                .map_err(|cause| source.error_at(at, cause))?;
        }
        get("format").ok_or_else(|| missing("format = 1"))?;
        let scene = get("scene").ok_or_else(|| missing("scene = \"NAME\""))?;
        let found = find("scene", text("scene")?.unwrap_or_default(), scenes.iter().map(|s| s.0));
        let (scene, declared) = scenes[found.map_err(|cause| fail(scene, cause))?];

        let mut params = Params::defaults(declared);
        if let Some(value) = get("params") {
            let wrong = || fail(value, "`params` must be a table, under a line `[params]`".into());
            let table = value.get_ref().as_table().ok_or_else(wrong)?;
            read_params(source, table, "", &mut params, &mut Vec::new())?;
        }
        Ok(Self {
            id: source.name.clone(),
            scene,
            name: text("name")?.ok_or_else(|| missing("name = \"My level\""))?.to_owned(),
            about: text("about")?.unwrap_or_default().to_owned(),
            params,
        })
    }
}

/// Each key with its offset and value, so that the first mistake in the file is the one reported.
fn in_file_order<'a>(table: &'a DeTable) -> Vec<(&'a str, usize, &'a Value<'a>)> {
    let entries = table.iter().map(|(key, value)| (&**key.get_ref(), key.span().start, value));
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| entry.1);
    entries
}

/// TOML itself would let `Name` and `name` both stand.
fn note_once(seen: &mut Vec<String>, key: &str) -> Result<(), String> {
    if seen.iter().any(|earlier| earlier.eq_ignore_ascii_case(key)) {
        return Err(format!("{} is given twice", quoted(key)));
    }
    seen.push(key.to_owned());
    Ok(())
}

fn integer(value: &DeValue) -> Option<i64> {
    value.as_integer().and_then(|n| i64::from_str_radix(n.as_str(), n.radix()).ok())
}

fn check_format(value: &DeValue) -> Result<(), String> {
    match integer(value) {
        Some(1..=FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(format!(
            "this file has format {newer}, and this Mindcade reads up to {FORMAT}; get a newer one"
        )),
        _ => Err(format!("`format` must be the whole number {FORMAT}")),
    }
}

fn read_params(
    source: &Source,
    table: &DeTable,
    prefix: &str,
    params: &mut Params,
    seen: &mut Vec<String>,
) -> Result<(), BadInput> {
    for (key, at, value) in in_file_order(table) {
        let name = format!("{prefix}{key}");
        let text = match value.get_ref() {
            // To TOML, `tree.hunt_radius = 1` is a table called `tree`.
            DeValue::Table(inner) if !inner.is_empty() => {
                read_params(source, inner, &format!("{name}."), params, seen)?;
                continue;
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Float(number) => number.as_str().to_owned(),
            other => integer(other).map_or_else(
                || source.text.get(value.span()).unwrap_or_default().to_owned(),
                |number| number.to_string(),
            ),
        };
        let result = params.set(&name, &text).and_then(|()| note_once(seen, &name));
        result.map_err(|cause| source.error_at(at, cause))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARAMS: &[Param] = &[
        Param::count("bots", 2, [0, 2000], ""),
        Param::number("map.decay", 0.1, [0.0, 1.0], ""),
        Param::switch("split", true, ""),
        Param::choice("skill", 0, &["easy", "hard"], ""),
    ];
    const HEAD: &str = "format = 1\nscene = \"toy\"\nname = \"T\"\n";

    fn parse(text: &str) -> Result<Level, String> {
        let source = Source::decode("f", text.as_bytes()).unwrap();
        Level::parse(&source, &[("toy", PARAMS)]).map_err(|error| error.to_string())
    }

    #[test]
    fn parameters_of_every_kind_are_read_in_any_letter_case() {
        let body = "[Params]\nBOTS = 1_000\nmap.decay = 0.5\nsplit = false\nskill = \"Hard\"";
        let params = parse(&format!("{HEAD}{body}")).unwrap().params;
        let values: Vec<f32> = PARAMS.iter().map(|param| params.number(param.name)).collect();
        assert_eq!(values, [1000.0, 0.5, 0.0, 1.0]);
    }

    #[test]
    fn each_mistake_is_named_with_its_place() {
        for (body, error) in [
            ("abuot = \"x\"", "f:4:1: unknown key `abuot`; did you mean `about`?"),
            ("Name = \"x\"", "f:4:1: `Name` is given twice"),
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
        assert_eq!(parse("").unwrap_err(), "f:1:1: a line like `format = 1` is missing");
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
        ] {
            assert!(parse(&format!("{HEAD}{body}")).unwrap_err().starts_with("f:"));
        }
    }
}
