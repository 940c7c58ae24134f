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
            let (from, to) = (camera.to_canvas(from), camera.to_canvas(to));
            canvas
                .draw(Shape::line(from, to, width * camera.zoom() * left).fill(color.faded(left)));
        }
    }
}
