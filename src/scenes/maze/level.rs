//! Mazes that are drawn by hand, as rows of tiles.

use crate::common::error::BadInput;
use crate::files::document::Table;
use crate::files::tiles::{error_in_rows, split_rows};
use glam::{IVec2, ivec2};

const WALL: u8 = b'#';
pub const SPARK: u8 = b'.';
pub const DIAMOND: u8 = b'D';
pub const START: u8 = b'P';
pub const HOME: u8 = b'C';
const LETTERS: [char; 6] = ['#', '.', '_', 'D', 'P', 'C'];
const LONGEST_SIDE: usize = 40;

#[derive(Debug, PartialEq)]
pub struct Drawing {
    pub size: IVec2,
    rows: Vec<Vec<u8>>,
}

impl Drawing {
    /// Beyond the edge is wall.
    pub fn letter(&self, tile: IVec2) -> u8 {
        let row = self.rows.get(tile.y as usize);
        row.and_then(|row| row.get(tile.x as usize)).copied().unwrap_or(WALL)
    }

    pub fn is_floor(&self, tile: IVec2) -> bool {
        self.letter(tile) != WALL
    }

    fn tiles(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }

    pub fn all(&self, letter: u8) -> Vec<IVec2> {
        self.tiles().filter(|&tile| self.letter(tile) == letter).collect()
    }

    /// What makes it unplayable, if anything: the tile at fault, and the cause.
    fn fault(&self) -> Option<(IVec2, &'static str)> {
        let start = match self.all(START)[..] {
            [] => return Some((IVec2::ZERO, "a maze needs a start, `P`")),
            [start] => start,
            [_, second, ..] => return Some((second, "this is a second start; a maze has one `P`")),
        };
        if self.all(HOME).is_empty() {
            return Some((IVec2::ZERO, "a maze needs a home for the chasers, `C`"));
        } else if self.all(SPARK).is_empty() {
            return Some((IVec2::ZERO, "a maze needs a spark to collect, `.`"));
        }
        let mut unreached: Vec<IVec2> = self.tiles().filter(|&tile| self.is_floor(tile)).collect();
        let mut frontier = vec![start];
        while let Some(here) = frontier.pop() {
            frontier.extend(unreached.extract_if(.., |tile| tile.distance_squared(here) <= 1));
        }
        Some((*unreached.first()?, "this tile cannot be reached from the start"))
    }
}

/// `None` if the level has no `tiles`, and so leaves its mazes to chance.
pub fn read(table: &Table) -> Result<Option<Drawing>, BadInput> {
    let Some(value) = table.get("tiles") else { return Ok(None) };
    let text = table.text("tiles", value)?;
    let refuse = |refusal| error_in_rows(table, value, refusal);
    let rows = split_rows(text, &LETTERS, LONGEST_SIDE).map_err(refuse)?;
    let drawing = Drawing {
        size: ivec2(rows[0].len() as i32, rows.len() as i32),
        rows: rows.iter().map(|row| row.to_ascii_uppercase().into_bytes()).collect(),
    };
    let Some((tile, cause)) = drawing.fault() else { return Ok(Some(drawing)) };
    let row_offset = rows[tile.y as usize].as_ptr() as usize - text.as_ptr() as usize;
    Err(refuse((row_offset + tile.x as usize, cause.into())))
}

#[derive(Debug, PartialEq)]
pub struct Level {
    /// `None` if its mazes are left to chance.
    pub drawing: Option<std::sync::Arc<Drawing>>,
}

impl crate::sim::level::LevelData for Level {
    const KEYS: &'static [&'static str] = &["tiles"];

    fn read(table: &Table) -> Result<Self, BadInput> {
        Ok(Self { drawing: read(table)?.map(Into::into) })
    }
}
