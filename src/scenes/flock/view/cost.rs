//! What finding neighbours costs, tick by tick, beside what it would without the grid.

use crate::gfx::theme::{DANGER, GREEN, MUTED};
use crate::gfx::{Canvas, Layer, Rect, Shape, Type, grouped};
use crate::scenes::flock::game::Flocking;
use crate::sim::Round;
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const MOST_SAMPLES: usize = 100;
const SAMPLE_TICKS: u32 = 6;
/// On the canvas.
const PANEL_SIZE: Vec2 = vec2(320.0, 170.0);
const PADDING: f32 = 20.0;

#[derive(Clone, Copy)]
struct Sample {
    /// The distance tests that a tick made.
    tests: f32,
    /// How many there would be if every boid tested every other.
    all_pairs: f32,
}

impl Sample {
    fn has_saving(self) -> bool {
        self.tests < self.all_pairs
    }
}

#[derive(Default)]
pub struct CostPlot {
    /// Oldest first.
    samples: VecDeque<Sample>,
}

impl CostPlot {
    pub fn record(&mut self, round: &Round<Flocking>) {
        if !round.clock.now.is_multiple_of(SAMPLE_TICKS) {
            return;
        }
        let boids = round.game.flock.len() as u64;
        let tests = round.game.distance_tests() as f32;
        self.samples.push_back(Sample { tests, all_pairs: (boids * boids) as f32 });
        if self.samples.len() > MOST_SAMPLES {
            self.samples.pop_front();
        }
    }

    /// `corner` is its bottom right. It is left out while it would cover any of `keep_clear`.
    pub fn draw(&self, canvas: &mut Canvas, game: &Flocking, corner: Vec2, keep_clear: &[Rect]) {
        let Some(&latest) = self.samples.back() else { return };
        let top_left = corner - PANEL_SIZE;
        let panel = Rect::new(top_left.x, top_left.y, PANEL_SIZE.x, PANEL_SIZE.y);
        if keep_clear.iter().any(|area| area.overlaps(&panel)) {
            return;
        }
        let plot = Rect::new(panel.x + PADDING, panel.y + 76.0, panel.w - 2.0 * PADDING, 58.0);
        let color = if game.flock.is_partitioned(&game.tuning.rules) { GREEN } else { DANGER };
        let note = if latest.has_saving() {
            format!(
                "dotted: no grid, {:.0} times as many",
                latest.all_pairs / latest.tests.max(1.0)
            )
        } else {
            "no grid: every pair is tested".to_owned()
        };

        canvas.layer = Layer::Interface;
        canvas.panel(panel);
        canvas.text("DISTANCE TESTS A TICK", vec2(plot.x, panel.y + 24.0), Type::caption());
        let number_style = Type::mono(28.0).color(color);
        canvas.text(&grouped(latest.tests), vec2(plot.x, panel.y + 53.0), number_style);
        let note_style = Type::regular(16.0).color(MUTED).fit(plot.w);
        canvas.text(&note, vec2(plot.x, panel.bottom() - 18.0), note_style);
        self.draw_curves(canvas, plot);
    }

    /// The scale is logarithmic, or the grid's cost would lie along the floor.
    fn draw_curves(&self, canvas: &mut Canvas, plot: Rect) {
        let fewest = self.samples.iter().map(|sample| sample.tests).fold(f32::MAX, f32::min);
        let top = self.samples.iter().map(|sample| sample.all_pairs).fold(2.0, f32::max);
        let floor = fewest.max(1.0) / 2.0;
        let place = |index: usize, tests: f32| {
            let height = libm::logf(tests.max(1.0) / floor) / libm::logf(top / floor);
            let x = plot.x + plot.w * index as f32 / MOST_SAMPLES as f32;
            vec2(x, plot.bottom() - plot.h * height)
        };

        canvas.rule(plot.x, plot.right(), plot.bottom());
        for index in 0..self.samples.len() - 1 {
            let from = self.samples[index];
            let to = self.samples[index + 1];
            if index % 2 == 1 {
                canvas.draw(Shape::circle(place(index, from.all_pairs), 1.3).fill(MUTED));
            }
            let line = Shape::line(place(index, from.tests), place(index + 1, to.tests), 2.5);
            canvas.draw(line.fill(if to.has_saving() { GREEN } else { DANGER }));
        }
    }
}
