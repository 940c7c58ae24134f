//! Handing serde the contents of a list or a table, one value at a time.

use super::ValueReader;
use crate::files::Spanned;
use crate::files::document::{Entry, Value, entries};
use crate::files::mistake::{Mistake, given_twice};
use crate::files::text::Source;
use serde::de::{DeserializeSeed, MapAccess, SeqAccess};
use std::collections::BTreeSet;
use toml::de::DeValue;

pub struct ListReader<'a> {
    list: ValueReader<'a>,
    unread: std::slice::Iter<'a, Value<'a>>,
}

impl<'a> ListReader<'a> {
    pub fn new(list: ValueReader<'a>, values: &'a [Value<'a>]) -> Self {
        Self { list, unread: values.iter() }
    }
}

impl<'de> SeqAccess<'de> for ListReader<'_> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let Some(value) = self.unread.next() else { return Ok(None) };
        ValueReader { value, is_in_list: true, ..self.list }.read(seed).map(Some)
    }
}

pub struct TableReader<'a> {
    source: &'a Source,
    entries: Vec<Entry<'a>>,
    /// The index of the entry that is being read.
    current: usize,
    /// The keys so far, in small letters.
    seen: BTreeSet<String>,
}

impl<'a> TableReader<'a> {
    pub fn new(table: ValueReader<'a>, entries: Vec<Entry<'a>>) -> Self {
        Self { source: table.source, entries, current: 0, seen: BTreeSet::new() }
    }
}

impl<'de> MapAccess<'de> for TableReader<'_> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let Some(entry) = self.entries.get(self.current) else { return Ok(None) };
        if !self.seen.insert(entry.key.to_ascii_lowercase()) {
            return Err(Mistake::Placed { offset: entry.offset, cause: given_twice(&entry.key) });
        }
        // A key is read like any other text, so that it too can be `Spanned`.
        let key = Spanned::new(entry.offset..entry.offset, DeValue::String(entry.key.clone()));
        ValueReader::new(self.source, &entry.key, &key).read(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mistake> {
        let entry = &self.entries[self.current];
        self.current += 1;
        ValueReader::new(self.source, &entry.key, entry.value).read(seed)
    }
}

/// To TOML, `tree.hunt_radius = 1` is a table called `tree`. Here it is one key with a dot in it.
pub fn dotted_entries<'a>(table: &'a Value<'a>) -> Vec<Entry<'a>> {
    let mut dotted = Vec::new();
    push_dotted("", table, &mut dotted);
    dotted
}

fn push_dotted<'a>(prefix: &str, table: &'a Value<'a>, dotted: &mut Vec<Entry<'a>>) {
    /// No real key is this long. Stopping here keeps a huge prefix from being copied for each key.
    const LONGEST_PREFIX: usize = 200;
    for entry in entries(table) {
        let key = format!("{prefix}{}", entry.key);
        let has_keys = entry.value.get_ref().as_table().is_some_and(|inner| !inner.is_empty());
        if has_keys && key.len() < LONGEST_PREFIX {
            push_dotted(&format!("{key}."), entry.value, dotted);
        } else {
            dotted.push(Entry { key: key.into(), ..entry });
        }
    }
}
