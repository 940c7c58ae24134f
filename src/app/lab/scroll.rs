//! A focus in a list that may be longer than its panel.

use crate::app::controls::{Action, Device};
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{EDGE, IDLE, MUTED, TEXT};
use crate::gfx::{Rect, Shape, centred};
use glam::vec2;
use std::cell::Cell;
use std::ops::Range;

/// A list in which at most `MOST` rows are in view.
pub struct Scroll<const MOST: usize> {
    pub focus: usize,
    top: usize,
    /// How many there was room for, when it was last drawn.
    room: Cell<usize>,
}

impl<const MOST: usize> Scroll<MOST> {
    /// With `row` in focus, and at the top if there are enough below it.
    pub fn starting_at(row: usize) -> Self {
        Self { focus: row, top: row, room: Cell::new(MOST) }
    }

    /// Shares `height` out among the rows, each at least a finger tall, and gives the height of one.
    pub fn fit(&self, height: f32, tallest: f32, finger: f32) -> f32 {
        self.room.set(((height / finger.max(1.0)) as usize).clamp(1, MOST));
        (height / self.room.get() as f32).min(tallest.max(finger))
    }

    /// The buttons that go a page up and a page down.
    pub fn paging(&self) -> [Action; 2] {
        [-1, 1].map(|direction| Action::Scroll(direction * (self.room.get() as i32 - 1).max(1)))
    }

    pub fn act(&mut self, action: Action, rows: usize) {
        let last = rows.saturating_sub(1);
        let room = self.room.get();
        self.top = self.shown(rows).start;
        match action {
            Action::Step(direction) => {
                self.focus = (self.focus as i32 + direction.y).rem_euclid(last as i32 + 1) as usize;
            }
            Action::Hover(item) | Action::Pick { item, .. } if item < rows => self.focus = item,
            Action::Scroll(by) => {
                self.top =
                    self.top.saturating_add_signed(by as isize).min(rows.saturating_sub(room));
                self.focus = self.focus.clamp(self.top, self.top + room - 1);
            }
            _ => {}
        }
        self.go_to(self.focus.min(last));
    }

    pub fn go_to(&mut self, row: usize) {
        self.focus = row;
        self.top = self.top.clamp((row + 1).saturating_sub(self.room.get()), row);
    }

    pub fn shown(&self, rows: usize) -> Range<usize> {
        let top = self.top.min(rows.saturating_sub(self.room.get()));
        top..rows.min(top + self.room.get())
    }

    /// A scroll bar right of `list`, with a button for each way above its right end. For fingers, those go
    /// in the footer instead.
    pub fn draw(&self, ui: &mut Ui, list: Rect, rows: usize) {
        let shown = self.shown(rows);
        if shown.len() == rows {
            return;
        }
        let track = Rect::new(list.right() + 11.0, list.y, 5.0, list.h);
        let [top, height] =
            [shown.start, shown.len()].map(|count| list.h * count as f32 / rows as f32);
        ui.draw(Shape::rect(track, 3.0).fill(EDGE));
        ui.draw(
            Shape::rect(Rect { y: list.y + top, h: height.max(5.0), ..track }, 3.0).fill(MUTED),
        );
        if ui.device == Device::Touch {
            return;
        }
        let [up, down] = self.paging();
        for (x, icon, action, possible) in
            [(70.0, Icon::Up, up, shown.start > 0), (20.0, Icon::Down, down, shown.end < rows)]
        {
            let button = centred(vec2(list.right() - x, list.y - 42.0), vec2(42.0, 42.0));
            ui.draw(Shape::rect(button, 8.0).stroke(1.3, IDLE));
            ui.icon(icon, button.center(), 9.0, if possible { TEXT } else { IDLE });
            ui.spot(button, action);
        }
    }
}
