//! A scene, a level and some parameters, as chosen in a menu or on the command line.

use super::{Scene, parse_level};
use crate::sim::Setup;
use crate::sim::error::{BadInput, find};
use crate::sim::level::Level;
use crate::sim::params::Params;
use crate::sim::text::Source;
use std::path::Path;

#[derive(Clone)]
pub struct Launch {
    pub scene: &'static Scene,
    pub level: Level,
    /// Names and values that override the level's. They outlast a change of level.
    overrides: Vec<(String, String)>,
}

impl Launch {
    pub fn new(scene: &'static Scene) -> Self {
        Self { scene, level: scene.levels().swap_remove(0), overrides: Vec::new() }
    }

    /// Chooses a shipped level by its name, or else a file by its path.
    pub fn choose_level(&mut self, choice: &str) -> Result<(), BadInput> {
        let (mut levels, path) = (self.scene.levels(), Path::new(choice));
        let is_path = path.exists() || choice.contains(['.', '/', '\\']);
        let level = match find("level", choice, levels.iter().map(|level| level.id.as_str())) {
            Ok(index) => levels.swap_remove(index),
            Err(_) if is_path => parse_level(&Source::read(path)?)?,
            Err(cause) => return Err(BadInput::new("--level", cause)),
        };
        if level.scene != self.scene.name {
            let cause = format!("this level is for `{}`, not `{}`", level.scene, self.scene.name);
            return Err(BadInput::new(choice, cause));
        }
        self.level = level;
        Ok(())
    }

    /// Overrides a parameter, or gives the cause of the refusal.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.level.params.clone().set(name, value)?;
        self.overrides.retain(|(earlier, _)| earlier != name);
        self.overrides.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    pub fn params(&self) -> Params {
        let mut params = self.level.params.clone();
        for (name, value) in &self.overrides {
            params.set(name, value).expect("`set` checked it");
        }
        params
    }

    pub fn setup(&self, seed: u64, players: usize) -> Setup {
        Setup { params: self.params(), seed, players }
    }
}
