//! What a mover is made of. Its `Body` and its `Facing` are components too, straight from `ai`.

use super::brain::Brain;
use super::params::Params;
use super::roles::Role;
use crate::ai::steering::{Body, Facing};
use crate::common::identity::Identity;
use crate::sim::AgentId;
use crate::sim::input::Intent;
use crate::sim::world::World;
use glam::Vec2;
use hecs::Entity;
use serde::Serialize;

/// The radius of every body, in world units.
pub const RADIUS: f32 = 16.0;
/// The limits of every body's turning, in radians and seconds.
const MAX_SPIN: f32 = 12.0;
const MAX_ANGULAR_ACCELERATION: f32 = 70.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Actor {
    pub id: AgentId,
    pub role: Role,
    /// How many of its role came before it.
    pub rank: u32,
}

impl Actor {
    /// Which of so many players has this as their own seat.
    pub fn player(&self, players: usize) -> Option<usize> {
        let rank = self.rank as usize;
        (self.role == Role::Hero && rank < players).then_some(rank)
    }

    pub fn identity(&self, players: usize) -> Identity {
        match self.player(players) {
            Some(player) => Identity::player(player, players),
            None => self.role.identity(),
        }
    }
}

/// Where it was a tick ago, for the view to interpolate from.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PreviousPosition(pub Vec2);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Controls {
    /// The move stick is an acceleration, and the aim stick's X is an angular acceleration.
    pub intent: Intent,
    /// Whether a person is working them.
    pub is_held: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Dash {
    /// The tick at which its last dash began.
    pub started_at: Option<u32>,
}

/// A mover that is caught sits out for a while, but never leaves the world.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Presence {
    /// The tick at which it came, or will come back, into play.
    pub from: u32,
}

impl Presence {
    pub fn is_in_play(self, now: u32) -> bool {
        self.from <= now
    }
}

pub fn new_world() -> World {
    World::default()
        .with::<Actor>()
        .with::<Body<Vec2>>()
        .with::<PreviousPosition>()
        .with::<Facing>()
        .with::<Controls>()
        .with::<Dash>()
        .with::<Presence>()
        .with::<Brain>()
}

/// Ids are given out in order, and since nobody is despawned, queries visit movers in that order.
pub fn spawn_mover(
    world: &mut World,
    role: Role,
    position: Vec2,
    params: &Params,
    now: u32,
) -> Entity {
    let id = world.len();
    let actors = world.query_mut::<&Actor>().into_iter();
    let rank = actors.filter(|actor| actor.role == role).count() as u32;
    let limits = role.limits(params.hunter_speed);
    world.spawn((
        Actor { id, role, rank },
        Body::new(position, Vec2::ZERO, limits.speed, limits.acceleration),
        PreviousPosition(position),
        Facing::new(0.0, MAX_SPIN, MAX_ANGULAR_ACCELERATION),
        Controls::default(),
        Dash::default(),
        Presence { from: now },
        Brain::new(position, params),
    ))
}
