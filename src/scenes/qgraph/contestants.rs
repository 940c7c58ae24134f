//! Those who are in the cave: one or two bots, and perhaps a person.

use super::brain::Learner;
use super::cave::Cave;
use super::params::Params;
use super::trip::Trip;
use crate::sim::AgentId;
use serde::Serialize;

/// The bots' ids are their places in the round, and the player's comes after them.
pub const PLAYER: AgentId = 2;

/// A learner, and what the round keeps track of for it.
#[derive(Clone, Serialize)]
pub struct Bot {
    pub learner: Learner,
    /// How many steps it is due. A fraction of one is how far along its tunnel it is.
    pub steps_due: f32,
    /// Whether a person has taken it over.
    pub is_held: bool,
    /// It is fixed when the practice ends.
    pub final_score: Option<RouteScore>,
    #[serde(skip)]
    pub learning_curve: Vec<CurvePoint>,
}

#[derive(Clone, Copy, Serialize)]
pub struct RouteScore {
    pub points: u32,
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub struct CurvePoint {
    pub episodes: u32,
    /// The share of chambers from which it knew the cheapest way out.
    pub optimal_share: f32,
}

impl Bot {
    pub fn new(learner: Learner) -> Self {
        Self {
            learner,
            steps_due: 0.0,
            is_held: false,
            final_score: None,
            learning_curve: Vec::new(),
        }
    }

    /// A bot is scored by the route that it has learned, and not by any one trip.
    pub fn score(&self, cave: &Cave, params: &Params) -> RouteScore {
        self.final_score.unwrap_or_else(|| {
            let route = self.learner.policy(cave, params).greedy_route(cave.start);
            RouteScore { points: route.points(cave), cost: route.cost }
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.learner.heap_bytes() + size_of_val(&self.learning_curve[..])
    }
}

#[derive(Clone, Serialize)]
pub struct Player {
    pub trip: Trip,
    /// How many trips they have finished.
    pub tries: u32,
    pub best_points: u32,
    /// The chambers of the trip that scored those.
    pub best_path: Vec<usize>,
}

impl Player {
    pub fn new(cave: &Cave) -> Self {
        Self { trip: Trip::new(cave.start), tries: 0, best_points: 0, best_path: Vec::new() }
    }

    pub fn heap_bytes(&self) -> usize {
        self.trip.heap_bytes() + size_of_val(&self.best_path[..])
    }
}
