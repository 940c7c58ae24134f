//! A level is a grid of tiles, which is either drawn or made from the seed.

use super::maps::GENERATORS;
use crate::common::error::BadInput;
use crate::files::document::Table;
use crate::files::tiles::{self, TileMap};
use crate::files::{self, Map};
use crate::sim::level::LevelData;
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub enum Level {
    Drawn(Arc<TileMap>),
    /// By the generator at this place in [`GENERATORS`].
    Generated(usize),
}

impl LevelData for Level {
    const KEYS: &'static [&'static str] = &["generate", "tiles", "start", "goal"];

    fn read(table: &Table) -> Result<Self, BadInput> {
        Ok(match files::generator(table, GENERATORS, &Self::KEYS[1..])? {
            Some(index) => Self::Generated(index),
            None => Self::Drawn(tiles::read(table)?.into()),
        })
    }

    fn flaws(&self, table: &Table) -> Vec<BadInput> {
        if let Self::Drawn(map) = self { tiles::flaws(table, map) } else { Vec::new() }
    }

    fn map(&self) -> Option<Map> {
        if let Self::Drawn(map) = self { Some(Map::Tiles(map.clone())) } else { None }
    }

    fn from_map(map: Map) -> Option<Self> {
        if let Map::Tiles(map) = map { Some(Self::Drawn(map)) } else { None }
    }
}
