//! What the things in the arena are made of.
//!
//! Cells, viruses and ejected mass all have the same five components. So one query moves them all,
//! and visits them in one order, which decides who gets a meal that two cells reach at once.

use super::rules;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Position {
    pub current: Vec2,
    /// Where it was a tick ago, for the view to interpolate from.
    pub previous: Vec2,
}

/// The velocity that comes from steering, in units a second.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Velocity(pub Vec2);

/// Extra velocity from a split, an ejection or a burst, which drag soon takes away.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Thrown(pub Vec2);

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mass(pub f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// One of a contestant's cells, which may merge with the others from tick `merges_at`.
    Cell {
        seat: AgentId,
        merges_at: u32,
    },
    /// Ejected mass, which anyone may eat until tick `spoils_at`.
    Morsel {
        seat: AgentId,
        spoils_at: u32,
    },
    Virus,
}

impl Role {
    /// Whose cell it is, if it is a cell.
    pub fn owner(self) -> Option<AgentId> {
        match self {
            Self::Cell { seat, .. } => Some(seat),
            Self::Morsel { .. } | Self::Virus => None,
        }
    }
}

pub fn new_world() -> World {
    World::default()
        .with::<Position>()
        .with::<Velocity>()
        .with::<Thrown>()
        .with::<Mass>()
        .with::<Role>()
}

/// The components that a [`Body`] is read from.
pub type BodyQuery<'a> = (&'a Position, &'a Velocity, &'a Thrown, &'a Mass);

/// One entity's physical components as a single value, to spawn from or to remember it by.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub thrown: Vec2,
    pub mass: f32,
}

impl Body {
    pub fn at_rest(position: Vec2, mass: f32) -> Self {
        Self { position, previous: position, velocity: Vec2::ZERO, thrown: Vec2::ZERO, mass }
    }

    pub fn read((position, &Velocity(velocity), &Thrown(thrown), &Mass(mass)): BodyQuery) -> Self {
        Self { position: position.current, previous: position.previous, velocity, thrown, mass }
    }

    pub fn spawn(self, world: &mut World, role: Role) {
        let position = Position { current: self.position, previous: self.previous };
        world.spawn((
            position,
            Velocity(self.velocity),
            Thrown(self.thrown),
            Mass(self.mass),
            role,
        ));
    }

    pub fn radius(&self) -> f32 {
        rules::radius(self.mass)
    }
}
