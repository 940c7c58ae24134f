//! Skylines that are drawn by hand, as a row of buildings and alleys.

use crate::common::error::{BadInput, find};
use crate::files::document::Table;
use std::ops::RangeInclusive;

/// The runners start on four different roofs.
const LEAST_BUILDINGS: usize = 4;
const MOST_BLOCKS: usize = 32;
/// In metres. A runner needs a run-up, and each flag must be near enough to the last to be raced for.
const BUILDING_WIDTHS: RangeInclusive<f64> = 3.0..=20.0;
const ALLEY_WIDTHS: RangeInclusive<f64> = 2.6..=12.0;
const HEIGHTS: RangeInclusive<f64> = 0.0..=30.0;

/// A building, or the floor of the alley between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    pub is_alley: bool,
    pub has_left_ladder: bool,
    pub has_right_ladder: bool,
}

fn metres(entry: &Table, key: &str, range: RangeInclusive<f64>) -> Result<f32, BadInput> {
    let value = entry.require(key, "6")?;
    let number = entry.number(value)?;
    if !range.contains(&number) {
        let cause = format!("`{key}` must be from {} to {} metres", range.start(), range.end());
        return Err(entry.fail(value, cause));
    }
    Ok(number as f32)
}

/// The one of `words` that stands under `key`, or the first if there is no such key.
fn word(entry: &Table, key: &str, words: &[&'static str]) -> Result<&'static str, BadInput> {
    let Some(value) = entry.get(key) else { return Ok(words[0]) };
    let index = find(key, &entry.as_typed(value), words.iter().copied());
    index.map(|index| words[index]).map_err(|cause| entry.fail(value, cause))
}

fn block(entry: &Table) -> Result<Block, BadInput> {
    let is_alley = word(entry, "alley", &["false", "true"])? == "true";
    let ladder = word(entry, "ladder", &["none", "left", "right", "both"])?;
    Ok(Block {
        width: metres(entry, "width", if is_alley { ALLEY_WIDTHS } else { BUILDING_WIDTHS })?,
        height: metres(entry, "height", HEIGHTS)?,
        is_alley,
        has_left_ladder: matches!(ladder, "left" | "both"),
        has_right_ladder: matches!(ladder, "right" | "both"),
    })
}

/// What is wrong with a block between its neighbours, if anything.
fn fault(block: Block, left: Option<&Block>, right: Option<&Block>) -> Option<&'static str> {
    let is_lower = |other: Option<&Block>| other.is_some_and(|it| it.height < block.height);
    if left.is_some_and(|left| left.is_alley && block.is_alley) {
        Some("this alley follows another; make the two into one")
    } else if left.is_some_and(|left| left.height == block.height) {
        Some("this is level with the one before it; make the two into one, or change its height")
    } else if block.has_left_ladder && !is_lower(left) {
        Some("a ladder on the left needs something lower on that side to stand on")
    } else if block.has_right_ladder && !is_lower(right) {
        Some("a ladder on the right needs something lower on that side to stand on")
    } else {
        None
    }
}

/// From left to right. `None` if the level has no `skyline`, and so leaves that to chance.
pub fn read(table: &Table) -> Result<Option<Vec<Block>>, BadInput> {
    let Some(value) = table.get("skyline") else { return Ok(None) };
    let keys = ["width", "height", "alley", "ladder"];
    let entries = table.tables("skyline", &keys, LEAST_BUILDINGS..=MOST_BLOCKS)?;
    let blocks = entries.iter().map(block).collect::<Result<Vec<_>, _>>()?;
    for (index, entry) in entries.iter().enumerate() {
        if let Some(cause) = fault(blocks[index], blocks[..index].last(), blocks.get(index + 1)) {
            return Err(table.source.error_at(entry.at, cause));
        }
    }
    if blocks.iter().filter(|block| !block.is_alley).count() < LEAST_BUILDINGS {
        let cause = format!("a skyline needs at least {LEAST_BUILDINGS} buildings");
        return Err(table.fail(value, cause));
    }
    Ok(Some(blocks))
}

#[derive(Debug, PartialEq)]
pub struct Level {
    /// From left to right, or `None` if the skyline is left to chance.
    pub blocks: Option<Vec<Block>>,
}

impl crate::sim::level::LevelData for Level {
    const KEYS: &'static [&'static str] = &["skyline"];

    fn read(table: &Table) -> Result<Self, BadInput> {
        Ok(Self { blocks: read(table)? })
    }
}
