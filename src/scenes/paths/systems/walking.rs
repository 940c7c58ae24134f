//! Walking from tile to tile, by a stick or towards a click.

use crate::ai::geometry::Towards;
use crate::ai::grid::Grid;
use crate::scenes::paths::layout::Layout;
use crate::sim::cursor::{Handling, compass};
use glam::{IVec2, UVec2, Vec2, ivec2};
use serde::Serialize;

/// A straight step on ground takes this long. A dearer one takes longer, up to this many times.
const STEP_TICKS: u32 = 9;
const SLOWEST_STEP: f64 = 2.4;

#[derive(Clone, Serialize)]
pub struct Walker {
    /// Every tile on its route, from the start.
    pub trail: Vec<UVec2>,
    /// The tile that it is stepping from.
    previous_tile: UVec2,
    step_ticks: u32,
    pub step_ticks_left: u32,
    clicked_tile: Option<UVec2>,
}

impl Walker {
    pub fn new(start: UVec2) -> Self {
        Self {
            trail: vec![start],
            previous_tile: start,
            step_ticks: 1,
            step_ticks_left: 0,
            clicked_tile: None,
        }
    }

    /// The tile that it is on, or is stepping to.
    pub fn tile(&self) -> UVec2 {
        *self.trail.last().expect("a trail keeps its start")
    }

    /// Where it is, `blend` of a tick after the last tick but one.
    pub fn position(&self, layout: &Layout, blend: f32) -> Vec2 {
        let share_left = match self.step_ticks_left {
            0 => 0.0,
            ticks_left => (ticks_left as f32 - blend) / self.step_ticks as f32,
        };
        layout.centre(self.tile()).towards(layout.centre(self.previous_tile), share_left)
    }

    pub fn heading(&self) -> Vec2 {
        (self.tile().as_vec2() - self.previous_tile.as_vec2()).normalize_or(Vec2::X)
    }

    pub fn cost(&self, grid: &Grid) -> f64 {
        let steps = self.trail.array_windows().filter_map(|&[from, to]| grid.line_cost(from, to));
        steps.fold(0.0, |total, cost| total + cost)
    }

    pub fn walk(&mut self, handling: Handling, grid: &Grid, has_diagonals: bool) {
        self.note_click(handling, grid);
        self.step_ticks_left = self.step_ticks_left.saturating_sub(1);
        if self.step_ticks_left > 0 {
            return;
        }
        let here = self.tile();
        if handling.intent.b && self.trail.len() > 1 {
            self.trail.pop();
            return self.begin_step(here, STEP_TICKS);
        }
        for direction in self.directions_to_try(handling.intent.movement.get(), has_diagonals) {
            let next = (here.as_ivec2() + direction).as_uvec2();
            if direction != IVec2::ZERO
                && let Some(cost) = grid.line_cost(here, next)
            {
                self.extend_trail(next);
                return self
                    .begin_step(here, (STEP_TICKS as f32 * cost.min(SLOWEST_STEP) as f32) as u32);
            }
        }
        self.clicked_tile = None;
    }

    /// It heads for a tile that has been clicked, until the stick or Undo is used.
    fn note_click(&mut self, Handling { intent, pointer }: Handling, grid: &Grid) {
        let layout = Layout::whole(grid.size());
        if intent.b || compass(intent.movement.get()) != Vec2::ZERO {
            self.clicked_tile = None;
        } else if let Some(point) = pointer.filter(|&point| intent.a && layout.contains(point)) {
            self.clicked_tile = Some(layout.tile_at(point));
        }
    }

    /// The direction that is wanted, and then each part of it, so that it slides along a wall.
    fn directions_to_try(&self, push: Vec2, has_diagonals: bool) -> [IVec2; 3] {
        let offset = self.clicked_tile.map(|clicked| clicked.as_ivec2() - self.tile().as_ivec2());
        let wanted = offset.map_or(push, |offset| offset.as_vec2());
        let signs = offset.map_or(compass(push).as_ivec2(), IVec2::signum);
        let whole = if has_diagonals { signs } else { IVec2::ZERO };
        let across = ivec2(signs.x, 0);
        let down = ivec2(0, signs.y);
        if wanted.y.abs() > wanted.x.abs() { [whole, down, across] } else { [whole, across, down] }
    }

    /// Stepping back on to its own route takes the loop off the bill.
    fn extend_trail(&mut self, next: UVec2) {
        if let Some(earlier) = self.trail.iter().position(|&tile| tile == next) {
            self.trail.truncate(earlier);
        }
        self.trail.push(next);
    }

    fn begin_step(&mut self, from: UVec2, ticks: u32) {
        self.previous_tile = from;
        self.step_ticks = ticks;
        self.step_ticks_left = ticks;
    }
}
