//! The choices offered before a round: its level, and each parameter that is a choice of names.

use crate::common::params::{Kind, Param};
use crate::launch::{Launch, Work};
use crate::sim::level::Level;

enum Target {
    Level(Vec<Level>),
    /// The first is none at all.
    Work(Vec<Option<Work>>),
    Param(&'static Param),
}

pub struct Choice {
    pub title: String,
    pub help: &'static str,
    pub names: Vec<String>,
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
        let names = levels.iter().map(|level| level.name.clone()).collect();
        let level = Self {
            title: "Level".into(),
            help: "Which rules to play by",
            names,
            chosen,
            target: Target::Level(levels),
        };
        let values = launch.params();
        let params = values.iter().filter_map(|(param, value)| {
            let Kind::Choice(names) = param.kind else { return None };
            Some(Self {
                title: capitalised(param.name),
                help: param.help,
                names: names.iter().map(|name| capitalised(name)).collect(),
                chosen: value as usize,
                target: Target::Param(param),
            })
        });
        [level].into_iter().chain(Self::of_work(launch)).chain(params).collect()
    }

    /// Between starting afresh and each draft, if there is any.
    fn of_work(launch: &Launch) -> Option<Self> {
        let mut works = vec![None];
        works.extend(launch.drafts.iter().cloned().map(Some));
        let chosen = works.iter().position(|work| *work == launch.work).unwrap_or_else(|| {
            works.push(launch.work.clone());
            works.len() - 1
        });
        let name = |work: &Option<Work>| work.as_ref().map_or("None", |work| &work.name).to_owned();
        (works.len() > 1).then(|| Self {
            title: "Your work".into(),
            help: "The maps and weights that you have made are kept as drafts",
            names: works.iter().map(name).collect(),
            chosen,
            target: Target::Work(works),
        })
    }

    pub fn name(&self) -> &str {
        &self.names[self.chosen]
    }

    /// Goes one name on, or one back, and past any that cannot be played with the other choices.
    pub fn turn(&mut self, by: i32, launch: &mut Launch) {
        for _ in 0..self.names.len() {
            self.choose(self.chosen as i32 + by, launch);
            if launch.check().is_ok() {
                return;
            }
        }
    }

    /// Chooses the name at `index`, counting round from either end.
    pub fn choose(&mut self, index: i32, launch: &mut Launch) {
        self.chosen = index.rem_euclid(self.names.len() as i32) as usize;
        match &self.target {
            Target::Level(levels) => launch.level = levels[self.chosen].clone(),
            Target::Work(works) => launch.work.clone_from(&works[self.chosen]),
            Target::Param(param) => {
                launch.set(param.name, &self.chosen.to_string()).expect("it is in range")
            }
        }
    }
}

/// `CELL ARENA  /  CLASSIC  /  HARD`.
pub fn summary(launch: &Launch) -> String {
    let mut choices = Choice::all(launch);
    choices.retain(|choice| !matches!(choice.target, Target::Work(_)) || choice.chosen > 0);
    let parts = [launch.scene.title].into_iter().chain(choices.iter().map(Choice::name));
    parts.collect::<Vec<_>>().join("  /  ").to_uppercase()
}
