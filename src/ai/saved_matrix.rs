//! A matrix as serde sees it, for `#[serde(with = "...")]`. nalgebra's own form needs its feature
//! `std`, which multiplies large matrices in an order that depends on the processor.

use nalgebra::allocator::Allocator;
use nalgebra::{DefaultAllocator, Dim, OMatrix, Scalar};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Saved<List> {
    rows: usize,
    columns: usize,
    /// Column by column.
    values: List,
}

pub fn serialize<T: Scalar + Serialize, R: Dim, C: Dim, S: Serializer>(
    matrix: &OMatrix<T, R, C>,
    serializer: S,
) -> Result<S::Ok, S::Error>
where
    DefaultAllocator: Allocator<R, C>,
{
    let (rows, columns) = matrix.shape();
    Saved { rows, columns, values: matrix.as_slice() }.serialize(serializer)
}

pub fn deserialize<'de, T: Scalar + Deserialize<'de>, R: Dim, C: Dim, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<OMatrix<T, R, C>, D::Error>
where
    DefaultAllocator: Allocator<R, C>,
{
    let Saved::<Vec<T>> { rows, columns, values } = Saved::deserialize(deserializer)?;
    let has_its_shape = R::try_to_usize().is_none_or(|fixed| fixed == rows)
        && C::try_to_usize().is_none_or(|fixed| fixed == columns);
    if !has_its_shape || rows.checked_mul(columns) != Some(values.len()) {
        return Err(D::Error::custom("a matrix must have one value for each row and column"));
    }
    Ok(OMatrix::from_vec_generic(R::from_usize(rows), C::from_usize(columns), values))
}
