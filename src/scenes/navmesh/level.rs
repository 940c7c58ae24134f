//! A level is an outline with obstacles, which is either drawn or made from the seed.

use crate::ai::navmesh::Floor;
use crate::common::error::BadInput;
use crate::files::polygons::PolygonFile;
use crate::files::text::Source;
use crate::files::{Map, find_generator};
use crate::sim::level::LevelData;
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub enum Level {
    Drawn(Arc<Floor>),
    Rubble,
}

impl LevelData for Level {
    type File = PolygonFile;

    fn from_file(file: &PolygonFile, source: &Source) -> Result<Self, BadInput> {
        if let Some(name) = &file.generate {
            find_generator(name, &["rubble"], file.drawing_key(), source)?;
            return Ok(Self::Rubble);
        }
        Ok(Self::Drawn(Arc::new(file.floor(source)?)))
    }

    fn map(&self) -> Option<Map> {
        match self {
            Self::Drawn(floor) => Some(Map::Polygons(Arc::clone(floor))),
            Self::Rubble => None,
        }
    }
}
