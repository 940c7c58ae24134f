//! A player or a bot, as the arcade sees it from outside its scene.

use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use glam::{Vec2, Vec3};

/// Stays with an agent for the whole round, through death and respawn.
pub type AgentId = u32;

/// A player or bot, as selection and traces see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Agent {
    pub id: AgentId,
    pub who: Identity,
    /// The player, counted from 0, whose own seat this is.
    pub player: Option<usize>,
    /// In a flat scene, `z` is zero.
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub doing: &'static str,
    pub tone: Tone,
}

impl Agent {
    /// One in a flat scene. It is said to be in a person's hands, unless it is [`doing`](Self::doing)
    /// something of its own.
    pub fn flat(id: AgentId, who: Identity, position: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self {
            id,
            who,
            player: who.player_number(),
            position: position.extend(0.0),
            velocity: velocity.extend(0.0),
            radius,
            doing: "play",
            tone: Tone::Player,
        }
    }

    pub fn doing(self, doing: &'static str, tone: Tone) -> Self {
        Self { doing, tone, ..self }
    }
}
