//! Influence maps: a grid in which good and bad things spread like heat.
//!
//! A bot need not weigh every threat and prize against every other. It stamps them on the map,
//! lets them spread, and reads off where is best and worst.
//!
//! See Paul Tozour, "Influence Mapping", *Game Programming Gems 2* (2001).
//!
//! ```
//! use mindcade::ai::glam::vec2;
//! use mindcade::ai::influence::InfluenceMap;
//!
//! let mut map = InfluenceMap::new(16, 16, 10.0);
//! for _ in 0..20 {
//!     map.spread(0.8, 0.1)?;
//!     map.stamp(vec2(25.0, 25.0), 0.0, 1.0)?; // food
//!     map.stamp(vec2(125.0, 125.0), 15.0, -1.0)?; // a threat
//! }
//! let around = map.scan(vec2(80.0, 80.0), 70.0);
//! assert_eq!(around.highest.position, vec2(25.0, 25.0));
//! assert!(map.value(vec2(100.0, 100.0)) < 0.0);
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

mod scan;
#[cfg(test)]
mod tests;

pub use scan::{Sample, Scan};

use super::invalid::{Invalid, require, require_share};
use glam::{IVec2, Vec2};

/// Weaker influence is dropped, or it would fade for ever through slow subnormal numbers.
const FAINTEST: f32 = 1e-4;

/// A window of square cells onto an endless grid, whose cell (0, 0) starts at the world's origin.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(remote = "Self"))]
pub struct InfluenceMap {
    size: IVec2,
    cell_size: f32,
    /// The grid cell at the window's least corner.
    origin: IVec2,
    /// Row by row, inside a border of zeros that spares the inner loop any edge cases.
    values: Vec<f32>,
    /// Updates are written here and then swapped in. Writing in place would let influence race
    /// across the map in the direction of the loop.
    back: Vec<f32>,
}

#[cfg(feature = "serde")]
super::invalid::checked_when_loaded!(InfluenceMap);

impl InfluenceMap {
    /// An empty map of at least one cell, starting at the world's origin.
    pub fn new(columns: u16, rows: u16, cell_size: f32) -> Self {
        let size = IVec2::new(columns.into(), rows.into()).max(IVec2::ONE);
        let values = vec![0.0; (size.x as usize + 2) * (size.y as usize + 2)];
        Self { size, cell_size, origin: IVec2::ZERO, back: values.clone(), values }
    }

    fn check(&self) -> Result<(), Invalid> {
        let is_usable = self.cell_size > 0.0 && self.cell_size.is_finite();
        require(is_usable, "the size of a cell", "finite, and above 0")?;
        let cells = (self.size.as_i64vec2() + 2).element_product() as usize;
        let fits = self.values.len() == cells && self.back.len() == cells;
        require(fits && self.size.min_element() > 0, "the values", "one for each cell")
    }

    /// The side of a cell, in world units.
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The window's least corner, in world units.
    pub fn corner(&self) -> Vec2 {
        self.origin.as_vec2() * self.cell_size
    }

    /// The values, a row at a time from [`corner`](Self::corner).
    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        let rows = self.values.chunks_exact(self.stride()).skip(1).take(self.size.y as usize);
        rows.map(|row| &row[1..row.len() - 1])
    }

    /// The influence at a place, which is zero outside the window.
    pub fn value(&self, position: Vec2) -> f32 {
        let cell = self.cell(position);
        if cell == self.clamp(cell) { self.values[self.index(cell)] } else { 0.0 }
    }

    /// Slides the window by whole cells to centre on `position`, forgetting what falls off it.
    pub fn centre_on(&mut self, position: Vec2) {
        // Far beyond any world, the window stops, so that no sum below can overflow.
        const FARTHEST_CELL: IVec2 = IVec2::splat(1 << 28);
        let cell = (position / self.cell_size).floor().as_ivec2();
        let shift = cell.clamp(-FARTHEST_CELL, FARTHEST_CELL) - self.origin - self.size / 2;
        if shift == IVec2::ZERO {
            return;
        }
        self.origin += shift;
        self.back.fill(0.0);
        let first = (-shift).max(IVec2::ZERO);
        let end = (self.size - shift).min(self.size);
        if let Ok(width @ 1..) = usize::try_from(end.x - first.x) {
            for y in first.y..end.y {
                let cell = IVec2::new(first.x, y);
                let to = self.index(cell);
                let from = self.index(cell + shift);
                self.back[to..to + width].copy_from_slice(&self.values[from..from + width]);
            }
        }
        std::mem::swap(&mut self.values, &mut self.back);
    }

    /// Marks a source: the cell at `position`, and each whose centre is within `radius` of it.
    ///
    /// A cell that already holds something stronger, of either sign, keeps that.
    pub fn stamp(&mut self, position: Vec2, radius: f32, strength: f32) -> Result<(), Invalid> {
        self.check()?;
        let is_usable = position.is_finite() && strength.is_finite() && !radius.is_nan();
        require(is_usable, "a source's position, radius and strength", "finite")?;
        self.paint(
            position,
            radius,
            |old| if strength.abs() >= old.abs() { strength } else { old },
        );
        Ok(())
    }

    /// Zeroes the positive cells of a circle, for when what was wanted there has been taken.
    pub fn consume(&mut self, position: Vec2, radius: f32) {
        self.paint(position, radius, |old| old.min(0.0));
    }

    /// One update: each cell takes its strongest neighbour × e^(-distance × `decay`), with the
    /// distance in cells, and keeps a share `momentum` of its old value.
    ///
    /// Strongest means farthest from zero. Danger wins a tie.
    pub fn spread(&mut self, momentum: f32, decay: f32) -> Result<(), Invalid> {
        require_share(momentum, "the momentum")?;
        require(decay >= 0.0, "the decay", "at least 0")?;
        let straight = libm::expf(-decay);
        let diagonal = libm::expf(-decay * std::f32::consts::SQRT_2);
        // Plain comparisons vectorise, where `f32::max` must stop to think about NaN.
        let max = |a: f32, b: f32| if a > b { a } else { b };
        let min = |a: f32, b: f32| if a < b { a } else { b };
        let stride = self.stride();
        let width = self.size.x as usize;
        for start in (1..=self.size.y as usize).map(|y| y * stride + 1) {
            let run = |from: usize| &self.values[from..from + width];
            // A row of the map, and that row shifted towards each point of the compass.
            let three = |from: usize| [run(from - 1), run(from), run(from + 1)];
            let [nw, n, ne] = three(start - stride);
            let [w, old, e] = three(start);
            let [sw, s, se] = three(start + stride);
            let out = &mut self.back[start..start + width];
            for x in 0..width {
                let best = max(
                    max(max(n[x], s[x]), max(w[x], e[x])) * straight,
                    max(max(nw[x], ne[x]), max(sw[x], se[x])) * diagonal,
                );
                let worst = min(
                    min(min(n[x], s[x]), min(w[x], e[x])) * straight,
                    min(min(nw[x], ne[x]), min(sw[x], se[x])) * diagonal,
                );
                let strongest = if best > -worst { best } else { worst };
                let blended = old[x] * momentum + strongest * (1.0 - momentum);
                out[x] = if blended.abs() < FAINTEST { 0.0 } else { blended };
            }
        }
        std::mem::swap(&mut self.values, &mut self.back);
        Ok(())
    }

    fn paint(&mut self, position: Vec2, radius: f32, new_value: impl Fn(f32) -> f32) {
        let own = self.cell(position);
        let low = self.cell(position - radius).max(IVec2::ZERO);
        let high = self.cell(position + radius).min(self.size - 1);
        for y in low.y..=high.y {
            for cell in (low.x..=high.x).map(|x| IVec2::new(x, y)) {
                if cell == own || self.centre(cell).distance_squared(position) <= radius * radius {
                    let index = self.index(cell);
                    self.values[index] = new_value(self.values[index]);
                }
            }
        }
    }

    /// The cell that holds `position`, counted from the window's corner.
    fn cell(&self, position: Vec2) -> IVec2 {
        (position / self.cell_size).floor().as_ivec2().saturating_sub(self.origin)
    }

    fn centre(&self, cell: IVec2) -> Vec2 {
        ((cell + self.origin).as_vec2() + 0.5) * self.cell_size
    }

    fn clamp(&self, cell: IVec2) -> IVec2 {
        cell.clamp(IVec2::ZERO, self.size - 1)
    }

    fn stride(&self) -> usize {
        self.size.x as usize + 2
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y as usize + 1) * self.stride() + cell.x as usize + 1
    }
}
