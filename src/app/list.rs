//! A titled column of rows, driven alike by pad, keys and pointer.

use super::controls::Action;
use super::ui::Ui;
use crate::gfx::theme::MUTED;
use crate::gfx::widgets::{Control, control_area};
use crate::gfx::{Layer, Rect, Type, centred};
use glam::vec2;

const WIDTH: f32 = 600.0;

const ROW_STEP: f32 = 72.0;
/// A longer list goes on in another column.
const MOST_ROWS: usize = 14;
const SLIDER_STEP: f32 = 0.05;

pub struct Row<T> {
    pub id: T,
    pub label: String,
    pub help: String,
    pub control: Control,
}

impl<T> Row<T> {
    pub fn new(id: T, label: &str, help: &str, control: Control) -> Self {
        Self { id, label: label.to_owned(), help: help.to_owned(), control }
    }
}

/// What was done to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// A button was pressed, or a switch flipped.
    Press,
    /// A choice moved this many places.
    Turn(i32),
    Slide(f32),
}

#[derive(Default)]
pub struct List {
    focus: usize,
}

impl List {
    pub fn act<T: Copy>(&mut self, action: Action, rows: &[Row<T>]) -> Option<(T, Change)> {
        match action {
            Action::Step(way) => {
                let columns = rows.len().div_ceil(MOST_ROWS);
                let across = if columns > 1 { rows.len().div_ceil(columns) as i32 } else { 0 };
                self.focus = (self.focus as i32 + way.y + way.x * across)
                    .rem_euclid(rows.len() as i32) as usize
            }
            Action::Hover(item) | Action::Pick { item, .. } if item < rows.len() => {
                self.focus = item
            }
            _ => {}
        }
        let row = rows.get(self.focus)?;
        let snapped = |share: f32| {
            Change::Slide(((share / SLIDER_STEP).round() * SLIDER_STEP).clamp(0.0, 1.0))
        };
        let change = match (&row.control, action) {
            (_, Action::Step(way)) if way.x == 0 => return None,
            (Control::Slider(share, _), Action::Step(way)) => {
                snapped(share + way.x as f32 * SLIDER_STEP)
            }
            (Control::Slider(..), Action::Pick { across, dragged, .. })
                if dragged || across > -0.1 =>
            {
                snapped(across)
            }
            (Control::Slider(..), _) | (_, Action::Pick { dragged: true, .. }) => return None,
            (Control::Choice(_), Action::Step(way)) => Change::Turn(way.x),
            (Control::Choice(_), Action::Pick { across: -0.1..0.3, .. }) => Change::Turn(-1),
            (Control::Choice(_), Action::Confirm | Action::Pick { .. }) => Change::Turn(1),
            (Control::Switch(on), Action::Step(way)) if *on != (way.x > 0) => Change::Press,
            (_, Action::Confirm | Action::Pick { .. }) => Change::Press,
            _ => return None,
        };
        Some((row.id, change))
    }

    pub fn draw<T>(&self, ui: &mut Ui, caption: &str, title: &str, rows: &[Row<T>]) {
        ui.layer = Layer::Interface;
        ui.scrim(0.72);
        let columns = rows.len().div_ceil(MOST_ROWS);
        let lines = rows.len().div_ceil(columns);
        let step = ROW_STEP.min((ui.size.y - 300.0) / lines as f32);
        let card = centred(
            ui.size / 2.0 - vec2(0.0, 30.0),
            vec2((WIDTH + 36.0) * columns as f32 + 36.0, 196.0 + step * lines as f32),
        );
        ui.panel(card);
        let left = card.x + 36.0;
        ui.text(caption, vec2(left, card.y + 42.0), Type::caption().fit(WIDTH));
        ui.text(title, vec2(left, card.y + 88.0), Type::bold(48.0).tracking(0.06));
        for (index, row) in rows.iter().enumerate() {
            let x = left + (WIDTH + 36.0) * (index / lines) as f32;
            let rect =
                Rect::new(x, card.y + 134.0 + step * (index % lines) as f32, WIDTH, step * 0.86);
            ui.row(rect, &row.label, &row.control, index == self.focus);
            ui.item(index, rect, control_area(rect));
        }
        let help = rows.get(self.focus).map_or("", |row| &row.help);
        ui.text(
            help,
            vec2(left, card.bottom() - 38.0),
            Type::regular(20.0).color(MUTED).fit(card.w - 72.0),
        );
        ui.footer(
            &[(&[Action::Confirm], "Choose"), (&[Action::Back], "Back")],
            &[],
            Action::Confirm,
        );
    }
}
