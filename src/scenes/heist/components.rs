//! What the thief and the staff are made of.
//!
//! All have a `Seat`, a `Body`, `Controls` and `Unlocking`. The thief also has `Stamina`, a `Purse`
//! and a `ThiefBrain`. Each of the staff has `Vision`, `Suspicion` and a `GuardBrain`.

use super::PORTER;
use super::brain::guard::GuardBrain;
use super::brain::thief::ThiefBrain;
use super::house::SeenTile;
use crate::ai::sense::Suspicion;
use crate::common::identity::Identity;
use crate::sim::AgentId;
use crate::sim::input::Intent;
use crate::sim::world::World;
use glam::{IVec2, Vec2};
use serde::Serialize;

/// The staff have the ids after it, in the order of their posts.
pub const THIEF_ID: AgentId = 0;

pub fn empty_world() -> World {
    World::default()
        .with::<Seat>()
        .with::<Body>()
        .with::<Controls>()
        .with::<Unlocking>()
        .with::<Stamina>()
        .with::<Purse>()
        .with::<ThiefBrain>()
        .with::<Vision>()
        .with::<Suspicion>()
        .with::<GuardBrain>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub id: AgentId,
    pub who: Identity,
}

impl Seat {
    pub fn is_porter(&self) -> bool {
        self.who == PORTER
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
}

/// The stick and the buttons, which a brain works just as a player does.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Controls {
    pub intent: Intent,
    /// As they were a tick ago, to tell a press from a hold.
    pub previous: Intent,
    /// Whether a person is working them.
    pub is_held: bool,
}

impl Controls {
    pub fn has_pressed_a(&self) -> bool {
        self.intent.a && !self.previous.a
    }

    pub fn has_pressed_b(&self) -> bool {
        self.intent.b && !self.previous.b
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Unlocking {
    /// How far it has got with the locked door, from 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Stamina {
    /// How much running is left, from 0 to 1.
    pub breath: f32,
    /// Whether that has run out, and not yet come back far enough to run again.
    pub is_winded: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Purse {
    pub coins: u32,
}

/// What one of the staff saw at its last look.
#[derive(Clone, Default, Serialize)]
pub struct Vision {
    pub tiles: Vec<SeenTile>,
}

impl Vision {
    /// From 0, for a tile that it did not see, to 1.
    pub fn clarity(&self, tile: IVec2) -> f32 {
        self.tiles.iter().find(|seen| seen.tile == tile).map_or(0.0, |seen| seen.clarity)
    }

    pub fn sees(&self, tile: IVec2) -> bool {
        self.clarity(tile) > 0.0
    }
}
