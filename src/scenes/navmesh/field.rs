//! The obstacles, and the navigation mesh that is built round them.

use super::level::Level;
use super::params::LEAST_RADIUS;
use crate::ai::navmesh::{BuildStep, Floor, NavMesh};
use crate::sim::cursor::BOARD;
use crate::sim::{Random, Scratch};
use glam::{DVec2, dvec2};
use rand::RngExt;
use serde::Serialize;
use std::cell::OnceCell;
use std::f64::consts::TAU;
use std::sync::Arc;

const HALF_CRATE: f64 = 30.0;

/// A mesh, with the record of how it was built, for the X-ray.
pub struct Built {
    pub mesh: NavMesh,
    pub steps: Vec<BuildStep>,
}

impl Built {
    /// `None` if it leaves nowhere to stand.
    pub fn new(floor: &Floor) -> Option<Self> {
        let mut steps = Vec::new();
        let mesh = NavMesh::build_observed(floor, |step| steps.push(step)).ok()?;
        (mesh.area() > 0.0).then_some(Self { mesh, steps })
    }
}

#[derive(Clone, Serialize)]
pub struct Field {
    pub floor: Arc<Floor>,
    /// The obstacles before this one are the level's own, and the rest are crates.
    pub first_crate: usize,
    /// How many times it has changed.
    pub version: u32,
    /// A fork builds it again when it is first needed, which keeps history small.
    built: Scratch<OnceCell<Arc<Built>>>,
}

impl Field {
    /// A drawn level must have passed [`check_radius`].
    pub fn new(level: &Level, radius: f64, rng: &mut Random) -> Self {
        let floor = match level {
            Level::Drawn(floor) => fit_to_board(floor),
            Level::Rubble => rubble(rng),
        };
        Self {
            first_crate: floor.obstacles.len(),
            floor: Arc::new(with_clearance(floor, radius)),
            version: 0,
            built: Scratch::default(),
        }
    }

    pub fn built(&self) -> &Arc<Built> {
        self.built.get_or_init(|| {
            Arc::new(Built::new(&self.floor).expect("no edit that breaks it is kept"))
        })
    }

    pub fn mesh(&self) -> &NavMesh {
        &self.built().mesh
    }

    /// Changes the floor and rebuilds the mesh, unless that would leave nowhere to stand. Returns
    /// whether anything has changed.
    pub fn edit(&mut self, change: impl FnOnce(&mut Floor)) -> bool {
        let mut floor = Floor::clone(&self.floor);
        change(&mut floor);
        if floor == *self.floor {
            return false;
        }
        let Some(built) = Built::new(&floor) else { return false };
        self.floor = Arc::new(floor);
        *self.built = Arc::new(built).into();
        self.version += 1;
        true
    }

    pub fn crates(&self) -> usize {
        self.floor.obstacles.len() - self.first_crate
    }

    /// Beyond `most_crates`, the oldest is taken away.
    pub fn drop_crate(&mut self, at: DVec2, most_crates: usize) -> bool {
        let surplus = (self.crates() + 1).saturating_sub(most_crates);
        let oldest = self.first_crate..self.first_crate + surplus;
        self.edit(|floor| {
            floor.obstacles.drain(oldest);
            floor.obstacles.push(rectangle(at.round() - HALF_CRATE, at.round() + HALF_CRATE));
        })
    }

    pub fn move_obstacle(&mut self, index: usize, offset: DVec2) {
        self.edit(|floor| {
            for corner in &mut floor.obstacles[index] {
                *corner += offset;
            }
        });
    }

    pub fn remove_obstacle(&mut self, index: usize) {
        let is_removed = self.edit(|floor| drop(floor.obstacles.remove(index)));
        if is_removed && index < self.first_crate {
            self.first_crate -= 1;
        }
    }

    /// The topmost obstacle that holds a point.
    pub fn obstacle_at(&self, point: DVec2) -> Option<usize> {
        self.floor.obstacles.iter().rposition(|polygon| is_inside(point, polygon))
    }

    /// The nearest place that a unit can stand.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        self.mesh().nearest(point).unwrap_or(point)
    }

    /// Forks share the floor until it changes, so one that never has costs them little.
    pub fn heap_bytes(&self) -> usize {
        let points: usize = self.floor.obstacles.iter().map(|polygon| polygon.len() + 2).sum();
        256 + if self.version > 0 { points * size_of::<DVec2>() } else { 0 }
    }
}

pub fn rectangle(min: DVec2, max: DVec2) -> Vec<DVec2> {
    vec![min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]
}

pub fn edges(polygon: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

/// The even-odd rule: a ray to the right from a point inside crosses an odd number of edges.
fn is_inside(point: DVec2, polygon: &[DVec2]) -> bool {
    let is_crossed = |&[a, b]: &[DVec2; 2]| {
        let straddles_ray = (a.y > point.y) != (b.y > point.y);
        straddles_ray && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
    };
    edges(polygon).filter(is_crossed).count() % 2 == 1
}

/// Boulders, one to most squares of a coarse grid, so that they are spread out.
fn rubble(rng: &mut Random) -> Floor {
    const COLUMNS: u32 = 6;
    const ROWS: u32 = 3;
    /// This much is left clear at each end, for the bases.
    const MARGIN: DVec2 = dvec2(110.0, 0.0);
    const BOULDER_CHANCE: f64 = 0.72;
    let size = BOARD.as_dvec2();
    let mut obstacles = Vec::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let jitter = dvec2(rng.random_range(0.3..0.7), rng.random_range(0.3..0.7));
            let in_grid = dvec2(column.into(), row.into()) + jitter;
            let centre =
                MARGIN + in_grid * (size - 2.0 * MARGIN) / dvec2(COLUMNS.into(), ROWS.into());
            let polygon = boulder(centre, rng);
            if rng.random_bool(BOULDER_CHANCE) {
                obstacles.push(polygon);
            }
        }
    }
    Floor::new(rectangle(DVec2::ZERO, size), obstacles)
}

fn boulder(centre: DVec2, rng: &mut Random) -> Vec<DVec2> {
    let sides: i32 = rng.random_range(4..6);
    let twist: f64 = rng.random();
    let radius: f64 = rng.random_range(48.0..82.0);
    let mut corners = Vec::new();
    for corner in 0..sides {
        let turns = (f64::from(corner) + twist + rng.random_range(-0.15..0.15)) / f64::from(sides);
        corners.push((centre + DVec2::from_angle(turns * TAU) * radius).round());
    }
    corners
}

/// As large as fits on the board, in the middle of it.
fn fit_to_board(floor: &Floor) -> Floor {
    let min = floor.outline.iter().copied().fold(DVec2::INFINITY, DVec2::min);
    let max = floor.outline.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max);
    let scale = (BOARD.as_dvec2() / (max - min)).min_element();
    let place = |&corner: &DVec2| {
        let on_board = (corner - min - (max - min) / 2.0) * scale + BOARD.as_dvec2() / 2.0;
        // Four decimals, so that a map that is saved and opened again does not drift.
        (on_board * 1e4).round() / 1e4
    };
    let place_all = |polygon: &Vec<DVec2>| polygon.iter().map(place).collect();
    Floor::new(place_all(&floor.outline), floor.obstacles.iter().map(place_all).collect())
}

/// The floor for units that keep `radius` from every wall.
pub fn with_clearance(mut floor: Floor, radius: f64) -> Floor {
    floor.radius = radius;
    floor.corner_sides = 1;
    floor
}

/// Refuses a radius that leaves a unit nowhere to stand, and names one that does not.
pub fn check_radius(drawn: &Floor, radius: f32) -> Result<(), String> {
    let floor = fit_to_board(drawn);
    let fits = |radius: f64| Built::new(&with_clearance(floor.clone(), radius)).is_some();
    if fits(radius.into()) {
        return Ok(());
    }
    let smaller = (LEAST_RADIUS..radius.ceil() as u32).rev().find(|&smaller| fits(smaller.into()));
    let advice = match smaller {
        Some(smaller) => format!("set `radius` to {smaller} or less"),
        None => format!("even {LEAST_RADIUS} does not fit, so widen the gaps"),
    };
    Err(format!(
        "with a `radius` of {radius}, a unit fits nowhere in this level once it is scaled to the board; {advice}"
    ))
}
