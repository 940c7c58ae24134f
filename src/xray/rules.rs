//! A ranked list of rules, with how each fared.

use crate::gfx::icons::Icon;
use crate::gfx::theme::{DANGER, GROUND, IDLE, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::Rules;
use glam::vec2;

pub fn draw(canvas: &mut Canvas, area: Rect, list: &Rules, color: Color) {
    const NOTE: f32 = 78.0;
    canvas.text(list.title, vec2(area.x, area.y + 8.0), Type::caption());
    let step = ((area.h - 30.0 - NOTE) / list.rules.len() as f32).min(52.0);
    for (rank, rule) in list.rules.iter().enumerate() {
        let row = Rect { y: area.y + 30.0 + step * rank as f32, h: step - 7.0, ..area };
        rule_row(canvas, row, rank + 1, [&rule.condition, rule.action], rule.held, color);
    }
    canvas.paragraph(
        &[(list.note, Type::regular(20.0).color(MUTED))],
        Rect { y: area.bottom() - NOTE, h: NOTE, ..area },
    );
}

/// One line of a ranked list of rules: what it leads to, its condition, and how it fared.
pub fn rule_row(
    canvas: &mut Canvas,
    rect: Rect,
    rank: usize,
    [condition, outcome]: [&str; 2],
    held: Option<bool>,
    color: Color,
) {
    let y = rect.center().y;
    let ink = if held == Some(true) {
        GROUND
    } else if held.is_some() {
        TEXT
    } else {
        MUTED
    };
    let shape = Shape::rect(rect, 7.0);
    canvas.draw(if held == Some(true) {
        shape.fill(color).glow(12.0)
    } else {
        shape.fill(IDLE.faded(0.16))
    });
    canvas.text(&rank.to_string(), vec2(rect.x + 16.0, y), Type::mono(17.0).color(ink).centred());
    match held {
        Some(true) => canvas.icon(Icon::Tick, vec2(rect.x + 42.0, y), 7.0, GROUND),
        Some(false) => canvas.icon(Icon::Cross, vec2(rect.x + 42.0, y), 6.5, DANGER),
        None => canvas.draw(Shape::circle(vec2(rect.x + 42.0, y), 2.0).fill(MUTED)),
    }
    let style = Type::mono(18.0).color(ink);
    let start = rect.right() - 104.0;
    canvas.text(outcome, vec2(start, y), style.fit(96.0));
    canvas.arrow(vec2(start - 32.0, y), vec2(start - 10.0, y), 1.6, ink);
    canvas.text(condition, vec2(rect.x + 62.0, y), style.fit(start - 42.0 - rect.x - 62.0));
}
