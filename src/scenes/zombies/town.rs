//! The town: a grid of lots with streets between, and what stops a body or a line of sight.

use super::house::Plan;
use super::rules::RADIUS;
use crate::ai::navmesh::{Floor, NavMesh};
use crate::sim::Random;
use crate::survivor::Area;
use glam::{UVec2, Vec2, uvec2, vec2};
use rand::RngExt;
use std::sync::Arc;

pub const LOT: Vec2 = vec2(28.0, 26.0);
pub const LOTS: UVec2 = uvec2(5, 4);
pub const BOUNDS: Area = Area { min: Vec2::ZERO, max: vec2(140.0, 104.0) };
/// From a lot's edge, which is the middle of a street, to the kerb.
pub const KERB: f32 = 3.8;
const HOUSES: usize = 15;
const PLOT_MARGIN: f32 = 5.5;

pub struct Town {
    pub houses: Vec<Plan>,
    pub cars: Vec<Area>,
    pub trees: Vec<Vec2>,
    /// All that is solid, by lot. Nothing comes within a body's radius of its lot's edge.
    solids: Vec<Vec<Area>>,
    pub mesh: Arc<NavMesh>,
}

pub fn lots() -> impl Iterator<Item = Area> {
    let corner = |index| uvec2(index % LOTS.x, index / LOTS.x).as_vec2() * LOT;
    (0..LOTS.element_product()).map(corner).map(|min| Area { min, max: min + LOT })
}

pub fn somewhere_in(area: Area, rng: &mut Random) -> Vec2 {
    area.at(vec2(rng.random(), rng.random()))
}

fn lot_at(place: Vec2) -> UVec2 {
    (place / LOT).as_uvec2().min(LOTS - 1)
}

impl Town {
    pub fn new(rng: &mut Random) -> Self {
        let (mut houses, mut cars, mut trees, mut solids) = (vec![], vec![], vec![], vec![]);
        for (index, lot) in lots().enumerate() {
            let (mut own, lots_left) = (Vec::new(), LOTS.element_product() - index as u32);
            let house = (rng.random_range(0..lots_left) < (HOUSES - houses.len()) as u32)
                .then(|| Plan::new(lot.grown(-PLOT_MARGIN), rng));
            // Each keeps a wide gap from the rest, so that nothing is ever shut in.
            let mut taken: Vec<_> = house.iter().map(|house| house.area).collect();
            let mut place = |middle: Vec2, half: Vec2| {
                let (thing, gap) = (Area { min: middle - half, max: middle + half }, half + 2.0);
                let is_free = |it: &Area| (it.nearest(middle) - middle).abs().cmpgt(gap).any();
                taken.iter().all(is_free).then(|| {
                    taken.push(thing);
                    own.push(thing);
                    thing
                })
            };
            for _ in 0..2 {
                let (along, side) = (rng.random_range(0.25..0.75), rng.random_range(0..2) as f32);
                let (share, half) = match rng.random_bool(0.5) {
                    true => (vec2(along, side), vec2(2.0, 0.9)),
                    false => (vec2(side, along), vec2(0.9, 2.0)),
                };
                let middle = lot.grown(-2.4).at(share);
                cars.extend(rng.random_bool(0.7).then(|| place(middle, half)).flatten());
            }
            for _ in 0..9 {
                let middle = somewhere_in(lot.grown(-KERB - 1.0), rng);
                trees.extend(place(middle, Vec2::splat(0.6)).map(|_| middle));
            }
            own.extend(house.iter().flat_map(|house| &house.walls));
            houses.extend(house);
            solids.push(own);
        }
        let polygon = |area: &Area| area.corners().map(|corner| corner.as_dvec2()).to_vec();
        let mut floor =
            Floor::new(polygon(&BOUNDS), solids.iter().flatten().map(polygon).collect());
        // A body sliding along a wall is then still on the mesh, where paths are quick to start.
        (floor.radius, floor.corner_sides) = (f64::from(RADIUS) - 0.01, 1);
        let mesh = Arc::new(NavMesh::build(&floor).expect("rectangles do not cross themselves"));
        Self { houses, cars, trees, solids, mesh }
    }

    fn solids_of(&self, lot: UVec2) -> &[Area] {
        &self.solids[(lot.y * LOTS.x + lot.x) as usize]
    }

    /// How far one can see or shoot along a unit vector, up to `range`.
    pub fn cast(&self, from: Vec2, way: Vec2, range: f32) -> f32 {
        let [one, other] = [from, from + way * range].map(lot_at);
        let (min, max) = (one.min(other), one.max(other));
        let lots = (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| uvec2(x, y)));
        let solids = lots.flat_map(|lot| self.solids_of(lot));
        solids.filter_map(|solid| solid.entry(from, way)).fold(range, f32::min)
    }

    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        self.cast(from, (to - from).normalize_or(Vec2::X), distance) >= distance
    }

    /// Where a body that tries to stand at `place` ends up. It slides along what it meets.
    pub fn settle(&self, place: Vec2) -> Vec2 {
        let mut place = BOUNDS.grown(-RADIUS).nearest(place);
        for solid in self.solids_of(lot_at(place)) {
            let contact = solid.nearest(place);
            if contact.distance_squared(place) < RADIUS * RADIUS {
                place = contact + (place - contact).normalize_or(Vec2::X) * RADIUS;
            }
        }
        place
    }

    /// Somewhere on a street, which is always clear.
    pub fn street(&self, rng: &mut Random) -> Vec2 {
        let (mut place, axis) = (somewhere_in(BOUNDS, rng), usize::from(rng.random_bool(0.5)));
        place[axis] = (place[axis] / LOT[axis]).round() * LOT[axis];
        self.settle(place)
    }

    pub fn indoors(&self, rng: &mut Random) -> Vec2 {
        let rooms = &self.houses[rng.random_range(0..HOUSES as u32) as usize].rooms;
        somewhere_in(rooms[rng.random_range(0..rooms.len() as u32) as usize].grown(-1.2), rng)
    }
}
