//! A beacon swings to the side with more units at it, and earns its owner a point a second.

use crate::scenes::navmesh::components::{Side, Sighting, sightings};
use crate::scenes::navmesh::game::{COMMANDER, Navmesh};
use crate::sim::cursor::BOARD;
use crate::sim::{DT, Happening, Random, TICKS_PER_SECOND, Tick};
use glam::{DVec2, dvec2};
use rand::RngExt;
use serde::Serialize;

pub const BEACON_RADIUS: f32 = 62.0;
const CAPTURE_SECONDS: f32 = 1.5;
/// In the workshop a beacon pays this at once, and moves.
const WORKSHOP_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Beacon {
    pub position: DVec2,
    /// From -1, which is wholly the patrols', to 1, which is wholly the squad's.
    pub charge: f32,
    pub owner: Option<Side>,
}

impl Beacon {
    fn new(position: DVec2) -> Self {
        Self { position, charge: 0.0, owner: None }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        point.distance_squared(self.position) < f64::from(BEACON_RADIUS * BEACON_RADIUS)
    }

    pub fn leaning(&self) -> Side {
        if self.charge > 0.0 { Side::Squad } else { Side::Patrols }
    }

    /// Returns whether it has just been captured.
    fn swing(&mut self, units: &[Sighting]) -> bool {
        let mut squads_lead: i32 = 0;
        for seen in units.iter().filter(|seen| self.contains(seen.body.position)) {
            squads_lead += if seen.unit.side == Side::Squad { 1 } else { -1 };
        }
        self.charge =
            (self.charge + squads_lead.signum() as f32 * DT / CAPTURE_SECONDS).clamp(-1.0, 1.0);
        if self.owner != Some(self.leaning()) {
            self.owner = None;
        }
        let is_captured = self.owner.is_none() && self.charge.abs() == 1.0;
        if is_captured {
            self.owner = Some(self.leaning());
        }
        is_captured
    }
}

pub fn place_first(game: &mut Navmesh, rng: &mut Random) {
    let mut taken = vec![game.squad.base, game.patrols.base];
    for _ in 0..if game.is_workshop { 1 } else { 3 } {
        let site = choose_site(game, &taken, rng);
        taken.push(site);
        game.beacons.push(Beacon::new(site));
    }
}

pub fn contest(game: &mut Navmesh, tick: &mut Tick) {
    let units = sightings(&game.world, tick.now());
    for index in 0..game.beacons.len() {
        if game.beacons[index].swing(&units) {
            reward_capture(game, index, &units, tick);
        }
        if let Some(owner) = game.beacons[index].owner
            && tick.now().is_multiple_of(TICKS_PER_SECOND)
        {
            game.team(owner).points += 1;
        }
    }
}

fn reward_capture(game: &mut Navmesh, index: usize, units: &[Sighting], tick: &mut Tick) {
    let beacon = game.beacons[index];
    let side = beacon.leaning();
    let taker =
        units.iter().find(|seen| seen.unit.side == side).map_or(COMMANDER, |seen| seen.unit.id);
    let points = if game.is_workshop { WORKSHOP_POINTS } else { 0 };
    tick.out.emit(Happening::Collected, taker, beacon.position.as_vec2(), points as f32);
    game.team(side).points += points;
    game.team(side).captures += 1;
    if game.is_workshop {
        game.beacons[index] = Beacon::new(choose_site(game, &[beacon.position], tick.rng));
    }
}

/// The best of some random places that the squad can reach: in the open, and far from `others`.
fn choose_site(game: &mut Navmesh, others: &[DVec2], rng: &mut Random) -> DVec2 {
    const CANDIDATES: u32 = 24;
    /// Being any farther from the others is no better.
    const FAR_ENOUGH: f64 = 420.0;
    /// Openness is counted in clear spokes of this length, an eighth of a turn apart.
    const SPOKE_LENGTH: f64 = 45.0;
    const SPOKE_ANGLE: f64 = 0.785;
    const WORTH_OF_A_SPOKE: f64 = 50.0;

    let mesh = game.field.mesh();
    let home = game.field.nearest(game.squad.base);
    let mut best_site = home;
    let mut best_worth = f64::MIN;
    for _ in 0..CANDIDATES {
        let share = dvec2(rng.random_range(0.16..0.84), rng.random_range(0.14..0.86));
        let site = game.field.nearest(share * BOARD.as_dvec2());
        let spokes = (0..8)
            .map(|spoke| site + DVec2::from_angle(f64::from(spoke) * SPOKE_ANGLE) * SPOKE_LENGTH);
        let clear_spokes = spokes.filter(|&tip| mesh.is_clear(site, tip)).count();
        let isolation = others.iter().map(|other| other.distance(site)).fold(FAR_ENOUGH, f64::min);
        let worth = isolation + clear_spokes as f64 * WORTH_OF_A_SPOKE;
        if worth > best_worth && game.navigator.funnel(mesh, home, site).is_some() {
            best_worth = worth;
            best_site = site;
        }
    }
    best_site
}
