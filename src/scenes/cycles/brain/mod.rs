//! The bots. Each is handed its [`Senses`] as a move begins, and thinks until it has to be made.
//!
//! Greedy is in this file. The other two are `ai::adversarial`'s searches, on the game in `duel.rs`.

pub mod duel;
mod notes;
pub mod stand_in;

pub use notes::{Line, Notes};

use super::board::{Squares, WAYS, room};
use super::params::Params;
use super::riders::{Kind, Rider};
use crate::ai::adversarial::{AlphaBeta, Mcts, Options, Tuning};
use crate::mind::senses::senses;
use crate::sim::{AgentId, Random};
use duel::Duel;
use glam::IVec2;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::Serialize;

senses! {
    pub struct Senses {
        /// The squares that have no wall and no block
        #[serde(serialize_with = "super::outside::write_squares")]
        pub free: Squares,
        /// The square that it is on
        pub head: IVec2,
        /// The way that it last moved
        pub heading: IVec2,
        /// The id, the square and the heading of each other cycle that is still riding
        pub rivals: Vec<Rival>,
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Rival {
    pub id: AgentId,
    pub head: IVec2,
    pub heading: IVec2,
}

pub enum Search {
    /// The room that each open way leaves.
    Greedy(Vec<(IVec2, u32)>),
    Minimax(Box<AlphaBeta<Duel>>),
    Mcts(Box<Mcts<Duel>>),
}

/// One bot's work on one move.
pub struct Thinking {
    pub senses: Senses,
    /// The cycle that it is playing against in its head, if any.
    pub rival: Option<Rival>,
    pub search: Search,
    /// How much of its budget it has had.
    pub nodes: u32,
    /// Only while it is watched.
    pub notes: Option<Notes>,
    ways: [IVec2; 4],
    rng: Random,
}

/// The nearest that it could still meet, or failing that, the nearest.
fn pick_rival(senses: &Senses) -> Option<Rival> {
    let own_room = room(senses.free, senses.head);
    let remoteness = |rival: &Rival| {
        let is_walled_off = !WAYS.into_iter().any(|way| own_room.has(rival.head + way));
        (is_walled_off, rival.head.manhattan_distance(senses.head))
    };
    senses.rivals.iter().copied().min_by_key(remoteness)
}

fn room_each_way(senses: &Senses, ways: [IVec2; 4]) -> Vec<(IVec2, u32)> {
    let mut rooms = Vec::new();
    for way in ways.into_iter().filter(|&way| senses.free.has(senses.head + way)) {
        let mut free = senses.free;
        free.remove(senses.head + way);
        rooms.push((way, 1 + room(free, senses.head + way).count()));
    }
    rooms
}

impl Thinking {
    /// Of `rider`, it uses only its kind, its budget and its seed.
    pub fn new(senses: Senses, rider: &Rider, params: &Params, keeps_notes: bool) -> Self {
        let mut rng = Random::seed_from_u64(rider.seed);
        let mut ways = WAYS;
        ways.shuffle(&mut rng);
        let rival = pick_rival(&senses);
        let duel = rival.map(|rival| {
            let others = senses.rivals.iter().filter(|other| other.id != rival.id);
            Duel::new(
                senses.free,
                senses.head,
                rival.head,
                Squares::of(others.map(|other| other.head)),
                ways,
            )
        });
        let search = match (rider.kind, duel) {
            (Kind::Minimax, Some(duel)) => {
                // A move is two turns of a duel: its own, and its rival's.
                let options = Options {
                    stride: 2,
                    prunes: params.pruning,
                    table_slots: rider.budget,
                    ..Options::default()
                };
                Search::Minimax(Box::new(AlphaBeta::new(duel, options)))
            }
            (Kind::Mcts, Some(duel)) => {
                let tuning =
                    Tuning { exploration: params.exploration, horizon: 2 * params.horizon };
                Search::Mcts(Box::new(Mcts::new(duel, tuning)))
            }
            // With nobody to play against, there is nothing to search for.
            _ => Search::Greedy(room_each_way(&senses, ways)),
        };
        Self { senses, rival, search, nodes: 0, notes: keeps_notes.then(Notes::default), ways, rng }
    }

    /// Thinks on until it has used this much of its budget.
    pub fn go_on_to(&mut self, nodes: u32) {
        let more = nodes - self.nodes;
        self.nodes = nodes;
        match (&mut self.search, &mut self.notes) {
            (Search::Greedy(_), _) => {}
            (Search::Minimax(search), None) => search.advance(more.into()),
            (Search::Minimax(search), Some(notes)) => {
                search.advance_observed(more.into(), |step| notes.follow(step))
            }
            (Search::Mcts(search), None) => search.advance(more, &mut self.rng),
            (Search::Mcts(search), Some(notes)) => {
                for _ in 0..more {
                    let mut turns = Vec::new();
                    let share = search.playout_observed(&mut self.rng, |way| turns.push(way));
                    notes.add_future(turns, share > 0.5);
                }
            }
        }
    }

    /// The best way that it has found, if it has had the time to find any.
    pub fn choice(&self) -> Option<IVec2> {
        match &self.search {
            Search::Greedy(rooms) => {
                let best =
                    rooms.iter().max_by_key(|&&(way, room)| (room, way == self.senses.heading));
                best.map(|&(way, _)| way)
            }
            Search::Minimax(search) => search.best_move(),
            Search::Mcts(search) => search.best_move(),
        }
    }

    /// Its choice, or else any open way, or else straight on.
    pub fn way(&self) -> IVec2 {
        let Senses { free, head, heading, .. } = self.senses;
        self.choice()
            .or_else(|| self.ways.into_iter().find(|&way| free.has(head + way)))
            .unwrap_or(heading)
    }

    /// How many moves ahead minimax has seen, unless it has seen to the end.
    pub fn foresight(&self) -> Option<u32> {
        match &self.search {
            Search::Minimax(search) if !search.is_done() => Some(u32::from(search.depth()) / 2),
            _ => None,
        }
    }
}
