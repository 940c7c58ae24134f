//! A strip of what the bot has been doing, with what prompted each change.

use crate::gfx::theme::{GROUND, IDLE, MUTED, PANEL, TEXT, WHITE, tone_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::Decision;
use crate::sim::{TICKS_PER_SECOND, seconds};
use glam::vec2;

const SECONDS_SHOWN: u32 = 15;

/// `end` is the tick at which the round's time runs out, if it does.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    decisions: &[Decision],
    now: u32,
    end: Option<u32>,
    own: Color,
) {
    canvas.panel(area);
    canvas.text("LAST", area.point() + vec2(28.0, 26.0), Type::caption());
    canvas.text("DECISIONS", area.point() + vec2(28.0, 48.0), Type::caption());
    if let Some(end) = end {
        let left = crate::scenes::Readout::countdown("", end.saturating_sub(now));
        canvas.text(
            &left.value,
            area.point() + vec2(26.0, 78.0),
            Type::mono(26.0).color(left.color),
        );
    }
    let strip = Rect::new(area.x + 170.0, area.y + 40.0, area.w - 170.0 - 28.0, 30.0);
    let x_at = |ago: f32| strip.right() - strip.w * (ago / SECONDS_SHOWN as f32).min(1.0);
    canvas.draw(Shape::rect(strip, 4.0).fill(IDLE.faded(0.15)));
    for ago in 0..=SECONDS_SHOWN {
        let at = vec2(x_at(ago as f32), strip.bottom() + 5.0);
        let style = Type::mono(15.0).color(MUTED);
        match ago {
            0 => _ = canvas.text("now", at + vec2(0.0, 12.0), style.right()),
            SECONDS_SHOWN => _ = canvas.text(&format!("-{ago} s"), at + vec2(0.0, 12.0), style),
            _ if ago % 5 == 0 => {
                _ = canvas.text(&format!("-{ago} s"), at + vec2(0.0, 12.0), style.centred())
            }
            _ => canvas.draw(Shape::line(at, at + vec2(0.0, 4.0), 1.2).fill(IDLE)),
        }
    }

    // From the newest back, so that where causes crowd, the latest is the one that is written.
    let mut end = strip.right();
    let mut free_until = area.right();
    for (age, decision) in decisions.iter().rev().enumerate() {
        let ago = now.saturating_sub(decision.tick);
        let start = x_at(seconds(ago));
        let color = tone_color(decision.tone, own);
        let span = Rect { x: start, w: (end - start - 2.0).max(1.0), ..strip };
        canvas.draw(Shape::rect(span, 4.0).fill(if age == 0 {
            color
        } else {
            color.towards(PANEL, 0.58)
        }));
        let style = Type::mono(17.0).color(if age == 0 { GROUND } else { TEXT });
        let label = decision.label.to_lowercase().replace('_', " ");
        let fits = canvas.measure(&label, style) + 16.0 < span.w;
        if fits {
            canvas.text(&label, vec2(start + 9.0, strip.center().y), style);
        }
        if ago >= SECONDS_SHOWN * TICKS_PER_SECOND {
            break;
        }
        let at = vec2(start, strip.y - 17.0);
        let style = Type::regular(17.0);
        // With no cause to give, the room goes to a label that its span was too short for.
        let cause = if decision.cause.is_empty() && !fits { &label } else { decision.cause };
        let width = canvas.measure(cause, style) + 14.0;
        end = start;
        if cause.is_empty() {
            continue;
        } else if age == 0 && start + width > strip.right() {
            canvas.text(cause, at - vec2(14.0, 0.0), style.right());
            canvas.draw(Shape::polygon(at, 7.0, 4).fill(color));
            free_until = start - width;
        } else if start + width + 16.0 < free_until {
            canvas.text(cause, at + vec2(14.0, 0.0), style);
            canvas.draw(Shape::polygon(at, 7.0, 4).fill(color));
            free_until = start;
        }
    }
    canvas.draw(
        Shape::line(
            vec2(strip.right(), strip.y - 4.0),
            vec2(strip.right(), strip.bottom() + 4.0),
            3.0,
        )
        .fill(WHITE)
        .glow(8.0),
    );
}
