//! A brain file made ready to run.

use super::leaves::{LEAVES, Leaf};
use crate::mind::brain::{BrainFile, Logic, Runnable};
use crate::scenes::agar::game::CellArena;
use crate::scenes::agar::params::{Skill, Thresholds};
use crate::sim::Settings;
use std::sync::Arc;

/// What all the bots that follow one brain file share.
#[derive(Clone)]
pub struct Design {
    pub file: Arc<BrainFile>,
    pub logic: Arc<Runnable<Leaf>>,
    pub thresholds: Thresholds,
    /// For when it stands in for a player.
    pub stand_in_thresholds: Thresholds,
}

impl Design {
    /// One for each of the set-up's brains. Logic that has not changed is taken from `old`, so that
    /// its bots keep their place in it.
    pub fn all(settings: &Settings<CellArena>, skill: Skill, old: &[Self]) -> Arc<[Self]> {
        let mut designs = Vec::new();
        for (index, file) in settings.setup.brains.iter().enumerate() {
            let logic = match old.get(index) {
                Some(old) if old.file.logic == file.logic => Arc::clone(&old.logic),
                _ => Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
            };
            let params = settings.params_for(file);
            let thresholds_at = |skill: Skill| match file.logic {
                Logic::Tree(_) => Thresholds::of_tree(&params, skill.sight),
                _ => Thresholds::of_machine(&params, skill.sight),
            };
            designs.push(Self {
                file: Arc::clone(file),
                logic,
                thresholds: thresholds_at(skill),
                stand_in_thresholds: thresholds_at(Skill::STAND_IN),
            });
        }
        designs.into()
    }

    pub fn thresholds_for(&self, is_stand_in: bool) -> &Thresholds {
        if is_stand_in { &self.stand_in_thresholds } else { &self.thresholds }
    }

    pub fn shares_logic_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.logic, &other.logic)
    }
}
