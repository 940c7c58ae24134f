//! The prompts along the bottom of a round, which name the buttons that work in its present state.

use super::Play;
use super::state::History;
use crate::app::controls::{Action, Device};
use crate::app::ui::{Prompt, Ui};
use crate::scenes::SecondButton;
use Action::*;
use glam::IVec2;

const SPEED: Prompt = (&[Slower, Faster], "Speed");
const BOT: Prompt = (&[PreviousBot, NextBot], "Bot");
const TUNE: Prompt = (&[Tune], "Tune");
const PAUSE: Prompt = (&[Pause], "Pause");
const REWIND: Prompt = (&[Rewind], "Rewind");
/// With no action, a prompt is for the stick.
const MOVE: Prompt = (&[], "Move");
const SCRUB: Prompt = (&[], "Scrub");

impl Play {
    pub(super) fn draw_footer(&self, ui: &mut Ui) {
        match self.history {
            History::Debriefing(..) => {
                let left: [Prompt; 3] =
                    [(&[TakeOver], "Try again, as practice"), (&[Back], "Watch again"), SCRUB];
                ui.footer(&left, &[SPEED, (&[Confirm], "Carry on")], TakeOver);
            }
            History::Rewinding(_) => self.draw_rewinders_footer(ui),
            History::Present if self.is_reading() => {
                let freeze = if self.flow.is_frozen() { "Resume" } else { "Freeze" };
                let left: [Prompt; 4] =
                    [(&[Confirm], freeze), (&[Back], "Step"), SPEED, self.xray_prompt()];
                ui.footer(&left, &[REWIND, self.seat_prompt(), TUNE, PAUSE], Confirm);
            }
            History::Present if self.steered().is_some() => self.draw_players_footer(ui),
            History::Present => {
                ui.footer(
                    &[self.xray_prompt(), BOT, SPEED],
                    &[REWIND, self.seat_prompt(), TUNE, PAUSE],
                    XRay,
                );
            }
        }
    }

    fn draw_rewinders_footer(&self, ui: &mut Ui) {
        let replay = if self.history.is_replaying() { "Stop" } else { "Replay" };
        let mut left: Vec<Prompt> =
            vec![(&[Confirm], "Resume here"), (&[Back], replay), SCRUB, self.xray_prompt()];
        if ui.device == Device::Touch {
            left.push((&[Step(IVec2::NEG_X), Step(IVec2::X)], "Tick"));
            left.push((&[Step(IVec2::NEG_Y), Step(IVec2::Y)], "Mark"));
        }
        ui.footer(&left, &[self.seat_prompt(), TUNE, (&[Rewind], "To the end")], Confirm);
    }

    fn draw_players_footer(&self, ui: &mut Ui) {
        let [first, second] = self.button_names();
        let mut left = vec![MOVE];
        if ui.device != Device::Touch {
            left.extend(first.map(|name| (&[Confirm][..], name)));
            left.extend(second.map(|name| (&[Back][..], name)));
        } else if self.touch().is_some_and(|touch| touch.second == SecondButton::InFooter) {
            left.extend(second.map(|name| (&[Hold(1)][..], name)));
        }
        left.push(self.xray_prompt());
        let highlighted = if self.attention.is_driving() { TakeOver } else { XRay };
        ui.footer(&left, &[REWIND, self.seat_prompt(), PAUSE], highlighted);
    }

    /// What the game calls its two buttons, where it uses them.
    pub(super) fn button_names(&self) -> [Option<&'static str>; 2] {
        let launch = &self.stage.launch;
        (launch.scene.buttons)(&launch.setup(0, 1)).map(|button| button.map(|(name, _)| name))
    }

    fn xray_prompt(&self) -> Prompt<'static> {
        (&[XRay], if self.xray.is_some() { "X-ray off" } else { "X-ray" })
    }

    fn seat_prompt(&self) -> Prompt<'static> {
        (&[TakeOver], if self.attention.is_driving() { "Hand back" } else { "Take over" })
    }
}
