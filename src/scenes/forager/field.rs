//! A walled field, with everything that is in it.

use super::brain::Learner;
use super::components::{Body, Brain, Health, Lives, Meals, Seat};
use crate::sim::world::World;
use glam::{Vec2, vec2};
use hecs::{Component, Entity, Ref};
use serde::Serialize;

pub const FIELD_SIZE: Vec2 = vec2(3200.0, 2000.0);
pub const MOST_PROGRAMS: usize = 4;
/// With the learner and a player.
pub const MOST_CREATURES: usize = MOST_PROGRAMS + 2;

#[derive(Clone, Serialize)]
pub struct Field {
    pub world: World,
    pub learner: Entity,
    /// A player and any programs, or else a novice. The twin, who has a field to itself, has none.
    pub rivals: Vec<Entity>,
}

/// One creature's components, for scores and views to read.
pub struct Creature<'a> {
    pub seat: Seat,
    pub body: Body,
    pub health: Health,
    pub lives: Ref<'a, Lives>,
    pub meals: Ref<'a, Meals>,
    /// A player or a program has none.
    pub brain: Option<Ref<'a, Brain>>,
}

impl Field {
    /// The creatures' handles, in order of id.
    pub fn handles(&self) -> impl Iterator<Item = Entity> {
        std::iter::once(self.learner).chain(self.rivals.iter().copied())
    }

    /// In order of id.
    pub fn creatures(&self) -> impl Iterator<Item = Creature<'_>> {
        self.handles().map(|entity| self.creature(entity))
    }

    pub fn creature(&self, entity: Entity) -> Creature<'_> {
        Creature {
            seat: *self.get(entity),
            body: *self.get(entity),
            health: *self.get(entity),
            lives: self.get(entity),
            meals: self.get(entity),
            brain: self.world.get::<&Brain>(entity).ok(),
        }
    }

    /// One component of a creature.
    pub fn get<T: Component>(&self, creature: Entity) -> Ref<'_, T> {
        self.world.get::<&T>(creature).expect("the creature has this component")
    }

    pub fn get_mut<T: Component>(&mut self, creature: Entity) -> &mut T {
        self.world.query_one_mut::<&mut T>(creature).expect("the creature has this component")
    }

    pub fn learner_mut(&mut self) -> &mut Learner {
        &mut self.get_mut::<Brain>(self.learner).learner
    }

    pub fn heap_bytes(&self) -> usize {
        let mut bytes = self.world.bytes() + size_of_val(&self.rivals[..]);
        for creature in self.creatures() {
            bytes += size_of::<u32>() * (creature.lives.ended.len() + creature.meals.recent.len());
            if let Some(brain) = &creature.brain {
                bytes += size_of::<Learner>() + brain.learner.heap_bytes();
            }
        }
        bytes
    }
}
