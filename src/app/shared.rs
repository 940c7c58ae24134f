//! What outlives a screen.

use super::Kiosk;
use super::controls::Controls;
use super::drafts::Drafts;
use super::scores::Scores;
use super::settings::{PadTest, Settings};
use super::storage::Storage;
use super::workshop::{Pace, Shelf, Workshop};
use crate::audio::Cue;
use crate::common::error::BadInput;
use crate::launch::Launch;
use crate::platform::pads::Pads;
use crate::scenes;
use crate::scenes::Scene;
use std::collections::BTreeMap;

/// A file for the player to keep.
pub struct Download {
    /// `level`, `brain` or `replay`.
    pub kind: &'static str,
    pub text: String,
}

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
    pub shelf: Shelf,
    pub ladder_pace: Pace,
    /// The Workshop, while its bot is being played against.
    pub waiting_workshop: Option<Box<Workshop>>,
    pub storage: Storage,
    pub kiosk: Option<Kiosk>,
    /// Each scene's set-up as the menu last had it, with any files that were loaded for it.
    pub launches: BTreeMap<&'static str, Launch>,
    /// The step of the tour that a round was started from, and goes back to.
    pub tour_step: Option<usize>,
    /// The slot that the next press will be bound to.
    pub binding: Option<usize>,
    /// These four wait for the window: sounds, pads to shake and how hard, what to copy, and a file to save.
    pub cues: Vec<Cue>,
    pub rumble: Vec<(usize, f32)>,
    pub clipboard: Option<String>,
    pub download: Option<Download>,
    /// Something to tell the player.
    pub news: Option<String>,
    /// A stored file that is waiting to be loaded.
    pub to_load: Option<String>,
    /// Something that has just gone wrong, such as a program that has forfeited.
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
        launch.drop_absent_programs();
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
        match (&self.waiting_workshop, self.tour_step) {
            (Some(_), _) => "Workshop",
            (None, Some(_)) => "Tour",
            (None, None) => "Menu",
        }
    }

    pub fn has_workshop(&self) -> bool {
        self.kiosk.as_ref().is_none_or(|kiosk| kiosk.has_workshop)
            && self.scenes().iter().any(|scene| scene.kit.is_some())
    }

    /// The whole link that has this query, if there is an address for it to point to.
    pub fn link_to(&self, query: &str) -> Option<String> {
        let setting = Some(self.settings.address.clone()).filter(|address| !address.is_empty());
        Some(format!("{}?{query}", crate::platform::host::address().or(setting)?))
    }

    /// Has the window copy a link. Returns whether there is an address for it.
    pub fn copy_link(&mut self, query: &str) -> bool {
        // A page adds its own address.
        self.clipboard =
            if crate::platform::IS_WEB { Some(query.to_owned()) } else { self.link_to(query) };
        self.clipboard.is_some()
    }
}
