//! The influence-map bot's panel: its three readings, and the rules that it applied to them.

use crate::gfx::theme::{DANGER, EDGE, GROUND, MUTED, REWARD, TEXT, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Type, centred};
use crate::scenes::agar::brain::MapReading;
use crate::xray::rules::rule_row;
use glam::{Vec2, vec2};

/// The height that the readings and three rules need. Any more is shared out between them.
const NEEDED_HEIGHT: f32 = 280.0;
/// Half the thickness of the bar that runs from danger to reward.
const BAR_RADIUS: f32 = 7.0;

pub fn draw(canvas: &mut Canvas, area: Rect, reading: &MapReading, color: Color) {
    let spacing = (area.h - NEEDED_HEIGHT).max(0.0) / 4.0;
    let top = area.y + spacing;
    canvas.text("SCAN WINDOW", vec2(area.x, area.y + 8.0), Type::caption());
    draw_numbers(canvas, area, top, reading);
    draw_bar(canvas, area, top + 120.0 + spacing / 2.0, reading);

    let row_height = 36.0 + spacing / 3.0;
    let list_top = area.bottom() + 4.0 - row_height * reading.rules.len() as f32;
    for (rank, rule) in reading.rules.iter().enumerate() {
        let row = Rect { y: list_top + row_height * rank as f32, h: row_height - 5.0, ..area };
        rule_row(canvas, row, rank + 1, [&rule.condition, rule.action], rule.held, color);
    }
}

fn draw_numbers(canvas: &mut Canvas, area: Rect, top: f32, reading: &MapReading) {
    let by_sign = |value: f32| if value < 0.0 { DANGER } else { REWARD };
    let mut number = |name: &str, value: f32, color: Color, x: f32, align: fn(Type) -> Type| {
        let text = format!("{value:+.2}");
        canvas.text(&text, vec2(x, top + 52.0), align(Type::mono(42.0).color(color)));
        canvas.text(name, vec2(x, top + 86.0), align(Type::regular(18.0).color(MUTED)));
    };
    number("Lowest", reading.lowest, by_sign(reading.lowest), area.x, |left| left);
    number("Average", reading.average, TEXT, area.center().x, Type::centred);
    number("Highest", reading.highest, by_sign(reading.highest), area.right(), Type::right);
}

fn draw_bar(canvas: &mut Canvas, area: Rect, y: f32, reading: &MapReading) {
    let middle = area.center().x;
    let half_length = area.w / 2.0 - BAR_RADIUS;
    let half_from = |x: f32| Rect::new(x, y - BAR_RADIUS, half_length, 2.0 * BAR_RADIUS);
    canvas.draw(Shape::circle(vec2(area.x + BAR_RADIUS, y), BAR_RADIUS).fill(DANGER));
    canvas.draw(Shape::circle(vec2(area.right() - BAR_RADIUS, y), BAR_RADIUS).fill(REWARD));
    canvas.draw(Shape::gradient(half_from(area.x + BAR_RADIUS), Vec2::X, DANGER, EDGE));
    canvas.draw(Shape::gradient(half_from(middle), Vec2::X, EDGE, REWARD));

    for value in [reading.lowest, reading.average, reading.highest] {
        let at = vec2(middle + half_length * value.clamp(-1.0, 1.0), y);
        canvas.draw(Shape::rect(centred(at, vec2(6.0, 26.0)), 3.0).fill(WHITE).stroke(2.0, GROUND));
    }
    let caption = Type::regular(16.0).color(MUTED);
    canvas.text("danger", vec2(area.x, y + 27.0), caption);
    canvas.text("reward", vec2(area.right(), y + 27.0), caption.right());
}
