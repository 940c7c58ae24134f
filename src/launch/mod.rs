//! A scene with a level, brains and parameters, as chosen in a menu or on the command line.

mod answers;
mod files;
pub mod lessons;
mod misplaced;
pub mod packing;
mod programs;
mod recording;
mod replay;
mod scene_file;
mod settings;
mod sharing;
mod shipped;

pub use files::Work;
pub use recording::Recording;
pub use replay::{LAST_TICK, Moment, Replay};
pub use scene_file::{Content, SceneFile};
#[cfg(not(target_arch = "wasm32"))]
pub use settings::Setting;
pub use sharing::shell_word;

use crate::common::params::Kind;
use crate::mind::brain::BrainFile;
use crate::scenes::{Scene, Seating};
use crate::sim::input::Input;
use crate::sim::level::{AnyLevel, Level};
use crate::sim::outside::Entrants;
use crate::sim::timeline::Timeline;
use crate::sim::{Output, Setup};
use std::collections::BTreeMap;
use std::sync::Arc;

/// All that has been chosen for a round, apart from its seed and its players.
#[derive(Clone)]
pub struct Launch {
    pub scene: &'static Scene,
    pub level: Level,
    /// A person's own map or weights, in place of the level's.
    pub work: Option<Work>,
    /// The earlier work that the arcade has kept for this scene, to choose from.
    pub drafts: Vec<Work>,
    /// How to start the guests that are programs. Only a flag puts one here, so a replay has none.
    entrants: Entrants,
    /// How often what the bots had learned has been wiped. Like tuning, `untuned` drops it.
    pub resets: u32,
    /// A kiosk's length of round, in a scene that has `round_seconds`. Tuning can only shorten it.
    pub kiosk_seconds: Option<u32>,
    /// Values that override the level's, by index. They outlast a change of level.
    overrides: BTreeMap<usize, f64>,
    /// Values for one brain's bots alone, by the brain's name and the parameter's index.
    brain_overrides: BTreeMap<(&'static str, usize), f64>,
    /// The scene's own, and then any guests.
    brains: Vec<Arc<BrainFile>>,
    /// Values that sliders have set, by index. They win over `overrides`.
    tuning: BTreeMap<usize, f64>,
    /// Other versions of the scene's own brains, such as an older replay has, by their index in `brains`.
    edits: BTreeMap<usize, Arc<BrainFile>>,
}

impl Launch {
    pub fn new(scene: &'static Scene) -> Self {
        Self {
            scene,
            level: scene.levels().swap_remove(0),
            work: None,
            drafts: Vec::new(),
            entrants: Entrants::new(),
            resets: 0,
            kiosk_seconds: None,
            overrides: BTreeMap::new(),
            brain_overrides: BTreeMap::new(),
            brains: scene.shipped_brains().into_iter().map(Arc::new).collect(),
            tuning: BTreeMap::new(),
            edits: BTreeMap::new(),
        }
    }

    /// Whether its parameters can go together and on its terrain, or else why not.
    pub fn check(&self) -> Result<(), String> {
        self.scene.check(&self.params(), self.level_data())
    }

    /// Whether the scene has a seat for each player and each mind that was asked for, or else why not.
    pub fn check_seats(&self, players: usize) -> Result<(), String> {
        let name = self.scene.name;
        if players > 1 && self.scene.seating == Seating::One {
            return Err(format!("`{name}` has a seat for one player, and not {players}"));
        }
        let seats = self.scene.seats();
        let is_crowded = self.has_programs() && players + self.guests().count() > seats;
        if is_crowded && self.scene.seating == Seating::One {
            return Err(format!(
                "`{name}` has {seats} seats, so leave out the player, a program or a brain"
            ));
        }
        Ok(())
    }

    /// Whether its player steers someone, and so can be played by the model of a beginner.
    pub fn is_steered(&self) -> bool {
        let mut out = Output::default();
        self.scene.start(&self.setup(0, 1)).step(&Input::default(), &mut out);
        out.advice.is_some()
    }

    fn level_data(&self) -> &AnyLevel {
        self.work.as_ref().map_or(&self.level.data, |work| &work.data)
    }

    /// The brain files and the programs that someone has brought.
    pub fn guests(&self) -> impl Iterator<Item = &BrainFile> {
        self.brains.iter().map(|brain| &**brain).filter(|brain| !brain.shipped)
    }

    /// The guests that are not programs.
    pub fn brain_files(&self) -> impl Iterator<Item = &BrainFile> {
        self.guests().filter(|guest| !guest.is_outside())
    }

    /// The brain called `name`, with any edits.
    pub fn brain(&self, name: &str) -> Option<&BrainFile> {
        let index = self.brains.iter().position(|brain| brain.name == name)?;
        Some(self.brain_at(index))
    }

    fn brain_at(&self, index: usize) -> &Arc<BrainFile> {
        self.edits.get(&index).unwrap_or(&self.brains[index])
    }

    /// Has the scene's own bots of this kind run another brain. Returns whether there is such a kind.
    pub fn edit(&mut self, kind: &str, brain: BrainFile) -> bool {
        let Some(index) = self.scene.brains.iter().position(|&(own, _)| own == kind) else {
            return false;
        };
        let own = &self.brains[index];
        if brain.text == own.text {
            self.edits.remove(&index);
        } else {
            self.edits
                .insert(index, Arc::new(BrainFile { name: own.name, shipped: true, ..brain }));
        }
        true
    }

    pub fn has_edits(&self) -> bool {
        !self.edits.is_empty()
    }

    /// A copy without what has been tuned or wiped in the window, and with the scene's own brains.
    pub fn untuned(&self) -> Self {
        Self { tuning: BTreeMap::new(), edits: BTreeMap::new(), resets: 0, ..self.clone() }
    }

    /// A copy with only what the menu and the opening card show: the level, the files and the choices.
    /// Anything else would make later rounds practice, with nothing to say why.
    pub fn for_the_menu(&self) -> Self {
        let mut plain = self.untuned();
        plain
            .overrides
            .retain(|&index, _| matches!(self.scene.params()[index].kind, Kind::Choice(_)));
        plain.brain_overrides.clear();
        if plain.check().is_ok() {
            return plain;
        }
        // A level may be playable only with what was set for it.
        let untuned = self.untuned();
        if untuned.check().is_ok() { untuned } else { self.clone() }
    }

    pub fn setup(&self, seed: u64, players: usize) -> Setup {
        let mut brains = Vec::new();
        for index in 0..self.brains.len() {
            let mut brain = Arc::clone(self.brain_at(index));
            for (&(name, param), &value) in &self.brain_overrides {
                if name == brain.name {
                    Arc::make_mut(&mut brain).set(param, value);
                }
            }
            brains.push(brain);
        }
        crate::mind::brain::tell_apart(&mut brains);
        Setup {
            params: self.params(),
            brains,

            resets: self.resets,
            mode: self.level.mode,
            level: self.level_data().clone(),
            seed,
            players,
        }
    }

    /// A new round with its history, and the set-up to step it with.
    pub fn start(&self, seed: u64, players: usize) -> (Timeline, Arc<Setup>) {
        let setup = Arc::new(self.setup(seed, players));
        (Timeline::new(self.scene.start(&setup), Arc::clone(&setup)), setup)
    }
}
