//! The hero: the one bird that is not a boid. It is the hawk or the leader, as the mode has it.

use super::params::GameMode;
use crate::ai::steering::Body;
use glam::{Vec2, vec2};
use serde::Serialize;

/// In units a second, when it is not diving.
const HAWK_SPEED: f32 = 135.0;
const LEADER_SPEED: f32 = 110.0;
/// In units a second, each second.
const MAX_ACCELERATION: f32 = 620.0;
/// Where the first gate is, as shares of the world's width and height.
const FIRST_GATE: Vec2 = vec2(0.72, 0.5);

#[derive(Clone, Serialize)]
pub struct Hero {
    pub body: Body<Vec2>,
    /// It keeps this while at rest.
    pub heading: Vec2,
    /// Whether a person is steering it.
    pub is_held: bool,
    /// The tick at which its last dive began.
    pub dived_at: Option<u32>,
    /// For a hawk: the first tick at which it can make another catch.
    pub can_catch_at: u32,
    /// For a leader: where its gate is, how many boids are in that, and how many are following.
    pub gate: Vec2,
    pub boids_in_gate: usize,
    pub followers: usize,
}

impl Hero {
    /// `None` in the mode that has no hero.
    pub fn new(mode: GameMode, world_size: Vec2) -> Option<Self> {
        (mode != GameMode::Open).then(|| Self {
            body: Body::new(world_size / 2.0, Vec2::ZERO, cruising_speed(mode), MAX_ACCELERATION),
            heading: Vec2::X,
            is_held: false,
            dived_at: None,
            can_catch_at: 0,
            gate: world_size * FIRST_GATE,
            boids_in_gate: 0,
            followers: 0,
        })
    }

    /// `None` if it has never dived.
    pub fn ticks_since_dive(&self, now: u32) -> Option<u32> {
        self.dived_at.map(|dived_at| now - dived_at)
    }
}

pub fn cruising_speed(mode: GameMode) -> f32 {
    if mode == GameMode::Hawk { HAWK_SPEED } else { LEADER_SPEED }
}
