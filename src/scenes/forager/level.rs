//! Levels that hold learned weights: a grid of numbers for each sense, side by side in one matrix.

use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::values::{NamedValues, missing_key};
use crate::files::{Spanned, writer};
use crate::sim::level::LevelData;
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

/// This is far beyond any weight that is learned, and far too small for a sum to overflow.
const LARGEST_WEIGHT: f64 = 1000.0;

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
        Ok(Self { weights: Some(super::WEIGHTS.read(grids, source)?) })
    }

    fn is_empty(&self) -> bool {
        self.weights.is_none()
    }
}

/// The parameters that weights were trained under, which are saved with them.
pub struct Training {
    pub foods: usize,
    pub poisons: usize,
    pub hunters: usize,
    pub hunger: f32,
    pub meal: f32,
}

#[derive(Serialize)]
struct SavedLevel {
    scene: &'static str,
    name: &'static str,
    about: &'static str,
    params: SavedParams,
    weights: NamedValues<Vec<Vec<f64>>>,
}

#[derive(Serialize)]
struct SavedParams {
    foods: usize,
    poisons: usize,
    hunters: usize,
    hunger: f64,
    meal: f64,
}

/// How the matrix of weights divides into a grid for each sense.
#[derive(Clone, Copy)]
pub struct Layout {
    pub senses: &'static [&'static str],
    /// The size of each sense's grid.
    pub rows: usize,
    pub columns: usize,
}

impl Layout {
    fn read(
        &self,
        grids: &Spanned<NamedValues<Grid>>,
        source: &Source,
    ) -> Result<DMatrix<f32>, BadInput> {
        grids.get_ref().check_names(self.senses, source)?;
        let mut matrix = DMatrix::zeros(self.rows, self.columns * self.senses.len());
        for (index, sense) in self.senses.iter().enumerate() {
            let Some(grid) = grids.get_ref().get(sense) else {
                return Err(source.blame(grids, missing_key(sense, "[[0.5, ...], ...]")));
            };
            check_length(grid, self.rows, "rows", sense, source)?;
            for (row, weights) in grid.get_ref().iter().enumerate() {
                check_length(weights, self.columns, "numbers in a row", sense, source)?;
                for (column, weight) in weights.get_ref().iter().enumerate() {
                    matrix[(row, index * self.columns + column)] = checked_weight(weight, source)?;
                }
            }
        }
        Ok(matrix)
    }

    /// The text of a level file with these weights. Each reads back as the very same number.
    pub fn write(&self, matrix: &DMatrix<f32>, training: Training) -> String {
        let mut weights = NamedValues::default();
        for (index, sense) in self.senses.iter().enumerate() {
            let mut grid = Vec::new();
            for row in matrix.columns(index * self.columns, self.columns).row_iter() {
                grid.push(row.iter().copied().map(writer::decimal).collect());
            }
            weights.push(sense, grid);
        }
        writer::write(&SavedLevel {
            scene: "forager",
            name: "Trained",
            about: "From saved weights",
            params: SavedParams {
                foods: training.foods,
                poisons: training.poisons,
                hunters: training.hunters,
                hunger: writer::decimal(training.hunger),
                meal: writer::decimal(training.meal),
            },
            weights,
        })
    }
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
