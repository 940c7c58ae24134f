//! Playing many rounds, for the tests that measure a scene.

use crate::files::text::Source;
use crate::launch::Launch;
use crate::mind::brain::blueprint::{Blueprint, Edit, Path};
use crate::scenes::by_name;
use crate::sim::model_player::{Model, ModelPlayer};
use crate::sim::{Output, Sim, ticks};
use rayon::prelude::*;

/// The scenes were tuned on lower seeds.
const FIRST_SEED: u64 = 5001;

/// One set-up, with whoever plays it and for how long.
#[derive(Clone)]
pub struct Trial {
    pub launch: Launch,
    player: Option<Model>,
    most_ticks: u32,
}

impl Trial {
    /// `name` is a scene, or a scene and a level such as `maze pincer`.
    pub fn of(name: &str) -> Self {
        let (scene, level) = name.split_once(' ').unwrap_or((name, ""));
        let mut launch = Launch::new(by_name(scene).unwrap());
        if !level.is_empty() {
            launch.choose_level(level).unwrap();
        }
        Self { launch, player: None, most_ticks: u32::MAX }
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut trial = self.clone();
        trial.launch.set(name, value).unwrap();
        trial
    }

    pub fn played_by(&self, model: Model) -> Self {
        Self { player: Some(model), ..self.clone() }
    }

    pub fn lasting(&self, seconds: f32) -> Self {
        Self { most_ticks: ticks(seconds), ..self.clone() }
    }

    /// With a brain called `guest`, whose tree is this one leaf.
    pub fn against_leaf(&self, leaf: &str) -> Self {
        let scene = self.launch.scene.name;
        let text = format!("format = 1\nscene = '{scene}'\nname = 'guest'\ntree = '{leaf}'");
        let mut trial = self.clone();
        trial.launch.add_brain(&Source::decode("guest", text.as_bytes()).unwrap()).unwrap();
        trial
    }

    /// With one change to the branch of a brain's tree that has this label.
    pub fn edited(&self, brain: &str, label: &str, edit: fn(Path) -> Edit) -> Self {
        let mut trial = self.clone();
        edit_brain(&mut trial.launch, brain, |blueprint| {
            let has_label = |path: &Path| {
                blueprint
                    .node(path)
                    .is_some_and(|node| node.name.as_deref().or(node.word()) == Some(label))
            };
            edit(blueprint.paths().into_iter().find(has_label).unwrap())
        });
        trial
    }

    /// Plays one round, and calls `after_tick` after each tick of it.
    pub fn play(
        &self,
        seed: u64,
        mut after_tick: impl FnMut(&dyn Sim, &mut Output),
    ) -> Box<dyn Sim> {
        let mut player = self.player.map(|model| ModelPlayer::new(model, seed));
        let setup = self.launch.setup(seed, usize::from(player.is_some()));
        let mut sim = self.launch.scene.start(&setup);
        let mut out = Output::default();
        while !sim.finished() && sim.tick() < self.most_ticks {
            let input = player.as_mut().map(|player| player.input(out.advice.take()));
            sim.step(&input.unwrap_or_default(), &mut out);
            after_tick(&*sim, &mut out);
            out.events.clear();
        }
        sim
    }

    /// `measure` is given each round once that has ended.
    pub fn results<T: Send>(&self, rounds: u64, measure: impl Fn(&dyn Sim) -> T + Sync) -> Vec<T> {
        for_seeds(rounds, |seed| measure(&*self.play(seed, |_, _| {})))
    }

    /// Over the rounds that have this metric.
    pub fn mean(&self, rounds: u64, key: &str) -> f64 {
        mean(self.results(rounds, |sim| sim.report().metric(key)).into_iter().flatten())
    }

    pub fn win_share(&self, rounds: u64, kind: &str) -> f64 {
        share(self.results(rounds, |sim| sim.report().winner == Some(kind)))
    }
}

/// Edits the brain of one of a scene's own kinds of bot, unless the edit cannot be made.
pub fn edit_brain(launch: &mut Launch, kind: &str, edit: impl FnOnce(&Blueprint) -> Edit) {
    let scene = launch.scene;
    let Some(mut blueprint) =
        Blueprint::of(launch.brain(kind).unwrap(), scene.leaves, scene.params())
    else {
        return;
    };
    if blueprint.apply(edit(&blueprint)).is_some() {
        launch.edit(kind, scene.brain_from("edited", &blueprint.text(scene.name)).unwrap());
    }
}

pub fn for_seeds<T: Send>(count: u64, each: impl Fn(u64) -> T + Sync + Send) -> Vec<T> {
    (FIRST_SEED..FIRST_SEED + count).into_par_iter().map(each).collect()
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn share(outcomes: impl IntoIterator<Item = bool>) -> f64 {
    mean(outcomes.into_iter().map(f64::from))
}
