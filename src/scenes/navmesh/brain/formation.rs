//! Leader-and-slots formations. Only the leader heads for the order's target. Each of the others
//! heads for a slot that moves with the leader.

use crate::ai::formation::Formation;
use crate::scenes::navmesh::components::{Activity, Doing, Sighting};
use crate::scenes::navmesh::field::Field;
use glam::DVec2;

pub const SPACING: f32 = 34.0;
/// In single file, it stops this far behind the one in front.
const FILE_GAP: f32 = SPACING * 0.7;
/// A follower falls into file when the way is shut this far ahead of its slot.
const LOOK_AHEAD: f32 = 56.0;
/// It stays in file this long after that, so that it does not dither at a door.
const FILE_TICKS: u32 = 20;
/// It aims at where its slot will be in this long, or it would always trail behind.
const LEAD_SECONDS: f32 = 0.2;

/// Where a unit wants to be.
pub struct Goal {
    pub position: DVec2,
    /// How far short of that it stops.
    pub gap: f32,
    pub doing: Doing,
}

/// The units in play that travel with this one.
fn group_of<'a>(own: &Sighting, units: &'a [Sighting]) -> impl Iterator<Item = &'a Sighting> {
    units
        .iter()
        .filter(|other| other.unit.side == own.unit.side && other.order.group == own.order.group)
}

/// Those with less of this go in front.
fn precedence(seen: &Sighting) -> impl Ord + use<> {
    (seen.order.rank, seen.unit.id)
}

pub fn leader_of<'a>(own: &'a Sighting, units: &'a [Sighting]) -> &'a Sighting {
    group_of(own, units).min_by_key(|seen| precedence(seen)).unwrap_or(own)
}

/// What a group marches by.
pub struct Drill<'a> {
    pub formation: Formation,
    pub closes_up: bool,
    pub field: &'a Field,
    pub now: u32,
}

pub fn choose_goal(
    own: &Sighting,
    units: &[Sighting],
    activity: &mut Activity,
    drill: &Drill,
) -> Goal {
    let those_ahead = || group_of(own, units).filter(|other| precedence(other) < precedence(own));
    let Some(just_ahead) = those_ahead().max_by_key(|seen| precedence(seen)) else {
        return Goal {
            position: drill.field.nearest(own.order.target),
            gap: 0.0,
            doing: Doing::Lead,
        };
    };
    let in_file = |doing| Goal { position: just_ahead.body.position, gap: FILE_GAP, doing };
    let Some(slot) = drill.formation.slot(those_ahead().count(), SPACING) else {
        return in_file(Doing::Follow);
    };

    let leader = leader_of(own, units).body;
    let slot = leader.position + leader.heading.rotate(slot).as_dvec2();
    if drill.closes_up {
        let beyond_slot = slot + (leader.velocity.normalize_or_zero() * LOOK_AHEAD).as_dvec2();
        let mesh = drill.field.mesh();
        if !mesh.is_clear(leader.position, slot) || !mesh.is_clear(slot, beyond_slot) {
            activity.single_file_until = drill.now + FILE_TICKS;
        }
        if drill.now < activity.single_file_until {
            return in_file(Doing::CloseUp);
        }
    }
    let soon = slot + (leader.velocity * LEAD_SECONDS).as_dvec2();
    Goal { position: drill.field.nearest(soon), gap: 0.0, doing: Doing::Follow }
}
