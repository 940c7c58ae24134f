//! What a runner is made of. It also has a `physics::Body`, a `brain::Bot` and an `Animation`.

use super::animation::Animation;
use super::brain::Bot;
use super::physics::Body;
use crate::common::identity::Identity;
use crate::sim::world::World;
use crate::sim::{AgentId, TICKS_PER_SECOND};
use glam::Vec2;
use serde::Serialize;

pub const FLAG_POINTS: u32 = 10;

pub fn empty_world() -> World {
    World::default()
        .with::<Seat>()
        .with::<Body>()
        .with::<Bot>()
        .with::<Animation>()
        .with::<Motion>()
        .with::<Dazed>()
        .with::<Score>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub id: AgentId,
    pub who: Identity,
    /// The player whose own seat it is.
    pub player: Option<usize>,
    /// A bot's share of the difficulty's throttle. If these were equal, the three would run as one.
    pub pace: Option<f32>,
    /// Whether a person is at its controls.
    pub is_held: bool,
}

/// What it did in the last tick, for the picture.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Motion {
    pub displacement: Vec2,
    /// Whether the flag or its prey was near enough to put an arm out for.
    pub is_reaching: bool,
}

/// Whoever becomes it stands still for a while, so that the tag cannot come straight back.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Dazed {
    pub ticks: u32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Score {
    pub flags: u32,
    pub tags: u32,
    /// How long it has not been it.
    pub free_ticks: u32,
}

impl Score {
    pub fn points(&self) -> u32 {
        FLAG_POINTS * self.flags + self.free_ticks / TICKS_PER_SECOND
    }
}
