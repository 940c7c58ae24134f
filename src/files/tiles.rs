//! Levels that are rows of tiles.

use super::rows::{Alphabet, Rows};
use super::text::Source;
use super::values::{Point, missing_key, tile_at};
use super::{Spanned, writer};
use crate::ai::grid::{Grid, Tile};
use crate::common::error::BadInput;
use glam::{UVec2, uvec2};
use serde::{Deserialize, Serialize};

const ALPHABET: Alphabet =
    Alphabet { letters: &['.', '%', '~', '#', 'W'], longest_side: Grid::LONGEST_SIDE as usize };

fn tile_of(letter: u8) -> Tile {
    match letter {
        b'.' => Tile::Ground,
        b'%' => Tile::Mud,
        b'~' => Tile::Water,
        b'W' => Tile::Lake,
        _ => Tile::Wall,
    }
}

fn letter_of(tile: Tile) -> char {
    match tile {
        Tile::Ground => '.',
        Tile::Mud => '%',
        Tile::Water => '~',
        Tile::Lake => 'W',
        Tile::Wall => '#',
    }
}

/// Every place on a grid, row by row.
pub fn places(size: UVec2) -> impl DoubleEndedIterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct TileMap {
    pub grid: Grid,
    /// The start and the goal.
    pub ends: [UVec2; 2],
}

impl TileMap {
    /// The start is the first tile of land and the goal is the last. With no land, they are in a lake.
    pub fn new(grid: Grid) -> Self {
        let has_land = places(grid.size()).any(|place| grid.tile(place).joins(Tile::Ground));
        let footing = if has_land { Tile::Ground } else { Tile::Lake };
        let is_open = |place: &UVec2| grid.tile(*place).joins(footing);
        let start = places(grid.size()).find(is_open).unwrap_or_default();
        let goal = places(grid.size()).rfind(is_open).unwrap_or_default();
        Self { grid, ends: [start, goal] }
    }

    /// The text of a level file that holds this map.
    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct SavedMap {
            scene: &'static str,
            name: &'static str,
            mode: &'static str,
            start: [u32; 2],
            goal: [u32; 2],
            tiles: String,
        }
        let mut tiles = String::new();
        for y in 0..self.grid.size().y {
            for x in 0..self.grid.size().x {
                tiles.push(letter_of(self.grid.tile(uvec2(x, y))));
            }
            tiles.push('\n');
        }
        let [start, goal] = self.ends.map(|end| end.to_array());
        writer::write(&SavedMap { scene: "paths", name: "My map", mode: "lab", start, goal, tiles })
    }
}

/// The keys of a level that either draws its tiles or names a generator.
#[derive(Deserialize)]
pub struct TileFile {
    pub generate: Option<Spanned<String>>,
    tiles: Option<Spanned<String>>,
    start: Option<Spanned<Point>>,
    goal: Option<Spanned<Point>>,
}

impl TileFile {
    /// The first of the keys for drawing a map that the file has.
    pub fn drawing_key(&self) -> Option<&'static str> {
        match self {
            Self { tiles: Some(_), .. } => Some("tiles"),
            Self { start: Some(_), .. } => Some("start"),
            Self { goal: Some(_), .. } => Some("goal"),
            _ => None,
        }
    }

    /// The map that it draws.
    pub fn map(&self, source: &Source) -> Result<TileMap, BadInput> {
        let Some(tiles) = &self.tiles else {
            return Err(source.error_at(0, missing_key("tiles", "\"..#..\"")));
        };
        let rows = Rows::in_string(tiles, &ALPHABET, source)?;
        let mut map = TileMap::new(Grid::from_fn(rows.size(), |tile| tile_of(rows.letter(tile))));
        let [start, goal] = &mut map.ends;
        if let Some(point) = &self.start {
            *start = tile_at(point, rows.size(), source)?;
        }
        if let Some(point) = &self.goal {
            *goal = tile_at(point, rows.size(), source)?;
        }
        Ok(map)
    }

    /// A flaw for the start and for the goal, if the file puts them where nothing can walk.
    pub fn flaws(&self, map: &TileMap, source: &Source) -> Vec<BadInput> {
        let [start, goal] = map.ends;
        let mut flaws = Vec::new();
        for (key, point, end) in [("start", &self.start, start), ("goal", &self.goal, goal)] {
            let tile = map.grid.tile(end);
            if let Some(point) = point
                && tile.cost().is_none()
            {
                let what = if tile == Tile::Water { "water" } else { "a wall" };
                let cause = format!(
                    "the {key}, {},{}, is on a blocked tile ({what}); a place is [x, y], counted from 0",
                    end.x, end.y
                );
                flaws.push(source.blame(point, cause));
            }
        }
        flaws
    }
}
