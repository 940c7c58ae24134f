//! Reading TOML so that every mistake has a line, and keys may be in any letter case.

use super::text::Source;
use crate::common::error::{BadInput, find, number_advice, quoted};
use std::ops::RangeInclusive;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The newest format that this release reads.
const FORMAT: i64 = 1;

pub type Value<'a> = Spanned<DeValue<'a>>;

pub fn parse(source: &Source) -> Result<DeTable<'_>, BadInput> {
    super::nesting::check(source)?;
    DeTable::parse(&source.text).map(Spanned::into_inner).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        let cause = super::slips::syntax_cause(&source.text, at);
        source.error_at(at, cause.unwrap_or_else(|| error.message().trim().into()))
    })
}

/// Whether a later release wrote it.
pub fn is_newer(source: &Source) -> bool {
    let format = |document| integer(Table::new(source, &document, 0).get("format")?.get_ref());
    parse(source).ok().and_then(format) > Some(FORMAT)
}

pub struct Entry<'a> {
    pub key: &'a str,
    /// The key's offset in the file.
    pub at: usize,
    pub value: &'a Value<'a>,
}

pub struct Table<'a> {
    pub source: &'a Source,
    pub at: usize,
    /// In the file's order, so that the first mistake in the file is the one reported.
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(source: &'a Source, table: &'a DeTable<'a>, at: usize) -> Self {
        let entry = |(key, value): (&'a Spanned<toml::de::DeString>, _)| Entry {
            key: key.get_ref(),
            at: key.span().start,
            value,
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.at);
        Self { source, at, entries }
    }

    /// `value` as a table, if it is one.
    pub fn nested(&self, value: &'a Value<'a>) -> Option<Self> {
        Some(Self::new(self.source, value.get_ref().as_table()?, value.span().start))
    }

    pub fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key)).map(|e| e.value)
    }

    pub fn fail(&self, value: &Value, cause: impl Into<String>) -> BadInput {
        self.source.error_at(value.span().start, cause)
    }

    /// Refuses any other key, and any that is given twice.
    pub fn allow(&self, keys: &[&str]) -> Result<(), BadInput> {
        let mut seen = Vec::new();
        self.entries.iter().try_for_each(|entry| {
            find("key", entry.key, keys.iter().copied())
                .and_then(|_| note_once(&mut seen, entry.key))
                .map_err(|cause| self.source.error_at(entry.at, cause))
        })
    }

    /// `example` is a value that would do.
    pub fn require(&self, key: &str, example: &str) -> Result<&'a Value<'a>, BadInput> {
        let missing = || format!("`{key}` is missing; write something like `{key} = {example}`");
        self.get(key).ok_or_else(|| self.source.error_at(self.at, missing()))
    }

    /// The text that `value`, which stands under `key`, must be.
    pub fn text(&self, key: &str, value: &'a Value<'a>) -> Result<&'a str, BadInput> {
        let wrong = || self.fail(value, format!("`{key}` must be text in quotes"));
        value.get_ref().as_str().ok_or_else(wrong)
    }

    pub fn optional_text(&self, key: &str) -> Result<Option<&'a str>, BadInput> {
        self.get(key).map(|value| self.text(key, value)).transpose()
    }

    pub fn list(&self, key: &str, value: &'a Value<'a>) -> Result<&'a [Value<'a>], BadInput> {
        let wrong = || self.fail(value, format!("`{key}` must be a list in square brackets"));
        value.get_ref().as_array().map(|list| &list[..]).ok_or_else(wrong)
    }

    /// The tables in the list under `key`, each with only these `keys`. If there may be none, the list may be left out.
    pub fn tables(
        &self,
        key: &str,
        keys: &[&str],
        count: RangeInclusive<usize>,
    ) -> Result<Vec<Self>, BadInput> {
        let (example, (least, most)) = (format!("[{{ {} = ... }}]", keys[0]), count.into_inner());
        if least == 0 && self.get(key).is_none() {
            return Ok(Vec::new());
        }
        let value = self.require(key, &example)?;
        let list = self.list(key, value)?;
        if !(least..=most).contains(&list.len()) {
            return Err(
                self.fail(value, format!("`{key}` must have from {least} to {most} entries"))
            );
        }
        let read = |value| {
            let entry = self
                .nested(value)
                .ok_or_else(|| self.fail(value, format!("`{key}` must be like {example}")))?;
            entry.allow(keys).map(|()| entry)
        };
        list.iter().map(read).collect()
    }

    pub fn number(&self, value: &Value) -> Result<f64, BadInput> {
        let text = self.as_typed(value);
        let number =
            text.parse::<f64>().ok().filter(|it| it.is_finite() && !value.get_ref().is_str());
        let cause = || format!("{} is not a finite number{}", quoted(&text), number_advice(&text));
        number.ok_or_else(|| self.fail(value, cause()))
    }

    /// A value as it would be typed after `--set KEY=`.
    pub fn as_typed(&self, value: &Value) -> String {
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Float(number) => number.as_str().to_owned(),
            other => integer(other).map_or_else(
                || self.source.text.get(value.span()).unwrap_or_default().to_owned(),
                |number| number.to_string(),
            ),
        }
    }

    /// Hands each name and value under `[params]` to `set`.
    pub fn params(
        &self,
        mut set: impl FnMut(&str, &str) -> Result<(), String>,
    ) -> Result<(), BadInput> {
        let Some(value) = self.get("params") else { return Ok(()) };
        let wrong = || self.fail(value, "`params` must be a table, under a line `[params]`");
        let mut seen = Vec::new();
        self.nested(value).ok_or_else(wrong)?.flatten("", &mut |name, text| {
            set(name, text).and_then(|()| note_once(&mut seen, name))
        })
    }

    /// To TOML, `tree.hunt_radius = 1` is a table called `tree`.
    fn flatten(
        &self,
        prefix: &str,
        visit: &mut dyn FnMut(&str, &str) -> Result<(), String>,
    ) -> Result<(), BadInput> {
        self.entries.iter().try_for_each(|entry| {
            let name = format!("{prefix}{}", entry.key);
            match self.nested(entry.value).filter(|inner| !inner.entries.is_empty()) {
                Some(inner) => inner.flatten(&format!("{name}."), visit),
                None => visit(&name, &self.as_typed(entry.value))
                    .map_err(|cause| self.source.error_at(entry.at, cause)),
            }
        })
    }

    /// Checks a file's format number and its keys.
    pub fn check_header(&self, keys: &[&str]) -> Result<(), BadInput> {
        self.check_format()?;
        self.allow(keys)?;
        self.require("format", "1").map(drop)
    }

    /// A newer format may have keys that this release does not know, so it is judged first.
    pub fn check_format(&self) -> Result<(), BadInput> {
        let Some(value) = self.get("format") else { return Ok(()) };
        check_format(value.get_ref()).map_err(|cause| self.fail(value, cause))
    }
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
