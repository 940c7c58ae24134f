//! What outlives a screen.

use super::Kiosk;
use super::controls::Controls;
use super::drafts::Drafts;
use super::scores::Scores;
use super::settings::{PadTest, Settings};
use super::storage::Storage;
use crate::audio::Cue;
use crate::common::error::BadInput;
use crate::launch::Launch;
use crate::platform::pads::Pads;
use crate::scenes;
use crate::scenes::Scene;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Shared {
    pub settings: Settings,
    pub controls: Controls,
    pub pads: Pads,
    /// While that screen is open, over Settings.
    pub pad_test: Option<PadTest>,
    /// As the canvas has it in this frame.
    pub finger: f32,
    pub scores: Scores,
    pub storage: Storage,
    pub kiosk: Option<Kiosk>,
    /// Each scene's set-up as the menu last had it, with any files that were loaded for it.
    pub launches: BTreeMap<&'static str, Launch>,
    /// The step of the tour that a round was started from, and goes back to.
    pub tour_step: Option<usize>,
    /// The slot that the next press will be bound to.
    pub binding: Option<usize>,
    /// These four wait for the window: sounds, pads to shake and how hard, what to copy, and a level to save.
    pub cues: Vec<Cue>,
    pub rumble: Vec<(usize, f32)>,
    pub clipboard: Option<String>,
    pub level: Option<String>,
    /// A stored file that is waiting to be loaded.
    pub to_load: Option<String>,
    /// Why an entrant has just stopped a round.
    pub failure: Option<BadInput>,
    pub quit: bool,
}

impl Shared {
    pub fn scenes(&self) -> Vec<&'static Scene> {
        self.kiosk.as_ref().map_or(scenes::ALL.to_vec(), |kiosk| kiosk.scenes.clone())
    }

    /// With a kiosk's length of round.
    pub fn limited(&self, mut launch: Launch) -> Launch {
        launch.kiosk_seconds = self.kiosk.as_ref().and_then(|kiosk| kiosk.round_seconds);
        launch
    }

    /// Ready to play, with the drafts that are on offer.
    pub fn prepared(&mut self, mut launch: Launch) -> Launch {
        if self.kiosk.is_none() {
            launch.drafts = Drafts::of(&mut self.storage, launch.scene);
        }
        self.limited(launch)
    }

    pub fn launch_of(&self, scene: &'static Scene) -> Launch {
        self.launches.get(scene.name).cloned().unwrap_or_else(|| Launch::new(scene))
    }

    /// In a kiosk, the next visitor must find everything as it was.
    pub fn remember(&mut self, launch: &Launch) {
        if self.kiosk.is_none() {
            self.launches.insert(launch.scene.name, launch.for_the_menu());
        }
    }

    /// The word for where leaving a round leads.
    pub fn way_out(&self) -> &'static str {
        if self.tour_step.is_some() { "Tour" } else { "Menu" }
    }
}
