//! The rules of one life, which `Life::step` calls in order.

pub mod hands;
pub mod horde;
pub mod hunting;
pub mod purges;
mod shooting;
pub mod sight;
pub mod spawning;
pub mod survivor;

use crate::sim::world::World;
use hecs::{Component, Entity};

/// Despawns the `doomed`, which all have a component `T`, and leaves the rest of their kind in order.
///
/// The rules rely on queries going from the oldest to the newest: the oldest food spoils first, and
/// the newest zombies are the first to be sent away. `World::despawn` alone would break that, since
/// it fills the gap with the newest entity.
fn despawn_keeping_order<T: Component>(world: &mut World, doomed: &[Entity]) {
    let all = world.query_mut::<(Entity, &T)>().into_iter().map(|(entity, _)| entity);
    let from_first_doomed: Vec<Entity> =
        all.skip_while(|entity| !doomed.contains(entity)).collect();

    // Taking them from the end leaves no gap to fill.
    let mut waiting_room = hecs::World::new();
    let mut waiting = Vec::new();
    for entity in from_first_doomed.into_iter().rev() {
        let components = world.take(entity).expect("it was just found");
        if !doomed.contains(&entity) {
            waiting.push((entity, waiting_room.spawn(components)));
        }
    }
    for (entity, stand_in) in waiting.into_iter().rev() {
        world.spawn_at(entity, waiting_room.take(stand_in).expect("it was just put there"));
    }
}
