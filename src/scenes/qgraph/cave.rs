//! Chambers and tunnels, and what is true of them. A learner is told only of the chamber that it is in.

use crate::ai::graph::{self, Query, Search};
use glam::{IVec2, Vec2, vec2};
use nalgebra::DMatrix;
use serde::Serialize;

/// The size of the ground that a cave is spread over.
pub const BOARD: Vec2 = vec2(1400.0, 680.0);
/// What a learner is paid for entering a chamber.
pub const EXIT_REWARD: f64 = 100.0;
const MONSTER_REWARD: f64 = -50.0;
const PIT_REWARD: f64 = -100.0;
/// In a cave with more chambers than there are letters, they go by number.
const LETTERS: usize = 26;
/// More than a chamber takes, with its passages and its distance.
const CHAMBER_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Contents {
    Nothing,
    Treasure,
    Monster,
    /// To enter it is the end of a trip.
    Pit,
}

/// A node of the graph, and a state to a learner.
#[derive(Clone, Copy, Serialize)]
pub struct Chamber {
    pub position: Vec2,
    /// Its place on the lattice, so that each of its tunnels has a compass point of its own.
    pub cell: IVec2,
    pub contents: Contents,
}

/// An edge of the graph.
#[derive(Clone, Copy, Serialize)]
pub struct Tunnel {
    pub ends: [usize; 2],
    pub cost: u32,
    pub is_cut: bool,
}

/// An open tunnel as it is seen from one end, and an action to a learner.
#[derive(Clone, Copy, Serialize)]
pub struct Passage {
    pub to: usize,
    pub cost: u32,
}

#[derive(Clone, Serialize)]
pub struct Cave {
    pub chambers: Vec<Chamber>,
    pub tunnels: Vec<Tunnel>,
    pub start: usize,
    pub exit: usize,
    /// If not, every tunnel costs 1.
    pub has_costs: bool,

    // The rest follow from those, by `survey`.
    /// The ways on from each chamber.
    #[serde(skip)]
    pub passages: Vec<Vec<Passage>>,
    /// What it pays to go from a row's chamber to a column's.
    #[serde(skip)]
    pub rewards: DMatrix<f64>,
    /// The least cost from each chamber to the exit, if there is a way that meets no harm.
    #[serde(skip)]
    pub safe_distances: Vec<Option<u32>>,
    /// Whether the exit can be reached from the start, even if only past a monster.
    #[serde(skip)]
    pub has_way_out: bool,
}

impl Cave {
    /// It has yet to be surveyed.
    pub fn new(chambers: Vec<Chamber>, tunnels: Vec<Tunnel>, start: usize, exit: usize) -> Self {
        Self {
            chambers,
            tunnels,
            start,
            exit,
            has_costs: true,
            passages: Vec::new(),
            rewards: DMatrix::zeros(0, 0),
            safe_distances: Vec::new(),
            has_way_out: false,
        }
    }

    pub fn is_harmful(&self, chamber: usize) -> bool {
        matches!(self.chambers[chamber].contents, Contents::Monster | Contents::Pit)
    }

    pub fn ends_a_trip(&self, chamber: usize) -> bool {
        chamber == self.exit || self.chambers[chamber].contents == Contents::Pit
    }

    pub fn cost(&self, tunnel: &Tunnel) -> u32 {
        if self.has_costs { tunnel.cost } else { 1 }
    }

    pub fn name(&self, chamber: usize) -> String {
        if self.chambers.len() <= LETTERS {
            char::from(b'A' + chamber as u8).into()
        } else {
            (chamber + 1).to_string()
        }
    }

    /// Works out all that follows from the chambers and the tunnels. Call it after any change.
    pub fn survey(&mut self) {
        let count = self.chambers.len();
        self.passages = vec![Vec::new(); count];
        self.rewards = DMatrix::zeros(count, count);
        for tunnel in self.tunnels.iter().filter(|tunnel| !tunnel.is_cut) {
            let [one, other] = tunnel.ends;
            let cost = self.cost(tunnel);
            for [from, to] in [[one, other], [other, one]] {
                self.passages[from].push(Passage { to, cost });
                self.rewards[(from, to)] = self.reward_for_entering(to);
            }
        }
        self.safe_distances = self.dijkstra(|chamber| !self.is_harmful(chamber));
        let past_monsters =
            self.dijkstra(|chamber| self.chambers[chamber].contents != Contents::Pit);
        self.has_way_out = past_monsters[self.start].is_some();
    }

    fn reward_for_entering(&self, chamber: usize) -> f64 {
        if chamber == self.exit {
            return EXIT_REWARD;
        }
        match self.chambers[chamber].contents {
            Contents::Monster => MONSTER_REWARD,
            Contents::Pit => PIT_REWARD,
            // Treasure can be taken only once, which a value for each tunnel cannot express.
            Contents::Treasure | Contents::Nothing => 0.0,
        }
    }

    /// The least cost from each chamber to the exit. Learners are judged by it, and never told it.
    fn dijkstra(&self, may_enter: impl Fn(usize) -> bool) -> Vec<Option<u32>> {
        let tunnels = graph::from_fn(|&chamber: &usize| {
            let open = self.passages[chamber].iter().filter(|passage| may_enter(passage.to));
            open.map(|passage| (passage.to, passage.cost))
        });
        // With no goal, the search goes on until it has been everywhere.
        let mut search = Search::new();
        search.find(&tunnels, self.exit, &Query::dijkstra(|_| false)).expect("tunnels are short");
        let mut distances = vec![None; self.chambers.len()];
        for visit in search.visits() {
            distances[*visit.node] = Some(visit.cost_so_far);
        }
        distances
    }

    /// The chambers of the cheapest safe way out, or none if there is no such way.
    pub fn cheapest_route(&self) -> Vec<usize> {
        let first = self.safe_distances[self.start].is_some().then_some(self.start);
        std::iter::successors(first, |&chamber| self.next_on_cheapest_route(chamber)).collect()
    }

    fn next_on_cheapest_route(&self, from: usize) -> Option<usize> {
        let distance = self.safe_distances[from]?;
        let passage = self.passages[from].iter().find(|passage| {
            self.safe_distances[passage.to].is_some_and(|rest| passage.cost + rest == distance)
        })?;
        Some(passage.to)
    }

    pub fn heap_bytes(&self) -> usize {
        let chambers = self.chambers.len() * CHAMBER_BYTES;
        chambers + size_of_val(self.rewards.as_slice()) + size_of_val(&self.tunnels[..])
    }
}

/// A part of a cave that can be changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Chamber(usize),
    Tunnel(usize),
}

impl Part {
    pub fn position(self, cave: &Cave) -> Vec2 {
        match self {
            Self::Chamber(chamber) => cave.chambers[chamber].position,
            Self::Tunnel(tunnel) => {
                let [one, other] = cave.tunnels[tunnel].ends;
                cave.chambers[one].position.midpoint(cave.chambers[other].position)
            }
        }
    }

    /// Moves the exit to this chamber, or cuts or mends this tunnel. The cave then needs a survey.
    pub fn change(self, cave: &mut Cave) {
        match self {
            Self::Chamber(chamber) => {
                cave.exit = chamber;
                cave.chambers[chamber].contents = Contents::Nothing;
            }
            Self::Tunnel(tunnel) => cave.tunnels[tunnel].is_cut = !cave.tunnels[tunnel].is_cut,
        }
    }
}
