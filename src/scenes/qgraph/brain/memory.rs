//! All that a learner knows: two matrices, with a row for where it is and a column for where it goes.

use crate::ai::learn::QTable;
use crate::scenes::qgraph::cave::{Contents, Passage};
use nalgebra::DMatrix;
use serde::{Serialize, Serializer};

#[derive(Clone, Serialize)]
pub struct Memory {
    /// What each tunnel is thought to be worth.
    pub table: QTable,
    /// It has 1 for a tunnel that last led to treasure, and -1 for one that led to harm.
    #[serde(serialize_with = "serialize_matrix")]
    pub environment: DMatrix<f64>,
}

fn serialize_matrix<S: Serializer>(
    matrix: &DMatrix<f64>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(matrix.as_slice())
}

impl Memory {
    pub fn blank(chambers: usize) -> Self {
        Self {
            table: QTable::new(chambers, chambers),
            environment: DMatrix::zeros(chambers, chambers),
        }
    }

    pub fn note_contents(&mut self, from: usize, to: usize, contents: Contents) {
        self.environment[(from, to)] = match contents {
            Contents::Treasure => 1.0,
            Contents::Monster | Contents::Pit => -1.0,
            Contents::Nothing => 0.0,
        };
    }

    pub fn led_to_treasure(&self, from: usize, to: usize) -> bool {
        self.environment[(from, to)] > 0.0
    }

    pub fn led_to_harm(&self, from: usize, to: usize) -> bool {
        self.environment[(from, to)] < 0.0
    }

    /// The value of the best of a chamber's passages, or 0 if it has none.
    pub fn best_value(&self, chamber: usize, passages: &[Passage]) -> f64 {
        self.table.best_value(chamber, passages.iter().map(|passage| passage.to)).unwrap_or(0.0)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.table.matrix().as_slice()) + size_of_val(self.environment.as_slice())
    }
}
