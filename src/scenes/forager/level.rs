//! Levels that hold learned weights: a grid of numbers for each sense, side by side in one matrix.

use super::brain::inputs::{INPUTS, first_input};
use super::brain::senses::SECTORS;
use super::brain::{Thing, Turn};
use super::params::Params;
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::values::{NamedValues, missing_key};
use crate::files::{Spanned, writer};
use crate::sim::level::LevelData;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// This is far beyond any weight that is learned, and far too small for a sum to overflow.
const LARGEST_WEIGHT: f64 = 1000.0;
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
    weights: Option<Spanned<NamedValues<Grid>>>,
}

type Grid = Spanned<Vec<Row>>;
type Row = Spanned<Vec<Spanned<f64>>>;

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

fn read_weights(
    grids: &Spanned<NamedValues<Grid>>,
    source: &Source,
) -> Result<DMatrix<f32>, BadInput> {
    grids.get_ref().check_names(&Thing::ALL.map(Thing::name), source)?;
    let mut matrix = DMatrix::zeros(ROWS, INPUTS);
    for thing in Thing::ALL {
        let sense = thing.name();
        let Some(grid) = grids.get_ref().get(sense) else {
            return Err(source.blame(grids, missing_key(sense, "[[0.5, ...], ...]")));
        };
        check_length(grid, ROWS, "rows", sense, source)?;
        for (row, weights) in grid.get_ref().iter().enumerate() {
            check_length(weights, SECTORS, "numbers in a row", sense, source)?;
            for (sector, weight) in weights.get_ref().iter().enumerate() {
                matrix[(row, first_input(thing) + sector)] = checked_weight(weight, source)?;
            }
        }
    }
    Ok(matrix)
}

fn check_length<T>(
    list: &Spanned<Vec<T>>,
    wanted: usize,
    things: &str,
    sense: &str,
    source: &Source,
) -> Result<(), BadInput> {
    let length = list.get_ref().len();
    if length != wanted {
        return Err(source.blame(list, format!("`{sense}` needs {wanted} {things}, not {length}")));
    }
    Ok(())
}

fn checked_weight(weight: &Spanned<f64>, source: &Source) -> Result<f32, BadInput> {
    if weight.get_ref().abs() > LARGEST_WEIGHT {
        let cause = format!("a weight must be from -{LARGEST_WEIGHT} to {LARGEST_WEIGHT}");
        return Err(source.blame(weight, cause));
    }
    Ok(*weight.get_ref() as f32)
}
