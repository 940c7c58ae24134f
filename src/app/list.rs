//! A titled column of rows, driven alike by pad, keys and pointer.

use super::controls::{Action, Device, SLIDER_MARGIN};
use super::ui::Ui;
use crate::gfx::theme::{FOOTER, MARGIN, MUTED};
use crate::gfx::widgets::{Control, control_area};
use crate::gfx::{Layer, Rect, Type, centred};
use glam::vec2;

const WIDTH: f32 = 600.0;
const LEAST_WIDTH: f32 = 470.0;
const PADDING: f32 = 36.0;
/// The card's room above its rows, and below them.
const HEAD: f32 = 126.0;
const FOOT: f32 = 56.0;

const ROW_STEP: f32 = 72.0;
/// A longer list goes on in another column.
const MOST_ROWS: usize = 15;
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
            Action::Step(direction) => {
                let columns = rows.len().div_ceil(MOST_ROWS);
                let across = if columns > 1 { rows.len().div_ceil(columns) as i32 } else { 0 };
                self.focus = (self.focus as i32 + direction.y + direction.x * across)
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
            (_, Action::Step(direction)) if direction.x == 0 => return None,
            (Control::Slider(share, _), Action::Step(direction)) => {
                snapped(share + direction.x as f32 * SLIDER_STEP)
            }
            (Control::Slider(..), Action::Pick { across, dragged, .. })
                if dragged || across > -SLIDER_MARGIN =>
            {
                snapped(across)
            }
            (Control::Slider(..), _) | (_, Action::Pick { dragged: true, .. }) => return None,
            (Control::Choice(_), Action::Step(direction)) => Change::Turn(direction.x),
            (Control::Choice(_), Action::Pick { across: -0.1..0.3, .. }) => Change::Turn(-1),
            (Control::Choice(_), Action::Confirm | Action::Pick { .. }) => Change::Turn(1),
            (Control::Switch(on), Action::Step(direction)) if *on != (direction.x > 0) => {
                Change::Press
            }
            (_, Action::Confirm | Action::Pick { .. }) => Change::Press,
            _ => return None,
        };
        Some((row.id, change))
    }

    pub fn draw<T>(&self, ui: &mut Ui, caption: &str, title: &str, rows: &[Row<T>]) {
        ui.layer = Layer::Interface;
        ui.scrim(0.72);
        // Rows that are tall enough for a finger take more columns, and perhaps more pages.
        let room = ui.size - vec2(2.0 * MARGIN + PADDING, FOOTER + HEAD + FOOT);
        let most_lines = ((room.y / ui.finger.max(1.0)) as usize).clamp(1, MOST_ROWS);
        let a_page = most_lines * ((room.x / (LEAST_WIDTH + PADDING)) as usize).max(1);
        let first = self.focus / a_page * a_page;
        let on_a_page = rows.len().min(a_page);
        let columns = on_a_page.div_ceil(most_lines);
        let lines = on_a_page.div_ceil(columns);
        let step = vec2(
            (room.x / columns as f32).min(WIDTH + PADDING),
            ((room.y - PADDING) / lines as f32).min(ROW_STEP).max(ui.finger),
        );
        let size = step * vec2(columns as f32, lines as f32) + vec2(PADDING, HEAD + FOOT);
        let card = centred((ui.size - vec2(0.0, FOOTER)) / 2.0, size);
        ui.panel(card);
        let left = card.x + PADDING;
        ui.text(caption, vec2(left, card.y + 40.0), Type::caption().fit(card.w - 2.0 * PADDING));
        ui.text(title, vec2(left, card.y + 86.0), Type::bold(48.0).tracking(0.06));
        for (place, row) in rows.iter().skip(first).take(a_page).enumerate() {
            let cell = vec2((place / lines) as f32, (place % lines) as f32);
            let corner = vec2(left, card.y + HEAD) + step * cell;
            let target = Rect::new(corner.x, corner.y, step.x - PADDING, step.y);
            let rect = centred(target.center(), target.size() * vec2(1.0, 0.86));
            ui.row(rect, &row.label, &row.control, first + place == self.focus);
            ui.item(first + place, target, control_area(rect));
        }
        let help = rows.get(self.focus).map_or("", |row| &row.help);
        ui.text(
            help,
            vec2(left, card.bottom() - 30.0),
            Type::regular(20.0).color(MUTED).fit(card.w - 72.0),
        );
        let next_page =
            [Action::Hover(if first + a_page < rows.len() { first + a_page } else { 0 })];
        let mut prompts = vec![(&[Action::Back][..], "Back")];
        if ui.device != Device::Touch {
            prompts.insert(0, (&[Action::Confirm], "Choose"));
        } else if rows.len() > a_page {
            prompts.push((&next_page, "More"));
        }
        ui.footer(&prompts, &[], Action::Confirm);
    }
}
