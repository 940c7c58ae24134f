//! Drawing a table of scores.

use super::book::PLACES;
use super::{Entry, Scores};
use crate::gfx::theme::{AMBER, CYAN, IDLE, MUTED, TEXT};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, grouped, inset};
use glam::vec2;

/// Today's and all time's, side by side, with one entry lit.
pub fn draw(canvas: &mut Canvas, area: Rect, scores: &Scores, table: &str, own: Option<&Entry>) {
    canvas.panel(area);
    let inner = inset(area, 28.0);
    let width = inner.w / 2.0 - 20.0;
    let step = (inner.h - 24.0) / PLACES as f32;
    let size = (step * 0.66).min(42.0);
    for (title, day, x) in
        [("TODAY", Some(&*scores.today), inner.x), ("ALL TIME", None, inner.right() - width)]
    {
        canvas.text(title, vec2(x + 10.0, inner.y + 3.0), Type::caption());
        let ranked: Vec<_> = scores.book.ranked(table, day).collect();
        let lit = ranked.iter().rposition(|&entry| Some(entry) == own);
        for place in 0..PLACES {
            let row = Rect::new(x, inner.y + 28.0 + step * place as f32, width, step - 6.0);
            let y = row.center().y;
            let is_lit = lit == Some(place);
            canvas.draw(Shape::rect(row, 8.0).fill(if is_lit { CYAN } else { IDLE }.faded(0.18)));
            canvas.text(
                &(place + 1).to_string(),
                vec2(x + 26.0, y),
                Type::mono(size * 0.7).color(MUTED).centred(),
            );
            let Some(entry) = ranked.get(place) else { continue };
            let color = match place {
                _ if is_lit => CYAN,
                0 => AMBER,
                _ => TEXT,
            };
            canvas.text(
                &entry.initials,
                vec2(x + 62.0, y),
                Type::bold(size).tracking(0.12).color(color),
            );
            let style = Type::mono(size).color(color).right().fit(width - 90.0 - 3.2 * size);
            canvas.text(&grouped(entry.score as f32), vec2(row.right() - 16.0, y), style);
        }
    }
}
