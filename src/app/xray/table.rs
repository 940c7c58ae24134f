//! A small table of the options that a bot ranked, with its choice lit.

use crate::gfx::theme::{GROUND, MUTED, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Type};
use crate::mind::thought::Table;
use glam::vec2;

const WIDTH: f32 = 300.0;
const ROW: f32 = 27.0;

/// Where it goes: in the bottom left corner of `world`.
pub fn area(table: &Table, world: Rect) -> Rect {
    let height = 78.0 + ROW * table.rows.len() as f32;
    Rect::new(world.x, world.bottom() - 44.0 - height, WIDTH, height)
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table, color: Color) {
    canvas.panel(area);
    canvas.text(table.title, area.point() + vec2(20.0, 24.0), Type::caption());
    let mut line = |cells: &mut dyn Iterator<Item = &str>, y: f32, style: Type, lit: bool| {
        if lit {
            canvas.draw(
                Shape::rect(Rect::new(area.x + 10.0, y - 12.5, area.w - 20.0, 25.0), 6.0)
                    .fill(color),
            );
        }
        let last = table.columns.len() - 1;
        for (column, cell) in cells.enumerate() {
            let x = area.x
                + 20.0
                + (area.w - 40.0)
                    * if column == last { 1.0 } else { 0.55 * column as f32 / last as f32 };
            canvas.text(cell, vec2(x, y), if column == last { style.right() } else { style });
        }
    };
    line(&mut table.columns.iter().copied(), area.y + 52.0, Type::mono(16.0).color(MUTED), false);
    for (index, (cells, lit)) in table.rows.iter().enumerate() {
        let style = Type::mono(18.0).color(if *lit { GROUND } else { TEXT });
        line(
            &mut cells.iter().map(String::as_str),
            area.y + 80.0 + ROW * index as f32,
            style,
            *lit,
        );
    }
}
