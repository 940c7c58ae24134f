use super::*;
use glam::vec3;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn point(rng: &mut Xoshiro256PlusPlus, reach: f32) -> Vec3 {
    (vec3(rng.random(), rng.random(), rng.random()) * 2.0 - 1.0) * reach
}

/// The first of 2,000 steps at which `gap` is at most zero, unless that is too close to call.
fn walk(gap: impl Fn(f32) -> f32) -> Option<Option<f32>> {
    let shares = || (0..=2000).map(|step| step as f32 / 2000.0);
    let least = shares().map(&gap).fold(f32::MAX, f32::min);
    (least.abs() > 0.05 && gap(0.0).abs() > 0.05).then(|| shares().find(|&share| gap(share) <= 0.0))
}

#[test]
fn rays_and_sweeps_agree_with_walking_along_them_even_far_from_the_origin() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut hits = 0;
    for case in 0..6000 {
        let shift = Vec3::splat([0.0, -3000.0][case % 2]);
        let radius = rng.random_range(0.5..12.0);
        let [from, to, start, end] = [(); 4].map(|()| point(rng, 20.0) + shift);
        let ray = Ray::between(from, to);
        let still = (ray.hit_sphere(start, radius).map(|at| at / ray.range), start);
        for (found, end) in [still, (swept_hit([from, to], [start, end], radius), end)] {
            let gap = |share| from.lerp(to, share).distance(start.lerp(end, share)) - radius;
            match (found, walk(gap)) {
                (_, None) | (None, Some(None)) => {}
                (Some(found), Some(Some(truth))) if (found - truth).abs() < 0.002 => hits += 1,
                disagreement => panic!("case {case}: {disagreement:?}"),
            }
        }
    }
    assert!(hits > 1000, "{hits}");
}

#[test]
fn a_ray_hits_from_inside_and_misses_what_is_behind_it_or_past_its_range() {
    for way in [Vec3::X, Vec3::NEG_Y, vec3(0.6, 0.0, -0.8)] {
        let ray = Ray::between(Vec3::ZERO, way * 10.0);
        let hit = |along: f32| ray.hit_sphere(way * along, 2.0).map(f32::round);
        assert_eq!(
            [-3.0, -1.0, 1.0, 5.0, 11.0, 13.0].map(hit),
            [None, Some(0.0), Some(0.0), Some(3.0), Some(9.0), None]
        );
    }
    assert_eq!(Ray::between(Vec3::ZERO, Vec3::ZERO).hit_sphere(Vec3::X, 0.5), None);
    assert!(Ray::between(Vec3::ZERO, Vec3::X * 1e5).hit_sphere(vec3(5e4, 0.4, 0.0), 0.5).is_some());
}

#[test]
fn a_round_that_moves_farther_in_a_tick_than_a_ship_is_wide_still_hits_it() {
    assert_eq!(swept_hit([Vec3::X * -50.0, Vec3::X * 50.0], [Vec3::ZERO; 2], 5.0), Some(0.45));
}

#[test]
fn a_sidestep_is_at_right_angles_and_away_even_from_an_ally_dead_centre() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..1000 {
        let ray = Ray::between(point(rng, 2000.0), point(rng, 2000.0));
        for ally in [ray.origin, ray.at(100.0), ray.at(100.0) + point(rng, 9.0)] {
            let step = ray.sidestep(ally);
            assert!(step.is_normalized() && step.dot(ray.direction).abs() < 0.01);
            assert!(step.dot(ally - ray.at(100.0)) < 1.0);
        }
    }
}

#[test]
fn a_round_aimed_by_intercept_meets_its_target_at_the_first_chance() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..2000 {
        let offset = point(rng, 100.0);
        let velocity = point(rng, 60.0);
        let speed = rng.random_range(20.0..90.0);
        let lag = |share: f32| (offset + velocity * share * 10.0).length() - speed * share * 10.0;
        let found = intercept(offset, velocity, speed).filter(|&time| time <= 10.0);
        if let Some(truth) = walk(lag) {
            assert!(
                (found.unwrap_or(99.0) - truth.map_or(99.0, |share| share * 10.0)).abs() < 0.02
            );
        }
    }
    assert_eq!(
        [intercept(Vec3::X * 8.0, Vec3::X * -2.0, 2.0), intercept(Vec3::X, Vec3::X, 1.0)],
        [Some(2.0), None]
    );
    assert_eq!(
        [Vec3::NEG_X, Vec3::X, Vec3::ZERO].map(|v| closest_approach(vec3(6.0, 1.0, 0.0), v * 2.0)),
        [3.0, 0.0, 0.0]
    );
}

#[test]
fn a_point_at_its_target_stays_exactly_there() {
    for step in 1..100 {
        let place = glam::vec2(0.1, 7.3) * step as f32;
        assert_eq!(place.towards(place, 0.37), place);
    }
    assert_eq!(Vec3::ONE.towards(Vec3::splat(5.0), 0.25), Vec3::splat(2.0));
}
