use super::*;
use glam::vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn flock(places: &[Vec2]) -> Flock {
    let mut flock = Flock::new(Vec2::splat(100.0), Rules::default().radius);
    flock.replace(
        &places
            .iter()
            .zip(0..)
            .map(|(&at, id)| Boid::new(id, at, Vec2::Y * 80.0))
            .collect::<Vec<_>>(),
    );
    flock
}

fn forces(flock: &Flock, slot: usize) -> Forces {
    Rules::default()
        .forces(&flock.boid(slot).unwrap(), &flock.neighbourhood(slot, &Rules::default()).unwrap())
}

#[test]
fn the_grid_finds_exactly_the_neighbours_that_brute_force_finds_even_across_an_edge() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut across = 0;
    for case in 0..120 {
        let size = vec2(rng.random_range(50.0..260.0), rng.random_range(50.0..260.0));
        let rules = Rules {
            view_cosine: rng.random_range(-1.0..0.5),
            partition: case % 4 > 0,
            ..Rules::default()
        };
        let mut point = || vec2(rng.random(), rng.random());
        let boids: Vec<_> = (0..case * 2)
            .map(|id| Boid::new(id, point() * size * 1.2, point() * 99.0 - 50.0))
            .collect();
        let mut flock = Flock::new(size, if case % 10 == 0 { 9.0 } else { rules.radius });
        flock.replace(&boids);
        let mut grouped = Vec::new();
        let mut next = boids.clone();
        flock
            .fly(0, &mut next, &rules, 0.1, |_, around, forces| {
                grouped.push(*around);
                forces.sum()
            })
            .unwrap();
        for (slot, boid) in flock.boids().enumerate() {
            let mut truth = Vec::new();
            let mut offsets = Vec2::ZERO;
            let mut push = Vec2::ZERO;
            for (index, other) in flock.boids().enumerate().filter(|other| other.0 != slot) {
                // The nearest of the other's nine images.
                let images = (0..9)
                    .map(|n| other.position + size * vec2((n % 3 - 1) as f32, (n / 3 - 1) as f32));
                let offset = images
                    .map(|image| image - boid.position)
                    .min_by(|a, b| a.length().total_cmp(&b.length()))
                    .unwrap();
                if offset.length() <= rules.radius
                    && offset.normalize().dot(boid.velocity.normalize()) >= rules.view_cosine
                {
                    truth.push(index);
                    across += u32::from(other.position.distance(boid.position) > rules.radius);
                    offsets += offset;
                    if offset.length() <= rules.separation_radius {
                        push -= offset.normalize() * (5000.0 / offset.length_squared()).min(400.0);
                    }
                }
            }
            let mut found = Vec::new();
            let mut others_tested = 0;
            let around = flock
                .neighbourhood_observed(slot, &rules, |other| {
                    others_tested += 1;
                    found.extend(other.is_seen.then_some(other.slot))
                })
                .unwrap();
            assert_eq!(flock.distance_tests(slot, &rules), Some(others_tested + 1), "case {case}");
            found.sort_unstable();
            assert_eq!((around.count as usize, &found), (truth.len(), &truth), "case {case}");
            assert!(
                around.offsets.abs_diff_eq(offsets, 0.01) && around.push.abs_diff_eq(push, 0.5)
            );
            let alone = rules.advance(boid, rules.forces(&boid, &around).sum(), 0.1);
            assert_eq!((grouped[slot].count, next[slot]), (around.count, alone), "case {case}");
            assert!(
                grouped[slot].velocities.abs_diff_eq(
                    truth.iter().map(|&it| flock.boid(it).unwrap().velocity).sum(),
                    0.01
                )
            );
        }
    }
    assert!(across > 5000, "{across}");
}

#[test]
fn alone_it_feels_nothing_and_neighbours_that_are_not_close_do_not_push() {
    assert_eq!(forces(&flock(&[vec2(70.0, 70.0)]), 0), Forces::default());
    let apart = forces(&flock(&[vec2(50.0, 50.0), vec2(71.0, 50.0)]), 0);
    assert!(apart.separation == Vec2::ZERO && apart.cohesion.x > 0.0);
}

#[test]
fn two_boids_at_one_point_part() {
    let pair = flock(&[Vec2::splat(50.0); 2]);
    let [first, second] = [0, 1].map(|slot| forces(&pair, slot).separation);
    assert!(first == -second && (first.length() - 400.0).abs() < 0.01, "{first} {second}");
}

#[test]
fn boids_either_side_of_an_edge_are_two_apart_and_their_centre_is_on_it() {
    let three = flock(&[vec2(1.0, 50.0), vec2(99.0, 50.0), vec2(0.0, 40.0)]);
    assert_eq!(three.offset(vec2(1.0, 50.0), vec2(99.0, 50.0)), vec2(-2.0, 0.0));
    let around = three.neighbourhood(0, &Rules::default()).unwrap();
    assert_eq!((three.ids()[0], around.count, around.offsets), (2, 2, vec2(0.0, 20.0)));
}

#[test]
fn a_flock_flies_as_plain_boids_do() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for case in 0..60 {
        let size = vec2(rng.random_range(60.0..260.0), rng.random_range(60.0..260.0));
        let rules = Rules {
            view_cosine: rng.random_range(-1.0..0.5),
            separation: rng.random_range(0.0..2.0),
            cohesion: rng.random_range(0.0..2.0),
            matching: rng.random_range(0.0..2.0),
            ..Rules::default()
        };
        let mut point = || vec2(rng.random(), rng.random());
        let mut boids: Vec<_> = (0..case * 3)
            .map(|id| Boid::new(id, point() * size, point() * 200.0 - 100.0))
            .collect();
        let mut flock = Flock::new(size, rules.radius);
        flock.replace(&boids);
        flock.fly(0, &mut boids, &rules, 0.05, |_, _, forces| forces.sum()).unwrap();
        let truths = plain::step(&flock.boids().collect::<Vec<_>>(), size, &rules, 0.05);
        for (boid, truth) in boids.iter().zip(&truths) {
            assert!(boid.velocity.abs_diff_eq(truth.velocity, 0.02), "{boid:?} {truth:?}");
            assert!(flock.offset(flock.wrapped(boid.position), truth.position).length() < 0.01);
        }
    }
}

#[test]
fn a_flock_flies_the_same_in_parts_as_whole() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let mut point = || vec2(rng.random(), rng.random());
    let size = vec2(400.0, 200.0);
    let boids: Vec<_> =
        (0..500).map(|id| Boid::new(id, point() * size, point() * 99.0 - 50.0)).collect();
    let rules = Rules::default();
    let mut flock = Flock::new(size, rules.radius);
    flock.replace(&boids);
    let fly_in_parts_of = |length: usize| {
        let mut next = boids.clone();
        for (index, part) in next.chunks_mut(length).enumerate() {
            // This gives a boid away if it is handed another's id or velocity.
            let steer = |boid: &Boid, _: &Neighbourhood, forces: Forces| {
                assert_eq!(*boid, boids[boid.id as usize]);
                forces.sum()
            };
            flock.fly(index * length, part, &rules, 0.1, steer).unwrap();
        }
        next
    };
    let one_by_one = fly_in_parts_of(1);
    for length in [3, batch::BATCH_BOIDS - 1, batch::BATCH_BOIDS + 1, boids.len()] {
        assert_eq!(fly_in_parts_of(length), one_by_one, "in parts of {length}");
    }
}

#[test]
fn a_place_past_any_edge_wraps_and_one_inside_stays() {
    let flock = flock(&[]);
    assert_eq!(flock.wrapped(vec2(0.0, 99.5)), vec2(0.0, 99.5));
    assert_eq!(flock.wrapped(vec2(-1.0, 50.0)), vec2(99.0, 50.0));
    assert_eq!(flock.wrapped(vec2(50.0, -250.0)), vec2(50.0, 50.0));
    assert_eq!(flock.wrapped(vec2(101.0, 50.0)), vec2(1.0, 50.0));
    assert_eq!(flock.wrapped(vec2(50.0, 102.0)), vec2(50.0, 2.0));
}
