//! Mazes that are drawn by hand, as rows of tiles.

use crate::common::error::BadInput;
use crate::files::Spanned;
use crate::files::rows::{Alphabet, Rows};
use crate::files::text::Source;
use crate::sim::level::LevelData;
use glam::{IVec2, UVec2, ivec2};
use serde::Deserialize;
use std::sync::Arc;

const WALL: u8 = b'#';
pub const SPARK: u8 = b'.';
pub const DIAMOND: u8 = b'D';
pub const START: u8 = b'P';
pub const HOME: u8 = b'C';
/// `_` is bare floor.
const ALPHABET: Alphabet = Alphabet { letters: &['#', '.', '_', 'D', 'P', 'C'], longest_side: 40 };

#[derive(Debug, PartialEq)]
pub struct Level {
    /// `None` if its mazes are left to chance.
    pub drawing: Option<Arc<Drawing>>,
}

#[derive(Deserialize)]
pub struct LevelFile {
    tiles: Option<Spanned<String>>,
}

impl LevelData for Level {
    type File = LevelFile;

    fn from_file(file: &LevelFile, source: &Source) -> Result<Self, BadInput> {
        let Some(tiles) = &file.tiles else { return Ok(Self { drawing: None }) };
        let rows = Rows::in_string(tiles, &ALPHABET, source)?;
        let drawing = Drawing { size: rows.size().as_ivec2(), letters: rows.letters() };
        drawing.check_playable(&rows)?;
        Ok(Self { drawing: Some(Arc::new(drawing)) })
    }
}

#[derive(Debug, PartialEq)]
pub struct Drawing {
    pub size: IVec2,
    /// One for each tile, row by row.
    letters: Vec<u8>,
}

impl Drawing {
    /// Everything beyond the edge is wall.
    pub fn letter(&self, tile: IVec2) -> u8 {
        let is_inside = tile == tile.clamp(IVec2::ZERO, self.size - 1);
        if is_inside { self.letters[(tile.y * self.size.x + tile.x) as usize] } else { WALL }
    }

    pub fn is_floor(&self, tile: IVec2) -> bool {
        self.letter(tile) != WALL
    }

    fn tiles(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }

    /// Every tile that has this letter.
    pub fn all(&self, letter: u8) -> Vec<IVec2> {
        self.tiles().filter(|&tile| self.letter(tile) == letter).collect()
    }

    /// `rows` are what it was read from, and give each error its place.
    fn check_playable(&self, rows: &Rows) -> Result<(), BadInput> {
        let lacks = |what| rows.blame_tile(UVec2::ZERO, format!("a maze needs {what}"));
        let start = match self.all(START)[..] {
            [] => return Err(lacks("a start, `P`")),
            [start] => start,
            [_, second, ..] => {
                let cause = "this is a second start; a maze has one `P`";
                return Err(rows.blame_tile(second.as_uvec2(), cause));
            }
        };
        if self.all(HOME).is_empty() {
            return Err(lacks("a home for the chasers, `C`"));
        }
        if self.all(SPARK).is_empty() {
            return Err(lacks("a spark to collect, `.`"));
        }
        if let Some(tile) = self.first_unreachable_from(start) {
            let cause = "this tile cannot be reached from the start";
            return Err(rows.blame_tile(tile.as_uvec2(), cause));
        }
        Ok(())
    }

    /// Flood-fills the floor from `start`, and returns the first tile that is left over.
    fn first_unreachable_from(&self, start: IVec2) -> Option<IVec2> {
        let mut unreached: Vec<IVec2> = self.tiles().filter(|&tile| self.is_floor(tile)).collect();
        let mut frontier = vec![start];
        while let Some(here) = frontier.pop() {
            frontier.extend(unreached.extract_if(.., |tile| tile.distance_squared(here) <= 1));
        }
        unreached.first().copied()
    }
}
