//! One walk through the cave, by a player or a learner, and what it scores.

use super::cave::{Cave, Holds, Way};
use crate::sim::{AgentId, Happening, Output};
use glam::Vec2;

const EXIT_POINTS: i32 = 100;
const TREASURE_POINTS: i32 = 20;
const MONSTER_POINTS: i32 = -30;
const COST_POINTS: i32 = -3;

#[derive(Clone)]
pub struct Trip {
    /// The chambers so far. It is in the last, or has set out from that.
    pub path: Vec<usize>,
    pub heading: Option<Way>,
    /// The share of that tunnel that is behind it.
    pub progress: f32,
    pub spent: u32,
    /// For the treasure and monsters so far.
    bonus: i32,
}

/// The cost that a try may run to, before the lamp goes out.
pub fn lamp(cave: &Cave) -> u32 {
    cave.distances[cave.start].map_or(0, |best| 3 * best).max(45)
}

impl Trip {
    pub fn new(from: usize) -> Self {
        Self { path: vec![from], heading: None, progress: 0.0, spent: 0, bonus: 0 }
    }

    pub fn at(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    pub fn position(&self, cave: &Cave) -> Vec2 {
        let place = |chamber: usize| cave.chambers[chamber].position;
        place(self.at())
            .lerp(place(self.heading.map_or(self.at(), |way| way.to)), self.progress.min(1.0))
    }

    /// The share of its tunnel that it covers in a tick, at a walk.
    pub fn stride(&self) -> f32 {
        self.heading.map_or(0.0, |way| 1.0 / (16.0 + 6.0 * way.cost as f32))
    }

    /// Steps into the chamber at the end of `way`, and returns the points for what is there.
    pub fn enter(&mut self, way: Way, cave: &Cave) -> i32 {
        let points = match cave.chambers[way.to].holds {
            Holds::Treasure if !self.path.contains(&way.to) => TREASURE_POINTS,
            Holds::Monster => MONSTER_POINTS,
            _ => 0,
        };
        self.path.push(way.to);
        (self.heading, self.spent, self.bonus) = (None, self.spent + way.cost, self.bonus + points);
        points
    }

    /// A way out is always worth something, and anything else nothing.
    pub fn points(&self, cave: &Cave) -> u32 {
        let points = EXIT_POINTS + self.bonus + COST_POINTS * self.spent as i32;
        if self.at() == cave.exit { points.max(1) as u32 } else { 0 }
    }

    /// Tells of the chamber that it has just entered, which paid `points`.
    pub fn announce(&self, points: i32, id: AgentId, cave: &Cave, out: &mut Output) {
        let (here, points) = (self.at(), points + self.points(cave) as i32);
        if points != 0 || cave.is_harmful(here) {
            let what = match cave.chambers[here].holds {
                Holds::Monster => Happening::Hurt("met a monster"),
                Holds::Pit => Happening::Hurt("fell into a pit"),
                _ => Happening::Collected,
            };
            out.emit(what, id, cave.chambers[here].position, points as f32);
        }
    }
}
