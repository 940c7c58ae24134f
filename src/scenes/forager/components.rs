//! What the things in the field are made of.
//!
//! - A creature has a `Seat`, a `Body`, `Health`, `Lives` and `Meals`. A bot also has a `Brain`.
//! - A `Hunter` has a `Body`.
//! - A `Food` or a `Poison` is a `Morsel`.

use super::brain::Learner;
use crate::common::identity::{Badge, Identity};
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec2;
use hecs::{ArchetypeColumn, Component, Entity};
use serde::Serialize;
use std::collections::VecDeque;

pub const CREATURE_RADIUS: f32 = 13.0;
pub const MORSEL_RADIUS: f32 = 4.0;
pub const HUNTER_RADIUS: f32 = 20.0;
pub const FULL_HEALTH: f32 = 100.0;

pub fn empty_world() -> World {
    World::default()
        .with::<Seat>()
        .with::<Body>()
        .with::<Health>()
        .with::<Lives>()
        .with::<Meals>()
        .with::<Brain>()
        .with::<Hunter>()
        .with::<Morsel>()
        .with::<Food>()
        .with::<Poison>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub id: AgentId,
    pub who: Identity,
    /// Whether a person is steering it.
    pub is_held: bool,
}

impl Seat {
    /// Programs are this scene's only guests.
    pub fn is_program(&self) -> bool {
        matches!(self.who.badge, Badge::Guest(_))
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Body {
    pub position: Vec2,
    pub heading: Vec2,
}

#[derive(Clone, Copy, Serialize)]
pub struct Health {
    pub points: f32,
}

impl Health {
    pub const FULL: Self = Self { points: FULL_HEALTH };

    pub fn is_gone(self) -> bool {
        self.points == 0.0
    }
}

/// How long a creature has lived, in ticks.
#[derive(Clone, Default, Serialize)]
pub struct Lives {
    /// The length of the life that is under way.
    pub age: u32,
    /// The length of each life that has ended.
    pub ended: Vec<u32>,
}

impl Lives {
    /// How many there have been, with the one that is under way.
    pub fn count(&self) -> usize {
        self.ended.len() + 1
    }

    /// The length of each, with the one that is under way last.
    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        self.ended.iter().copied().chain([self.age])
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Meals {
    /// The tick of each meal in the last minute, oldest first.
    pub recent: VecDeque<u32>,
    pub total: u32,
}

impl Meals {
    pub fn score(&self) -> usize {
        self.recent.len()
    }

    /// `None` if it has not eaten in the last minute.
    pub fn ticks_since_last(&self, now: u32) -> Option<u32> {
        self.recent.back().map(|eaten_at| now - eaten_at)
    }
}

#[derive(Clone, Serialize)]
pub struct Brain {
    /// It is boxed because it is large, and hecs makes room for 64 of a component at a time.
    pub learner: Box<Learner>,
}

impl Brain {
    pub fn new(learner: Learner) -> Self {
        Self { learner: Box::new(learner) }
    }
}

/// All of one creature's components, for the rules to change.
pub struct Living<'a> {
    pub seat: &'a Seat,
    pub body: &'a mut Body,
    pub health: &'a mut Health,
    pub lives: &'a mut Lives,
    pub meals: &'a mut Meals,
    /// A player or a program has none.
    pub brain: Option<&'a mut Brain>,
}

impl<'a> Living<'a> {
    pub fn find(world: &'a mut hecs::World, creature: Entity) -> Self {
        let (seat, body, health, lives, meals, brain) = world
            .query_one_mut::<(&Seat, &mut Body, &mut Health, &mut Lives, &mut Meals, Option<&mut Brain>)>(creature)
            .expect("it is a creature");
        Self { seat, body, health, lives, meals, brain }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Hunter;

/// Something that lies still until it is eaten.
#[derive(Clone, Copy, Serialize)]
pub struct Morsel {
    pub position: Vec2,
}

/// Every morsel of one kind. hecs keeps entities that have the same components side by side, and a
/// loop over such a column is several times as quick as a query.
pub fn morsels<Kind: Component>(world: &hecs::World) -> Option<ArchetypeColumn<'_, Morsel>> {
    world.archetypes().find(|archetype| archetype.has::<Kind>())?.get::<&Morsel>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Food;

#[derive(Clone, Copy, Serialize)]
pub struct Poison;
