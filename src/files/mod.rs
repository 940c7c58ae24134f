//! Reading the files that people write, so that every mistake has a place and a cause.
//!
//! A file is read in three steps. [`text::Source`] decodes its bytes, [`document::Document`] parses
//! the text as TOML and fills a `#[derive(Deserialize)]` struct from it, and the owner of that
//! struct checks what a type cannot say. A field that such a check may blame is a [`Spanned`],
//! which remembers where in the file it stood.

mod deserializer;
pub mod document;
mod mistake;
pub mod movingai;
mod nesting;
pub mod polygons;
pub mod rows;
pub mod slips;
#[cfg(test)]
mod tests;
pub mod text;
pub mod tiles;
pub mod values;
pub mod weights;
pub mod writer;

pub use toml::Spanned;

use crate::ai::navmesh::Floor;
use crate::common::error::{BadInput, find};
use std::sync::Arc;
use text::Source;

/// Ground that a path can be found on.
#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    Tiles(Arc<tiles::TileMap>),
    Polygons(Arc<Floor>),
}

/// The index among `names` of the generator that a level's `generate` asks for.
///
/// `drawing_key` is a key with which the level also draws a map of its own, which is a mistake.
pub fn find_generator(
    generate: &Spanned<String>,
    names: &[&str],
    drawing_key: Option<&str>,
    source: &Source,
) -> Result<usize, BadInput> {
    if let Some(key) = drawing_key {
        return Err(source.blame(generate, format!("give `generate` or `{key}`, not both")));
    }
    find("generator", generate.get_ref(), names.iter().copied())
        .map_err(|cause| source.blame(generate, cause))
}
