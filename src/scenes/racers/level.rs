//! Levels that hold a champion's weights, a drawn track, or both.

use super::brain::evolved::{HIDDEN, INPUTS, OUTPUTS};
use super::track::Track;
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::values::{NamedValues, Point};
use crate::files::weights::{Grids, read_grid};
use crate::files::{Spanned, writer};
use crate::sim::cursor::BOARD;
use crate::sim::level::LevelData;
use glam::Vec2;
use serde::{Deserialize, Serialize};

pub const MOST_POINTS: usize = 500;
/// Each layer's name, its neurons, and the numbers for each: a weight for each input, and then a bias.
const LAYERS: [(&str, [usize; 2]); 2] =
    [("hidden", [HIDDEN, INPUTS + 1]), ("output", [OUTPUTS, HIDDEN + 1])];

#[derive(Debug, PartialEq)]
pub struct Level {
    pub outline: Option<Vec<Vec2>>,
    pub champion: Option<Vec<f32>>,
}

#[derive(Deserialize)]
pub struct LevelFile {
    outline: Option<Spanned<Vec<Spanned<Point>>>>,
    weights: Option<Grids>,
}

impl LevelData for Level {
    type File = LevelFile;

    fn from_file(file: &LevelFile, source: &Source) -> Result<Self, BadInput> {
        Ok(Self {
            outline: file
                .outline
                .as_ref()
                .map(|points| read_outline(points, source))
                .transpose()?,
            champion: file.weights.as_ref().map(|grids| read_genes(grids, source)).transpose()?,
        })
    }

    fn is_empty(&self) -> bool {
        self.outline.is_none() && self.champion.is_none()
    }
}

fn read_outline(
    points: &Spanned<Vec<Spanned<Point>>>,
    source: &Source,
) -> Result<Vec<Vec2>, BadInput> {
    let count = points.get_ref().len();
    if !(3..=MOST_POINTS).contains(&count) {
        let cause = format!("`outline` needs from 3 to {MOST_POINTS} points, not {count}");
        return Err(source.blame(points, cause));
    }
    let mut outline = Vec::new();
    for point in points.get_ref() {
        let place = point.get_ref().position().as_vec2();
        if place.clamp(Vec2::ZERO, BOARD) != place {
            let cause = format!("a point must be on the board, from [0, 0] to {BOARD}");
            return Err(source.blame(point, cause));
        }
        outline.push(place);
    }
    Track::from_outline(&outline).map_err(|flaw| source.blame(points, flaw.words()))?;
    Ok(outline)
}

fn read_genes(grids: &Grids, source: &Source) -> Result<Vec<f32>, BadInput> {
    grids.get_ref().check_names(&LAYERS.map(|(name, _)| name), source)?;
    let mut genes = Vec::new();
    for (name, size) in LAYERS {
        genes.extend(read_grid(grids, name, size, source)?);
    }
    Ok(genes)
}

#[derive(Serialize)]
struct SavedLevel {
    scene: &'static str,
    name: &'static str,
    about: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outline: Vec<Vec<f64>>,
    weights: NamedValues<Vec<Vec<f64>>>,
}

/// The text of a level file. Each number reads back as the very same one.
pub fn write(genes: &[f32], outline: Option<&[Vec2]>) -> String {
    let decimals = |numbers: &[f32]| numbers.iter().copied().map(writer::decimal).collect();
    let mut weights = NamedValues::default();
    let mut rest = genes;
    for (name, [rows, columns]) in LAYERS {
        let (layer, later) = rest.split_at(rows * columns);
        weights.push(name, layer.chunks(columns).map(decimals).collect());
        rest = later;
    }
    writer::write(&SavedLevel {
        scene: "racers",
        name: "Champion",
        about: "From a saved champion",
        outline: outline.unwrap_or_default().iter().map(|point| decimals(point.as_ref())).collect(),
        weights,
    })
}
