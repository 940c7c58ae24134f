//! A purge zone is marked near the survivor. After a warning, it destroys everything inside it.

use super::despawn_keeping_order;
use super::survivor::wound;
use crate::scenes::zombies::brain::Purge;
use crate::scenes::zombies::components::{Body, Lying, Undead};
use crate::scenes::zombies::life::{Fate, Life};
use crate::scenes::zombies::params::{FULL, PURGE_WARNING_TICKS, Stage};
use crate::scenes::zombies::town::{Area, BOUNDS};
use crate::sim::world::World;
use crate::sim::{Happening, Output};
use glam::Vec2;
use hecs::{Component, Entity};

/// A zone's middle is at most this far from the survivor on each axis, and this far inside the town.
const SCATTER_METRES: f32 = 16.0;
const EDGE_MARGIN_METRES: f32 = 8.0;

pub fn mark(life: &mut Life, stage: &Stage) {
    let Some(period) = stage.ticks_between_purges else { return };
    if life.tick.is_multiple_of(period) {
        let place = Area::around(life.position(), SCATTER_METRES).random_point(&mut life.rng);
        let purge = Purge {
            centre: BOUNDS.grown(-EDGE_MARGIN_METRES).nearest(place),
            radius: stage.purge_radius,
            at_tick: life.tick + PURGE_WARNING_TICKS,
        };
        life.world.spawn((purge,));
    }
}

pub fn strike(life: &mut Life, out: &mut Output) {
    let mut zones = life.world.query_mut::<(Entity, &Purge)>().into_iter();
    let Some((zone, &purge)) = zones.find(|(_, purge)| purge.at_tick <= life.tick) else { return };
    let is_inside = |place: Vec2| place.distance(purge.centre) <= purge.radius;

    despawn_keeping_order::<Purge>(&mut life.world, &[zone]);
    destroy::<Undead, Body>(&mut life.world, |body| is_inside(body.position));
    destroy::<Lying, Lying>(&mut life.world, |lying| is_inside(lying.position));
    if is_inside(life.position()) {
        wound(life, FULL, Fate::Purged);
    }
    out.emit(Happening::Launched, life.id, purge.centre, purge.radius);
}

/// Despawns each entity that has a `Kind`, if the component that holds its `Place` is doomed.
fn destroy<Kind: Component, Place: Component>(
    world: &mut World,
    is_doomed: impl Fn(&Place) -> bool,
) {
    let mut doomed = Vec::new();
    for (entity, place) in world.query_mut::<(Entity, &Place)>().with::<&Kind>() {
        if is_doomed(place) {
            doomed.push(entity);
        }
    }
    despawn_keeping_order::<Kind>(world, &doomed);
}
