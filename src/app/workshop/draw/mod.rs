//! Drawing the Workshop.

mod ladder;
mod lines;
mod live;
mod picker;
mod symbols;

use super::Workshop;
use super::editing::{PLAY, REDO, UNDO};
use super::menus::Overlay;
use crate::app::Shared;
use crate::app::cabinet::caption;
use crate::app::controls::{Action, Device};
use crate::app::options::capitalised;
use crate::app::ui::{Prompt, Ui};
use crate::common::identity::Badge;
use crate::gfx::theme::{AMBER, FOOD, FOOTER, MARGIN, MUTED, WHITE, badge_color};
use crate::gfx::{Color, Layer, Rect, Type, centred};
use glam::vec2;
use qrcodegen::QrCode;

/// A leaf's help is written for brain files, and cards have neither states nor failure.
fn in_a_cards_terms(help: &str) -> String {
    let (own, _) = help.split_once(". As a state").unwrap_or((help, ""));
    own.replace("; fails", ". It is skipped")
}

impl Workshop {
    /// That of its bot.
    fn color(&self) -> Color {
        badge_color(self.live.agent().map_or(Badge::Guest(0), |agent| agent.who.badge))
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        ui.layer = Layer::Interface;
        match &self.overlay {
            Some(Overlay::Menu(menu, list)) => {
                return list.draw(
                    ui,
                    &self.bench.brain().name.to_uppercase(),
                    menu.title(),
                    &self.rows(*menu, shared),
                );
            }
            Some(Overlay::Initials(initials)) => {
                let area = centred((ui.size - vec2(0.0, FOOTER)) / 2.0, vec2(760.0, 580.0));
                return initials.draw(ui, area, "LEAVE IT HERE");
            }
            Some(Overlay::TakeHome(code)) => return self.draw_code(ui, code, shared),
            None => {}
        }
        self.draw_live(ui);
        self.draw_heading(ui);
        self.draw_lines(ui);
        self.draw_ladder(ui);
        let panel = self.layout.panel(self.picker.is_some());
        match &self.picker {
            Some(picker) => self.draw_picker(ui, picker, panel),
            None => self.draw_help(ui, self.chip().help, panel),
        }
        self.draw_footer(ui, shared);
    }

    fn draw_heading(&self, ui: &mut Ui) {
        let list = self.layout.list(false);
        let caption = format!("WORKSHOP  /  {}", self.bench.scene.title.to_uppercase());
        ui.text(&caption, vec2(MARGIN, 50.0), Type::caption());
        let width = ui.text(
            self.bench.brain().name,
            vec2(MARGIN, 92.0),
            Type::bold(44.0).color(WHITE).fit(list.w * 0.45),
        );
        let rule = match self.bench.blueprint().machine() {
            Some(_) => "It is in one state, until a way out fits.",
            None if self.are_cards() => "The first card that fits decides.",
            None => "The whole tree, read from the top.",
        };
        ui.text(
            rule,
            vec2(MARGIN + width + 22.0, 98.0),
            Type::regular(22.0).color(FOOD).fit(list.w - width - 22.0),
        );
        ui.text(
            "share of the time, live",
            vec2(list.right() - 14.0, list.y - 13.0),
            Type::regular(15.0).color(MUTED).right(),
        );
    }

    /// In the foot of `panel`. A refusal takes the place of the help.
    fn draw_help(&self, ui: &mut Ui, help: &str, panel: Rect) {
        let area = Rect::new(
            panel.x + 22.0,
            panel.bottom() - super::layout::HELP_HEIGHT,
            panel.w - 44.0,
            super::layout::HELP_HEIGHT - 4.0,
        );
        let (words, color) = match &self.refusal {
            Some(cause) => (capitalised(cause), AMBER),
            None if self.are_cards() => (in_a_cards_terms(help), FOOD),
            None => (help.to_owned(), FOOD),
        };
        ui.paragraph(&[(&format!("{words}."), Type::regular(20.0).color(color))], area);
    }

    fn draw_footer(&self, ui: &mut Ui, shared: &Shared) {
        use Action::*;
        let is_touched = ui.device == Device::Touch;
        let mut left: Vec<Prompt> = Vec::new();
        let room = self.lines_in_view().len() as i32;
        let paging = [Scroll(-room), Scroll(room)];
        match &self.picker {
            Some(picker) => {
                if picker.is_on_dial || !is_touched {
                    left.push((&[Confirm], if picker.is_on_dial { "Done" } else { "Choose" }));
                }
                left.extend([(&[Back][..], "Close"), (&[UNDO], "Undo")]);
                if is_touched && picker.tiles.len() > self.layout.grid.tiles() {
                    left.push((&paging, "More"));
                } else if !is_touched
                    && picker.dial.as_ref().is_some_and(|dial| dial.sides.len() > 1)
                {
                    left.push((&[PreviousBot, NextBot], "Switch"));
                }
            }
            None => {
                left.extend((!is_touched).then_some((&[Confirm][..], "Change")));
                left.extend([(&[Back][..], "Back"), (&[UNDO], "Undo"), (&[REDO], "Redo")]);
                if !is_touched {
                    left.push((&[PreviousBot, NextBot], "Reorder"));
                } else if (room as usize) < self.lines.len() {
                    left.push((&paging, "More"));
                }
            }
        }
        let play = if self.live.is_stopped { "Carry on" } else { "Play against it" };
        let keep = if shared.kiosk.is_some() { "Leave or take it" } else { "Share, and more" };
        ui.footer(
            &left,
            &[(&[PLAY], play), (&[Pause], keep)],
            if self.live.is_stopped { PLAY } else { Confirm },
        );
    }

    fn draw_code(&self, ui: &mut Ui, code: &Result<QrCode, String>, shared: &Shared) {
        let side = ui.size.y - FOOTER - 2.0 * MARGIN;
        let card = centred((ui.size - vec2(0.0, FOOTER)) / 2.0, vec2(side + 540.0, side));
        ui.panel(card);
        let mut words = Rect::new(card.x + 44.0, card.y + 190.0, card.w - 88.0, card.h - 380.0);
        let explanation = match code {
            Ok(code) => {
                caption::qr(ui, code, vec2(card.right() - side + 20.0, card.y + 20.0), side - 40.0);
                words.w -= side - 20.0;
                "Point your phone's camera at this. The code holds your whole bot, and opens it in the Workshop."
            }
            Err(cause) => cause,
        };
        ui.text(
            &self.bench.brain().name.to_uppercase(),
            vec2(words.x, card.y + 60.0),
            Type::caption().fit(words.w),
        );
        ui.text("TAKE IT HOME", vec2(words.x, card.y + 110.0), Type::bold(48.0).tracking(0.06));
        ui.paragraph(&[(explanation, Type::regular(32.0))], words);
        let copy: &[Prompt] = if code.is_ok() && shared.kiosk.is_none() {
            &[(&[Action::Confirm], "Copy the link")]
        } else {
            &[]
        };
        ui.footer(&[(&[Action::Back], "Back")], copy, Action::Back);
    }
}
