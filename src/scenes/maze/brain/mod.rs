//! The minds. Each `decide` turns senses into a [`Plan`], and is given only what it is said to know.
//!
//! The chasers are four steps in navigation, so read them in this order: `bumper`, `greedy`,
//! `pathfinder` and `ambusher`. `runner` is the bot that plays your part.

pub mod ambusher;
pub mod bumper;
pub mod greedy;
pub mod pathfinder;
pub mod runner;
mod senses;

pub use senses::{ChaserSenses, Feelers, SeenChaser, Senses};

use crate::mind::checklist::Checklist;
use glam::IVec2;
use serde::Serialize;

/// What a mind has decided, with the record of how, for the X-ray.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Plan {
    /// The direction to go in, from the square `from`.
    pub direction: IVec2,
    pub from: IVec2,
    pub target: Option<IVec2>,
    /// From `from` to the target, if it has found one.
    pub route: Vec<IVec2>,
    /// The squares that its search expanded.
    #[serde(skip)]
    pub searched: Vec<IVec2>,
    #[serde(skip)]
    pub basis: Basis,
    /// The rules that it went down, if it has any.
    #[serde(skip)]
    pub checklist: Checklist<Action>,
}

impl Plan {
    pub fn heap_bytes(&self) -> usize {
        let predicted =
            if let Basis::Ambush { predicted, .. } = &self.basis { predicted.len() } else { 0 };
        let squares = self.route.len() + self.searched.len() + predicted;
        squares * size_of::<IVec2>() + self.checklist.heap_bytes()
    }
}

/// What a rule can lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    TossUp,
    Turn,
    GoOn,
    BackOut,
    Hide,
    Chase,
    Pounce,
    CutOff,
    Hunt,
    PowerUp,
    Collect,
    Flee,
    /// Going for a goal with no regard for the chasers.
    Dare,
    /// Its brain file chose no action.
    Coast,
}

/// What a plan was based on.
#[derive(Clone, Debug, Default)]
pub enum Basis {
    #[default]
    NoPlanYet,
    Feelers {
        feelers: Feelers,
        action: Action,
    },
    /// For each of the maze's `DIRECTIONS` that it may take, how far that leaves it from its prey.
    StraightLine {
        distances: [Option<f32>; 4],
    },
    ShortestPath,
    Hiding,
    Ambush {
        /// The squares that it expects its prey to take.
        predicted: Vec<IVec2>,
        /// How many squares of its route are on another chaser's.
        shared_squares: usize,
    },
    Pounce,
    Runner {
        action: Action,
        is_chaser_near: bool,
    },
}
