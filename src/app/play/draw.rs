//! Laying out the round with whatever is open over it.

use super::state::{Flow, Mode, Speed};
use super::{Play, Show, split};
use crate::app::Shared;
use crate::app::controls::Device;
use crate::app::lab::ghost;
use crate::app::ui::Ui;
use crate::app::xray::{Buttons, Layout};
use crate::gfx::theme::{FOOTER, MARGIN};
use crate::gfx::{Layer, Rect};
use glam::vec2;

/// The timeline has a caption this far above its strip.
const TIMELINE_CAPTION: f32 = 50.0;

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
        let layout = Layout::new(ui.size);
        // With a panel at the side, the round has only this much of the screen.
        let narrow = (self.xray.is_some() || self.tuner.is_some()).then_some(layout.world);
        if narrow.is_some() {
            ui.reserve(layout.panel);
        }
        if split::draw(ui, &self.stage) {
            return self.draw_footer(ui);
        }
        if narrow.is_some() || !self.history.is_present() || self.show.is_some() {
            let lift = if self.history.is_present() { 0.0 } else { TIMELINE_CAPTION };
            ui.reserve(Rect { y: layout.strip.y - lift, h: layout.strip.bottom(), ..layout.strip });
        }
        self.draw_round(ui, narrow);

        ui.layer = Layer::Interface;
        if let Some(tuner) = &self.tuner {
            return tuner.draw(ui, &self.stage, &layout);
        }
        self.draw_panel(ui, shared);
        if self.show.is_some() {
            return;
        }
        if let Some(scrubber) = self.history.scrubber() {
            scrubber.draw(ui, &self.stage, layout.strip, narrow);
        } else if let Some(xray) = &self.xray {
            xray.draw_decisions(ui, &self.stage);
        }
        self.draw_offer(ui);
        self.draw_footer(ui);
        if ui.device == Device::Touch && self.is_playing() && self.touch().is_none() {
            let corner =
                narrow.map_or(ui.size - vec2(MARGIN, FOOTER), |area| area.point() + area.size());
            shared.controls.fingers.draw(ui, corner, self.button_names());
        }
    }

    fn is_at_the_wheel(&self) -> bool {
        self.attention.is_driving() && self.history.is_present()
    }

    fn draw_round(&self, ui: &mut Ui, narrow: Option<Rect>) {
        let pace = self.pace();
        if let Some(xray) = &self.xray {
            xray.draw_world(ui, &self.stage, &pace);
        } else {
            self.hud.reserve(ui, narrow);
            self.stage.draw(ui);
            self.hud.draw(ui, &self.stage, &pace, narrow, self.is_at_the_wheel());
        }
        ghost::draw(ui, &self.stage);
    }

    fn draw_panel(&self, ui: &mut Ui, shared: &Shared) {
        if let Some(xray) = &self.xray {
            let launch = &self.stage.launch;
            let can_edit =
                self.show.is_none() && shared.has_workshop() && launch.scene.kit.is_some();
            let buttons = Buttons {
                other_bots: self.show != Some(Show::Attract),
                edit: can_edit
                    && launch.brain(xray.kind()).is_some_and(|brain| !brain.is_outside()),
            };
            xray.draw_panel(ui, &self.stage, &self.cast(), self.is_at_the_wheel(), buttons);
        }
    }

    /// Whether the round counts, and how time is passing.
    fn pace(&self) -> String {
        let practice = self.stage.is_practice().then(|| "Practice".to_owned());
        let parts: Vec<String> = practice.into_iter().chain(self.time_in_words()).collect();
        parts.join("  /  ")
    }

    fn time_in_words(&self) -> Option<String> {
        let is_present = self.history.is_present();
        if !is_present && !self.history.is_replaying() {
            None
        } else if matches!(self.flow, Flow::GettingReady { .. }) {
            Some("Get ready".into())
        } else if is_present && self.is_still() {
            Some(format!("Frozen at tick {}", self.stage.sim().tick()))
        } else if self.speed < Speed::NORMAL {
            Some(format!("Speed ×1/{}", 1.0 / self.speed.factor))
        } else if self.speed > Speed::NORMAL {
            Some(format!("Speed ×{}", self.speed.factor))
        } else {
            None
        }
    }
}
