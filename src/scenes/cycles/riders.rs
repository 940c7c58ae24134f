//! Who rides, and what each keeps.

use super::brain::Thinking;
use super::handlebars::Handlebars;
use super::params::Params;
use super::{GREEDY, MCTS, MINIMAX};
use crate::common::identity::Identity;
use crate::sim::{Scratch, Setup};
use glam::IVec2;
use serde::Serialize;

/// Bots make way for people and programs, until there are only this many riders.
const USUAL_RIDERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    Player,
    Program,
    Greedy,
    Minimax,
    Mcts,
}

#[derive(Clone, Serialize)]
pub struct Rider {
    pub who: Identity,
    pub kind: Kind,
    /// Nodes for each move.
    pub budget: u32,
    /// Every square of its wall in this bout, with its head last.
    pub trail: Vec<IVec2>,
    pub heading: IVec2,
    pub has_crashed: bool,
    pub handlebars: Handlebars,
    pub is_held: bool,
    /// For the chances in its next decision.
    pub seed: u64,
    /// It follows from the board and the seed, so a copy of the round thinks it out again.
    pub thinking: Scratch<Option<Thinking>>,
    pub record: Record,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Record {
    pub wins: u32,
    pub squares: u32,
    /// How many moves ahead it saw, added up over its searches that ran out of budget.
    pub foresight: u32,
    pub searches: u32,
}

impl Kind {
    pub fn budget(self, params: &Params) -> u32 {
        match self {
            Self::Minimax => params.minimax_budget,
            Self::Mcts => params.mcts_budget,
            Self::Player | Self::Program | Self::Greedy => 0,
        }
    }
}

impl Rider {
    /// It has no place on the board until a bout begins.
    pub fn new(who: Identity, kind: Kind, params: &Params) -> Self {
        Self {
            who,
            kind,
            budget: kind.budget(params),
            trail: Vec::new(),
            heading: IVec2::Y,
            has_crashed: false,
            handlebars: Handlebars::default(),
            is_held: kind == Kind::Player,
            seed: 0,
            thinking: Scratch::default(),
            record: Record::default(),
        }
    }

    pub fn head(&self) -> IVec2 {
        *self.trail.last().expect("a bout has begun")
    }
}

/// Players come first, and then programs. Each of those after the first may take a bot's place.
pub fn roster(setup: &Setup, params: &Params) -> Vec<(Identity, Kind)> {
    let mut riders = Vec::new();
    for player in 0..setup.players {
        riders.push((Identity::player(player, setup.players), Kind::Player));
    }
    for ((_, program), number) in setup.guests().zip(0..) {
        riders.push((program.identity(number), Kind::Program));
    }

    let mut bots = vec![(GREEDY, Kind::Greedy); params.greedy as usize];
    bots.extend(vec![(MINIMAX, Kind::Minimax); params.minimax as usize]);
    bots.extend(vec![(MCTS, Kind::Mcts); params.mcts as usize]);
    let surplus = (riders.len() + bots.len()).saturating_sub(USUAL_RIDERS);
    let displaced = surplus.min(riders.len().saturating_sub(1));
    if riders.is_empty() && bots.len() == 1 {
        // It takes the player's place, so that there is something to watch.
        riders.push((GREEDY, Kind::Greedy));
    }
    riders.extend(bots.into_iter().skip(displaced));
    riders
}
