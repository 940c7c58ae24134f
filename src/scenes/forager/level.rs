//! Levels that hold learned weights: a grid of numbers for each sense, side by side in one matrix.

use super::brain::inputs::{INPUTS, first_input};
use super::brain::senses::SECTORS;
use super::brain::{Thing, Turn};
use super::params::Params;
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::values::NamedValues;
use crate::files::weights::{Grids, read_grid};
use crate::files::writer;
use crate::sim::level::LevelData;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// There is a row of weights for each turn, and one for the critic.
const ROWS: usize = Turn::COUNT + 1;

#[derive(Debug, PartialEq)]
pub struct Level {
    /// What the learner starts from, if not from nothing.
    pub weights: Option<DMatrix<f32>>,
}

#[derive(Deserialize)]
pub struct LevelFile {
    /// A grid under the name of each sense.
    weights: Option<Grids>,
}

impl LevelData for Level {
    type File = LevelFile;

    fn from_file(file: &LevelFile, source: &Source) -> Result<Self, BadInput> {
        let Some(grids) = &file.weights else { return Ok(Self { weights: None }) };
        Ok(Self { weights: Some(read_weights(grids, source)?) })
    }

    fn is_empty(&self) -> bool {
        self.weights.is_none()
    }
}

#[derive(Serialize)]
struct SavedLevel {
    scene: &'static str,
    name: &'static str,
    about: &'static str,
    params: SavedParams,
    weights: NamedValues<Vec<Vec<f64>>>,
}

/// The parameters that the weights were trained under.
#[derive(Serialize)]
struct SavedParams {
    foods: u32,
    poisons: u32,
    hunters: u32,
    hunger: f64,
    meal: f64,
}

/// The text of a level file with these weights. Each reads back as the very same number.
pub fn write(matrix: &DMatrix<f32>, params: &Params) -> String {
    let mut weights = NamedValues::default();
    for thing in Thing::ALL {
        let mut grid = Vec::new();
        for row in matrix.columns(first_input(thing), SECTORS).row_iter() {
            grid.push(row.iter().copied().map(writer::decimal).collect());
        }
        weights.push(thing.name(), grid);
    }
    writer::write(&SavedLevel {
        scene: "forager",
        name: "Trained",
        about: "From saved weights",
        params: SavedParams {
            foods: params.foods,
            poisons: params.poisons,
            hunters: params.hunters,
            hunger: writer::decimal(params.hunger),
            meal: writer::decimal(params.meal),
        },
        weights,
    })
}

fn read_weights(grids: &Grids, source: &Source) -> Result<DMatrix<f32>, BadInput> {
    grids.get_ref().check_names(&Thing::ALL.map(Thing::name), source)?;
    let mut matrix = DMatrix::zeros(ROWS, INPUTS);
    for thing in Thing::ALL {
        let grid = read_grid(grids, thing.name(), [ROWS, SECTORS], source)?;
        for (index, weight) in grid.into_iter().enumerate() {
            matrix[(index / SECTORS, first_input(thing) + index % SECTORS)] = weight;
        }
    }
    Ok(matrix)
}
