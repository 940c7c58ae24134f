//! All that a bot knows of the arena. `systems/sensing.rs` fills it in.

use crate::mind::senses::senses;
use crate::scenes::agar::components::Body;
use crate::scenes::agar::seats::Cells;
use crate::sim::AgentId;
use glam::Vec2;
use serde::Serialize;

senses! {
    #[derive(Clone, Debug)]
    pub struct Senses {
        /// Ticks since the round began
        pub now: u32,
        /// Ticks until it ends
        pub ticks_left: u32,
        /// Its own cells: the biggest, how many there are, their mass and their centre
        pub me: Cells,
        /// Other contestants' unprotected cells in sight, moved on since its last look
        pub cells: Vec<SeenCell>,
        /// Pellets in sight, and ejected mass that it is big enough to eat
        pub food: Vec<Food>,
        /// Where the viruses in sight are
        pub viruses: Vec<Vec2>,
    }
}

impl Senses {
    /// The senses of a bot that has seen nothing.
    pub fn blank(me: Cells, now: u32) -> Self {
        Self { now, ticks_left: 0, me, cells: Vec::new(), food: Vec::new(), viruses: Vec::new() }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.food[..]) + size_of_val(&self.viruses[..])
    }
}

/// Someone else's cell, where the bot believes it to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SeenCell {
    pub seat: AgentId,
    /// Whether its owner has the same kind of brain, and so the same colour.
    pub is_teammate: bool,
    pub position: Vec2,
    pub velocity: Vec2,
    pub mass: f32,
    pub radius: f32,
}

impl SeenCell {
    /// The distance from its edge to the edge of `body`.
    pub fn gap_to(&self, body: &Body) -> f32 {
        self.position.distance(body.position) - self.radius - body.radius()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Food {
    pub position: Vec2,
    pub mass: f32,
}
