//! Reading the files that people write, so that every mistake has a place and a cause.

pub mod document;
pub mod movingai;
mod nesting;
pub mod polygons;
pub mod slips;
pub mod text;
pub mod tiles;

use crate::ai::navmesh::Floor;
use std::sync::Arc;

/// Ground that a path can be found on.
#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    Tiles(Arc<tiles::TileMap>),
    Polygons(Arc<Floor>),
}

/// The first lines of a level that was made in a scene.
fn header(scene: &str, mode: &str) -> String {
    format!("format = 1\nscene = \"{scene}\"\nname = \"My map\"\nmode = \"{mode}\"\n")
}

/// The place among `names` of the generator that a level asks for, if it asks for one in place of
/// drawing its own map with `drawing_keys`.
pub fn generator(
    table: &document::Table,
    names: &[&str],
    drawing_keys: &[&str],
) -> Result<Option<usize>, crate::common::error::BadInput> {
    let Some(value) = table.get("generate") else { return Ok(None) };
    if let Some(key) = drawing_keys.iter().find(|key| table.get(key).is_some()) {
        return Err(table.fail(value, format!("give `generate` or `{key}`, not both")));
    }
    let name = table.text("generate", value)?;
    let index = crate::common::error::find("generator", name, names.iter().copied());
    index.map(Some).map_err(|cause| table.fail(value, cause))
}
