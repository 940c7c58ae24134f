//! A level is a grid of tiles, which is either drawn or made from the seed.

use super::maps::GENERATORS;
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::tiles::{TileFile, TileMap};
use crate::files::{Map, find_generator};
use crate::sim::level::LevelData;
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub enum Level {
    Drawn(Arc<TileMap>),
    /// Made by the generator at this index in [`GENERATORS`].
    Generated(usize),
}

impl LevelData for Level {
    type File = TileFile;

    fn from_file(file: &TileFile, source: &Source) -> Result<Self, BadInput> {
        if let Some(name) = &file.generate {
            let generator = find_generator(name, GENERATORS, file.drawing_key(), source)?;
            return Ok(Self::Generated(generator));
        }
        Ok(Self::Drawn(Arc::new(file.map(source)?)))
    }

    fn flaws(&self, file: &TileFile, source: &Source) -> Vec<BadInput> {
        match self {
            Self::Drawn(map) => file.flaws(map, source),
            Self::Generated(_) => Vec::new(),
        }
    }

    fn map(&self) -> Option<Map> {
        match self {
            Self::Drawn(map) => Some(Map::Tiles(Arc::clone(map))),
            Self::Generated(_) => None,
        }
    }

    fn from_map(map: Map) -> Option<Self> {
        match map {
            Map::Tiles(map) => Some(Self::Drawn(map)),
            Map::Polygons(_) => None,
        }
    }
}
