//! Kinds of value that several files have.

pub use super::mistake::{missing_key, must_be};

use super::Spanned;
use super::text::Source;
use crate::common::error::{BadInput, find};
use glam::{DVec2, UVec2, dvec2};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// A value of any type, as the text that would be typed after `--set KEY=`. A parameter parses
/// that, so a file and a command line accept the same things.
#[derive(Deserialize)]
pub struct AsTyped(String);

impl AsTyped {
    pub fn text(&self) -> &str {
        &self.0
    }
}

/// A list, whose square brackets may be left out if it has one entry.
#[derive(Deserialize)]
pub struct OneOrMany<T>(Vec<T>);

impl<T> OneOrMany<T> {
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(expecting = "a point is two numbers in square brackets, like [4, 2.5]")]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn position(self) -> DVec2 {
        let Self(x, y) = self;
        dvec2(x, y)
    }

    /// The tile that it names on a grid of this size, or else why it names none.
    pub fn tile(self, size: UVec2) -> Result<UVec2, String> {
        let Self(x, y) = self;
        let position = self.position();
        let last = size - 1;
        if position != position.floor() {
            return Err(format!("{x},{y} is no tile; use whole numbers"));
        }
        if position != position.clamp(DVec2::ZERO, last.as_dvec2()) {
            let last = format!("{},{}", last.x, last.y);
            return Err(format!("{x},{y} is outside the map, which runs from 0,0 to {last}"));
        }
        Ok(position.as_uvec2())
    }
}

/// The tile that a point in a file names, on a grid of this size.
pub fn tile_at(point: &Spanned<Point>, size: UVec2, source: &Source) -> Result<UVec2, BadInput> {
    point.get_ref().tile(size).map_err(|cause| source.blame(point, cause))
}

/// The entries of the list under `key`, if there is an allowed number of them.
pub fn counted_list<'a, T>(
    key: &str,
    list: &'a Spanned<Vec<T>>,
    allowed: RangeInclusive<usize>,
    source: &Source,
) -> Result<&'a [T], BadInput> {
    if allowed.contains(&list.get_ref().len()) {
        return Ok(list.get_ref());
    }
    let cause = format!("`{key}` must have from {} to {} entries", allowed.start(), allowed.end());
    Err(source.blame(list, cause))
}

/// A table whose keys are data and not a struct's fields, such as `[params]`. It keeps their order.
pub struct NamedValues<T> {
    pub entries: Vec<Named<T>>,
}

/// Named values that may themselves be tables. Elsewhere, a table among them is read as keys with dots.
#[derive(Default, Deserialize)]
pub struct Undotted<T>(pub T);

pub struct Named<T> {
    pub name: Spanned<String>,
    pub value: T,
}

impl<T> NamedValues<T> {
    /// Adds an entry to a table that is to be written.
    pub fn push(&mut self, name: &str, value: T) {
        self.entries.push(Named { name: Spanned::new(0..0, name.to_owned()), value });
    }

    /// The value of `name`, in any letter case.
    pub fn get(&self, name: &str) -> Option<&T> {
        let is_named = |entry: &&Named<T>| entry.name.get_ref().eq_ignore_ascii_case(name);
        self.entries.iter().find(is_named).map(|entry| &entry.value)
    }

    /// Refuses any name that is not one of `known`.
    pub fn check_names(&self, known: &[&str], source: &Source) -> Result<(), BadInput> {
        for Named { name, .. } in &self.entries {
            find("key", name.get_ref(), known.iter().copied())
                .map_err(|cause| source.blame(name, cause))?;
        }
        Ok(())
    }
}

impl<T> Default for NamedValues<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T: Serialize> Serialize for NamedValues<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.entries.iter().map(|entry| (entry.name.get_ref(), &entry.value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for NamedValues<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(NamedValuesVisitor(PhantomData))
    }
}

struct NamedValuesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for NamedValuesVisitor<T> {
    type Value = NamedValues<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("this must be a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((name, value)) = table.next_entry()? {
            entries.push(Named { name, value });
        }
        Ok(NamedValues { entries })
    }
}
