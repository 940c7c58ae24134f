//! A file that has been parsed as TOML, and can fill `#[derive(Deserialize)]` structs.

use super::deserializer::ValueReader;
use super::mistake::{Mistake, given_twice, missing_key};
use super::text::Source;
use super::{Spanned, nesting, slips};
use crate::common::error::{BadInput, find};
use serde::de::{DeserializeOwned, Deserializer, Visitor};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::marker::PhantomData;
use toml::de::{DeTable, DeValue};

/// The format that this release writes, and the newest that it reads.
pub const FORMAT: i64 = 1;

/// A TOML value of any type, with its place in the file.
pub type Value<'a> = Spanned<DeValue<'a>>;

/// Reads a file whose keys are `format` and the fields of `T`.
pub fn read<T: DeserializeOwned>(source: &Source) -> Result<T, BadInput> {
    let document = Document::parse(source)?;
    document.check_header(keys_of::<T>())?;
    document.read()
}

/// Whether a later release wrote the file.
pub fn is_newer(source: &Source) -> bool {
    let Ok(document) = Document::parse(source) else { return false };
    document.get("format").and_then(integer).is_some_and(|format| format > FORMAT)
}

pub struct Document<'a> {
    pub source: &'a Source,
    root: Value<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, BadInput> {
        nesting::check(source)?;
        match DeTable::parse(&source.text) {
            Ok(table) => {
                let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
                Ok(Self { source, root })
            }
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                let slip = slips::syntax_cause(&source.text, offset);
                Err(source.error_at(offset, slip.unwrap_or_else(|| error.message().trim().into())))
            }
        }
    }

    /// Fills a struct from the keys at the top of the file.
    ///
    /// Several structs may share those keys, as a level's name and its map do. So they are the only
    /// ones without `deny_unknown_fields`, and [`Self::check_header`] refuses what none of them has.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, BadInput> {
        let reader = ValueReader::new(self.source, "", &self.root);
        reader.read(PhantomData).map_err(|mistake| mistake.in_file(self.source))
    }

    /// The keys at the top of the file, with their values.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        entries(&self.root)
    }

    /// The value of a key at the top of the file, in any letter case.
    pub fn get(&self, key: &str) -> Option<&Value<'_>> {
        let mut entries = self.entries().into_iter();
        entries.find(|entry| entry.key.eq_ignore_ascii_case(key)).map(|entry| entry.value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Checks the file's `format`, and that every other key at its top is one of `keys`.
    pub fn check_header(&self, keys: &[&str]) -> Result<(), BadInput> {
        // A newer format may have keys that this release does not know, so it is judged first.
        self.check_format()?;
        let known = [&["format"], keys].concat();
        let mut seen = BTreeSet::new();
        for entry in self.entries() {
            let blame = |cause| self.source.error_at(entry.offset, cause);
            let index = find("key", &entry.key, known.iter().copied()).map_err(blame)?;
            if !seen.insert(index) {
                return Err(blame(given_twice(&entry.key)));
            }
        }
        if !self.has("format") {
            return Err(self.source.error_at(0, missing_key("format", &FORMAT.to_string())));
        }
        Ok(())
    }

    /// Refuses a `format` that this release cannot read.
    pub fn check_format(&self) -> Result<(), BadInput> {
        let Some(value) = self.get("format") else { return Ok(()) };
        let cause = match integer(value) {
            Some(1..=FORMAT) => return Ok(()),
            Some(newer) if newer > FORMAT => format!(
                "this file has format {newer}, and this Mindcade reads up to {FORMAT}; get a newer one"
            ),
            _ => format!("`format` must be the whole number {FORMAT}"),
        };
        Err(self.source.blame(value, cause))
    }
}

/// A key of a table, as it was typed, and its value.
pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    /// Where the key starts in the file, in bytes.
    pub offset: usize,
    pub value: &'a Value<'a>,
}

/// The entries of a table, or none if `value` is something else. They are in the file's order, so
/// that the first mistake in the file is the one that is reported.
pub fn entries<'a>(value: &'a Value<'a>) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    if let Some(table) = value.get_ref().as_table() {
        for (key, value) in table {
            entries.push(Entry {
                key: Cow::Borrowed(key.get_ref()),
                offset: key.span().start,
                value,
            });
        }
    }
    entries.sort_by_key(|entry| entry.offset);
    entries
}

pub(super) fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

/// The keys of a struct that derives `Deserialize`.
pub fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    match T::deserialize(KeyProbe) {
        Err(Mistake::UnknownKey { known }) => known,
        _ => &[],
    }
}

/// A struct tells its deserializer which fields it has. This one gives up at once, with that list.
struct KeyProbe;

impl<'de> Deserializer<'de> for KeyProbe {
    type Error = Mistake;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        _visitor: V,
    ) -> Result<V::Value, Mistake> {
        Err(Mistake::UnknownKey { known: fields })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value, Mistake> {
        Err(Mistake::UnknownKey { known: &[] })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
