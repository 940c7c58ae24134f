//! All that a learner knows: two matrices, with a row for where it is and a column for where it goes.

use crate::ai::learn::{QTable, Update};
use crate::scenes::qgraph::cave::{Contents, Passage};
use nalgebra::DMatrix;
use serde::Serialize;

const IN_TABLE: &str = "the table has every chamber, and the parameters are in range";

#[derive(Clone, Serialize)]
pub struct Memory {
    /// What each tunnel is thought to be worth.
    pub table: QTable,
    /// It has 1 for a tunnel that last led to treasure, and -1 for one that led to harm.
    #[serde(with = "crate::ai::saved_matrix")]
    pub environment: DMatrix<f64>,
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

    /// What the tunnel between two chambers is thought to be worth.
    pub fn value(&self, from: usize, to: usize) -> f64 {
        self.table.get(from, to).expect(IN_TABLE)
    }

    /// Returns the tunnel's new value.
    pub fn learn(&mut self, from: usize, to: usize, update: Update) -> f64 {
        self.table.learn(from, to, update).expect(IN_TABLE)
    }

    /// The value of the best of a chamber's passages, or 0 if it has none.
    pub fn best_value(&self, chamber: usize, passages: &[Passage]) -> f64 {
        self.table
            .best_value(chamber, passages.iter().map(|passage| passage.to))
            .expect(IN_TABLE)
            .unwrap_or(0.0)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.table.matrix().as_slice()) + size_of_val(self.environment.as_slice())
    }
}
