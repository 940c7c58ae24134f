//! What the survivor, the zombies and the items are made of.
//!
//! | Entity | Its components |
//! |---|---|
//! | The survivor | `Body`, `Facing`, `Vitals`, `Bag` |
//! | A zombie | `Body`, `Facing`, `Undead`, `Health`, `Hunt`, `Route`, `Jaws` |
//! | An item on the ground | `Item`, `Lying` |
//! | A purge zone | `Purge` |

use super::brain::{Breed, Item, Purge, SLOTS, Zombie};
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec2;
use serde::Serialize;

pub fn empty_world() -> World {
    World::default()
        .with::<Body>()
        .with::<Facing>()
        .with::<Vitals>()
        .with::<Bag>()
        .with::<Undead>()
        .with::<Health>()
        .with::<Hunt>()
        .with::<Route>()
        .with::<Jaws>()
        .with::<Item>()
        .with::<Lying>()
        .with::<Purge>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Facing {
    /// A unit vector.
    pub direction: Vec2,
}

#[derive(Clone, Copy, Serialize)]
pub struct Vitals {
    pub health: f32,
    pub energy: f32,
    pub stamina: f32,
    /// Whether it was bitten in the last tick.
    pub was_bitten: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Bag {
    pub slots: [Option<Item>; SLOTS],
    /// The first tick at which it can fire again.
    pub reloaded_at: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Undead {
    pub id: AgentId,
    pub breed: Breed,
}

impl Undead {
    /// The zombie as a survivor sees it.
    pub fn appearance(&self, body: &Body, health: &Health) -> Zombie {
        Zombie {
            id: self.id,
            breed: self.breed,
            position: body.position,
            velocity: body.velocity,
            radius: body.radius,
            health: health.hits_left,
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Health {
    pub hits_left: u32,
}

/// A zombie's interest in the survivor.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Hunt {
    pub ends_at: u32,
    /// What last set it hunting.
    pub clue: Clue,
    /// Whether it found the survivor when it last looked round.
    pub has_noticed: bool,
}

impl Hunt {
    pub fn is_on(&self, tick: u32) -> bool {
        tick < self.ends_at
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub enum Clue {
    #[default]
    Sight,
    Shot,
}

/// Where a zombie is going, and the next corner on the way there.
#[derive(Clone, Copy, Serialize)]
pub struct Route {
    pub goal: Vec2,
    pub waypoint: Vec2,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Jaws {
    /// The first tick at which it can bite again.
    pub ready_at: u32,
    /// Whether the survivor was near enough to bite, before the zombie moved in this tick.
    pub is_in_reach: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Lying {
    pub position: Vec2,
    /// The tick at which it was put there.
    pub since: u32,
    /// Only an item that has never been carried earns points.
    pub is_new: bool,
}
