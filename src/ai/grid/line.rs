//! Straight lines between the centres of tiles.

use super::Grid;
use glam::{IVec2, UVec2, ivec2};

impl Grid {
    /// The cost of going straight from one tile's centre to another's: the length in each tile, times
    /// that tile's cost. `None` if the line touches a blocked tile, even at a corner.
    pub fn line_cost(&self, from: UVec2, to: UVec2) -> Option<f64> {
        let first = self.tile(from);
        let cost = |at: IVec2| Some(self.tile(at.as_uvec2())).filter(|&it| first.joins(it))?.cost();
        let (mut here, _) = (self.tile(from).cost()?, self.tile(to).cost()?);
        let (mut at, offset) = (from.as_ivec2(), to.as_ivec2() - from.as_ivec2());
        // In these units of time, the line meets every column and row at a whole number.
        let (step, span) = (offset.signum(), offset.abs().max(IVec2::ONE));
        let whole = 2 * span.x * span.y;
        let mut next = IVec2::select(step.cmpeq(IVec2::ZERO), IVec2::MAX, ivec2(span.y, span.x));
        let (mut now, mut sum) = (0, 0);
        while next.min_element() < whole {
            let crosses = next.cmpeq(IVec2::splat(next.min_element()));
            if crosses.all() {
                cost(at + ivec2(step.x, 0)).and(cost(at + ivec2(0, step.y)))?;
            }
            sum += (next.min_element() - now) * here as i32;
            now = next.min_element();
            at += IVec2::select(crosses, step, IVec2::ZERO);
            next += IVec2::select(crosses, 2 * ivec2(span.y, span.x), IVec2::ZERO);
            here = cost(at)?;
        }
        sum += (whole - now) * here as i32;
        Some(f64::from(offset.length_squared()).sqrt() * (f64::from(sum) / f64::from(whole)))
    }
}
