//! A focus in a list that may be longer than its panel.

use crate::app::controls::Action;
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{EDGE, IDLE, MUTED, TEXT};
use crate::gfx::{Rect, Shape, centred};
use glam::vec2;
use std::ops::Range;

/// A list in which `SHOWN` rows are in view.
#[derive(Default)]
pub struct Scroll<const SHOWN: usize> {
    pub focus: usize,
    top: usize,
}

impl<const SHOWN: usize> Scroll<SHOWN> {
    /// With `row` in focus, and at the top if there are enough below it.
    pub fn starting_at(row: usize, rows: usize) -> Self {
        Self { focus: row, top: row.min(rows.saturating_sub(SHOWN)) }
    }

    pub fn act(&mut self, action: Action, rows: usize) {
        let last = rows.saturating_sub(1);
        match action {
            Action::Step(way) => {
                self.focus = (self.focus as i32 + way.y).rem_euclid(last as i32 + 1) as usize;
            }
            Action::Hover(item) | Action::Pick { item, .. } if item < rows => self.focus = item,
            Action::Scroll(by) => {
                self.top =
                    self.top.saturating_add_signed(by as isize).min(rows.saturating_sub(SHOWN));
                self.focus = self.focus.clamp(self.top, self.top + SHOWN - 1);
            }
            _ => {}
        }
        self.go_to(self.focus.min(last));
    }

    pub fn go_to(&mut self, row: usize) {
        (self.focus, self.top) = (row, self.top.clamp((row + 1).saturating_sub(SHOWN), row));
    }

    pub fn shown(&self, rows: usize) -> Range<usize> {
        let top = self.top.min(rows.saturating_sub(SHOWN));
        top..rows.min(top + SHOWN)
    }

    /// A scroll bar right of `list`, with a button for each way above its right end.
    pub fn draw(&self, ui: &mut Ui, list: Rect, rows: usize) {
        let shown = self.shown(rows);
        if shown.len() == rows {
            return;
        }
        let track = Rect::new(list.right() + 11.0, list.y, 5.0, list.h);
        let [top, height] = [shown.start, SHOWN].map(|count| list.h * count as f32 / rows as f32);
        ui.draw(Shape::rect(track, 3.0).fill(EDGE));
        ui.draw(
            Shape::rect(Rect { y: list.y + top, h: height.max(5.0), ..track }, 3.0).fill(MUTED),
        );
        for (x, icon, way, possible) in
            [(70.0, Icon::Up, -1, shown.start > 0), (20.0, Icon::Down, 1, shown.end < rows)]
        {
            let button = centred(vec2(list.right() - x, list.y - 42.0), vec2(42.0, 42.0));
            ui.draw(Shape::rect(button, 8.0).stroke(1.3, IDLE));
            ui.icon(icon, button.center(), 9.0, if possible { TEXT } else { IDLE });
            ui.spot(button, Action::Scroll(way * (SHOWN as i32 - 1)));
        }
    }
}
