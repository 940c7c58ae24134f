//! Skylines that are drawn by hand, as a row of buildings and alleys.

use crate::common::error::BadInput;
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::counted_list;
use crate::sim::level::LevelData;
use serde::Deserialize;
use std::ops::RangeInclusive;

/// The runners start on four different roofs.
const LEAST_BUILDINGS: usize = 4;
const MOST_BLOCKS: usize = 32;
/// In metres. A runner needs a run-up, and each flag must be near enough to the last to be raced for.
const BUILDING_WIDTHS: RangeInclusive<f64> = 3.0..=20.0;
const ALLEY_WIDTHS: RangeInclusive<f64> = 2.6..=12.0;
const HEIGHTS: RangeInclusive<f64> = 0.0..=30.0;

#[derive(Debug, PartialEq)]
pub struct Level {
    /// From left to right, or `None` if the skyline is left to chance.
    pub blocks: Option<Vec<Block>>,
}

/// A building, or the floor of the alley between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    pub is_alley: bool,
    pub has_left_ladder: bool,
    pub has_right_ladder: bool,
}

#[derive(Deserialize)]
pub struct LevelFile {
    skyline: Option<Spanned<Vec<Spanned<BlockEntry>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ width = 6, height = 6 }")]
struct BlockEntry {
    width: Spanned<f64>,
    height: Spanned<f64>,
    #[serde(default)]
    alley: bool,
    #[serde(default)]
    ladder: Ladder,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ladder {
    #[default]
    None,
    Left,
    Right,
    Both,
}

impl LevelData for Level {
    type File = LevelFile;

    fn from_file(file: &LevelFile, source: &Source) -> Result<Self, BadInput> {
        let Some(skyline) = &file.skyline else { return Ok(Self { blocks: None }) };
        let entries = counted_list("skyline", skyline, LEAST_BUILDINGS..=MOST_BLOCKS, source)?;
        let mut blocks = Vec::new();
        for entry in entries {
            blocks.push(entry.get_ref().block(source)?);
        }
        for (index, entry) in entries.iter().enumerate() {
            let left = blocks[..index].last();
            let right = blocks.get(index + 1);
            if let Some(cause) = fault(blocks[index], left, right) {
                return Err(source.blame(entry, cause));
            }
        }
        if blocks.iter().filter(|block| !block.is_alley).count() < LEAST_BUILDINGS {
            let cause = format!("a skyline needs at least {LEAST_BUILDINGS} buildings");
            return Err(source.blame(skyline, cause));
        }
        Ok(Self { blocks: Some(blocks) })
    }
}

impl BlockEntry {
    fn block(&self, source: &Source) -> Result<Block, BadInput> {
        let widths = if self.alley { ALLEY_WIDTHS } else { BUILDING_WIDTHS };
        Ok(Block {
            width: metres("width", &self.width, widths, source)?,
            height: metres("height", &self.height, HEIGHTS, source)?,
            is_alley: self.alley,
            has_left_ladder: matches!(self.ladder, Ladder::Left | Ladder::Both),
            has_right_ladder: matches!(self.ladder, Ladder::Right | Ladder::Both),
        })
    }
}

fn metres(
    key: &str,
    length: &Spanned<f64>,
    allowed: RangeInclusive<f64>,
    source: &Source,
) -> Result<f32, BadInput> {
    if !allowed.contains(length.get_ref()) {
        let cause = format!("`{key}` must be from {} to {} metres", allowed.start(), allowed.end());
        return Err(source.blame(length, cause));
    }
    Ok(*length.get_ref() as f32)
}

/// What is wrong with a block between its neighbours, if anything.
fn fault(block: Block, left: Option<&Block>, right: Option<&Block>) -> Option<&'static str> {
    let is_lower = |side: Option<&Block>| side.is_some_and(|other| other.height < block.height);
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
