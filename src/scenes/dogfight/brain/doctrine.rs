//! What all the pilots of one team share: a brain file made ready to run, and its tuning.

use super::leaves::{LEAVES, Leaf};
use crate::common::identity::Identity;
use crate::mind::brain::{BrainFile, Runnable};
use crate::scenes::dogfight::game::Dogfight;
use crate::scenes::dogfight::team::{PerTeam, Team};
use crate::sim::{Settings, Setup, ticks};
use std::sync::Arc;

/// Where each team's own brain is in a set-up.
const OWN_BRAIN: PerTeam<usize> = PerTeam { blue: 0, orange: 1 };
/// The first guest flies for orange, and a second for blue.
const GUEST_NUMBER: PerTeam<usize> = PerTeam { blue: 1, orange: 0 };

#[derive(Clone)]
pub struct Doctrine {
    pub who: Identity,
    file: Arc<BrainFile>,
    pub(super) logic: Arc<Runnable<Leaf>>,
    pub fire_check: bool,
    pub scatter: bool,
    pub dodge: bool,
    pub fire_range: f32,
    pub ally_margin: f32,
    pub break_range: f32,
    pub reaction_ticks: u32,
}

impl Doctrine {
    /// Logic that has not changed is taken from `old`, so that its pilots keep their place in it.
    pub fn new(settings: &Settings<Dogfight>, team: Team, old: Option<&Self>) -> Self {
        let file = brain_of(settings.setup, team);
        let logic = match old {
            Some(old) if old.file.logic == file.logic => Arc::clone(&old.logic),
            _ => Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
        };
        let own = team.identity();
        let params = settings.params_for(file);
        Self {
            who: if file.shipped { own } else { Identity { badge: own.badge, ..file.identity(0) } },
            file: Arc::clone(file),
            logic,
            fire_check: PerTeam { blue: params.blue_fire_check, orange: params.orange_fire_check }
                [team],
            scatter: PerTeam { blue: params.blue_scatter, orange: params.orange_scatter }[team],
            dodge: PerTeam { blue: params.blue_dodge, orange: params.orange_dodge }[team],
            fire_range: params.fire_range,
            ally_margin: params.ally_margin,
            break_range: params.break_range,
            reaction_ticks: ticks(params.reaction_seconds),
        }
    }

    /// Whether a program flies the team.
    pub fn is_outside(&self) -> bool {
        self.file.is_outside()
    }

    pub fn shares_logic_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.logic, &other.logic)
    }
}

fn brain_of(setup: &Setup, team: Team) -> &Arc<BrainFile> {
    match setup.guests().nth(GUEST_NUMBER[team]) {
        Some((index, _)) => &setup.brains[index],
        None => &setup.brains[OWN_BRAIN[team]],
    }
}
