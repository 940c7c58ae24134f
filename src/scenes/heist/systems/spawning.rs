//! Putting the thief at the door, and the staff at their posts.

use crate::ai::sense::Suspicion;
use crate::common::identity::Identity;
use crate::mind::brain::Rulebook;
use crate::scenes::heist::brain::guard::GuardBrain;
use crate::scenes::heist::brain::thief::ThiefBrain;
use crate::scenes::heist::components::{
    Body, Controls, Purse, Seat, Stamina, THIEF_ID, Unlocking, Vision,
};
use crate::scenes::heist::level::{Museum, middle};
use crate::scenes::heist::{GUARD, PORTER, THIEF};
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::Vec2;
use hecs::Entity;

const STARTING_COINS: u32 = 3;

pub fn spawn_thief(world: &mut World, museum: &Museum, has_player: bool) -> Entity {
    world.spawn((
        Seat { id: THIEF_ID, who: if has_player { Identity::PLAYER } else { THIEF } },
        Body { position: middle(museum.exit), velocity: Vec2::ZERO, facing: Vec2::X },
        Controls::default(),
        Unlocking::default(),
        Stamina { breath: 1.0, is_winded: false },
        Purse { coins: STARTING_COINS },
        ThiefBrain::new(museum),
    ))
}

pub fn spawn_staff(world: &mut World, museum: &Museum, rulebook: &Rulebook) -> Vec<Entity> {
    let mut staff = Vec::new();
    for (index, post) in museum.posts.iter().enumerate() {
        let position = middle(post.tile);
        staff.push(world.spawn((
            Seat { id: index as AgentId + 1, who: if post.is_porter { PORTER } else { GUARD } },
            Body { position, velocity: Vec2::ZERO, facing: post.facing },
            Controls::default(),
            Unlocking::default(),
            Vision::default(),
            Suspicion::default(),
            GuardBrain::new(index, position, rulebook),
        )));
    }
    staff
}
