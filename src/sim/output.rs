//! What a tick tells the world outside it.

use super::AgentId;
use super::input::Intent;
use crate::mind::thought::Thought;
use glam::{Vec2, Vec3};

/// Something that happened, for particles, rumble and charts to answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub what: Happening,
    pub agent: AgentId,
    pub position: Vec3,
    /// Who did it, for a hurt that somebody did.
    pub culprit: Option<AgentId>,
    /// How big it was, in the scene's unit of score.
    pub amount: f32,
}

impl Event {
    /// Whoever came off worse.
    pub fn victim(&self) -> Option<AgentId> {
        match self.what {
            Happening::Caught { victim, .. } => Some(victim),
            Happening::Hurt(_) | Happening::Perished(_) => Some(self.agent),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Spawned,
    Collected,
    /// The agent threw or fired something.
    Launched,
    /// What it threw or fired ran into the scenery.
    Blocked,
    /// Something went wrong for the agent, or it raised an alarm. The words follow its name: `got bitten`.
    Hurt(&'static str),
    /// An accident was the end of the agent. The words follow its name: `crashed`.
    Perished(&'static str),
    /// The agent got the better of `victim`, who is `out` if that was the end of them.
    Caught {
        victim: AgentId,
        out: bool,
    },
}

#[derive(Debug, Default)]
pub struct Output {
    pub events: Vec<Event>,
    /// The bot whose thought is wanted. Asking must not change the simulation.
    pub watch: Option<AgentId>,
    pub thought: Option<Thought>,
    /// The text of a level file that a player has asked to save.
    pub level: Option<String>,
    /// In a scene that is steered: what its own bot would have done with the first player's controls.
    pub advice: Option<Intent>,
}

impl Output {
    pub fn watching(watch: Option<AgentId>) -> Self {
        Self { watch, ..Self::default() }
    }

    pub fn emit(&mut self, what: Happening, agent: AgentId, position: Vec2, amount: f32) {
        self.emit_in_space(what, agent, position.extend(0.0), amount);
    }

    pub fn emit_in_space(&mut self, what: Happening, agent: AgentId, position: Vec3, amount: f32) {
        self.events.push(Event { what, agent, position, culprit: None, amount });
    }

    /// Names the culprit of the event that has just been emitted.
    pub fn blame(&mut self, culprit: AgentId) {
        if let Some(event) = self.events.last_mut() {
            event.culprit = Some(culprit);
        }
    }
}
