//! Running alone at an event: the kiosk, its attract mode, the guided tour, and recovery from faults.

mod attract;
pub mod caption;
mod kiosk;
mod recovery;
mod tour;

pub use attract::Attract;
pub use kiosk::{KEYS as KIOSK_KEYS, Kiosk, USUAL_VISITOR_BOTS};
#[cfg(not(target_arch = "wasm32"))]
pub use recovery::note_fault;
pub use tour::Tour;

use super::{App, Go, Screen};
use crate::platform::{Button, KeyCode, PadButton};

/// Seconds for which the menu waits, when it is not a kiosk's.
const MENU_PATIENCE: f32 = 90.0;
/// Seconds of warning before a round is given up, and for which the presenter's chord is held.
const WARNING: f32 = 5.0;
const CHORD_SECONDS: f32 = 3.0;

impl App {
    /// Starts the attract mode when nobody is there, and lets the presenter out.
    pub(super) fn mind_cabinet(&mut self, seconds: f32) {
        self.chord = if self.is_chord_held() { self.chord + seconds } else { 0.0 };
        if self.chord > CHORD_SECONDS && self.shared.kiosk.take().is_some() {
            self.abandon(Go::Menu(self.shared.launch_of(self.screen.launch().scene)));
            return self.notices.say("Left the kiosk");
        }
        let patience = match (&self.screen, &self.shared.kiosk) {
            (Screen::Attract(_), _) => return,
            // Watching and reading take no presses.
            (Screen::Tour(_), Some(kiosk)) => 2.0 * kiosk.idle_seconds,
            (_, Some(kiosk)) => kiosk.idle_seconds,
            (Screen::Menu(menu), None) if menu.is_bare() && self.page.is_none() => MENU_PATIENCE,
            _ => return,
        };
        let left = patience - self.shared.controls.idle();
        if left <= 0.0 {
            self.abandon(Go::Attract);
        } else if left < WARNING && !matches!(self.screen, Screen::Menu(_)) {
            self.notices.flash(format!("Still there? Press any button in {:.0}", left.ceil()));
        }
    }

    fn is_chord_held(&self) -> bool {
        let holds = |button| self.shared.controls.held().any(|held| held == button);
        let is_pad_chord = |button| {
            let Button::Pad(pad, PadButton::View) = button else { return false };
            holds(Button::Pad(pad, PadButton::LeftBumper))
                && holds(Button::Pad(pad, PadButton::RightBumper))
        };
        let is_key_chord = holds(Button::Key(KeyCode::Escape)) && holds(Button::Key(KeyCode::K));
        is_key_chord || self.shared.controls.held().any(is_pad_chord)
    }

    /// Leaves whatever is open.
    pub(super) fn abandon(&mut self, go: Go) {
        self.page = None;
        self.shared.binding = None;
        self.shared.tour_step = None;
        self.shared.waiting_workshop = None;
        self.shared.pad_test = None;
        self.go(go);
    }

    /// Stores anything that has been made in the round, and is not stored yet.
    pub(super) fn keep_work(&mut self) {
        match &mut self.screen {
            Screen::Play(play) => play.keep_draft(&mut self.shared),
            Screen::Workshop(workshop) => workshop.save(&mut self.shared),
            _ => {}
        }
    }
}
