//! What a program has said of itself: its named values, its marks in the world, and its last words.

use crate::gfx::eye::Lens;
use crate::gfx::theme::{IDLE, MUTED, TEXT, tone_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type};
use crate::mind::notes::Pointer;
use glam::{Vec2, Vec3, vec2};

const TALLEST_ROW: f32 = 44.0;
/// The least and the most of a mark's radius on the canvas.
const SMALLEST_RING: f32 = 7.0;
const LARGEST_RING: f32 = 2000.0;

/// Draws a title, and returns a row for each of `count` things. With none, it draws `hint`.
fn rows(canvas: &mut Canvas, area: Rect, [title, hint]: [&str; 2], count: usize) -> Vec<Rect> {
    canvas.text(title, vec2(area.x, area.y + 8.0), Type::caption());
    if count == 0 {
        canvas.paragraph(&[(hint, Type::regular(22.0).color(MUTED))], area);
    }
    let step = ((area.h - 30.0) / count as f32).min(TALLEST_ROW);
    (0..count)
        .map(|row| Rect { y: area.y + 30.0 + step * row as f32, h: step - 5.0, ..area })
        .collect()
}

pub fn values(canvas: &mut Canvas, area: Rect, values: &[(String, String)], color: Color) {
    let words = ["ITS VALUES", "If its answer had \"values\", they would show here."];
    for (row, (name, value)) in rows(canvas, area, words, values.len()).into_iter().zip(values) {
        let style = Type::mono(20.0).fit(row.w / 2.0 - 20.0);
        canvas.draw(Shape::rect(row, 7.0).fill(IDLE.faded(0.16)));
        canvas.text(name, vec2(row.x + 14.0, row.center().y), style.color(TEXT));
        canvas.text(value, vec2(row.right() - 14.0, row.center().y), style.color(color).right());
    }
}

pub fn last_words(canvas: &mut Canvas, area: Rect, lines: &[String]) {
    let words = ["ITS LAST WORDS", "It wrote nothing to standard error."];
    for (row, line) in rows(canvas, area, words, lines.len()).into_iter().zip(lines) {
        canvas.paragraph(&[(line, Type::mono(18.0))], row);
    }
}

/// `bot` is where the bot is in the world.
pub fn pointer(canvas: &mut Canvas, lens: Lens, mark: &Pointer, bot: Vec3, own: Color) {
    let place = if mark.is_offset { bot + mark.place } else { mark.place };
    let color = tone_color(mark.tone, own);
    canvas.layer = Layer::Labels;
    match lens {
        _ if !mark.has_line => {}
        Lens::Deep(eye) => eye.line(canvas, [bot, place], 2.5, color.faded(0.8)),
        Lens::Flat(camera) => {
            let [from, to] = [bot, place].map(|end| camera.to_canvas(end.truncate()));
            canvas.draw(Shape::line(from, to, 2.5).fill(color.faded(0.8)));
        }
    }
    let Some((at, scale)) = lens.project(place) else { return };
    let radius = (mark.radius * scale).max(SMALLEST_RING);
    if radius <= LARGEST_RING {
        canvas.draw(Shape::circle(at, radius).fill(color.faded(0.08)).stroke(2.4, color));
    }
    if !mark.label.is_empty() {
        let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X];
        let places = ways.map(|way| at + way * (radius + vec2(60.0, 22.0)));
        canvas.pill(&mark.label, &places, Type::bold(18.0), color, false);
    }
}
