//! The road's geometry against brute force, and that whatever is accepted as a track can be driven.

use crate::scenes::racers::brain::driver;
use crate::scenes::racers::car::Car;
use crate::scenes::racers::course::Course;
use crate::scenes::racers::track::{Flaw, HALF_WIDTH, Track};
use crate::scenes::tests::trials::for_seeds;
use crate::sim::Random;
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

const GRIP: f32 = 66.0;

/// Whether the driver touches a wall before it has done so many ticks, or a lap.
fn drive(car: &mut Car, course: &Course, ticks: u32, pace: f32, minds_walls: bool) -> bool {
    let mut has_touched = false;
    for _ in 0..ticks {
        if car.distance < course.track.length {
            let decision = driver::decide(car, &course.track, &course.line, pace, minds_walls);
            has_touched |= car.drive(decision.controls, course.grip, &course.track).is_some();
        }
    }
    has_touched
}

fn can_be_driven(course: &Course) -> bool {
    let mut car = Car::at_the_start(&course.track);
    !drive(&mut car, course, course.ticks_allowed(), 0.9, true)
        && car.distance >= course.track.length
}

fn somewhere(track: &Track, rng: &mut Random) -> Car {
    let cell = rng.random_range(0..200);
    let [back, front] = [cell, cell + 1].map(|cell| track.gate(cell));
    let across = rng.random_range(0.2..0.8);
    let position =
        back.left.lerp(back.right, across).midpoint(front.left.lerp(front.right, across));
    let distance = track.place(cell, position).distance;
    Car { position, cell, distance, heading: back.forward, ..Car::at_the_start(track) }
}

#[test]
fn every_generated_track_can_be_lapped_in_the_time_allowed_without_touching_a_wall() {
    let sound = for_seeds(300, |seed| can_be_driven(&Course::random(seed, GRIP)));
    assert_eq!(sound.iter().position(|&is_sound| !is_sound), None);
}

#[test]
fn a_ray_ends_at_the_nearest_of_all_the_walls() {
    let rng = &mut Random::seed_from_u64(1);
    for seed in 0..10 {
        let track = Course::random(seed, GRIP).track;
        for _ in 0..300 {
            let Car { position, cell, .. } = somewhere(&track, rng);
            let way = Vec2::from_angle(rng.random_range(0.0..TAU));
            let mut nearest = f32::INFINITY;
            for other in 0..track.gates.len() as i32 {
                let [back, front] = [other, other + 1].map(|cell| track.gate(cell));
                for (start, end) in [(back.left, front.left), (back.right, front.right)] {
                    let across = way.perp_dot(end - start);
                    let distance = (start - position).perp_dot(end - start) / across;
                    if distance > 0.0
                        && (0.0..=1.0).contains(&((start - position).perp_dot(way) / across))
                    {
                        nearest = nearest.min(distance);
                    }
                }
            }
            assert!(
                (track.ray(cell, position, way) - nearest).abs() < 0.1,
                "{seed} {position} {way}"
            );
        }
    }
}

#[test]
fn a_circle_is_as_long_as_geometry_says_and_a_place_on_it_is_found() {
    let circle: Vec<_> = (0..60)
        .map(|step| BOARD / 2.0 + 250.0 * Vec2::from_angle(step as f32 * TAU / 60.0))
        .collect();
    let track = Track::from_outline(&circle).unwrap();
    assert!((track.length / (250.0 * TAU) - 1.0).abs() < 0.01);
    let gate = track.gate(7);
    let point = gate.middle.lerp(gate.right, 0.5) + gate.forward * 0.01;
    let place = track.place(track.follow(0, point), point);
    assert!((place.offset - HALF_WIDTH / 2.0).abs() < 0.1);
    assert!((place.distance - 7.0 * track.spacing()).abs() < 0.1);
}

#[test]
fn a_shaky_loop_becomes_a_track_and_any_scribble_is_refused_or_can_be_driven() {
    let outcomes = for_seeds(120, |seed| {
        let rng = &mut Random::seed_from_u64(seed);
        let mut random = || vec2(rng.random(), rng.random());
        let oval = |step: u8| Vec2::from_angle(f32::from(step) * TAU / 80.0) * vec2(500.0, 220.0);
        let shaky = (0..80).map(|step| BOARD / 2.0 + oval(step) + 30.0 * random()).collect();
        assert!(can_be_driven(&Course::new(shaky, true, GRIP).unwrap()), "{seed}");
        let scribble = (0..3 + seed % 6).map(|_| random() * BOARD).collect();
        Course::new(scribble, true, GRIP).map(|course| assert!(can_be_driven(&course), "{seed}"))
    });
    assert!(outcomes.contains(&Ok(())) && outcomes.contains(&Err(Flaw::Tangled)));
}

#[test]
fn a_dot_and_a_figure_of_eight_are_refused() {
    assert_eq!(Track::from_outline(&[Vec2::ONE; 3]), Err(Flaw::TooShort));
    let eight = [vec2(100.0, 100.0), vec2(1300.0, 540.0), vec2(1300.0, 100.0), vec2(100.0, 540.0)];
    assert_eq!(Track::from_outline(&eight), Err(Flaw::Tangled));
}

#[test]
fn the_racing_line_is_faster_than_the_middle_of_the_road() {
    use crate::scenes::racers::brain::racing_line::RacingLine;
    for seed in 0..10 {
        let Course { track, line, grip, .. } = Course::random(seed, GRIP);
        let middle =
            RacingLine::through(track.gates.iter().map(|gate| gate.middle).collect(), grip);
        let seconds = |line: &RacingLine| -> f32 {
            let steps = line.points.array_windows().zip(&line.speeds);
            steps.map(|([from, to], speed)| from.distance(*to) / speed).sum()
        };
        assert!(seconds(&line) < 0.9 * seconds(&middle), "{seed}");
    }
}

#[test]
fn knocked_off_its_line_the_driver_meets_far_fewer_walls_with_its_danger_map() {
    let [with, without] = [true, false].map(|minds_walls| {
        let touches = for_seeds(40, |seed| {
            let course = Course::random(seed, GRIP);
            let rng = &mut Random::seed_from_u64(seed);
            let recovery = |_: &u32| {
                let mut car = somewhere(&course.track, rng);
                car.heading = car.heading.rotate(Vec2::from_angle(rng.random_range(-0.6..0.6)));
                car.velocity = 150.0 * car.heading;
                drive(&mut car, &course, 120, 1.0, minds_walls)
            };
            (0..20).filter(recovery).count()
        });
        touches.into_iter().sum::<usize>()
    });
    println!("of 800 recoveries, {with} touch a wall with the danger map, and {without} without");
    assert!(3 * with < without);
}
