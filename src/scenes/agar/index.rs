//! A spatial index, which finds the entities near a place without testing them all.

use super::components::{Mass, Position};
use super::rules::radius;
use crate::ai::spatial::Grid;
use crate::sim::world::World;
use glam::Vec2;
use hecs::Entity;

/// The side of the grid's squares, in world units.
const SQUARE: f32 = 200.0;

/// The ground that an entity covers.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub entity: Entity,
    pub centre: Vec2,
    pub mass: f32,
}

impl Circle {
    pub fn radius(&self) -> f32 {
        radius(self.mass)
    }

    /// How far `place` is outside its edge.
    pub fn gap_to(&self, place: Vec2) -> f32 {
        self.centre.distance(place) - self.radius()
    }
}

#[derive(Clone, Debug)]
pub struct Index {
    pub circles: Vec<Circle>,
    grid: Grid,
    largest_radius: f32,
}

impl Index {
    pub fn new(size: Vec2) -> Self {
        Self { circles: Vec::new(), grid: Grid::new(size, SQUARE), largest_radius: 0.0 }
    }

    pub fn rebuild(&mut self, world: &mut World) {
        self.circles.clear();
        let mut heaviest = 0.0;
        for (entity, position, &Mass(mass)) in world.query_mut::<(Entity, &Position, &Mass)>() {
            self.circles.push(Circle { entity, centre: position.current, mass });
            heaviest = mass.max(heaviest);
        }
        self.grid.rebuild(self.circles.iter().map(|circle| circle.centre));
        self.largest_radius = radius(heaviest);
    }

    /// The indices in `circles` of those whose centres are within `radius` of `place`.
    pub fn centred_within(&self, place: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        self.grid.within(place, radius)
    }

    /// Everything whose edge is within `radius` of `place`.
    pub fn touching(&self, place: Vec2, radius: f32) -> impl Iterator<Item = &Circle> {
        // The grid knows only centres, and the centre of a big circle is far from its edge.
        let nearby = self.grid.within(place, radius + self.largest_radius);
        nearby
            .map(|index| &self.circles[index])
            .filter(move |circle| circle.gap_to(place) <= radius)
    }

    pub fn heap_bytes(&self, size: Vec2) -> usize {
        /// The grid keeps an id and up to three coordinates for each point.
        const GRID_BYTES_PER_POINT: usize = 16;
        let squares = (size / SQUARE + 1.0).element_product() as usize;
        self.circles.len() * (size_of::<Circle>() + GRID_BYTES_PER_POINT)
            + squares * size_of::<u32>()
    }
}
