//! The screens for settings and for rebinding.

use super::{Field, PadTest, Settings};
use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::controls::bindings::SLOTS;
use crate::app::list::{Change, List, Row};
use crate::app::options::capitalised;
use crate::app::ui::Ui;
use crate::gfx::widgets::Control;

#[derive(Clone, Copy)]
enum Item {
    Field(usize),
    PadTest,
    Controls,
    Slot(usize),
    Reset,
    Done,
}

/// The row by which another menu leads here.
pub fn entry<T>(id: T) -> Row<T> {
    Row::new(id, "Settings", "Sound, picture, text and controls.", Control::Button)
}

#[derive(Default)]
pub struct Panel {
    list: List,
    controls: Option<List>,
}

impl Panel {
    fn rows(&self, shared: &Shared) -> Vec<Row<Item>> {
        let mut settings = shared.settings.clone();
        let button = |id, label, help| Row::new(id, label, help, Control::Button);
        if self.controls.is_some() {
            let slot = |slot: usize| {
                let names: Vec<_> = settings.bindings.names(slot).into_iter().flatten().collect();
                let (words, help) = match shared.binding {
                    Some(_) if shared.binding == Some(slot) => {
                        ("Press it now".into(), "Esc or the D-pad leaves it as it is.")
                    }
                    _ => (
                        names.join("  /  "),
                        "Choose it, and press its new key or button. One that is in use changes places.",
                    ),
                };
                Row::new(Item::Slot(slot), SLOTS[slot].label, help, Control::Value(words))
            };
            let last = [
                button(Item::Reset, "Reset all", "Back to the usual controls."),
                button(Item::Done, "Done", ""),
            ];
            return (0..SLOTS.len()).map(slot).chain(last).collect();
        }
        let fields = settings.fields().into_iter().enumerate().map(
            |(index, super::Setting { label, help, field })| {
                let control = match field {
                    Field::Share(share, most) => Control::Slider(*share / most, most * 100.0),
                    Field::Switch(on) => Control::Switch(*on),
                    Field::Choice(chosen, names) => Control::Choice(capitalised(names[*chosen])),
                };
                Row::new(Item::Field(index), label, help, control)
            },
        );
        let last = [
            button(
                Item::PadTest,
                "Controller test",
                "See what each pad sends, and map one that is not known.",
            ),
            button(Item::Controls, "Controls", "Choose your own keys and buttons."),
            button(Item::Done, "Done", "Settings are kept for next time."),
        ];
        fields.chain(last).collect()
    }

    /// Returns whether it should close.
    pub fn act(&mut self, action: Action, shared: &mut Shared) -> bool {
        let rows = self.rows(shared);
        match self.controls.as_mut().unwrap_or(&mut self.list).act(action, &rows) {
            Some((Item::Field(index), change)) => apply(&mut shared.settings, index, change),
            Some((Item::Controls, _)) => self.controls = Some(List::default()),
            Some((Item::Slot(slot), _)) => shared.binding = Some(slot),
            Some((Item::PadTest, _)) => shared.pad_test = Some(PadTest::default()),
            Some((Item::Reset, _)) => {
                let legends = std::mem::take(&mut shared.settings.bindings).legends;
                shared.settings.bindings.legends = legends;
            }
            None if !matches!(action, Action::Back | Action::Pause) => {}
            Some((Item::Done, _)) | None => return self.controls.take().is_none(),
        }
        false
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        let list = self.controls.as_ref().unwrap_or(&self.list);
        list.draw(ui, "MINDCADE", &self.status().to_uppercase(), &self.rows(shared));
    }

    pub fn status(&self) -> &'static str {
        if self.controls.is_some() { "controls" } else { "settings" }
    }
}

fn apply(settings: &mut Settings, index: usize, change: Change) {
    match (&mut settings.fields()[index].field, change) {
        (Field::Share(number, most), Change::Slide(share)) => {
            **number = (share * *most * 1e3).round() / 1e3
        }
        (Field::Choice(chosen, names), Change::Turn(by)) => {
            **chosen = (**chosen as i32 + by).rem_euclid(names.len() as i32) as usize
        }
        (Field::Switch(is_on), _) => **is_on = !**is_on,
        _ => {}
    }
}
