//! From a round's flags to its launch: reading the files that they name, and seating their programs.

use super::args::{Round, SURVIVOR_SCENE};
use super::program;
use crate::common::error::{BadInput, quoted};
use crate::files::text::Source;
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::scenes;
use crate::scenes::Scene;
use crate::sim::model_player::Model;
use crate::sim::outside::Entrant;
use crate::sim::script::Script;
use std::ffi::OsString;
use std::path::Path;

/// The name of a program that comes after `--`, and of a survivor that is written in Rust.
const ENTRANT: &str = "entrant";
const MOST_THREADS: u32 = 256;

/// A mind from outside, ready to be seated.
pub struct Outside {
    pub seat: BrainFile,
    pub entrant: Entrant,
    /// Its command, if it has one.
    pub words: Vec<OsString>,
}

impl Round {
    pub fn launch(&self) -> Result<Launch, BadInput> {
        let scene = scenes::by_name(&self.scene).map_err(|cause| BadInput::new("SCENE", cause))?;
        self.configure(Launch::new(scene))
    }

    /// How many rounds to play at once.
    pub fn workers(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores, |threads| cores.min(threads as usize))
    }

    /// The minds from outside that its flags ask for. `is_heard` is as for a [`program::Command`].
    pub fn outsiders(
        &self,
        scene: &'static Scene,
        is_heard: bool,
    ) -> Result<Vec<Outside>, BadInput> {
        let mut outsiders = Vec::new();
        let mut add = |name: &str, place: &str, words: Vec<OsString>| {
            let command =
                program::Command { words: words.clone(), patience: self.patience, is_heard };
            let seat = BrainFile::outside(name, place)?;
            outsiders.push(Outside { seat, entrant: command.entrant(scene), words });
            Ok::<_, BadInput>(())
        };
        for flag in &self.programs {
            let refuse = |cause| BadInput::new("--program", cause);
            let example =
                format!("{} is not NAME=COMMAND, like mine=\"python3 bot.py\"", quoted(flag));
            let (name, command) = flag.split_once('=').ok_or(refuse(example))?;
            add(name, &format!("--program {name}"), program::split(command).map_err(refuse)?)?;
        }
        if !self.program.is_empty() {
            add(ENTRANT, "PROGRAM", self.program.clone())?;
        } else if let Some(entrant) = self.entrant.clone().filter(|_| scene.name == SURVIVOR_SCENE)
        {
            let seat = BrainFile::outside(ENTRANT, "your survivor")?;
            outsiders.insert(0, Outside { seat, entrant, words: Vec::new() });
        }
        Ok(outsiders)
    }

    pub fn configure(&self, mut launch: Launch) -> Result<Launch, BadInput> {
        if let Some(level) = &self.level {
            launch.choose_level(level)?;
        }
        for path in &self.brain {
            launch.add_brain(&Source::read(path)?)?;
        }
        for Outside { seat, entrant, .. } in self.outsiders(launch.scene, true)? {
            launch.add_program(seat, entrant)?;
        }
        for setting in &self.set {
            let pair =
                setting.split_once('=').ok_or(format!("{} is not KEY=VALUE", quoted(setting)));
            pair.and_then(|(name, value)| launch.set(name, value))
                .map_err(|cause| BadInput::new("--set", cause))?;
        }
        let culprit = if self.set.is_empty() { &*launch.level.id } else { "--set" };
        launch.check().map_err(|cause| BadInput::new(culprit, cause))?;
        for flaw in launch.flaws() {
            super::warn(flaw);
        }
        for (name, _) in self.set.iter().filter_map(|setting| setting.split_once('=')) {
            for warning in launch.warnings_for(name) {
                super::warn(warning);
            }
        }
        if let Some(threads) = self.threads {
            // It fails only if the pool exists already, and results do not depend on its size.
            _ = rayon::ThreadPoolBuilder::new()
                .num_threads(threads.min(MOST_THREADS) as usize)
                .build_global();
        }
        Ok(launch)
    }
}

/// The script at `path`. With no path, it is one that seats nobody.
pub fn read_script(path: Option<&Path>, launch: &Launch) -> Result<Script, BadInput> {
    let Some(path) = path else { return Ok(Script::new(launch.scene.params(), 0)) };
    let script = Script::parse(&Source::read(path)?, launch.scene.params())?;
    launch
        .check_script(&script)
        .map_err(|cause| BadInput::new(path.display().to_string(), cause))?;
    Ok(script)
}

/// Refuses a model player for whom the round has no seat.
pub fn check_model(model: Option<Model>, launch: &Launch) -> Result<(), BadInput> {
    let refuse = |cause| BadInput::new("--player", cause);
    launch.check_seats(usize::from(model.is_some())).map_err(refuse)?;
    if model == Some(Model::Beginner) && !launch.is_steered() {
        return Err(refuse(
            "the beginner only steers, and this level is played by pointing".into(),
        ));
    }
    Ok(())
}
