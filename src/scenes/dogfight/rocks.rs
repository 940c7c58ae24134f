//! What is solid and never moves: asteroids and the two carriers. A round and its forks share them.

use super::carriers;
use super::radar::{Radar, SpatialList};
use super::rules::Rules;
use super::team::Team;
use crate::ai::geometry::Ray;
use crate::sim::Random;
use glam::{Vec3, vec3};
use rand::RngExt;
use serde::Serialize;

const MIN_RADIUS: f32 = 9.0;
const MAX_RADIUS: f32 = 60.0;
/// Rocks keep this far apart, so that there is always room to turn between two.
const MIN_GAP: f32 = 70.0;
/// Asteroids lie in a flattened ball, which fills these shares of the arena's radius.
const FIELD_SHAPE: Vec3 = vec3(0.8, 0.5, 0.8);
const TRIES_PER_ASTEROID: u32 = 4;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rock {
    pub centre: Vec3,
    pub radius: f32,
    /// If so, it is only the part of a carrier that was nearest to some ray.
    pub is_carrier: bool,
}

pub struct RockHit {
    pub rock: Rock,
    /// Along the ray.
    pub distance: f32,
}

#[derive(Serialize)]
pub struct Rocks {
    asteroids: SpatialList<Rock>,
}

/// A point anywhere in the ball of radius one, by rejection sampling from the cube round it.
pub fn random_in_ball(rng: &mut Random) -> Vec3 {
    loop {
        let point = vec3(rng.random(), rng.random(), rng.random()) * 2.0 - 1.0;
        if point.length_squared() <= 1.0 {
            return point;
        }
    }
}

impl Rocks {
    /// Places asteroids at random, clear of each other, the carriers, and the ships on the radar.
    pub fn scatter(rules: &Rules, radar: &Radar, rng: &mut Random) -> Self {
        let mut asteroids: Vec<Rock> = Vec::new();
        for _ in 0..rules.asteroids * TRIES_PER_ASTEROID {
            let centre = random_in_ball(rng) * FIELD_SHAPE * rules.radius;
            // Squaring makes most of them small.
            let size: f32 = rng.random();
            let radius = MIN_RADIUS + (MAX_RADIUS - MIN_RADIUS) * size * size;

            let is_apart =
                |other: &Rock| other.centre.distance(centre) > other.radius + radius + MIN_GAP;
            let has_room = radar.ships_near(centre, radius + MIN_GAP).next().is_none()
                && asteroids.iter().all(is_apart)
                && carrier_balls(&Ray::between(centre, centre)).iter().all(is_apart);
            if has_room && asteroids.len() < rules.asteroids as usize {
                asteroids.push(Rock { centre, radius, is_carrier: false });
            }
        }
        Self::of(asteroids, rules)
    }

    pub fn of(rocks: Vec<Rock>, rules: &Rules) -> Self {
        let mut asteroids = SpatialList::new(rules.radius);
        asteroids.refill(rocks.into_iter(), |rock| rock.centre);
        Self { asteroids }
    }

    pub fn asteroids(&self) -> &[Rock] {
        self.asteroids.all()
    }

    /// The first asteroid or carrier that comes within `margin` of a ray.
    pub fn raycast(&self, ray: &Ray, margin: f32) -> Option<RockHit> {
        let half_range = ray.range / 2.0;
        let asteroids = self.asteroids.near(ray.at(half_range), half_range + MAX_RADIUS + margin);
        let carriers = carrier_balls(ray);
        let hits = asteroids.chain(&carriers).filter_map(|&rock| {
            let distance = ray.hit_sphere(rock.centre, rock.radius + margin)?;
            Some(RockHit { rock, distance })
        });
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// An asteroid or carrier that a ball overlaps.
    pub fn touching(&self, centre: Vec3, radius: f32) -> Option<Rock> {
        self.raycast(&Ray::between(centre, centre), radius).map(|hit| hit.rock)
    }
}

fn carrier_balls(ray: &Ray) -> [Rock; 2] {
    Team::BOTH.map(|team| carriers::ball_nearest(team, ray))
}
