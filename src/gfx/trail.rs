//! The fading line that something fast leaves behind it.

use super::camera::Camera;
use super::{Canvas, Color, Shape, Tint};
use glam::Vec2;
use std::collections::VecDeque;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// Oldest first, each with the share of its life that is left.
    points: VecDeque<(Vec2, f32)>,
}

impl Trail {
    pub fn extend(&mut self, position: Vec2) {
        self.points.push_back((position, 1.0));
    }

    /// As `extend`, but starts again if that is more than `gap` from its end, as after wrapping round.
    pub fn extend_or_restart(&mut self, position: Vec2, gap: f32) {
        if self.points.back().is_some_and(|(last, _)| last.distance(position) > gap) {
            self.points.clear();
        }
        self.extend(position);
    }

    /// A soft ribbon, whose joins do not show as a line's round ends would.
    pub fn draw_faded(&self, canvas: &mut Canvas, camera: &Camera, width: f32, color: Color) {
        for (&(from, before), &(to, left)) in self.points.iter().zip(self.points.iter().skip(1)) {
            let colors = [before, left].map(|left| color.faded(0.8 * left));
            canvas.draw(Shape::streak(
                camera.to_canvas(from),
                camera.to_canvas(to),
                width * camera.zoom() * left,
                colors,
            ));
        }
    }

    /// Uses up `share` of every point's life.
    pub fn fade(&mut self, share: f32) {
        self.points.retain_mut(|(_, left)| {
            *left -= share;
            *left > 0.0
        });
    }

    /// `width` is that of its newest end, in world units.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, width: f32, color: Color) {
        for (&(from, _), &(to, left)) in self.points.iter().zip(self.points.iter().skip(1)) {
            let from = camera.to_canvas(from);
            let to = camera.to_canvas(to);
            canvas
                .draw(Shape::line(from, to, width * camera.zoom() * left).fill(color.faded(left)));
        }
    }
}
