//! Making units.

use crate::ai::formation::Formation;
use crate::scenes::navmesh::brain::formation::SPACING;
use crate::scenes::navmesh::components::{
    self, Activity, Body, Controls, Gun, Health, Order, Route, Side, Unit, UnitBundle,
};
use crate::scenes::navmesh::game::Navmesh;
use crate::sim::AgentId;
use glam::{DVec2, Vec2};
use hecs::{Entity, World};

const FIRST_SQUAD_ID: AgentId = 1;
const FIRST_PATROL_ID: AgentId = 101;

/// Brings each side to the strength that the parameters give it. The world is made afresh, so that
/// it stays in order of id, and the units that it already has are moved into the new one.
pub fn muster(game: &mut Navmesh) {
    let mut old_world = std::mem::replace(&mut game.world, components::empty_world());
    let patrols = if game.is_workshop { 0 } else { game.params.patrols };
    for (side, first_id, count) in [
        (Side::Squad, FIRST_SQUAD_ID, game.params.squad),
        (Side::Patrols, FIRST_PATROL_ID, patrols),
    ] {
        for rank in 0..count {
            let id = first_id + rank;
            let unit = take(&mut old_world, id).unwrap_or_else(|| recruit(game, id, side, rank));
            game.world.spawn(unit);
        }
    }
}

fn take(world: &mut World, id: AgentId) -> Option<UnitBundle> {
    let (entity, _) =
        world.query_mut::<(Entity, &Unit)>().into_iter().find(|(_, unit)| unit.id == id)?;
    world.remove(entity).ok()
}

/// It starts in a wedge at its side's base. The squad is one group, and the patrols go in pairs.
fn recruit(game: &mut Navmesh, id: AgentId, side: Side, rank: u32) -> UnitBundle {
    let base = game.team(side).base;
    let group = if side == Side::Squad { 0 } else { rank / 2 };
    let slot = Formation::Wedge.slot(rank as usize, SPACING).unwrap_or_default();
    let position = game.field.nearest(base + slot.as_dvec2());
    fresh(Unit { id, side, is_selected: true }, position, Order { group, rank, target: base }, 0)
}

pub fn fresh(unit: Unit, position: DVec2, order: Order, respawn_tick: u32) -> UnitBundle {
    let heading = if unit.side == Side::Squad { Vec2::X } else { Vec2::NEG_X };
    (
        unit,
        Body { position, previous: position.as_vec2(), velocity: Vec2::ZERO, heading },
        order,
        Route {
            from: position,
            to: position,
            field_version: None,
            planned_at_tick: 0,
            corners: None,
        },
        Activity::default(),
        Controls::default(),
        Health { share: 1.0, respawn_tick },
        Gun::default(),
    )
}
