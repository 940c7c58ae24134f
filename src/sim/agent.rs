//! A player or a bot, as the arcade sees it from outside its scene.

use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use glam::Vec3;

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
