//! What some scenes take from a level file: the ground to play on, or the weights to start from.

pub mod maze;
pub mod skyline;
pub mod movingai;
pub mod museum;
pub mod polygons;
pub mod tiles;
pub mod weights;

use super::document::Table;
use super::error::{BadInput, find};
use crate::ai::navmesh::Floor;
use std::sync::Arc;
use tiles::TileMap;

pub const KEYS: [&str; 12] = [
    "skyline",
    "generate",
    "tiles",
    "start",
    "goal",
    "outline",
    "obstacles",
    "weights",
    "rooms",
    "staff",
    "zones",
    "triggers",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Terrain {
    #[default]
    None,
    /// To be made from the seed, by the scene's generator at this index.
    Generated(usize),
    Tiles(Arc<TileMap>),
    Polygons(Arc<Floor>),
    Museum(Arc<museum::Museum>),
    Maze(Arc<maze::Drawing>),
    Skyline(Arc<[skyline::Block]>),
    Weights(Arc<nalgebra::DMatrix<f32>>),
}

/// The terrain that a scene's levels have, with the names of its generators.
#[derive(Clone, Copy)]
pub enum Ground {
    None,
    Tiles(&'static [&'static str]),
    Polygons(&'static [&'static str]),
    Museum,
    Maze,
    Skyline,
    Weights(weights::Layout),
}

impl Ground {
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::None => &[],
            Self::Museum => &["tiles", "rooms", "staff", "zones", "triggers"],
            Self::Maze => &["tiles"],
            Self::Skyline => &["skyline"],
            Self::Weights(_) => &["weights"],
            Self::Tiles(_) => &["generate", "tiles", "start", "goal"],
            Self::Polygons(_) => &["generate", "outline", "obstacles"],
        }
    }

    pub fn read(self, table: &Table) -> Result<Terrain, BadInput> {
        match (self, table.get("generate")) {
            (Self::None, _) => Ok(Terrain::None),
            (Self::Museum, _) => Ok(Terrain::Museum(Arc::new(museum::read(table)?))),
            (Self::Maze, _) => {
                Ok(maze::read(table)?.map_or(Terrain::None, |it| Terrain::Maze(it.into())))
            }
            (Self::Skyline, _) => {
                Ok(skyline::read(table)?.map_or(Terrain::None, |it| Terrain::Skyline(it.into())))
            }
            (Self::Weights(layout), _) => {
                Ok(layout.read(table)?.map_or(Terrain::None, |it| Terrain::Weights(it.into())))
            }
            (Self::Tiles(_), None) => Ok(Terrain::Tiles(Arc::new(tiles::read(table)?))),
            (Self::Polygons(_), None) => Ok(Terrain::Polygons(Arc::new(polygons::read(table)?))),
            (Self::Tiles(names) | Self::Polygons(names), Some(value)) => {
                if let Some(key) = self.keys()[1..].iter().find(|key| table.get(key).is_some()) {
                    return Err(table.fail(value, format!("give `generate` or `{key}`, not both")));
                }
                let index =
                    find("generator", table.text("generate", value)?, names.iter().copied());
                index.map(Terrain::Generated).map_err(|cause| table.fail(value, cause))
            }
        }
    }
}

/// The first lines of a level that was made in a scene.
fn header(scene: &str, mode: &str) -> String {
    format!("format = 1\nscene = \"{scene}\"\nname = \"My map\"\nmode = \"{mode}\"\n")
}
