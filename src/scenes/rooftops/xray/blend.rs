//! The X-ray's panel: the weights of an animation's clips, beside the pose that they add up to.

use crate::gfx::theme::{EDGE, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Type};
use crate::mind::trace::Trace;
use crate::scenes::rooftops::animation::Animation;
use crate::scenes::rooftops::animation::pose::Skeleton;
use glam::{Vec2, vec2};

/// A weight below this reads as 0.00.
const LEAST_WEIGHT: f32 = 0.005;

#[derive(Debug, PartialEq)]
pub struct Blend {
    weights: Vec<ClipWeight>,
    skeleton: Skeleton,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ClipWeight {
    name: &'static str,
    weight: f32,
}

impl Trace for Blend {
    fn technique(&self) -> &'static str {
        "Jump links and blending"
    }
}

impl Blend {
    pub fn of(animation: &Animation) -> Self {
        let mut weights = animation
            .layers()
            .map(|layer| ClipWeight { name: layer.name, weight: layer.weight })
            .to_vec();
        weights.push(ClipWeight { name: "reach", weight: animation.reach });
        Self { weights, skeleton: animation.skeleton() }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        canvas.text("ANIMATION BLEND", vec2(area.x, area.y + 8.0), Type::caption());
        let width = area.w * 0.36;
        let frame =
            Rect::new(area.right() - width, area.y + 30.0, width, (area.h - 30.0).min(290.0));
        self.draw_weights(canvas, Rect { x: area.x, w: frame.x - 16.0 - area.x, ..frame }, color);
        self.draw_skeleton(canvas, frame, color);
    }

    fn draw_weights(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let row_height = area.h / self.weights.len() as f32;
        for (row, &ClipWeight { name, weight }) in self.weights.iter().enumerate() {
            let y = area.y + row_height * (row as f32 + 0.5);
            let is_playing = weight >= LEAST_WEIGHT;
            let style = Type::mono(19.0).color(if is_playing { TEXT } else { MUTED });
            canvas.text(name, vec2(area.x, y), style);
            let bar = Rect::new(area.x + 70.0, y - 7.0, area.w - 126.0, 14.0);
            canvas.bar(bar, if is_playing { weight } else { 0.0 }, color);
            canvas.text(&format!("{weight:.2}"), vec2(area.right(), y), style.right());
        }
    }

    fn draw_skeleton(&self, canvas: &mut Canvas, frame: Rect, color: Color) {
        canvas.draw(Shape::rect(frame, 8.0).stroke(1.2, EDGE));
        let scale = (frame.w / 1.9).min(frame.h / 2.5);
        let place = |joint: Vec2| frame.center() + (joint + Vec2::Y) * scale;
        let mut bone = |from, to| canvas.draw(Shape::line(place(from), place(to), 5.0).fill(color));
        bone(self.skeleton.hip, self.skeleton.neck);
        for [root, middle, tip] in self.skeleton.limbs() {
            bone(root, middle);
            bone(middle, tip);
        }
        canvas.draw(Shape::circle(place(self.skeleton.head), 0.15 * scale).stroke(4.0, color));
    }
}
