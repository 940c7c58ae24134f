//! Matrices as grids of colour.

use super::theme::{AMBER, DANGER, EDGE, GROUND, VIOLET};
use super::{Canvas, Color, Rect, Shape, Tint, centred};
use glam::{Vec2, vec2};

/// For a shade from -1 to 1: red below 0, and from violet to amber above.
pub fn color(shade: f32) -> Color {
    match shade {
        ..0.0 => GROUND.towards(DANGER, 0.25 - 0.75 * shade.max(-1.0)),
        ..0.5 => EDGE.towards(VIOLET, 0.15 + 1.7 * shade),
        _ => VIOLET.towards(AMBER, (2.0 * shade - 1.0).min(1.0)),
    }
}

impl Canvas {
    /// `shades` go row by row. A cell below 0 has a minus sign, if there is room.
    pub fn matrix(&mut self, area: Rect, columns: usize, shades: &[f32]) {
        let step = area.size() / vec2(columns as f32, (shades.len() / columns) as f32);
        let size = (step * 0.88).max(Vec2::splat(2.0));
        let is_roomy = step.min_element() > 6.0;
        self.draw(Shape::rect(area, 3.0).fill(GROUND));
        for (index, &shade) in shades.iter().enumerate() {
            if shade == 0.0 && !is_roomy {
                continue;
            }
            let at = area.point()
                + (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * step;
            let fill = if shade == 0.0 { EDGE.faded(0.45) } else { color(shade) };
            self.draw(Shape::rect(centred(at, size), size.min_element() / 6.0).fill(fill));
            if shade < -0.15 && is_roomy {
                self.draw(Shape::rect(centred(at, vec2(size.x * 0.45, 1.6)), 0.0).fill(GROUND));
            }
        }
    }
}
