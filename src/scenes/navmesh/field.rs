//! The obstacles, and the mesh that is built round them.

use super::rules::LEAST_RADIUS;
use crate::ai::navmesh::{BuildStep, Floor, NavMesh};
use crate::common::params::ParamValues;
use crate::sim::cursor::BOARD;
use crate::sim::{Random, Scratch};
use glam::{DVec2, dvec2};
use rand::RngExt;
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

const CRATE: f64 = 30.0;

pub struct Built {
    pub mesh: NavMesh,
    pub steps: Vec<BuildStep>,
}

impl Built {
    pub fn new(floor: &Floor) -> Option<Self> {
        let mut steps = Vec::new();
        let mesh = NavMesh::observe_build(floor, |step| steps.push(step)).ok()?;
        (mesh.area() > 0.0).then_some(Self { mesh, steps })
    }
}

#[derive(Clone)]
pub struct Field {
    pub floor: Arc<Floor>,
    /// How many of the obstacles are the level's own. The rest are crates.
    pub fixed: usize,
    /// How many times it has changed.
    pub version: u32,
    built: Scratch<OnceCell<Rc<Built>>>,
}

pub fn rect(min: DVec2, max: DVec2) -> Vec<DVec2> {
    vec![min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]
}

/// Boulders, one to most squares of a coarse grid, so that they are spread out.
fn rubble(rng: &mut Random) -> Floor {
    let (size, mut obstacles) = (BOARD.as_dvec2(), Vec::new());
    for square in (0..18).map(|n| dvec2((n % 6).into(), (n / 6).into())) {
        let jitter = dvec2(rng.random_range(0.3..0.7), rng.random_range(0.3..0.7));
        let centre =
            dvec2(110.0, 0.0) + (square + jitter) * (size - dvec2(220.0, 0.0)) / dvec2(6.0, 3.0);
        let (sides, turn, reach) =
            (rng.random_range(4..6), rng.random::<f64>(), rng.random_range(48.0..82.0));
        let corner = |n: i32| {
            let angle = (f64::from(n) + turn + rng.random_range(-0.15..0.15)) / f64::from(sides);
            (centre + DVec2::from_angle(angle * std::f64::consts::TAU) * reach).round()
        };
        let boulder = (0..sides).map(corner).collect();
        obstacles.extend(rng.random_bool(0.72).then_some(boulder));
    }
    Floor::new(rect(DVec2::ZERO, size), obstacles)
}

/// As large as fits on the board, in the middle of it.
fn fitted(floor: &Floor) -> Floor {
    let [min, max] = [DVec2::min, DVec2::max]
        .map(|pick| floor.outline.iter().copied().fold(floor.outline[0], pick));
    let scale = (BOARD.as_dvec2() / (max - min)).min_element();
    let place = |&at: &DVec2| {
        (((at - min - (max - min) / 2.0) * scale + BOARD.as_dvec2() / 2.0) * 1e4).round() / 1e4
    };
    let moved = |polygon: &Vec<DVec2>| polygon.iter().map(place).collect();
    Floor::new(moved(&floor.outline), floor.obstacles.iter().map(moved).collect())
}

/// The floor for units that keep `radius` from every wall.
fn for_units(mut floor: Floor, radius: f64) -> Floor {
    floor.radius = radius;
    floor.corner_sides = 1;
    floor
}

/// Refuses a radius that leaves a unit nowhere to stand, and names one that does not.
pub fn refusal(params: &ParamValues, level: &super::level::Level) -> Option<String> {
    let super::level::Level::Drawn(floor) = level else { return None };
    let floor = fitted(floor);
    let fits = |radius: f64| Built::new(&for_units(floor.clone(), radius)).is_some();
    let radius = params.number("radius");
    if fits(radius.into()) {
        return None;
    }
    let smaller = (LEAST_RADIUS..radius.ceil() as u32).rev().find(|&smaller| fits(smaller.into()));
    let advice = match smaller {
        Some(smaller) => format!("set `radius` to {smaller} or less"),
        None => format!("even {LEAST_RADIUS} does not fit, so widen the gaps"),
    };
    Some(format!(
        "with a `radius` of {radius}, a unit fits nowhere in this level once it is scaled to the board; {advice}"
    ))
}

impl Field {
    /// The terrain and the radius must have passed [`refusal`].
    pub fn new(level: &super::level::Level, radius: f64, rng: &mut Random) -> Self {
        let own =
            if let super::level::Level::Drawn(floor) = level { fitted(floor) } else { rubble(rng) };
        let floor = for_units(own, radius);
        Self {
            fixed: floor.obstacles.len(),
            floor: Arc::new(floor),
            version: 0,
            built: Scratch::default(),
        }
    }

    pub fn built(&self) -> Rc<Built> {
        let build = || Rc::new(Built::new(&self.floor).expect("no change that breaks it is kept"));
        Rc::clone(self.built.0.get_or_init(build))
    }

    /// Changes it and rebuilds the mesh, unless that would leave nowhere to stand.
    pub fn change(&mut self, change: impl FnOnce(&mut Floor)) -> bool {
        let mut floor = Floor::clone(&self.floor);
        change(&mut floor);
        let Some(built) = (floor != *self.floor).then(|| Built::new(&floor)).flatten() else {
            return false;
        };
        (self.floor, self.built) = (Arc::new(floor), Scratch(Rc::new(built).into()));
        self.version += 1;
        true
    }

    /// Drops a crate. Beyond `most`, the oldest is taken away.
    pub fn drop_crate(&mut self, at: DVec2, most: usize) -> bool {
        let fixed = self.fixed;
        self.change(|floor| {
            floor
                .obstacles
                .drain(fixed..(floor.obstacles.len() + 1).saturating_sub(most).max(fixed));
            floor.obstacles.push(rect(at.round() - CRATE, at.round() + CRATE));
        })
    }

    pub fn remove(&mut self, index: usize) {
        if self.change(|floor| _ = floor.obstacles.remove(index)) && index < self.fixed {
            self.fixed -= 1;
        }
    }

    /// The topmost obstacle that holds a point, by counting the edges to its right.
    pub fn obstacle_at(&self, at: DVec2) -> Option<usize> {
        self.floor.obstacles.iter().rposition(|polygon| {
            let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let crosses = |&(&a, &b): &(&DVec2, &DVec2)| {
                (a.y > at.y) != (b.y > at.y) && ((b - a).perp_dot(at - a) > 0.0) == (b.y > a.y)
            };
            edges.filter(crosses).count() % 2 == 1
        })
    }

    /// The nearest place that a unit can stand.
    pub fn nearest(&self, at: DVec2) -> DVec2 {
        self.built().mesh.nearest(at).unwrap_or(at)
    }

    /// Forks share the floor until it changes, so one that never has costs them little.
    pub fn bytes(&self) -> usize {
        let points: usize = self.floor.obstacles.iter().map(|polygon| polygon.len() + 2).sum();
        256 + if self.version > 0 { points * size_of::<DVec2>() } else { 0 }
    }
}
