//! Chambers and tunnels, and what is true of them. A learner is told only of the chamber that it is in.

use glam::{IVec2, Vec2, vec2};
use nalgebra::DMatrix;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const BOARD: Vec2 = vec2(1400.0, 680.0);
pub const EXIT_REWARD: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Nothing,
    Treasure,
    Monster,
    /// To enter is the end of a trip.
    Pit,
}

#[derive(Clone, Copy)]
pub struct Chamber {
    pub position: Vec2,
    /// Its place on the lattice, so that each of its tunnels has a compass point of its own.
    pub cell: IVec2,
    pub holds: Holds,
}

#[derive(Clone, Copy)]
pub struct Tunnel {
    pub ends: [usize; 2],
    pub cost: u32,
    pub is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct Way {
    pub to: usize,
    pub cost: u32,
}

#[derive(Clone)]
pub struct Cave {
    pub chambers: Vec<Chamber>,
    pub tunnels: Vec<Tunnel>,
    pub start: usize,
    pub exit: usize,
    pub has_costs: bool,
    /// These follow from the rest, by [`Cave::survey`].
    pub ways: Vec<Vec<Way>>,
    /// What it pays to go from a row's chamber to a column's.
    pub rewards: DMatrix<f64>,
    /// The least cost from each chamber to the exit, if there is a way that meets no harm.
    pub distances: Vec<Option<u32>>,
}

impl Cave {
    pub fn new(chambers: Vec<Chamber>, tunnels: Vec<Tunnel>, start: usize, exit: usize) -> Self {
        let (ways, distances, rewards) = (Vec::new(), Vec::new(), DMatrix::zeros(0, 0));
        Self { chambers, tunnels, start, exit, has_costs: true, ways, rewards, distances }
    }

    pub fn is_harmful(&self, chamber: usize) -> bool {
        matches!(self.chambers[chamber].holds, Holds::Monster | Holds::Pit)
    }

    pub fn ends_a_trip(&self, chamber: usize) -> bool {
        chamber == self.exit || self.chambers[chamber].holds == Holds::Pit
    }

    pub fn cost(&self, tunnel: &Tunnel) -> u32 {
        if self.has_costs { tunnel.cost } else { 1 }
    }

    pub fn name(&self, chamber: usize) -> String {
        if self.chambers.len() <= 26 {
            char::from(b'A' + chamber as u8).into()
        } else {
            (chamber + 1).to_string()
        }
    }

    /// Call it after any change.
    pub fn survey(&mut self) {
        let count = self.chambers.len();
        (self.ways, self.rewards) = (vec![Vec::new(); count], DMatrix::zeros(count, count));
        for tunnel in self.tunnels.iter().filter(|tunnel| !tunnel.is_cut) {
            let ([one, other], cost) = (tunnel.ends, self.cost(tunnel));
            for (from, to) in [(one, other), (other, one)] {
                self.ways[from].push(Way { to, cost });
                self.rewards[(from, to)] = match self.chambers[to].holds {
                    _ if to == self.exit => EXIT_REWARD,
                    Holds::Monster => -50.0,
                    Holds::Pit => -100.0,
                    // It can be taken only once, which a value for each tunnel cannot express.
                    Holds::Treasure | Holds::Nothing => 0.0,
                };
            }
        }
        self.distances = self.dijkstra(|chamber| !self.is_harmful(chamber));
    }

    fn dijkstra(&self, may_enter: impl Fn(usize) -> bool) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.chambers.len()];
        let mut open = BinaryHeap::from([Reverse((0, self.exit))]);
        while let Some(Reverse((distance, chamber))) = open.pop() {
            if distances[chamber].is_none() {
                distances[chamber] = Some(distance);
                let ways = self.ways[chamber].iter().filter(|way| may_enter(way.to));
                open.extend(ways.map(|way| Reverse((distance + way.cost, way.to))));
            }
        }
        distances
    }

    /// Even past a monster.
    pub fn has_way_out(&self) -> bool {
        self.dijkstra(|chamber| self.chambers[chamber].holds != Holds::Pit)[self.start].is_some()
    }

    /// The chambers of the cheapest safe way out, if there is one.
    pub fn cheapest_route(&self) -> Vec<usize> {
        let next = |&at: &usize| {
            let is_on_route =
                |way: &&Way| self.distances[way.to].map(|it| it + way.cost) == self.distances[at];
            Some(self.ways[at].iter().find(is_on_route)?.to)
        };
        std::iter::successors(self.distances[self.start].map(|_| self.start), next).collect()
    }

    pub fn heap_bytes(&self) -> usize {
        let count = self.chambers.len();
        count * (8 * count + 200) + size_of_val(&self.tunnels[..])
    }
}
