//! Wings of four, each made of two pairs: who leads, who is whose partner, and whose guns are linked.

use super::flight::Ship;
use super::pilots::Task;
use super::rules::Team;
use super::sim::Dogfight;
use crate::sim::AgentId;
use glam::{Vec3, vec3};

pub const WING_SIZE: usize = 4;
/// Where each starts, as right, up and behind the leader. The leader flies at the back, from where
/// it can see its wing. No pilot steers for its slot: a wing keeps together by sharing targets.
pub const SLOTS: [Vec3; WING_SIZE] =
    [Vec3::ZERO, vec3(-10.5, 1.5, -22.0), vec3(10.5, 0.5, -25.0), vec3(-1.5, 8.5, -53.0)];
/// A wingman who is within this many metres of its place counts as in formation.
const FORMATION_RANGE: f32 = 30.0;
/// How near two wing-mates must be to link their guns.
const LINK_RANGE: f32 = 100.0;

/// A ship's orders from its wing. The leader has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post(pub Option<Orders>);

/// What a leader tells a wingman.
#[derive(Clone, Copy, Debug)]
pub struct Orders {
    pub leader: AgentId,
    /// Where the wingman belongs.
    pub slot: Vec3,
    /// The first of its pair, unless that is the wingman itself.
    pub partner: Option<AgentId>,
}

impl Dogfight {
    /// Brings each ship's `Post` up to date.
    pub(super) fn form_wings(&mut self) {
        let mut ships: Vec<Ship> = Vec::with_capacity(WING_SIZE);
        for team in Team::BOTH {
            for wing in self.fleets[team as usize].roll.chunks(WING_SIZE) {
                ships.clear();
                ships.extend(wing.iter().filter_map(|&id| self.ship(id)));
                // A player leads their wing. Otherwise the first that is left does.
                ships.sort_by_key(|ship| self.owner(ship.id).is_none());
                for (rank, ship) in ships.iter().enumerate() {
                    let leader = &ships[0];
                    let orders = Orders {
                        leader: leader.id,
                        slot: leader.position + leader.attitude * SLOTS[rank],
                        partner: (rank % 2 == 1).then(|| ships[rank - 1].id),
                    };
                    let entity = self.berths[ship.id as usize].ship.expect("it was just found");
                    let mut post = self.world.get::<&mut Post>(entity).expect("each ship has one");
                    *post = Post((rank > 0).then_some(orders));
                }
            }
        }
    }

    /// Whether a wing-mate is near, and has the same target. Two such ships link their guns. Without
    /// that reward, a fleet would do better to give each ship a target of its own.
    pub(super) fn has_linked_guns(&self, id: AgentId) -> bool {
        let Some(own) = self.radar.ship(id) else { return false };
        let fleet = &self.fleets[own.team as usize];
        let target = |pilot| {
            let entry = |task| fleet.board.targets(pilot, task).first();
            entry(Task::Attack).or(entry(Task::Support))
        };
        let Ok(place) = fleet.roll.binary_search(&id) else { return false };
        let wing = fleet.roll.chunks(WING_SIZE).nth(place / WING_SIZE).unwrap_or_default();
        let mut mates =
            wing.iter().filter_map(|&mate| self.radar.ship(mate).filter(|_| mate != id));
        target(id).is_some()
            && mates.any(|mate| {
                mate.position.distance(own.position) < LINK_RANGE && target(mate.id) == target(id)
            })
    }

    /// Adds this tick to each fleet's record of how well it has kept together.
    pub(super) fn judge_formations(&mut self) {
        for (ship, Post(orders)) in self.world.query_mut::<(&Ship, &Post)>() {
            let Some(orders) = orders else { continue };
            let record = &mut self.fleets[ship.team as usize].record;
            record.wingman_ticks += 1;
            record.formed_ticks += u32::from(orders.slot.distance(ship.position) < FORMATION_RANGE);
        }
    }
}
