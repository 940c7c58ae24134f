//! A learner's matrix, the choices that it rated by that, and its last update.

use crate::gfx::theme::{AMBER, DANGER, EDGE, GROUND, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, inset};
use crate::mind::thought::Values;
use glam::vec2;

pub fn draw(canvas: &mut Canvas, area: Rect, values: &Values, color: Color) {
    let [title, legend] = values.title;
    let used = canvas.text(title, vec2(area.x, area.y + 6.0), Type::caption());
    let faint = Type::regular(16.0).color(MUTED);
    canvas.text(legend, vec2(area.right(), area.y + 6.0), faint.right().fit(area.w - used - 12.0));
    canvas.text(
        &values.sum[0],
        vec2(area.x, area.bottom() - 32.0),
        Type::mono(16.0).color(MUTED).fit(area.w),
    );
    canvas.text(&values.sum[1], vec2(area.x, area.bottom() - 7.0), Type::mono(20.0).fit(area.w));

    let middle = Rect { y: area.y + 26.0, h: area.h - 80.0, ..area };
    let grid = if values.inputs.is_empty() {
        beside(canvas, middle, values, color)
    } else {
        beneath(canvas, middle, values, color)
    };
    canvas.matrix(grid, values.columns, &values.cells);
    let step = grid.h / (values.cells.len() / values.columns) as f32;
    let row = Rect { y: grid.y + step * values.row as f32, h: step, ..grid };
    canvas.draw(Shape::rect(inset(row, -1.5), 4.0).stroke(1.8, color));
}

/// Draws a choice's card, and returns the colour to write on it in.
fn card(canvas: &mut Canvas, rect: Rect, values: &Values, index: usize, color: Color) -> Color {
    let shape = Shape::rect(rect, 7.0);
    let (_, value) = values.choices[index];
    let is_bad = value < 0.0;
    if values.chosen == Some(index) {
        canvas.draw(shape.fill(color).glow(10.0));
        return GROUND;
    }
    canvas.draw(shape.stroke(1.3, if is_bad { DANGER.faded(0.7) } else { MUTED.faded(0.6) }));
    if is_bad { DANGER } else { TEXT }
}

/// Lists the choices, and returns the room to their left.
fn beside(canvas: &mut Canvas, area: Rect, values: &Values, color: Color) -> Rect {
    let side = area.h.min(area.w - 180.0);
    let x = area.x + side + 20.0;
    let step = (area.h / values.choices.len() as f32).min(44.0);
    for (index, (name, value)) in values.choices.iter().enumerate() {
        let rect = Rect::new(x, area.y + step * index as f32, area.right() - x, step - 5.0);
        let style =
            Type::mono((step * 0.62).min(20.0)).color(card(canvas, rect, values, index, color));
        canvas.text(name, vec2(x + 12.0, rect.center().y), style);
        canvas.text(
            &format!("{value:+.2}"),
            vec2(area.right() - 12.0, rect.center().y),
            style.right(),
        );
    }
    Rect { w: side, h: side, ..area }
}

/// Puts the choices in a row and the inputs on top, and returns the room between.
fn beneath(canvas: &mut Canvas, area: Rect, values: &Values, color: Color) -> Rect {
    let count = values.choices.len() as f32;
    let grid = Rect::new(area.x + 70.0, area.y + 20.0, area.w - 70.0, area.h - 90.0);
    let wide = grid.w / values.columns as f32;
    let high = grid.h / count;
    let step = (area.w + 8.0) / count;
    canvas.text("eyes", vec2(area.x, area.y + 6.0), Type::mono(15.0).color(AMBER));
    for (index, input) in values.inputs.iter().enumerate() {
        let lamp =
            Rect::new(grid.x + wide * (index as f32 + 0.06), area.y + 1.0, wide * 0.88, 11.0);
        canvas.draw(Shape::rect(lamp, 3.0).fill(EDGE.towards(AMBER, *input)));
    }
    for (index, (name, value)) in values.choices.iter().enumerate() {
        let ink = if index == values.row { color } else { MUTED };
        canvas.text(
            name,
            vec2(area.x, grid.y + high * (index as f32 + 0.5)),
            Type::mono((high * 0.8).min(16.0)).color(ink),
        );
        let rect = Rect::new(area.x + step * index as f32, area.bottom() - 58.0, step - 8.0, 58.0);
        let ink = card(canvas, rect, values, index, color);
        canvas.text(
            &format!("{value:+.2}"),
            rect.center() - vec2(0.0, 10.0),
            Type::mono(22.0).color(ink).centred().fit(rect.w - 6.0),
        );
        canvas.text(name, rect.center() + vec2(0.0, 15.0), Type::mono(15.0).color(ink).centred());
    }
    grid
}
