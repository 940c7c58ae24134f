//! The town: a grid of lots with streets between, and what stops a body or a line of sight.

mod area;
mod generate;
mod house;

pub use area::Area;
pub use house::{FloorPlan, HALF_DOOR, HALF_WALL};

use super::params::SURVIVOR_RADIUS;
use crate::ai::navmesh::{NavMesh, Navigator};
use crate::sim::Random;
use glam::{UVec2, Vec2, uvec2, vec2};
use rand::RngExt;
use std::cell::RefCell;
use std::sync::Arc;

/// The size of a lot in metres, and how many there are across and down.
const LOT_SIZE: Vec2 = vec2(28.0, 26.0);
const LOTS: UVec2 = uvec2(5, 4);
pub const BOUNDS: Area = Area { min: Vec2::ZERO, max: vec2(140.0, 104.0) };
/// The metres from a lot's edge, which is the middle of a street, to the kerb.
pub const KERB: f32 = 3.8;
const HOUSES: u32 = 15;
/// No item lies nearer to the edge of its room than this.
const ITEM_MARGIN_METRES: f32 = 1.2;

/// It never changes, so every life in a round shares it.
pub struct Town {
    pub houses: Vec<FloorPlan>,
    pub cars: Vec<Area>,
    pub trees: Vec<Vec2>,
    /// All that is solid, by lot. Nothing comes within a body's radius of its lot's edge.
    solids: Vec<Vec<Area>>,
    pub mesh: Arc<NavMesh>,
}

/// Every lot, row by row.
pub fn lots() -> impl Iterator<Item = Area> {
    let corner = |index| uvec2(index % LOTS.x, index / LOTS.x).as_vec2() * LOT_SIZE;
    (0..LOTS.element_product()).map(corner).map(|min| Area { min, max: min + LOT_SIZE })
}

/// The column and row of the lot that a place is in.
fn lot_at(place: Vec2) -> UVec2 {
    (place / LOT_SIZE).as_uvec2().min(LOTS - 1)
}

impl Town {
    fn solids_of(&self, lot: UVec2) -> &[Area] {
        &self.solids[(lot.y * LOTS.x + lot.x) as usize]
    }

    /// How far one can see or shoot along a unit vector, up to `range`.
    pub fn raycast(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        let start = lot_at(from);
        let end = lot_at(from + direction * range);
        let mut nearest = range;
        for y in start.y.min(end.y)..=start.y.max(end.y) {
            for x in start.x.min(end.x)..=start.x.max(end.x) {
                for solid in self.solids_of(uvec2(x, y)) {
                    if let Some(distance) = solid.ray_entry(from, direction) {
                        nearest = nearest.min(distance);
                    }
                }
            }
        }
        nearest
    }

    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        self.raycast(from, (to - from).normalize_or(Vec2::X), distance) >= distance
    }

    /// Where a body that tries to stand at `place` ends up. It slides along what it meets.
    pub fn settle(&self, place: Vec2) -> Vec2 {
        let mut place = BOUNDS.grown(-SURVIVOR_RADIUS).nearest(place);
        for solid in self.solids_of(lot_at(place)) {
            let contact = solid.nearest(place);
            if contact.distance_squared(place) < SURVIVOR_RADIUS * SURVIVOR_RADIUS {
                place = contact + (place - contact).normalize_or(Vec2::X) * SURVIVOR_RADIUS;
            }
        }
        place
    }

    /// A place in the middle of a street, which is always clear.
    pub fn random_street_point(&self, rng: &mut Random) -> Vec2 {
        let place = BOUNDS.random_point(rng);
        let crossroads = (place / LOT_SIZE).round() * LOT_SIZE;
        let runs_across = rng.random_bool(0.5);
        self.settle(if runs_across {
            vec2(place.x, crossroads.y)
        } else {
            vec2(crossroads.x, place.y)
        })
    }

    pub fn random_indoor_point(&self, rng: &mut Random) -> Vec2 {
        let rooms = &self.houses[rng.random_range(0..HOUSES) as usize].rooms;
        let room = rooms[rng.random_range(0..rooms.len() as u32) as usize];
        room.grown(-ITEM_MARGIN_METRES).random_point(rng)
    }
}

/// The next corner on the shortest path. A place off the mesh stands for the nearest on it.
pub fn next_point(mesh: &NavMesh, from: Vec2, to: Vec2) -> Vec2 {
    /// A corner as near as this has been reached.
    const REACHED_METRES: f64 = 0.2;
    // A navigator is only room to search in, so one can serve every caller on a thread.
    thread_local!(static NAVIGATOR: RefCell<Navigator> = RefCell::default());

    if !from.is_finite() || !to.is_finite() {
        return from;
    }
    let Some(start) = mesh.nearest(from.as_dvec2()) else { return from };
    let Some(goal) = mesh.nearest(to.as_dvec2()) else { return from };
    if mesh.is_clear(start, goal) {
        return goal.as_vec2();
    }
    // Only the shortest path is sure to stay the same when it is asked for again further along.
    let path = NAVIGATOR.with_borrow_mut(|navigator| navigator.exact(mesh, start, goal));
    let mut corners = path.into_iter().flat_map(|path| path.points);
    corners.find(|corner| corner.distance(start) > REACHED_METRES).unwrap_or(goal).as_vec2()
}
