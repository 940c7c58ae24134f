//! What a unit is made of.

use super::{PATROL, SQUAD};
use crate::common::identity::Identity;
use crate::sim::AgentId;
use crate::sim::input::Stick;
use crate::sim::world::World;
use glam::{DVec2, Vec2};
use hecs::Entity;
use serde::Serialize;

pub const UNIT_RADIUS: f32 = 11.0;

pub type UnitBundle = (Unit, Body, Order, Route, Activity, Controls, Health, Gun);

pub fn empty_world() -> World {
    World::default()
        .with::<Unit>()
        .with::<Body>()
        .with::<Order>()
        .with::<Route>()
        .with::<Activity>()
        .with::<Controls>()
        .with::<Health>()
        .with::<Gun>()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    Squad,
    Patrols,
}

impl Side {
    pub fn who(self) -> Identity {
        match self {
            Self::Squad => SQUAD,
            Self::Patrols => PATROL,
        }
    }

    pub fn enemy(self) -> Self {
        match self {
            Self::Squad => Self::Patrols,
            Self::Patrols => Self::Squad,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Unit {
    pub id: AgentId,
    pub side: Side,
    /// Whether the commander's next order is for it.
    pub is_selected: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    /// Always on the mesh. A wall's edge is too fine for an `f32`.
    pub position: DVec2,
    /// Where it was a tick ago, for drawing.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub heading: Vec2,
}

impl Body {
    pub fn at(&self) -> Vec2 {
        self.position.as_vec2()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Order {
    /// Units of a side that share this travel together, and the one of least rank leads.
    pub group: u32,
    pub rank: u32,
    pub target: DVec2,
}

#[derive(Clone, Debug, Serialize)]
pub struct Route {
    /// The query that made it, which the X-ray repeats.
    pub from: DVec2,
    pub to: DVec2,
    /// The version of the field that it was planned on, or `None` if it must be planned afresh.
    pub field_version: Option<u32>,
    pub planned_at_tick: u32,
    /// The corners that are still to come, with the next one last. `None` if there is no path.
    pub corners: Option<Vec<DVec2>>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Activity {
    pub doing: Doing,
    /// The tick until which it stays in single file.
    pub single_file_until: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Doing {
    #[default]
    Hold,
    Lead,
    Follow,
    CloseUp,
    /// No path leads where it wants to go.
    Blocked,
}

/// The stick, which a brain pushes just as a player does.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Controls {
    pub stick: Stick,
    /// Whether a person is pushing it.
    pub is_held: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Health {
    /// From 0 to 1.
    pub share: f32,
    /// After it has been downed, the tick at which it comes back.
    pub respawn_tick: u32,
}

impl Health {
    pub fn is_in_play(&self, now: u32) -> bool {
        self.respawn_tick <= now
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Gun {
    pub last_shot_tick: u32,
    pub last_hit: Vec2,
}

/// A unit as the others see it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub entity: Entity,
    pub unit: Unit,
    pub body: Body,
    pub order: Order,
}

/// The units that are in play, in order of id.
pub fn sightings(world: &hecs::World, now: u32) -> Vec<Sighting> {
    let mut sightings = Vec::with_capacity(world.len() as usize);
    for (entity, &unit, &body, &order, health) in
        &mut world.query::<(Entity, &Unit, &Body, &Order, &Health)>()
    {
        if health.is_in_play(now) {
            sightings.push(Sighting { entity, unit, body, order });
        }
    }
    sightings
}
