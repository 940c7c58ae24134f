//! A chart of speed against distance, for those who are arriving.

use crate::ai::steering::Body;
use crate::common::identity::Badge;
use crate::gfx::theme::{MUTED, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type};
use crate::scenes::steering::components::Actor;
use crate::scenes::steering::game::{HERO, Steering};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// The far ends of the axes, and the gap between their numbers.
const MAX_DISTANCE: f32 = 300.0;
const MAX_SPEED: f32 = 200.0;
const AXIS_STEP: usize = 100;
const SAMPLE_TICKS: u32 = 3;
const ARRIVERS: usize = 4;
const MAX_SAMPLES: usize = ARRIVERS * 70;

struct Sample {
    badge: Badge,
    distance: f32,
    speed: f32,
}

#[derive(Default)]
pub struct Plot {
    /// Oldest first.
    samples: VecDeque<Sample>,
}

impl Plot {
    pub fn record(&mut self, game: &Steering, now: u32) {
        if !now.is_multiple_of(SAMPLE_TICKS) {
            return;
        }
        let Some(hero) = game.component::<Body<Vec2>>(HERO) else { return };
        for (actor, body) in &mut game.world.query::<(&Actor, &Body<Vec2>)>() {
            if actor.role.is_arriver() {
                self.samples.push_back(Sample {
                    badge: actor.role.identity().badge,
                    distance: body.position.distance(hero.position),
                    speed: body.velocity.length(),
                });
            }
        }
        while self.samples.len() > MAX_SAMPLES {
            self.samples.pop_front();
        }
    }

    /// It goes in the bottom right corner of `field`.
    pub fn draw(&self, canvas: &mut Canvas, field: Rect) {
        if self.samples.is_empty() {
            return;
        }
        let panel = Rect::new(field.right() - 396.0, field.bottom() - 246.0, 380.0, 230.0);
        let chart = Rect::new(panel.x + 62.0, panel.y + 56.0, panel.w - 92.0, panel.h - 98.0);
        canvas.layer = Layer::Interface;
        canvas.reserve(panel);
        canvas.panel(panel);
        canvas.text("SPEED AGAINST DISTANCE", panel.point() + vec2(22.0, 26.0), Type::caption());
        draw_axes(canvas, chart);

        for (index, sample) in self.samples.iter().enumerate() {
            if sample.distance > MAX_DISTANCE {
                continue;
            }
            let at = place(chart, sample.distance, sample.speed.min(MAX_SPEED));
            let is_latest = index + ARRIVERS >= self.samples.len();
            if is_latest {
                canvas.badge(sample.badge, at, 7.0);
            } else {
                let freshness = index as f32 / self.samples.len() as f32;
                canvas
                    .draw(Shape::circle(at, 2.2).fill(badge_color(sample.badge).faded(freshness)));
            }
        }
    }
}

fn place(chart: Rect, distance: f32, speed: f32) -> Vec2 {
    vec2(chart.x + distance / MAX_DISTANCE * chart.w, chart.bottom() - speed / MAX_SPEED * chart.h)
}

fn draw_axes(canvas: &mut Canvas, chart: Rect) {
    let style = Type::mono(15.0).color(MUTED);
    for speed in (0..=MAX_SPEED as u32).step_by(AXIS_STEP) {
        let at = place(chart, 0.0, speed as f32);
        canvas.rule(chart.x, chart.right(), at.y);
        canvas.text(&speed.to_string(), at - vec2(12.0, 0.0), style.right());
    }
    for distance in (0..=MAX_DISTANCE as u32).step_by(AXIS_STEP) {
        let at = place(chart, distance as f32, 0.0);
        canvas.text(&distance.to_string(), at + vec2(0.0, 22.0), style.centred());
    }
}
