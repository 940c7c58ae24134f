//! Drawing the plain geometry of a thought.

use super::theme::tone_color;
use super::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::mind::thought::{Figure, Sketch};
use glam::{Vec2, vec2};

impl Canvas {
    /// `place` takes a point of the world to the canvas.
    pub fn sketch(&mut self, sketch: &Sketch, own: Color, place: impl Fn(Vec2) -> Vec2) {
        let color = tone_color(sketch.tone, own).faded(sketch.strength);
        match sketch.figure {
            Figure::Face(corners) => self.draw(Shape::triangle(corners.map(place)).fill(color)),
            Figure::Line([from, to], width) => {
                self.draw(Shape::line(place(from), place(to), width).fill(color))
            }
            Figure::Dashes([from, to]) => self.dashed(place(from), place(to), 2.0, color),
            Figure::Dot(at) => self.draw(Shape::circle(place(at), 4.0).fill(color)),
            Figure::Label(at, side, words) => {
                let layer = std::mem::replace(&mut self.layer, Layer::Labels);
                let mut offsets =
                    [vec2(0.0, -28.0), vec2(0.0, 28.0), vec2(-62.0, 0.0), vec2(62.0, 0.0)];
                let against =
                    |offset: &Vec2| offset.normalize().dot(place(at) - place(at + side)) as i32;
                offsets.sort_by_key(against);
                self.pill(
                    words,
                    &offsets.map(|offset| place(at) + offset),
                    Type::mono(17.0),
                    color,
                    false,
                );
                self.layer = layer;
            }
        }
    }
}
