//! The weights of an animation's clips, beside the pose that they add up to.

use crate::app::ui::Ui;
use crate::gfx::theme::{EDGE, MUTED, TEXT};
use crate::gfx::{Color, Rect, Shape, Type};
use crate::mind::thought::Blend;
use glam::{Vec2, vec2};

pub fn draw(ui: &mut Ui, area: Rect, blend: &Blend, color: Color) {
    ui.text("ANIMATION BLEND", vec2(area.x, area.y + 8.0), Type::caption());
    let frame = Rect::new(
        area.right() - area.w * 0.36,
        area.y + 30.0,
        area.w * 0.36,
        (area.h - 30.0).min(290.0),
    );
    let step = frame.h / blend.weights.len() as f32;
    let right = frame.x - 16.0;
    for (index, &(name, weight)) in blend.weights.iter().enumerate() {
        let y = frame.y + step * (index as f32 + 0.5);
        let style = Type::mono(19.0).color(if weight >= 0.005 { TEXT } else { MUTED });
        ui.text(name, vec2(area.x, y), style);
        ui.bar(
            Rect::new(area.x + 70.0, y - 7.0, right - area.x - 126.0, 14.0),
            if weight >= 0.005 { weight } else { 0.0 },
            color,
        );
        ui.text(&format!("{weight:.2}"), vec2(right, y), style.right());
    }
    ui.draw(Shape::rect(frame, 8.0).stroke(1.2, EDGE));
    let scale = (frame.w / 1.9).min(frame.h / 2.5);
    let place = |at: Vec2| frame.center() + (at + Vec2::Y) * scale;
    for &[from, to] in &blend.bones {
        ui.draw(Shape::line(place(from), place(to), 5.0).fill(color));
    }
    ui.draw(Shape::circle(place(blend.head), 0.15 * scale).stroke(4.0, color));
}
