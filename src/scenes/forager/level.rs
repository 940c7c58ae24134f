//! Levels that hold learned weights: a grid of numbers for each sense, side by side in one matrix.

use crate::common::error::BadInput;
use crate::files::document::Table;
use nalgebra::DMatrix;

/// Far beyond any that is learned, and far too small for a sum to overflow.
const LIMIT: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub senses: &'static [&'static str],
    /// Of each sense's grid.
    pub rows: usize,
    pub columns: usize,
}

impl Layout {
    pub fn read(&self, level: &Table) -> Result<Option<DMatrix<f32>>, BadInput> {
        let Some(value) = level.get("weights") else { return Ok(None) };
        let wrong = || level.fail(value, "`weights` must be a table, under a line `[weights]`");
        let table = level.nested(value).ok_or_else(wrong)?;
        table.allow(self.senses)?;
        let mut matrix = DMatrix::zeros(self.rows, self.columns * self.senses.len());
        for (index, sense) in self.senses.iter().enumerate() {
            let list = |value, wanted: usize, what: &str| match table.list(sense, value)? {
                list if list.len() == wanted => Ok(list),
                list => Err(table
                    .fail(value, format!("`{sense}` needs {wanted} {what}, not {}", list.len()))),
            };
            let rows = list(table.require(sense, "[[0.5, ...], ...]")?, self.rows, "rows")?;
            for (row, value) in rows.iter().enumerate() {
                for (column, value) in
                    list(value, self.columns, "numbers in a row")?.iter().enumerate()
                {
                    let weight = table.number(value)?;
                    if weight.abs() > LIMIT {
                        return Err(
                            table.fail(value, format!("a weight must be from -{LIMIT} to {LIMIT}"))
                        );
                    }
                    matrix[(row, index * self.columns + column)] = weight as f32;
                }
            }
        }
        Ok(Some(matrix))
    }

    /// The `[weights]` of a level file. Each reads back as the very same number.
    pub fn write(&self, matrix: &DMatrix<f32>) -> String {
        let mut text = String::from("[weights]\n");
        for (index, sense) in self.senses.iter().enumerate() {
            text += &format!("{sense} = [\n");
            for row in matrix.columns(index * self.columns, self.columns).row_iter() {
                text += &format!("  {:?},\n", row.iter().collect::<Vec<_>>());
            }
            text += "]\n";
        }
        text
    }
}

#[derive(Debug, PartialEq)]
pub struct Level {
    /// What the learner starts from, if not from nothing.
    pub weights: Option<DMatrix<f32>>,
}

impl crate::sim::level::LevelData for Level {
    const KEYS: &'static [&'static str] = &["weights"];

    fn read(table: &Table) -> Result<Self, BadInput> {
        Ok(Self { weights: super::WEIGHTS.read(table)? })
    }

    fn is_empty(&self) -> bool {
        self.weights.is_none()
    }
}
