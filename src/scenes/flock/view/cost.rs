//! What finding neighbours costs, tick by tick, beside what it would without the grid.

use crate::gfx::theme::{DANGER, GREEN, MUTED};
use crate::gfx::{Canvas, Layer, Rect, Shape, Type, grouped};
use crate::scenes::flock::sim::Flocking;
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const POINTS: usize = 100;
const EVERY_TICKS: u32 = 6;

/// Each point is the tests that a tick made, and those that testing every pair would be.
#[derive(Default)]
pub struct CostPlot(VecDeque<[f32; 2]>);

impl CostPlot {
    pub fn record(&mut self, game: &Flocking) {
        if game.tick.is_multiple_of(EVERY_TICKS) {
            self.0.push_back([game.work.tests as f32, (game.flock.len() as u64).pow(2) as f32]);
            self.0.drain(..self.0.len().saturating_sub(POINTS));
        }
    }

    /// `corner` is its bottom right. It is left out while it would cover any of `keep_clear`.
    pub fn draw(&self, canvas: &mut Canvas, game: &Flocking, corner: Vec2, keep_clear: &[Rect]) {
        let Some(&[tests, all]) = self.0.back() else { return };
        let panel = Rect::new(corner.x - 320.0, corner.y - 170.0, 320.0, 170.0);
        if keep_clear.iter().any(|area| area.overlaps(&panel)) {
            return;
        }
        let area = Rect::new(panel.x + 20.0, panel.y + 76.0, panel.w - 40.0, 58.0);
        let color = if game.flock.is_partitioned(&game.rules.flock) { GREEN } else { DANGER };
        canvas.layer = Layer::Interface;
        canvas.panel(panel);
        canvas.text("DISTANCE TESTS A TICK", panel.point() + vec2(20.0, 24.0), Type::caption());
        canvas.text(
            &grouped(tests),
            panel.point() + vec2(20.0, 53.0),
            Type::mono(28.0).color(color),
        );
        let words = format!("dotted: no grid, {:.0} times as many", all / tests.max(1.0));
        let words = if tests < all { &words } else { "no grid: every pair is tested" };
        canvas.text(
            words,
            vec2(area.x, panel.bottom() - 18.0),
            Type::regular(16.0).color(MUTED).fit(area.w),
        );
        // The scale is logarithmic, or the grid's cost would lie along the floor.
        let (least, most) = self.0.iter().fold((f32::MAX, 2.0f32), |(least, most), point| {
            (least.min(point[0]), most.max(point[1]))
        });
        let place = |index: usize, value: f32| {
            let share = libm::logf(value.max(1.0) * 2.0 / least.max(1.0))
                / libm::logf(most * 2.0 / least.max(1.0));
            vec2(area.x + area.w * index as f32 / POINTS as f32, area.bottom() - area.h * share)
        };
        canvas.rule(area.x, area.right(), area.bottom());
        for (index, (from, to)) in self.0.iter().zip(self.0.iter().skip(1)).enumerate() {
            canvas.draw(Shape::circle(place(index, from[1]), 1.3 * (index % 2) as f32).fill(MUTED));
            canvas.draw(
                Shape::line(place(index, from[0]), place(index + 1, to[0]), 2.5)
                    .fill(if to[0] < to[1] { GREEN } else { DANGER }),
            );
        }
    }
}
