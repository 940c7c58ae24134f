//! A scene with a level, brains and parameters, as chosen in a menu or on the command line.

use super::Scene;
use super::files::{Content, SceneFile, refuse_reserved};
use crate::sim::Setup;
use crate::sim::brain::{BrainFile, Logic};
use crate::sim::entrant::Entrant;
use crate::sim::error::{BadInput, find, quoted};
use crate::sim::level::Level;
use crate::sim::params::{Kind, Params};
use crate::sim::script::Change;
use crate::sim::terrain::Terrain;
use crate::sim::text::Source;
use crate::sim::timeline::Timeline;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Launch {
    pub scene: &'static Scene,
    pub level: Level,
    pub entrant: Option<Entrant>,
    /// How often what the bots had learned has been wiped. Like tuning, `untuned` drops it.
    pub wipes: u32,
    /// The most seconds that a round may be set to, in a scene that has `round_seconds`.
    pub longest_round: Option<u32>,
    /// Values that override the level's, by index. They outlast a change of level.
    overrides: BTreeMap<usize, f64>,
    brains: Vec<Arc<BrainFile>>,
    /// What has been changed in the window, over the two above, until `untuned` drops it.
    tuning: BTreeMap<usize, f64>,
    edits: BTreeMap<usize, Arc<BrainFile>>,
}

impl Launch {
    pub fn new(scene: &'static Scene) -> Self {
        Self {
            scene,
            level: scene.levels().swap_remove(0),
            entrant: None,
            wipes: 0,
            longest_round: None,
            overrides: BTreeMap::new(),
            brains: scene.shipped_brains().into_iter().map(Arc::new).collect(),
            tuning: BTreeMap::new(),
            edits: BTreeMap::new(),
        }
    }

    /// Chooses a shipped level by its name, or gives the cause of the refusal.
    pub fn choose_shipped_level(&mut self, name: &str) -> Result<(), String> {
        let mut levels = self.scene.levels();
        let index = find("level", name, levels.iter().map(|level| level.id.as_str()))?;
        self.level = levels.swap_remove(index);
        Ok(())
    }

    /// Chooses a shipped level by its name, or else a file by its path.
    pub fn choose_level(&mut self, choice: &str) -> Result<(), BadInput> {
        let Err(cause) = self.choose_shipped_level(choice) else { return Ok(()) };
        if !(Path::new(choice).exists() || choice.contains(['.', '/', '\\'])) {
            return Err(BadInput::new("--level", cause));
        }
        match SceneFile::parse(&Source::read(choice.as_ref())?)?.for_scene(self.scene)? {
            Content::Level(level) => self.level = level,
            Content::Brain(_) => return Err(BadInput::new(choice, "this is a brain; use --brain")),
        }
        Ok(())
    }

    /// Adds the brain in `source` as a competitor.
    pub fn add_brain(&mut self, source: &Source) -> Result<(), BadInput> {
        match SceneFile::parse(source)?.for_scene(self.scene)? {
            Content::Brain(brain) => self.seat(brain, self.brains.len()),
            Content::Level(Level { terrain: Terrain::Weights(_), .. }) => {
                Err(BadInput::new(&source.name, "learned weights are part of a level; use --level"))
            }
            Content::Level(_) => Err(BadInput::new(
                format!("{}:1", source.name),
                if self.scene.leaves.iter().any(|leaf| leaf.role.things().is_some()) {
                    "a brain needs `rules`"
                } else {
                    "a brain needs a `tree`, or else a `start` and `transitions`"
                },
            )),
        }
    }

    /// Takes a level, or a brain, which replaces any that came from the same file.
    pub fn load(&mut self, content: Content) -> Result<(), BadInput> {
        match content {
            Content::Level(level) => self.level = level,
            Content::Brain(brain) => {
                let old = self.brains.iter().position(|old| !old.shipped && old.path == brain.path);
                self.seat(brain, old.unwrap_or(self.brains.len()))?;
            }
        }
        Ok(())
    }

    fn seat(&mut self, brain: BrainFile, index: usize) -> Result<(), BadInput> {
        refuse_reserved(self.scene, &brain)?;
        let others = || {
            let all = self.brains.iter().enumerate();
            all.filter(|(at, other)| *at != index && !other.shipped).map(|(_, other)| other)
        };
        let name = brain.name.to_lowercase();
        if let Some(other) = others().find(|other| other.name.to_lowercase() == name) {
            let cause = format!(
                "the name {} is already taken, at {}",
                quoted(brain.name),
                other.name_place
            );
            return Err(BadInput::new(brain.name_place, cause));
        }
        let most = self.scene.most_guests;
        if others().count() == most {
            return Err(BadInput::new(brain.path, format!("a round takes at most {most} brains")));
        }
        self.edits.remove(&index);
        self.brains.splice(index..self.brains.len().min(index + 1), [Arc::new(brain)]);
        Ok(())
    }

    /// The files that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let level = (!self.level.shipped).then_some(&*self.level.id);
        level.into_iter().chain(self.guest_paths())
    }

    fn guest_paths(&self) -> impl Iterator<Item = &str> {
        self.brains.iter().filter(|brain| !brain.shipped).map(|brain| &*brain.path)
    }

    /// Overrides a parameter, or gives the cause of the refusal.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let index = find("parameter", name, self.scene.params.iter().map(|param| param.name))?;
        self.overrides.insert(index, self.scene.params[index].parse(text)?);
        self.tuning.remove(&index);
        Ok(())
    }

    /// Whether its parameters can go together, or else why not.
    pub fn check(&self) -> Result<(), String> {
        (self.scene.refusal)(&self.params()).map_or(Ok(()), Err)
    }

    pub fn tune(&mut self, index: usize, value: f64) {
        self.tuning.insert(index, value);
    }

    /// The brain called `name`, with any edits.
    pub fn brain(&self, name: &str) -> Option<&BrainFile> {
        let index = self.brains.iter().position(|brain| brain.name == name)?;
        Some(self.edits.get(&index).unwrap_or(&self.brains[index]))
    }

    /// Gives the brain called `name` other logic, or with `None`, its own again.
    pub fn edit(&mut self, name: &str, logic: Option<Logic>) {
        let Some(index) = self.brains.iter().position(|brain| brain.name == name) else { return };
        let mut brain = BrainFile::clone(&self.brains[index]);
        match logic.filter(|logic| *logic != brain.logic) {
            Some(logic) => {
                brain.logic = logic;
                self.edits.insert(index, Arc::new(brain));
            }
            None => _ = self.edits.remove(&index),
        }
    }

    pub fn has_edits(&self) -> bool {
        !self.edits.is_empty()
    }

    /// Whether it departs from its level by more than the choices that the menu offers.
    pub fn is_tuned(&self) -> bool {
        let (params, usual) = (self.params(), self.shortened(self.level.params.clone()));
        let mut changed = params.iter().zip(usual.iter()).filter(|(a, b)| a.1 != b.1);
        self.has_edits() || changed.any(|((param, _), _)| !matches!(param.kind, Kind::Choice(_)))
    }

    pub fn untuned(&self) -> Self {
        Self { tuning: BTreeMap::new(), edits: BTreeMap::new(), wipes: 0, ..self.clone() }
    }

    pub fn params(&self) -> Params {
        let mut params = self.level.params.clone();
        self.overrides.iter().chain(&self.tuning).for_each(|(&i, &value)| params.put(i, value));
        self.shortened(params)
    }

    fn shortened(&self, mut params: Params) -> Params {
        let index = self.scene.params.iter().position(|param| param.name == "round_seconds");
        if let (Some(index), Some(longest)) = (index, self.longest_round.map(f64::from)) {
            // No length at all is an endless round.
            let seconds = params.get(index);
            params.put(index, if seconds == 0.0 { longest } else { seconds.min(longest) });
        }
        params
    }

    /// Makes a script's changes, and says whether there were any.
    pub fn follow(&mut self, changes: &[(u32, Change)]) -> bool {
        for &(_, change) in changes {
            match change {
                Change::Set(index, value) => self.tune(index, value),
                Change::Wipe => self.wipes += 1,
            }
        }
        !changes.is_empty()
    }

    /// Each parameter that differs from the level's, as `KEY=VALUE`.
    pub fn settings(&self) -> Vec<String> {
        let params = self.params();
        let changed = params.iter().zip(self.level.params.iter()).filter(|(a, b)| a.1 != b.1);
        changed.map(|((param, value), _)| format!("{}={}", param.name, param.show(value))).collect()
    }

    /// The command `verb` that has this set-up, apart from edits to trees.
    pub fn command_line(&self, verb: &str, seed_flag: &str) -> String {
        let mut line = format!("mindcade {verb} {} {seed_flag}", self.scene.name);
        if self.level.id != self.scene.default_level {
            line += &format!(" --level {}", shell_word(&self.level.id));
        }
        line.extend(self.guest_paths().map(|path| format!(" --brain {}", shell_word(path))));
        line.extend(self.settings().iter().map(|setting| format!(" --set {setting}")));
        line
    }

    pub fn setup(&self, seed: u64, players: usize) -> Setup {
        let brain = |(index, own)| Arc::clone(self.edits.get(&index).unwrap_or(own));
        let brains = self.brains.iter().enumerate().map(brain).collect();
        let (mode, terrain) = (self.level.mode, self.level.terrain.clone());
        Setup {
            params: self.params(),
            brains,
            entrant: self.entrant.clone(),
            wipes: self.wipes,
            mode,
            terrain,
            seed,
            players,
        }
    }

    /// A new round with its history, and the set-up to step it with.
    pub fn start(&self, seed: u64, players: usize) -> (Timeline, Arc<Setup>) {
        let setup = Arc::new(self.setup(seed, players));
        (Timeline::new((self.scene.start)(&setup), Arc::clone(&setup)), setup)
    }
}

/// `word`, quoted if this platform's shell would need that.
pub fn shell_word(word: &str) -> String {
    let plain =
        |c: char| c.is_alphanumeric() || "._-/:".contains(c) || (cfg!(windows) && c == '\\');
    match word {
        _ if word.chars().all(plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
