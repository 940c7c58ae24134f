//! Laying out the round with whatever is open over it.

use super::{Mode, NORMAL_SPEED, Play, SPEEDS, Show, split};
use crate::app::Shared;
use crate::app::controls::{Action, Device};
use crate::app::lab::{Tool, ghost};
use crate::app::ui::{Prompt, Ui};
use crate::app::xray::{Buttons, Layout};
use crate::gfx::theme::{FOOTER, MARGIN};
use crate::gfx::{Layer, Rect};
use crate::scenes::SecondButton;
use glam::{IVec2, vec2};

impl Play {
    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        match &self.mode {
            Mode::Results(results) => results.draw(ui, &self.chart, shared),
            Mode::Intro(intro) => {
                self.stage.draw(ui);
                intro.draw(ui, &self.stage.launch, shared);
            }
            Mode::Paused(pause) => {
                self.stage.draw(ui);
                pause.draw(ui, shared);
            }
            Mode::Live => self.draw_live(ui, shared),
        }
    }

    fn draw_live(&self, ui: &mut Ui, shared: &Shared) {
        let (stage, layout, pace) = (&self.stage, Layout::new(ui.size), self.pace());
        let (has_panel, is_driving) =
            (self.xray.is_some() || self.tool.is_some(), self.driving && self.scrubber.is_none());
        if has_panel {
            ui.reserve(layout.panel);
        }
        if split::draw(ui, stage) {
            return self.footer(ui);
        }
        if has_panel || self.scrubber.is_some() || self.show.is_some() {
            let lift = if self.scrubber.is_some() { 50.0 } else { 0.0 };
            ui.reserve(Rect { y: layout.strip.y - lift, h: layout.strip.bottom(), ..layout.strip });
        }
        let narrow = has_panel.then_some(layout.world);
        if let Some(xray) = &self.xray {
            xray.draw_world(ui, stage, &pace);
        } else {
            self.hud.reserve(ui, narrow);
            stage.draw(ui);
            self.hud.draw(ui, stage, &pace, narrow, is_driving);
        }
        ghost::draw(ui, stage);

        ui.layer = Layer::Interface;
        let thought = self.xray.as_ref().and_then(|xray| xray.thought());
        match (&self.tool, &self.xray) {
            (Some(Tool::Tune(tuner)), _) => return tuner.draw(ui, stage, &layout),
            (Some(Tool::Edit(editor)), _) => editor.draw(ui, &stage.launch, thought, layout.panel),
            (None, Some(xray)) => {
                let buttons = Buttons {
                    other_bots: self.show != Some(Show::Attract),
                    edit: self.show.is_none(),
                };
                xray.draw_panel(ui, stage, &self.cast(), is_driving, buttons);
            }
            (None, None) => {}
        }
        match (&self.scrubber, &self.xray) {
            _ if self.show.is_some() => return,
            (Some(scrubber), _) => {
                scrubber.draw(ui, stage, layout.strip, narrow, self.tool.is_none())
            }
            (None, Some(xray)) => xray.draw_decisions(ui, stage),
            (None, None) => {}
        }
        if self.tool.is_none() {
            self.draw_offer(ui);
            self.footer(ui);
        }
        let has_stick = self.is_steering() && !self.is_reading() && self.touch().is_none();
        if ui.device == Device::Touch && has_stick {
            let buttons = (stage.launch.scene.buttons)(&stage.launch.setup(0, 1));
            let corner =
                narrow.map_or(ui.size - vec2(MARGIN, FOOTER), |area| area.point() + area.size());
            shared.controls.fingers.draw(ui, corner, buttons.map(|button| Some(button?.0)));
        }
    }

    /// How time is passing, and whether the round counts.
    fn pace(&self) -> String {
        let time = match self.speed {
            _ if self.scrubber.as_ref().is_some_and(|scrubber| !scrubber.is_replaying()) => None,
            _ if self.ready_in > 0.0 => Some("Get ready".into()),
            _ if self.is_still() && self.scrubber.is_none() => {
                Some(format!("Frozen at tick {}", self.stage.sim().tick()))
            }
            NORMAL_SPEED => None,
            slow @ ..NORMAL_SPEED => Some(format!("Speed ×1/{}", 1.0 / SPEEDS[slow])),
            fast => Some(format!("Speed ×{}", SPEEDS[fast])),
        };
        let practice = self.stage.is_practice().then(|| "Practice".to_owned());
        practice.into_iter().chain(time).collect::<Vec<_>>().join("  /  ")
    }

    fn footer(&self, ui: &mut Ui) {
        use Action::*;
        let (speed, bot): (Prompt, Prompt) =
            ((&[Slower, Faster], "Speed"), (&[PreviousBot, NextBot], "Bot"));
        let xray: Prompt = (&[XRay], if self.xray.is_some() { "X-ray off" } else { "X-ray" });
        let seat: Prompt = (&[TakeOver], if self.driving { "Hand back" } else { "Take over" });
        let (tune, pause): (Prompt, Prompt) = ((&[Tune], "Tune"), (&[Pause], "Pause"));
        let rewind: Prompt = (&[Rewind], "Rewind");
        if self.debrief.is_some() {
            let left = [
                (&[TakeOver][..], "Try again, as practice"),
                (&[Back], "Watch again"),
                (&[], "Scrub"),
            ];
            ui.footer(&left, &[speed, (&[Confirm], "Carry on")], TakeOver);
        } else if let Some(scrubber) = &self.scrubber {
            let replay: Prompt = (&[Back], if scrubber.is_replaying() { "Stop" } else { "Replay" });
            let leave: Prompt = (&[Rewind], "To the end");
            let mut left = vec![(&[Confirm][..], "Resume here"), replay, (&[], "Scrub"), xray];
            if ui.device == Device::Touch {
                left.push((&[Step(IVec2::NEG_X), Step(IVec2::X)], "Tick"));
                left.push((&[Step(IVec2::NEG_Y), Step(IVec2::Y)], "Mark"));
            }
            ui.footer(&left, &[seat, tune, leave], Confirm);
        } else if self.is_reading() {
            let freeze: Prompt =
                (&[Confirm], if self.frozen.is_some() { "Resume" } else { "Freeze" });
            ui.footer(
                &[freeze, (&[Back], "Step"), speed, xray],
                &[rewind, seat, tune, pause],
                Confirm,
            );
        } else if self.steered().is_some() {
            let [a, b] = (self.stage.launch.scene.buttons)(&self.stage.launch.setup(0, 1));
            let buttons = [a.map(|a| (&[Confirm][..], a.0)), b.map(|b| (&[Back][..], b.0))];
            let mut left: Vec<Prompt> = vec![(&[], "Move")];
            if ui.device != Device::Touch {
                left.extend(buttons.into_iter().flatten());
            } else if self.touch().is_some_and(|touch| touch.second == SecondButton::InFooter) {
                left.extend(b.map(|(name, _)| (&[Hold(1)][..], name)));
            }
            left.push(xray);
            ui.footer(&left, &[rewind, seat, pause], if self.driving { TakeOver } else { XRay });
        } else {
            ui.footer(&[xray, bot, speed], &[rewind, seat, tune, pause], XRay);
        }
    }
}
