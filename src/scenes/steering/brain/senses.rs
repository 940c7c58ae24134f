//! All that a bot knows. The field is in plain view, but what others intend is not.

use crate::ai::steering::{Body, Facing, Vector};
use crate::scenes::steering::components::{Actor, Presence};
use crate::scenes::steering::field::Field;
use crate::scenes::steering::roles::Role;
use crate::sim::world::World;
use glam::Vec2;
use hecs::{Entity, ViewBorrow};

/// What anyone can see of a mover.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub actor: &'a Actor,
    pub body: &'a Body<Vec2>,
    pub facing: &'a Facing,
}

type Visible = (&'static Actor, &'static Body<Vec2>, &'static Facing, &'static Presence);

/// A window on the world, which shows only the movers in play, and only their outsides.
pub struct Sight<'a> {
    visible: ViewBorrow<'a, Visible>,
    movers: &'a [Entity],
    now: u32,
}

impl<'a> Sight<'a> {
    pub fn new(world: &'a World, movers: &'a [Entity], now: u32) -> Self {
        Self { visible: world.view(), movers, now }
    }

    /// `None` while it is out of play.
    pub fn mover(&self, entity: Entity) -> Option<Seen<'_>> {
        let (actor, body, facing, presence) = self.visible.get(entity)?;
        presence.is_in_play(self.now).then_some(Seen { actor, body, facing })
    }

    /// In order of id.
    pub fn everyone(&self) -> impl Iterator<Item = Seen<'_>> {
        self.movers.iter().filter_map(|&entity| self.mover(entity))
    }
}

pub struct Senses<'a> {
    pub me: Seen<'a>,
    pub sight: &'a Sight<'a>,
    pub sparks: &'a [Vec2],
    pub field: &'a Field,
    /// Whether hunters can tag and runners be caught, or are only on show.
    pub is_tag: bool,
    pub now: u32,
}

impl<'a> Senses<'a> {
    pub fn others(&self) -> impl Iterator<Item = Seen<'a>> {
        self.sight.everyone().filter(|other| other.actor.id != self.me.actor.id)
    }

    /// For a hero, that is itself.
    pub fn nearest_hero(&self) -> Option<Seen<'a>> {
        let heroes = self.sight.everyone().filter(|other| other.actor.role == Role::Hero);
        heroes.min_by(|a, b| {
            self.distance_to(a.body.position).total_cmp(&self.distance_to(b.body.position))
        })
    }

    pub fn distance_to(&self, place: Vec2) -> f32 {
        (place - self.me.body.position).magnitude()
    }
}
