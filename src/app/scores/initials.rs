//! Entering three initials, by stick, keys or finger.

use crate::app::controls::{Action, Device};
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, CYAN, MUTED, TEXT, WHITE};
use crate::gfx::{Rect, Type, centred};
use glam::vec2;

/// The first is a blank.
const LETTERS: &[u8] = b"-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const BLANK: usize = 0;
const LAST: usize = 2;

#[derive(Default)]
pub struct Initials {
    /// Places in `LETTERS`.
    wheels: [usize; LAST + 1],
    focus: usize,
}

impl Initials {
    pub fn text(&self) -> String {
        self.wheels.iter().map(|&letter| char::from(LETTERS[letter])).collect()
    }

    fn turn(&mut self, by: i32) {
        let wheel = &mut self.wheels[self.focus];
        *wheel = (*wheel as i32 + by).rem_euclid(LETTERS.len() as i32) as usize;
    }

    /// Returns whether they are done.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Letter(letter) => {
                self.wheels[self.focus] =
                    LETTERS.iter().position(|&known| char::from(known) == letter).unwrap_or(BLANK);
                self.focus = (self.focus + 1).min(LAST);
            }
            Action::Erase => {
                if self.wheels[self.focus] == BLANK {
                    self.focus = self.focus.saturating_sub(1);
                }
                self.wheels[self.focus] = BLANK;
            }
            Action::Step(direction) => {
                self.focus = self.focus.saturating_add_signed(direction.x as isize).min(LAST);
                self.turn(direction.y);
            }
            Action::Pick { item: item @ ..6, dragged: false, .. } => {
                self.focus = item / 2;
                self.turn([-1, 1][item % 2]);
            }
            Action::Back => self.focus = self.focus.saturating_sub(1),
            // These are also the game's first button, which someone may still be tapping.
            Action::Confirm | Action::Done if self.wheels == [BLANK; LAST + 1] => {}
            Action::Confirm if self.focus < LAST => self.focus += 1,
            Action::Confirm | Action::Done | Action::Pause => return true,
            _ => {}
        }
        false
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, title: &str) {
        ui.tile(area, 0.5, AMBER);
        let at = area.center();
        ui.text(
            title,
            at - vec2(0.0, 226.0),
            Type::bold(50.0).tracking(0.08).color(AMBER).centred(),
        );
        let how = if ui.device == Device::Keyboard {
            "Type your initials"
        } else {
            "Enter your initials"
        };
        ui.text(how, at - vec2(0.0, 172.0), Type::regular(26.0).centred());
        for (index, letter) in self.text().char_indices() {
            let middle = at + vec2(160.0 * (index as f32 - 1.0), 20.0);
            let is_lit = index == self.focus;
            ui.lit_tile(centred(middle, vec2(132.0, 156.0)), is_lit, CYAN);
            ui.text(
                &letter.to_string(),
                middle,
                Type::bold(110.0).color(if is_lit { WHITE } else { TEXT }).centred(),
            );
            for (side, (icon, direction)) in
                [(Icon::Up, -1.0), (Icon::Down, 1.0)].into_iter().enumerate()
            {
                ui.icon(
                    icon,
                    middle + vec2(0.0, direction * 108.0),
                    18.0,
                    if is_lit { CYAN } else { MUTED },
                );
                let half = centred(middle + vec2(0.0, direction * 72.0), vec2(150.0, 144.0));
                ui.item(2 * index + side, half, half);
            }
        }
        let done = centred(at + vec2(0.0, 218.0), vec2(452.0, 70.0));
        ui.button(done, Icon::Tick, "Done", self.focus == LAST);
        ui.spot(done, Action::Pause);
        if ui.device == Device::Keyboard {
            let prompts = [(&[Action::Done][..], "Done"), (&[Action::Erase], "Erase")];
            ui.footer(&prompts, &[], Action::Done);
        } else {
            let prompts = [(&[Action::Confirm][..], "Next"), (&[], "Change")];
            ui.footer(&prompts, &[(&[Action::Pause], "Done")], Action::Confirm);
        }
    }
}
