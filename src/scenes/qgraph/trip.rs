//! One walk through the cave, by a player or a learner, and what it scores.

use super::cave::{Cave, Contents, Passage};
use crate::ai::geometry::Towards;
use crate::sim::{AgentId, Happening, Output};
use glam::Vec2;
use serde::Serialize;

const EXIT_POINTS: i32 = 100;
const TREASURE_POINTS: i32 = 20;
const MONSTER_POINTS: i32 = -30;
/// For each unit of a tunnel's cost.
const COST_POINTS: i32 = -3;
/// A lamp holds the oil for this many of the cheapest way out, and never less than the least.
const LAMP_TRIPS: u32 = 3;
const LEAST_LAMP_OIL: u32 = 45;
/// Walking a tunnel takes this long, and longer for each unit of its cost.
const TUNNEL_TICKS: f32 = 16.0;
const TICKS_PER_COST: f32 = 6.0;

/// The cost that a try may run to, before the lamp goes out.
pub fn lamp_oil(cave: &Cave) -> u32 {
    let cheapest = cave.safe_distances[cave.start].unwrap_or(0);
    (LAMP_TRIPS * cheapest).max(LEAST_LAMP_OIL)
}

#[derive(Clone, Serialize)]
pub struct Trip {
    /// The chambers so far. It is in the last, or has set out from that.
    pub path: Vec<usize>,
    pub heading: Option<Passage>,
    /// The share of that tunnel that is behind it.
    pub progress: f32,
    /// Of the tunnels so far.
    pub cost: u32,
    /// The points for the treasure and monsters so far.
    bonus: i32,
}

impl Trip {
    pub fn new(from: usize) -> Self {
        Self { path: vec![from], heading: None, progress: 0.0, cost: 0, bonus: 0 }
    }

    /// The chamber that it is in, or has set out from.
    pub fn here(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    pub fn position(&self, cave: &Cave) -> Vec2 {
        let next = self.heading.map_or(self.here(), |passage| passage.to);
        let from = cave.chambers[self.here()].position;
        from.towards(cave.chambers[next].position, self.progress.min(1.0))
    }

    /// The share of its tunnel that it covers in a tick, at a walk.
    pub fn stride(&self) -> f32 {
        match self.heading {
            Some(passage) => 1.0 / (TUNNEL_TICKS + TICKS_PER_COST * passage.cost as f32),
            None => 0.0,
        }
    }

    /// Steps into the chamber at the end of a passage, and returns the points for what is there.
    pub fn enter(&mut self, passage: Passage, cave: &Cave) -> i32 {
        let found = match cave.chambers[passage.to].contents {
            Contents::Treasure if !self.path.contains(&passage.to) => TREASURE_POINTS,
            Contents::Monster => MONSTER_POINTS,
            _ => 0,
        };
        self.path.push(passage.to);
        self.heading = None;
        self.cost += passage.cost;
        self.bonus += found;
        found
    }

    /// A way out is always worth something, and anything else nothing.
    pub fn points(&self, cave: &Cave) -> u32 {
        let points = EXIT_POINTS + self.bonus + COST_POINTS * self.cost as i32;
        if self.here() == cave.exit { points.max(1) as u32 } else { 0 }
    }

    /// Tells of the chamber that it has just entered, where it `found` some points.
    pub fn announce(&self, found: i32, id: AgentId, cave: &Cave, out: &mut Output) {
        let chamber = &cave.chambers[self.here()];
        let points = found + self.points(cave) as i32;
        let what = match chamber.contents {
            Contents::Monster => Happening::Hurt("met a monster"),
            Contents::Pit => Happening::Hurt("fell into a pit"),
            _ if points != 0 => Happening::Collected,
            _ => return,
        };
        out.emit(what, id, chamber.position, points as f32);
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }
}
