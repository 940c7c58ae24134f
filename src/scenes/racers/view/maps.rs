//! The X-ray's picture of the driver's interest and danger maps.

use crate::gfx::theme::{DANGER, EDGE, IDLE, MUTED, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Type};
use crate::scenes::racers::brain::driver::{Decision, SLOTS};
use glam::vec2;

const CAPTION_HEIGHT: f32 = 26.0;

pub fn draw(canvas: &mut Canvas, area: Rect, decision: &Decision, color: Color) {
    let Decision { maps, choice, .. } = decision;
    let height = (area.h - CAPTION_HEIGHT) / 3.0;
    let row = |index: f32| Rect { y: area.y + index * height, h: height - 8.0, ..area };
    bars(canvas, row(0.0), "INTEREST: THE RACING LINE", |slot| (maps.interest[slot], color));
    bars(canvas, row(1.0), "DANGER: THE WALLS", |slot| (maps.danger[slot], DANGER));
    bars(canvas, row(2.0), "WHAT IS LEFT, AND ITS CHOICE", |slot| match slot {
        _ if choice.is_masked[slot] => (0.0, IDLE),
        _ if slot == choice.slot => (maps.interest[slot], WHITE),
        _ => (maps.interest[slot], IDLE),
    });

    let style = Type::regular(17.0).color(MUTED);
    let y = area.bottom() - CAPTION_HEIGHT / 2.0;
    canvas.text("left", vec2(area.x, y), style);
    canvas.text("ahead", vec2(area.center().x, y), style.centred());
    canvas.text("right", vec2(area.right(), y), style.right());
}

/// `bar` gives each slot's height, from 0 to 1, and its colour.
fn bars(canvas: &mut Canvas, area: Rect, title: &str, bar: impl Fn(usize) -> (f32, Color)) {
    canvas.text(title, vec2(area.x, area.y + 8.0), Type::caption().fit(area.w));
    let width = area.w / SLOTS as f32;
    for slot in 0..SLOTS {
        let (value, color) = bar(slot);
        let height = (value * (area.h - CAPTION_HEIGHT)).max(2.0);
        let rect =
            Rect::new(area.x + width * slot as f32, area.bottom() - height, width - 4.0, height);
        canvas.draw(Shape::rect(rect, 3.0).fill(if value > 0.0 { color } else { EDGE }));
    }
}
