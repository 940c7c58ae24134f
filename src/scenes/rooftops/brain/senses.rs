//! What a bot can see, which is what a player can.

use crate::common::identity::Identity;
use crate::scenes::rooftops::links::{Flight, Graph, Maneuver};
use crate::scenes::rooftops::physics::Body;
use glam::Vec2;

pub struct Senses<'a> {
    pub graph: &'a Graph,
    pub body: Body,
    pub flag: Vec2,
    /// Whoever is it, if that is someone else, and they are free to move.
    pub chaser: Option<Rival>,
    /// Everyone else, if this bot is it.
    pub prey: Vec<Rival>,
}

#[derive(Clone, Copy)]
pub struct Rival {
    pub who: Identity,
    pub body: Body,
}

impl Senses<'_> {
    /// The roof that it is on or over.
    pub fn roof(&self) -> usize {
        self.body.roof(&self.graph.skyline)
    }

    /// What would happen if it began a maneuver now.
    pub fn imagine(&self, maneuver: Maneuver) -> Option<Flight> {
        maneuver.simulate(self.body, self.graph.physics, &self.graph.skyline)
    }
}
