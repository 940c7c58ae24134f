//! The choices offered before a round: its level, and each parameter that is a choice of names.

use crate::scenes::Launch;
use crate::sim::level::Level;
use crate::sim::params::{Kind, Param};

enum Target {
    Level(Vec<Level>),
    Param(&'static Param),
}

pub struct Choice {
    pub title: String,
    pub help: &'static str,
    /// Each with a few words about it, which may be none.
    pub names: Vec<(String, String)>,
    pub chosen: usize,
    target: Target,
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Choice {
    pub fn all(launch: &Launch) -> Vec<Self> {
        let mut levels = launch.scene.levels();
        let chosen =
            levels.iter().position(|level| level.id == launch.level.id).unwrap_or_else(|| {
                levels.push(launch.level.clone());
                levels.len() - 1
            });
        let names = levels.iter().map(|level| (level.name.clone(), level.about.clone())).collect();
        let level = Self {
            title: "Level".into(),
            help: "Which rules to play by",
            names,
            chosen,
            target: Target::Level(levels),
        };
        let params = launch.scene.params.iter().filter_map(|param| {
            let Kind::Choice(names) = param.kind else { return None };
            Some(Self {
                title: capitalised(param.name),
                help: param.help,
                names: names.iter().map(|name| (capitalised(name), String::new())).collect(),
                chosen: launch.params().count(param.name) as usize,
                target: Target::Param(param),
            })
        });
        [level].into_iter().chain(params).collect()
    }

    pub fn name(&self) -> &str {
        &self.names[self.chosen].0
    }

    /// Chooses the name at `index`, counting round from either end.
    pub fn choose(&mut self, index: i32, launch: &mut Launch) {
        self.chosen = index.rem_euclid(self.names.len() as i32) as usize;
        match &self.target {
            Target::Level(levels) => launch.level = levels[self.chosen].clone(),
            Target::Param(param) => {
                launch.set(param.name, &self.chosen.to_string()).expect("it is in range")
            }
        }
    }
}

/// `CELL ARENA  /  CLASSIC  /  HARD`.
pub fn summary(launch: &Launch) -> String {
    let choices = Choice::all(launch);
    let parts = [launch.scene.title].into_iter().chain(choices.iter().map(Choice::name));
    parts.collect::<Vec<_>>().join("  /  ").to_uppercase()
}
