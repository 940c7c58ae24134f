//! An influence map's three readings, and the rules that were applied to them.

use crate::app::ui::Ui;
use crate::gfx::theme::{DANGER, EDGE, GROUND, MUTED, REWARD, TEXT, WHITE};
use crate::gfx::{Color, Rect, Shape, Type, centred};
use crate::mind::thought::Gauge;
use crate::xray::rules::rule_row;
use glam::{Vec2, vec2};

/// The height that the readings and three rules need. Any more is shared out between them.
const NEEDED: f32 = 280.0;

pub fn draw(ui: &mut Ui, area: Rect, gauge: &Gauge, color: Color) {
    let slack = (area.h - NEEDED).max(0.0) / 4.0;
    ui.text("SCAN WINDOW", vec2(area.x, area.y + 8.0), Type::caption());
    let top = area.y + slack;
    let big = Type::mono(42.0);
    let small = Type::regular(18.0).color(MUTED);
    let ink = |value: f32| if value < 0.0 { DANGER } else { REWARD };
    for (name, value, x, big, small) in [
        ("Lowest", gauge.lowest, area.x, big.color(ink(gauge.lowest)), small),
        ("Average", gauge.average, area.center().x, big.color(TEXT).centred(), small.centred()),
        (
            "Highest",
            gauge.highest,
            area.right(),
            big.color(ink(gauge.highest)).right(),
            small.right(),
        ),
    ] {
        ui.text(&format!("{value:+.2}"), vec2(x, top + 52.0), big);
        ui.text(name, vec2(x, top + 86.0), small);
    }

    let y = top + 120.0 + slack / 2.0;
    let half = area.w / 2.0 - 7.0;
    for (x, hue) in [(area.x + 7.0, DANGER), (area.right() - 7.0, REWARD)] {
        ui.draw(Shape::circle(vec2(x, y), 7.0).fill(hue));
    }
    ui.draw(Shape::gradient(Rect::new(area.x + 7.0, y - 7.0, half, 14.0), Vec2::X, DANGER, EDGE));
    ui.draw(Shape::gradient(
        Rect::new(area.center().x, y - 7.0, half, 14.0),
        Vec2::X,
        EDGE,
        REWARD,
    ));
    for value in [gauge.lowest, gauge.average, gauge.highest] {
        let at = vec2(area.center().x + half * value.clamp(-1.0, 1.0), y);
        ui.draw(Shape::rect(centred(at, vec2(6.0, 26.0)), 3.0).fill(WHITE).stroke(2.0, GROUND));
    }
    let caption = Type::regular(16.0).color(MUTED);
    ui.text("danger", vec2(area.x, y + 27.0), caption);
    ui.text("reward", vec2(area.right(), y + 27.0), caption.right());

    let step = 36.0 + slack / 3.0;
    let list_top = area.bottom() + 4.0 - step * gauge.rules.len() as f32;
    for (rank, rule) in gauge.rules.iter().enumerate() {
        let row = Rect { y: list_top + step * rank as f32, h: step - 5.0, ..area };
        rule_row(ui, row, rank + 1, [&rule.condition, rule.action], rule.held, color);
    }
}
