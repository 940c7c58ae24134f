//! Where the patrols go. Beacons shine, and that is all that they know of the squad.

use super::beacons::Beacon;
use crate::scenes::navmesh::brain::formation::leader_of;
use crate::scenes::navmesh::components::{Order, Side, Sighting, Unit, sightings};
use crate::scenes::navmesh::game::Navmesh;
use crate::sim::{Random, Tick, ticks};
use glam::DVec2;
use rand::RngExt;

/// Each pair thinks this often, and this many ticks out of step with the next.
const THINKING_TICKS: u32 = ticks(2.0);
const STAGGER_TICKS: u32 = 37;

/// A pair that holds its beacon moves on to another.
pub fn give_orders(game: &mut Navmesh, tick: &mut Tick) {
    let units = sightings(&game.world, tick.now());
    for own in units.iter().filter(|seen| seen.unit.side == Side::Patrols) {
        let is_due = (tick.now() + STAGGER_TICKS * own.order.group).is_multiple_of(THINKING_TICKS);
        if !is_due || leader_of(own, &units).entity != own.entity || is_busy(own, &game.beacons) {
            continue;
        }
        let target = choose_beacon(&game.beacons, tick.rng);
        for (unit, order) in game.world.query_mut::<(&Unit, &mut Order)>() {
            if unit.side == Side::Patrols && order.group == own.order.group {
                order.target = target;
            }
        }
    }
}

fn is_wanted(beacon: &Beacon) -> bool {
    beacon.owner != Some(Side::Patrols)
}

/// Whether it is still on its way to a beacon, or still taking one.
fn is_busy(leader: &Sighting, beacons: &[Beacon]) -> bool {
    let mut ordered_to = beacons.iter().filter(|beacon| beacon.position == leader.order.target);
    ordered_to.any(|beacon| is_wanted(beacon) || !beacon.contains(leader.body.position))
}

/// One at random, and one that is not theirs if there is any.
fn choose_beacon(beacons: &[Beacon], rng: &mut Random) -> DVec2 {
    let first = rng.random_range(0..beacons.len() as u32) as usize;
    let mut in_turn = beacons[first..].iter().chain(&beacons[..first]);
    in_turn.find(|beacon| is_wanted(beacon)).unwrap_or(&beacons[first]).position
}
