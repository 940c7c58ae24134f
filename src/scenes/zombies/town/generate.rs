//! Laying out a town at random, one lot at a time.

use super::{Area, BOUNDS, FloorPlan, HOUSES, KERB, LOTS, Town, lots};
use crate::ai::navmesh::{Floor, NavMesh};
use crate::scenes::zombies::params::SURVIVOR_RADIUS;
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;
use std::sync::Arc;

/// From a lot's edge to the plot that its house may fill, and to the middle of a parked car.
const PLOT_MARGIN_METRES: f32 = 5.5;
const PARKING_MARGIN_METRES: f32 = 2.4;
/// Cars and trees keep this far from all else, so that nothing is ever shut in.
const CLEARANCE_METRES: f32 = 2.0;

const PARKING_SPACES_A_LOT: usize = 2;
const CAR_CHANCE: f64 = 0.7;
const CAR_HALF_LENGTH: f32 = 2.0;
const CAR_HALF_WIDTH: f32 = 0.9;
const TREE_ATTEMPTS_A_LOT: usize = 9;
const TRUNK_HALF_WIDTH: f32 = 0.6;

/// What stands on one lot so far.
struct Lot {
    area: Area,
    house: Option<Area>,
    /// Cars and tree trunks.
    obstacles: Vec<Area>,
}

impl Town {
    pub fn new(rng: &mut Random) -> Self {
        let mut houses = Vec::new();
        let mut cars = Vec::new();
        let mut trees = Vec::new();
        let mut solids = Vec::new();
        for (area, index) in lots().zip(0..) {
            // This chance gives exactly the number of houses that is wanted, by the last lot.
            let lots_left = LOTS.element_product() - index;
            let has_house = rng.random_range(0..lots_left) < HOUSES - houses.len() as u32;
            let house = has_house.then(|| FloorPlan::new(area.grown(-PLOT_MARGIN_METRES), rng));

            let mut lot =
                Lot { area, house: house.as_ref().map(|plan| plan.area), obstacles: Vec::new() };
            for _ in 0..PARKING_SPACES_A_LOT {
                cars.extend(lot.try_to_park_car(rng));
            }
            for _ in 0..TREE_ATTEMPTS_A_LOT {
                trees.extend(lot.try_to_plant_tree(rng));
            }
            if let Some(plan) = house {
                lot.obstacles.extend(&plan.walls);
                houses.push(plan);
            }
            solids.push(lot.obstacles);
        }
        let mesh = Arc::new(navigation_mesh(&solids));
        Self { houses, cars, trees, solids, mesh }
    }
}

impl Lot {
    /// A car stands along one of the lot's four streets.
    fn try_to_park_car(&mut self, rng: &mut Random) -> Option<Area> {
        let along_street = rng.random_range(0.25..0.75);
        let near_or_far = rng.random_range(0..2) as f32;
        let (share, half_size) = if rng.random_bool(0.5) {
            (vec2(along_street, near_or_far), vec2(CAR_HALF_LENGTH, CAR_HALF_WIDTH))
        } else {
            (vec2(near_or_far, along_street), vec2(CAR_HALF_WIDTH, CAR_HALF_LENGTH))
        };
        if !rng.random_bool(CAR_CHANCE) {
            return None;
        }
        self.try_to_place(self.area.grown(-PARKING_MARGIN_METRES).at(share), half_size)
    }

    fn try_to_plant_tree(&mut self, rng: &mut Random) -> Option<Vec2> {
        let middle = self.area.grown(-KERB - 1.0).random_point(rng);
        self.try_to_place(middle, Vec2::splat(TRUNK_HALF_WIDTH))?;
        Some(middle)
    }

    fn try_to_place(&mut self, middle: Vec2, half_size: Vec2) -> Option<Area> {
        let needed = half_size + CLEARANCE_METRES;
        let is_clear_of = |other: &Area| (other.nearest(middle) - middle).abs().cmpgt(needed).any();
        if !self.house.iter().chain(&self.obstacles).all(is_clear_of) {
            return None;
        }
        let obstacle = Area { min: middle - half_size, max: middle + half_size };
        self.obstacles.push(obstacle);
        Some(obstacle)
    }
}

fn navigation_mesh(solids: &[Vec<Area>]) -> NavMesh {
    let polygon = |area: &Area| area.corners().map(|corner| corner.as_dvec2()).to_vec();
    let mut floor = Floor::new(polygon(&BOUNDS), solids.iter().flatten().map(polygon).collect());
    // With a little less than a body's radius, one that slides along a wall is still on the mesh,
    // where paths are quick to start.
    floor.radius = f64::from(SURVIVOR_RADIUS) - 0.01;
    floor.corner_sides = 1;
    NavMesh::build(&floor).expect("rectangles do not cross themselves")
}
