//! A flow field: one search from the destination, which then serves any number of walkers.
//!
//! It is built by fast marching (Sethian, 1996). That is Dijkstra's search with a step that may cut
//! across a cell, so its arrows point every way and not only along the grid.

use crate::ai::geometry::Towards;
use crate::ai::invalid::{Invalid, require};
use crate::ai::open_cell::OpenCell;
use glam::{IVec2, UVec2, Vec2, ivec2, vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cheapest way to a destination from each cell of a grid.
///
/// ```
/// use mindcade::ai::crowd::FlowField;
/// use mindcade::ai::glam::{uvec2, vec2};
///
/// // A jam lies straight ahead, so the way leads round it.
/// let mut costs = [1.0; 15];
/// costs[7] = 9.0;
/// let field = FlowField::new(uvec2(5, 3), 1.0, &costs, [vec2(4.5, 1.5)])?;
/// assert!(field.direction(vec2(1.5, 1.5)).y.abs() > 0.9);
/// # Ok::<(), mindcade::ai::Invalid>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct FlowField {
    cells: UVec2,
    side: f32,
    totals: Vec<f32>,
    directions: Vec<Vec2>,
}

impl FlowField {
    /// `costs` is what a unit of distance costs in each cell, row by row: above zero, and infinite
    /// where it is blocked. Cells are `side` wide.
    pub fn new(
        cells: UVec2,
        side: f32,
        costs: &[f32],
        goals: impl IntoIterator<Item = Vec2>,
    ) -> Result<Self, Invalid> {
        let count = u64::from(cells.x) * u64::from(cells.y);
        require(count > 0 && costs.len() as u64 == count, "the costs", "one for each cell")?;
        require(costs.iter().all(|&cost| cost > 0.0), "each cell's cost", "above 0")?;
        require(side > 0.0 && side.is_finite(), "the side of a cell", "finite, and above 0")?;

        let totals = vec![f32::INFINITY; costs.len()];
        let mut best_so_far = totals.clone();
        let mut field = Self { cells, side, totals, directions: Vec::new() };
        let mut open = BinaryHeap::new();
        for goal in goals {
            require(goal.is_finite(), "each goal", "finite")?;
            open.push(Reverse(OpenCell::new(0.0, field.index(goal))));
        }
        while let Some(Reverse(arrival)) = open.pop() {
            let index = arrival.index();
            if field.totals[index].is_finite() {
                continue;
            }
            field.totals[index] = arrival.cost();
            let here = field.cell(index);
            for step in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
                let is_open = |&next: &usize| field.totals[next].is_infinite();
                let Some(next) = field.inside(here + step).filter(is_open) else { continue };
                let total = field.arrival(here + step, costs[next] * side);
                if total < best_so_far[next] {
                    best_so_far[next] = total;
                    open.push(Reverse(OpenCell::new(total, next)));
                }
            }
        }
        field.directions =
            (0..costs.len()).map(|index| field.downhill(field.cell(index))).collect();
        Ok(field)
    }

    /// What the rest of the way costs from `point`'s cell. It is infinite if there is no way.
    pub fn cost_to_go(&self, point: Vec2) -> f32 {
        self.totals[self.index(point)]
    }

    /// The way to go, of length one. It is zero in a goal's cell, and where there is no way.
    #[inline]
    pub fn direction(&self, point: Vec2) -> Vec2 {
        let own = self.directions[self.index(point)];
        let last = (self.cells - 1).as_vec2();
        let at = (point / self.side - 0.5).max(Vec2::ZERO).min(last);
        let low = at.as_uvec2();
        let high = (low + 1).min(self.cells - 1);
        let share = at - low.as_vec2();
        let of = |x, y| self.directions[(y * self.cells.x + x) as usize];
        let row = |y| of(low.x, y).towards(of(high.x, y), share.x);
        let blend = row(low.y).towards(row(high.y), share.y);
        // Where ways part, their mean would lead straight into what they are avoiding.
        if blend.dot(own) > 0.8 { blend / blend.length_squared().sqrt() } else { own }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.totals.len() * size_of::<(f32, Vec2)>()
    }

    fn total(&self, cell: IVec2) -> f32 {
        self.inside(cell).map_or(f32::INFINITY, |index| self.totals[index])
    }

    /// When a front that has passed a cell's neighbours reaches the cell.
    fn arrival(&self, cell: IVec2, cost: f32) -> f32 {
        let [a, b] =
            [IVec2::X, IVec2::Y].map(|axis| self.total(cell - axis).min(self.total(cell + axis)));
        if (a - b).abs() >= cost {
            a.min(b) + cost
        } else {
            (a + b + (2.0 * cost * cost - (a - b) * (a - b)).sqrt()) / 2.0
        }
    }

    /// From a blocked cell, it is the way to the best open one beside it.
    fn downhill(&self, cell: IVec2) -> Vec2 {
        let own = self.total(cell);
        let [x, y] = [IVec2::X, IVec2::Y].map(|axis| {
            let back = self.total(cell - axis);
            let on = self.total(cell + axis);
            let fall = if back.min(on) < own { (own - back.min(on)).min(1e15) } else { 0.0 };
            if on <= back { fall } else { -fall }
        });
        vec2(x, y).normalize_or_zero()
    }

    fn cell(&self, index: usize) -> IVec2 {
        ivec2((index as u32 % self.cells.x) as i32, (index as u32 / self.cells.x) as i32)
    }

    fn inside(&self, cell: IVec2) -> Option<usize> {
        let cell = cell.as_uvec2();
        cell.cmplt(self.cells).all().then(|| (cell.y * self.cells.x + cell.x) as usize)
    }

    #[inline]
    fn index(&self, point: Vec2) -> usize {
        let cell = (point / self.side).as_uvec2().min(self.cells - 1);
        (cell.y * self.cells.x + cell.x) as usize
    }
}
