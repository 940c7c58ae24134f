//! Learned weights in a file: rows of numbers, under a name.

use super::Spanned;
use super::text::Source;
use super::values::{NamedValues, missing_key};
use crate::common::error::BadInput;

/// This is far beyond any weight that is learned, and far too small for a sum to overflow.
const LARGEST_WEIGHT: f64 = 1000.0;

/// A table with a grid under each name.
pub type Grids = Spanned<NamedValues<Spanned<Vec<Row>>>>;
type Row = Spanned<Vec<Spanned<f64>>>;

/// The numbers of the grid called `name`, row by row.
pub fn read_grid(
    grids: &Grids,
    name: &str,
    [rows, columns]: [usize; 2],
    source: &Source,
) -> Result<Vec<f32>, BadInput> {
    let Some(grid) = grids.get_ref().get(name) else {
        return Err(source.blame(grids, missing_key(name, "[[0.5, ...], ...]")));
    };
    check_length(grid, rows, "rows", name, source)?;
    let mut numbers = Vec::new();
    for row in grid.get_ref() {
        check_length(row, columns, "numbers in a row", name, source)?;
        for weight in row.get_ref() {
            numbers.push(checked_weight(weight, source)?);
        }
    }
    Ok(numbers)
}

fn check_length<T>(
    list: &Spanned<Vec<T>>,
    wanted: usize,
    things: &str,
    name: &str,
    source: &Source,
) -> Result<(), BadInput> {
    let length = list.get_ref().len();
    if length != wanted {
        return Err(source.blame(list, format!("`{name}` needs {wanted} {things}, not {length}")));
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
