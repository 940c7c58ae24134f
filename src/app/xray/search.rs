//! Panels for pathfinding: a race between searches, and the stages of one.

use crate::gfx::theme::{AMBER, EDGE, GROUND, IDLE, MUTED, TEXT, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::mind::thought::{Race, Stages};
use glam::vec2;

fn headings(canvas: &mut Canvas, area: Rect, title: &str, notes: &[(&str, f32)]) {
    canvas.text(title, vec2(area.x, area.y + 6.0), Type::caption());
    for &(note, x) in notes {
        canvas.text(note, vec2(x, area.y + 6.0), Type::regular(15.0).color(MUTED).right());
    }
}

pub fn race(canvas: &mut Canvas, area: Rect, race: &Race, own: Color) {
    const BOXES: f32 = 62.0;
    let right = area.right() - 10.0;
    let counts = area.right() - 96.0;
    headings(canvas, area, "THE RACE", &[("tiles expanded", counts), ("cost", right)]);
    let step = (area.h - BOXES - 48.0) / race.runners.len() as f32;
    let most = race.runners.iter().map(|runner| runner.expanded).fold(1, u32::max);
    for (index, runner) in race.runners.iter().enumerate() {
        let row = Rect::new(area.x, area.y + 22.0 + step * index as f32, area.w, step - 3.0);
        let y = row.center().y;
        let color = badge_color(runner.who.badge);
        if index == race.own {
            canvas.draw(Shape::rect(row, 7.0).fill(color.faded(0.14)).stroke(1.5, color));
        }
        canvas.text(runner.who.label, vec2(area.x + 10.0, y), Type::mono(19.0).color(color));
        let bar = Rect::new(area.x + 112.0, y - 5.0, counts - area.x - 172.0, 10.0);
        if let Some(excuse) = runner.excuse {
            canvas.text(excuse, vec2(bar.x, y), Type::regular(17.0).color(MUTED));
            continue;
        }
        canvas.bar(bar, runner.expanded as f32 / most as f32, color.faded(0.85));
        canvas.text(&runner.expanded.to_string(), vec2(counts, y), Type::mono(18.0).right());
        let cost = runner.cost.map_or("-".into(), |cost| format!("{cost:.1}"));
        let ink = if runner.is_optimal { TEXT } else { AMBER };
        canvas.text(&cost, vec2(right, y), Type::mono(20.0).color(ink).right().fit(78.0));
    }
    let legend = Type::regular(15.0).color(AMBER).right();
    canvas.text(
        "an amber cost may not be the best",
        vec2(right, area.bottom() - BOXES - 16.0),
        legend,
    );
    let width = (area.w - 64.0) / 3.0;
    let top = area.bottom() - BOXES;
    let values = race.node.map(|[g, h]| [g, h, g + h]);
    for (index, name) in ["g so far", "h guess", "f total"].into_iter().enumerate() {
        let rect = Rect::new(area.x + (width + 32.0) * index as f32, top, width, BOXES);
        let is_lit = Some(index) == race.ranks_by;
        let shape = Shape::rect(rect, 8.0);
        canvas.draw(if is_lit { shape.fill(own) } else { shape.stroke(1.4, IDLE) });
        let [ink, faint] = if is_lit { [GROUND; 2] } else { [TEXT, MUTED] };
        let value = values.map_or("-".into(), |values| format!("{:.1}", values[index]));
        canvas.text(&value, rect.center() - vec2(0.0, 9.0), Type::mono(32.0).color(ink).centred());
        canvas.text(name, rect.center() + vec2(0.0, 18.0), Type::mono(16.0).color(faint).centred());
        let sign = vec2(rect.right() + 16.0, rect.center().y);
        canvas.text(["+", "=", ""][index], sign, Type::mono(24.0).color(MUTED).centred());
    }
}

pub fn stages(canvas: &mut Canvas, area: Rect, stages: &Stages, own: Color) {
    const COLUMNS: usize = 4;
    let place = format!("{} of {}", stages.current + 1, stages.names.len());
    headings(canvas, area, "STAGES", &[(&place, area.right())]);
    let step = vec2((area.w + 8.0) / COLUMNS as f32, 54.0);
    for (index, name) in stages.names.iter().enumerate() {
        let corner = area.point()
            + vec2(0.0, 26.0)
            + step * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let rect = Rect::new(corner.x, corner.y, step.x - 8.0, step.y - 8.0);
        let shape = Shape::rect(rect, 7.0);
        let style = Type::mono(18.0).centred().fit(rect.w - 10.0);
        let (shape, ink) = match index.cmp(&stages.current) {
            std::cmp::Ordering::Less => (shape.stroke(1.4, own.faded(0.6)), TEXT),
            std::cmp::Ordering::Equal => (shape.fill(own).glow(12.0), GROUND),
            std::cmp::Ordering::Greater => (shape.stroke(1.4, EDGE), MUTED),
        };
        canvas.draw(shape);
        canvas.text(name, rect.center(), style.color(ink));
    }
    let top = area.y + 32.0 + step.y * stages.names.len().div_ceil(COLUMNS) as f32;
    canvas.bar(Rect::new(area.x, top - 4.0, area.w, 4.0), stages.progress, own);
    headings(canvas, Rect { y: top + 26.0, ..area }, "PATH LENGTH", &[]);
    let most = stages.lengths.iter().map(|it| it.1).fold(1.0, f32::max);
    let step = ((area.bottom() - top - 46.0) / stages.lengths.len().max(1) as f32).min(38.0);
    for (index, &(name, length, is_used)) in stages.lengths.iter().enumerate() {
        let y = top + 46.0 + step * (index as f32 + 0.5);
        let color = if is_used { own } else { MUTED };
        canvas.text(name, vec2(area.x, y), Type::mono(19.0).color(color));
        canvas.bar(Rect::new(area.x + 120.0, y - 7.0, area.w - 190.0, 14.0), length / most, color);
        canvas.text(&format!("{length:.0}"), vec2(area.right(), y), Type::mono(20.0).right());
    }
}
