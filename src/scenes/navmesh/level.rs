//! A level is an outline with obstacles, which is either drawn or made from the seed.

use crate::ai::navmesh::Floor;
use crate::common::error::BadInput;
use crate::files::document::Table;
use crate::files::{self, Map, polygons};
use crate::sim::level::LevelData;
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub enum Level {
    Drawn(Arc<Floor>),
    Rubble,
}

impl LevelData for Level {
    const KEYS: &'static [&'static str] = &["generate", "outline", "obstacles"];

    fn read(table: &Table) -> Result<Self, BadInput> {
        Ok(match files::generator(table, &["rubble"], &Self::KEYS[1..])? {
            Some(_) => Self::Rubble,
            None => Self::Drawn(polygons::read(table)?.into()),
        })
    }

    fn map(&self) -> Option<Map> {
        if let Self::Drawn(floor) = self { Some(Map::Polygons(floor.clone())) } else { None }
    }
}
