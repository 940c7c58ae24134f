//! Shooting, beacons, and where the patrols go.

use super::rules::BEACON_RADIUS;
use super::sim::{COMMANDER, Skirmish};
use super::unit::{OURS, Order, THEIRS, Unit};
use crate::ai::navmesh::NavMesh;
use crate::sim::cursor::BOARD;
use crate::sim::{DT, Happening, Output, TICKS_PER_SECOND, ticks};
use glam::{DVec2, dvec2};
use rand::RngExt;

const RANGE: f64 = 125.0;
const RELOAD: u32 = ticks(0.6);
const DAMAGE: f32 = 0.2;
/// Health comes back at this rate a second, once a unit has not fired for a while.
const HEALING: f32 = 0.1;
const RESPAWN: u32 = ticks(5.0);
const CAPTURE_SECONDS: f32 = 1.5;
const WORKSHOP_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Beacon {
    pub position: DVec2,
    /// From -1, which is wholly the patrols', to 1.
    pub charge: f32,
    pub owner: Option<usize>,
}

impl Beacon {
    pub fn new(position: DVec2) -> Self {
        Self { position, charge: 0.0, owner: None }
    }

    pub fn holds(&self, unit: &Unit) -> bool {
        unit.position.distance_squared(self.position) < f64::from(BEACON_RADIUS * BEACON_RADIUS)
    }
}

impl Skirmish {
    /// Of some places that the squad can reach, the one with most room that is farthest from `others`.
    pub(super) fn site(&mut self, others: &[DVec2]) -> DVec2 {
        let (built, home) = (self.field.built(), self.field.nearest(self.bases[OURS]));
        let mut best = (f64::MIN, home);
        for _ in 0..24 {
            let share = dvec2(self.rng.random_range(0.16..0.84), self.rng.random_range(0.14..0.86));
            let at = self.field.nearest(share * BOARD.as_dvec2());
            let spokes = (0..8).map(|n| at + DVec2::from_angle(f64::from(n) * 0.785) * 45.0);
            let room = spokes.filter(|&spoke| built.mesh.is_clear(at, spoke)).count() as f64;
            let worth =
                others.iter().map(|other| other.distance(at)).fold(420.0, f64::min) + room * 50.0;
            if worth > best.0 && self.navigator.0.funnel(&built.mesh, home, at).is_some() {
                best = (worth, at);
            }
        }
        best.1
    }

    /// Each unit shoots the nearest enemy that it can see.
    pub(super) fn fight(&mut self, mesh: &NavMesh, out: &mut Output) {
        let (tick, mut hits) = (self.tick, Vec::new());
        for unit in self.present().filter(|unit| tick >= unit.shot.0 + RELOAD) {
            let gap = |other: &&Unit| other.position.distance_squared(unit.position);
            let near = self
                .present()
                .filter(|other| other.side != unit.side && gap(other) < RANGE * RANGE);
            let seen = near.filter(|other| mesh.is_clear(unit.position, other.position));
            hits.extend(
                seen.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|victim| [unit.id, victim.id]),
            );
        }
        for ids @ [shooter, victim] in hits {
            let [Some(one), Some(other)] =
                ids.map(|id| self.units.iter().position(|it| it.id == id))
            else {
                continue;
            };
            self.units[one].shot = (tick, self.units[other].at());
            let unit = &mut self.units[other];
            unit.health -= DAMAGE;
            if unit.health < 0.01 && unit.back_at <= tick {
                unit.back_at = tick + RESPAWN;
                self.downed[unit.side] += 1;
                out.emit(Happening::Caught { victim, out: true }, shooter, unit.at(), 0.0);
            } else {
                out.emit(Happening::Blocked, shooter, unit.at(), 0.0);
            }
        }
        for unit in &mut self.units {
            if unit.back_at == tick + 1 {
                // It rejoins at the back, or its group would turn round to follow it.
                let order = Order { rank: 10_000 + tick, ..unit.order };
                let fresh =
                    Unit::new(unit.id, unit.side, self.field.nearest(self.bases[unit.side]), order);
                *unit = Unit { is_selected: unit.is_selected, back_at: unit.back_at, ..fresh };
                out.emit(Happening::Spawned, unit.id, unit.at(), 0.0);
            } else if tick > unit.shot.0 + 3 * RELOAD {
                unit.health = (unit.health + HEALING * DT).min(1.0);
            }
        }
    }

    /// A beacon swings to the side with more units at it, and earns its owner a point a second.
    pub(super) fn contest(&mut self, out: &mut Output) {
        for index in 0..self.beacons.len() {
            let mut beacon = self.beacons[index];
            let lead: i32 = self
                .present()
                .filter(|unit| beacon.holds(unit))
                .map(|unit| 1 - 2 * unit.side as i32)
                .sum();
            beacon.charge =
                (beacon.charge + lead.signum() as f32 * DT / CAPTURE_SECONDS).clamp(-1.0, 1.0);
            let side = if beacon.charge > 0.0 { OURS } else { THEIRS };
            beacon.owner = beacon.owner.filter(|&owner| owner == side);
            if beacon.charge.abs() == 1.0 && beacon.owner.replace(side).is_none() {
                let taker =
                    self.present().find(|unit| unit.side == side).map_or(COMMANDER, |unit| unit.id);
                let points = if self.rules.is_workshop { WORKSHOP_POINTS } else { 0 };
                out.emit(Happening::Collected, taker, beacon.position.as_vec2(), points as f32);
                self.points[side] += points;
                self.captures += u32::from(side == OURS);
                if self.rules.is_workshop {
                    beacon = Beacon::new(self.site(&[beacon.position]));
                }
            }
            if let Some(owner) = beacon.owner.filter(|_| self.tick.is_multiple_of(TICKS_PER_SECOND))
            {
                self.points[owner] += 1;
            }
            self.beacons[index] = beacon;
        }
    }

    /// A pair that holds its beacon moves on, to one that is not theirs if there is any. Beacons shine,
    /// so that is all that they know of the squad.
    pub(super) fn direct_patrols(&mut self) {
        let is_leader = |unit: &&Unit| unit.side == THEIRS && self.group(unit)[0].id == unit.id;
        let is_wanted = |beacon: &Beacon| beacon.owner != Some(THEIRS);
        let is_busy = |unit: &Unit| {
            self.beacons
                .iter()
                .any(|it| it.position == unit.order.target && (is_wanted(it) || !it.holds(unit)))
        };
        let due = self
            .present()
            .filter(|unit| (self.tick + 37 * unit.order.group).is_multiple_of(ticks(2.0)));
        let free: Vec<u32> =
            due.filter(is_leader).filter(|unit| !is_busy(unit)).map(|it| it.order.group).collect();
        for group in free {
            let first = self.rng.random_range(0..self.beacons.len() as u32) as usize;
            let mut beacons = self.beacons.iter().cycle().skip(first).take(self.beacons.len());
            let target = beacons.find(|it| is_wanted(it)).unwrap_or(&self.beacons[first]).position;
            let pair = self
                .units
                .iter_mut()
                .filter(|unit| unit.side == THEIRS && unit.order.group == group);
            pair.for_each(|unit| unit.order.target = target);
        }
    }
}
