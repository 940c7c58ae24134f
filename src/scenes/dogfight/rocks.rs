//! What is solid and never moves: asteroids and the two carriers. A round and its forks share them.

use super::carriers;
use super::radar::Volume;
use super::rules::{Rules, Team};
use crate::ai::geometry::Ray;
use crate::sim::Random;
use glam::{Vec3, vec3};
use rand::RngExt;

const SMALLEST: f32 = 9.0;
const LARGEST: f32 = 60.0;
/// Rocks keep this far apart, so that there is always room to turn between two.
const LEAST_GAP: f32 = 70.0;

#[derive(Clone, Copy, Debug)]
pub struct Rock {
    pub centre: Vec3,
    pub radius: f32,
    /// If so, it is only the part of a carrier that was nearest to some ray.
    pub is_carrier: bool,
}

pub struct Rocks(pub Volume<Rock>);

/// A point anywhere in the ball of radius one.
pub fn in_ball(rng: &mut Random) -> Vec3 {
    std::iter::repeat_with(|| vec3(rng.random(), rng.random(), rng.random()) * 2.0 - 1.0)
        .find(|point| point.length_squared() <= 1.0)
        .expect("the search never ends without one")
}

impl Rocks {
    /// `is_free` says whether a ball has nothing else in it.
    pub fn scatter(rules: &Rules, rng: &mut Random, is_free: impl Fn(Vec3, f32) -> bool) -> Self {
        let mut rocks: Vec<Rock> = Vec::new();
        for _ in 0..rules.asteroids * 4 {
            let (centre, size) =
                (in_ball(rng) * vec3(0.8, 0.5, 0.8) * rules.radius, rng.random::<f32>());
            let radius = SMALLEST + (LARGEST - SMALLEST) * size * size;
            let apart =
                |other: &Rock| other.centre.distance(centre) > other.radius + radius + LEAST_GAP;
            if rocks.len() < rules.asteroids as usize
                && is_free(centre, radius + LEAST_GAP)
                && rocks.iter().all(apart)
                && Team::BOTH.iter().all(|&team| {
                    apart(&carriers::ball_nearest(team, &Ray::between(centre, centre)))
                })
            {
                rocks.push(Rock { centre, radius, is_carrier: false });
            }
        }
        Self::of(rocks, rules)
    }

    pub fn of(rocks: Vec<Rock>, rules: &Rules) -> Self {
        let mut volume = Volume::new(rules.radius);
        volume.fill(rocks.into_iter(), |rock| rock.centre);
        Self(volume)
    }

    /// The first rock or carrier that comes within `margin` of a ray, and how far along that is.
    pub fn hit(&self, ray: &Ray, margin: f32) -> Option<(Rock, f32)> {
        let near = self.0.near(ray.at(ray.range / 2.0), ray.range / 2.0 + LARGEST + margin);
        let carriers = Team::BOTH.map(|team| carriers::ball_nearest(team, ray));
        let hits = near
            .chain(&carriers)
            .filter_map(|rock| Some((*rock, ray.hit_sphere(rock.centre, rock.radius + margin)?)));
        hits.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
