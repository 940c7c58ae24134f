//! Reading a map.

use super::InfluenceMap;
use glam::{IVec2, Vec2};

/// One cell of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sample {
    /// The cell's centre, in world units.
    pub position: Vec2,
    /// Its influence.
    pub value: f32,
}

/// A summary of the cells round a place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scan {
    /// The mean of the cells.
    pub average: f32,
    /// The best cell, which is negative if all are. Of equals, the nearest to the place.
    pub highest: Sample,
    /// The worst cell. Of equals, the nearest to the place.
    pub lowest: Sample,
    /// The least corner of the area read, in world units.
    pub min: Vec2,
    /// The opposite corner.
    pub max: Vec2,
}

impl InfluenceMap {
    /// Reads the square of cells within `reach` of `position`, and always at least one cell.
    pub fn scan(&self, position: Vec2, reach: f32) -> Scan {
        let reach = reach.max(0.0);
        let low = self.clamp(self.cell(position - reach));
        let high = self.clamp(self.cell(position + reach));
        // Starting from a real cell, not from zero, keeps an all-negative window honest.
        let first = Sample { position: self.centre(low), value: self.values[self.index(low)] };
        let mut highest = first;
        let mut lowest = first;
        let mut sum = 0.0;
        let away = |sample: Sample| sample.position.distance_squared(position);
        for y in low.y..=high.y {
            let row = self.index(IVec2::new(low.x, y))..=self.index(IVec2::new(high.x, y));
            for (&value, x) in self.values[row].iter().zip(low.x..) {
                sum += value;
                let here = || Sample { position: self.centre(IVec2::new(x, y)), value };
                if value > highest.value || (value == highest.value && away(here()) < away(highest))
                {
                    highest = here();
                }
                if value < lowest.value || (value == lowest.value && away(here()) < away(lowest)) {
                    lowest = here();
                }
            }
        }
        let cells = (high - low + 1).as_vec2();
        let half = self.cell_size / 2.0;
        let min = self.centre(low) - half;
        let max = self.centre(high) + half;
        Scan { average: sum / (cells.x * cells.y), highest, lowest, min, max }
    }
}
