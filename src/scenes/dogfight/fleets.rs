//! What each team keeps besides its ships.

use super::brain::{Doctrine, TeamBlackboard};
use super::team::{PerTeam, Team};
use crate::sim::AgentId;
use hecs::Entity;
use serde::Serialize;

/// How a fleet has done in the round so far.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Record {
    pub shots: u32,
    pub hits: u32,
    /// Those of its hits that were on its own ships.
    pub friendly_hits: u32,
    pub ships_lost: u32,
    /// Those of its losses that a collision finished.
    pub ships_crashed: u32,
    pub collisions: u32,
    /// Ticks added up over its wingmen: in all, and in formation.
    pub wingman_ticks: u32,
    pub formation_ticks: u32,
}

#[derive(Clone, Serialize)]
pub struct Fleet {
    #[serde(skip)]
    pub doctrine: Doctrine,
    pub blackboard: TeamBlackboard,
    /// How many ships it has launched, less any that tuning has recalled.
    pub launched: u32,
    /// Every ship that it has had, in order. Each four are a wing.
    pub roster: Vec<AgentId>,
    pub record: Record,
}

impl Fleet {
    pub fn new(doctrine: Doctrine) -> Self {
        Self {
            doctrine,
            blackboard: TeamBlackboard::new(),
            launched: 0,
            roster: Vec::new(),
            record: Record::default(),
        }
    }
}

/// What is known of an id, even when its ship has gone.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Registration {
    pub team: Team,
    #[serde(skip)]
    pub entity: Option<Entity>,
}

#[derive(Clone, Serialize)]
pub struct Fleets {
    pub teams: PerTeam<Fleet>,
    /// One for each id that has been given out.
    pub registry: Vec<Registration>,
}

impl Fleets {
    pub fn team_of(&self, id: AgentId) -> Team {
        self.registry[id as usize].team
    }

    /// `None` once the ship has gone.
    pub fn entity_of(&self, id: AgentId) -> Option<Entity> {
        self.registry.get(id as usize)?.entity
    }

    pub fn heap_bytes(&self) -> usize {
        /// A ship's entry on a blackboard, and its place in a roster.
        const BYTES_PER_SHIP: usize = 24;
        size_of_val(&self.registry[..]) + self.registry.len() * BYTES_PER_SHIP
    }
}
