//! The things in the arena, and the index by which they are found.

use super::rules;
use crate::ai::spatial::Grid;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec2;
use hecs::Entity;

/// The side of the index's squares.
const SQUARE: f32 = 200.0;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Vec2,
    /// Where it was a tick ago, for the view to interpolate from.
    pub previous: Vec2,
    /// The velocity that it is steering at.
    pub velocity: Vec2,
    /// Extra velocity from a split, an ejection or a burst, which drag soon takes away.
    pub thrown: Vec2,
    pub mass: f32,
}

impl Body {
    pub fn new(position: Vec2, mass: f32) -> Self {
        Self { position, previous: position, velocity: Vec2::ZERO, thrown: Vec2::ZERO, mass }
    }

    pub fn radius(&self) -> f32 {
        rules::radius(self.mass)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of a contestant's cells, which may merge with the others from tick `whole_at`.
    Cell {
        seat: AgentId,
        whole_at: u32,
    },
    /// Ejected mass, which anyone may eat until tick `spoils_at`.
    Morsel {
        seat: AgentId,
        spoils_at: u32,
    },
    Virus,
}

pub fn new_world() -> World {
    World::default().with_unhashed::<Body>().with_unhashed::<Role>()
}

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub entity: Entity,
    pub body: Body,
    pub role: Role,
}

/// A flat copy of the world, searchable by place.
#[derive(Clone, Debug)]
pub struct Index {
    pub things: Vec<Thing>,
    grid: Grid,
    largest_radius: f32,
}

impl Index {
    pub fn new(size: Vec2) -> Self {
        Self { things: Vec::new(), grid: Grid::new(size, SQUARE), largest_radius: 0.0 }
    }

    pub fn rebuild(&mut self, world: &mut World) {
        let query = world.query_mut::<(Entity, &Body, &Role)>().into_iter();
        self.things.clear();
        self.things.extend(query.map(|(entity, &body, &role)| Thing { entity, body, role }));
        self.grid.rebuild(self.things.iter().map(|thing| thing.body.position));
        let heaviest = self.things.iter().map(|thing| thing.body.mass).fold(0.0, f32::max);
        self.largest_radius = rules::radius(heaviest);
    }

    pub fn bytes(&self, size: Vec2) -> usize {
        let squares = (size / SQUARE + 1.0).element_product() as usize;
        self.things.len() * (size_of::<Thing>() + 12) + squares * 4
    }

    /// The places in `things` of those whose centres are within `radius` of `centre`.
    pub fn centred_within(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        self.grid.within(centre, radius)
    }

    /// Everything that reaches into the circle.
    pub fn touching(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &Thing> {
        let nearby =
            self.grid.within(centre, radius + self.largest_radius).map(|i| &self.things[i]);
        nearby.filter(move |thing| {
            thing.body.position.distance(centre) - thing.body.radius() <= radius
        })
    }
}
