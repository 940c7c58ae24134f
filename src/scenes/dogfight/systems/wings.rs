//! Wings of four, each made of two pairs: who leads, who is whose partner, and whose guns are linked.

use crate::scenes::dogfight::brain::target_of;
use crate::scenes::dogfight::components::{Orders, Pose, Ship, WingPost};
use crate::scenes::dogfight::fleets::{Fleet, Fleets};
use crate::scenes::dogfight::players::Players;
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::team::Team;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::{Vec3, vec3};

pub const WING_SIZE: usize = 4;
/// Where each starts, as right, up and behind the leader. The leader flies at the back, from where
/// it can see its wing. No pilot steers for its slot: a wing keeps together by sharing targets.
pub const SLOTS: [Vec3; WING_SIZE] =
    [Vec3::ZERO, vec3(-10.5, 1.5, -22.0), vec3(10.5, 0.5, -25.0), vec3(-1.5, 8.5, -53.0)];
/// A wingman who is within this many metres of its slot counts as in formation.
const FORMATION_RANGE: f32 = 30.0;
/// How near two wing-mates must be to link their guns.
const LINK_RANGE: f32 = 100.0;

/// Ranks the ships that each wing has left, and tells each its leader, its slot and its partner.
pub fn give_orders(world: &mut World, fleets: &Fleets, players: &Players) {
    let mut ships = world.view_mut::<(&Pose, &mut WingPost)>();
    let mut ranked: Vec<AgentId> = Vec::with_capacity(WING_SIZE);
    for team in Team::BOTH {
        for wing in fleets.teams[team].roster.chunks(WING_SIZE) {
            ranked.clear();
            ranked.extend(wing.iter().filter(|&&id| fleets.entity_of(id).is_some()));
            // A player leads their wing. Otherwise the first that is left does.
            ranked.sort_by_key(|&id| players.owner_of(id).is_none());

            let mut leaders_pose = None;
            for (rank, &id) in ranked.iter().enumerate() {
                let entity = fleets.entity_of(id).expect("it was just found");
                let Some((&pose, post)) = ships.get_mut(entity) else { continue };
                let leader = *leaders_pose.get_or_insert(pose);
                let is_second_of_pair = rank % 2 == 1;
                post.orders = (rank > 0).then(|| Orders {
                    leader: ranked[0],
                    slot: leader.position + leader.attitude * SLOTS[rank],
                    partner: is_second_of_pair.then(|| ranked[rank - 1]),
                });
            }
        }
    }
}

/// Whether a wing-mate is near, and has the same target. Two such ships link their guns. Without
/// that reward, a fleet would do better to give each ship a target of its own.
pub fn has_linked_guns(id: AgentId, fleet: &Fleet, radar: &Radar) -> bool {
    let Some(own) = radar.ship(id) else { return false };
    let Some(target) = target_of(&fleet.blackboard, id) else { return false };
    let Ok(index) = fleet.roster.binary_search(&id) else { return false };
    let wing = fleet.roster.chunks(WING_SIZE).nth(index / WING_SIZE).unwrap_or_default();
    wing.iter().filter_map(|&mate| radar.ship(mate)).any(|mate| {
        mate.id != id
            && mate.position.distance(own.position) < LINK_RANGE
            && target_of(&fleet.blackboard, mate.id) == Some(target)
    })
}

/// Adds this tick to each fleet's record of how well it has kept together.
pub fn record_formation(world: &mut World, fleets: &mut Fleets) {
    for (ship, pose, post) in world.query_mut::<(&Ship, &Pose, &WingPost)>() {
        let Some(orders) = post.orders else { continue };
        let record = &mut fleets.teams[ship.team].record;
        record.wingman_ticks += 1;
        if orders.slot.distance(pose.position) < FORMATION_RANGE {
            record.formation_ticks += 1;
        }
    }
}
