//! Straight lines between the centres of tiles.

use super::Grid;
use glam::{IVec2, UVec2, ivec2};

impl Grid {
    /// The cost of going straight from one tile's centre to another's: the length in each tile, times
    /// that tile's cost. `None` if the line touches a blocked tile, even at a corner.
    pub fn line_cost(&self, from: UVec2, to: UVec2) -> Option<f64> {
        let first = self.tile(from);
        let cost = |at: IVec2| {
            let at = at.as_uvec2();
            if first.joins(self.tile(at)) { self.cost(at).map(f64::from) } else { None }
        };
        let mut cost_here = cost(from.as_ivec2())?;
        self.cost(to)?;
        let mut at = from.as_ivec2();
        let offset = to.as_ivec2() - at;

        // Think of walking the line in `whole` units of time. It then meets the edge of every column
        // and row at a whole number, so that rounding cannot make it miss a corner.
        let step = offset.signum();
        let span = offset.abs().max(IVec2::ONE);
        let whole = 2 * span.x * span.y;
        let half_a_tile = ivec2(span.y, span.x);
        let mut next_edges = IVec2::select(step.cmpeq(IVec2::ZERO), IVec2::MAX, half_a_tile);
        let mut now = 0;
        let mut sum = 0.0;
        while next_edges.min_element() < whole {
            let then = next_edges.min_element();
            let crosses = next_edges.cmpeq(IVec2::splat(then));
            if crosses.all() {
                // It goes through a corner, and so touches the tiles on both sides.
                cost(at + ivec2(step.x, 0)).and(cost(at + ivec2(0, step.y)))?;
            }
            sum += f64::from(then - now) * cost_here;
            now = then;
            at += IVec2::select(crosses, step, IVec2::ZERO);
            next_edges += IVec2::select(crosses, 2 * half_a_tile, IVec2::ZERO);
            cost_here = cost(at)?;
        }
        sum += f64::from(whole - now) * cost_here;
        Some(f64::from(offset.length_squared()).sqrt() * (sum / f64::from(whole)))
    }
}
