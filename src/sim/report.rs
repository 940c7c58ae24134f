//! Who is winning, and how a round came out.

use super::metric::Metric;
use crate::common::identity::Identity;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub who: Identity,
    pub score: f32,
    /// A few words for the results screen.
    pub note: String,
}

impl Standing {
    /// With no note.
    pub fn new(who: Identity, points: u32) -> Self {
        Self { who, score: points as f32, note: String::new() }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// What contestants are ranked by, in order: not having forfeited, the score, and the tie-break.
pub type Merit = [f32; 3];

/// What `mindcade sim` prints of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `None` until the round has finished, and after a draw.
    pub winner: Option<&'static str>,
    pub metrics: Vec<Metric>,
}

impl Report {
    #[cfg(test)]
    pub fn metric(&self, key: &str) -> Option<f64> {
        self.metrics.iter().find(|metric| metric.key() == key).map(|metric| metric.value)
    }
}
