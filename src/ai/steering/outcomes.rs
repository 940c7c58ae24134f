//! Each behaviour, judged by where it gets a body.

use super::*;
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::PI;

const DT: f32 = 1.0 / 60.0;
const TARGET: Vec2 = vec2(600.0, 0.0);

fn body(position: Vec2) -> Body<Vec2> {
    Body::new(position, Vec2::ZERO, 200.0, 400.0)
}

/// The body after each tick.
fn fly(
    mut body: Body<Vec2>,
    seconds: u32,
    mut steer: impl FnMut(&Body<Vec2>) -> Vec2,
) -> Vec<Body<Vec2>> {
    let step = |_| {
        body.advance(steer(&body), DT);
        body
    };
    (0..seconds * 60).map(step).collect()
}

#[test]
fn arrive_with_a_time_shorter_than_a_tick_does_not_shake() {
    let path = fly(body(Vec2::ZERO), 12, |body| {
        arrive(body, TARGET, &Arrive::new(10.0, 100.0, 0.001), DT)
    });
    assert!(path.iter().all(|body| body.velocity.x > -1e-3) && path[719].velocity.length() < 1e-3);
}

#[test]
fn arrive_braking_stops_on_the_spot_whatever_the_limits_in_two_dimensions_or_three() {
    for (speed, acceleration) in [(150.0, 100.0), (200.0, 300.0), (900.0, 150.0), (80.0, 2000.0)] {
        let path = fly(Body::new(Vec2::ZERO, Vec2::ZERO, speed, acceleration), 12, |body| {
            arrive_braking(body, TARGET, DT)
        });
        assert!(
            path.iter().all(|body| body.position.x < TARGET.x + 1.0)
                && path[719].position.distance(TARGET) < 0.1
        );
    }
    let mut rocket = Body::new(glam::Vec3::ZERO, glam::Vec3::X * 50.0, 90.0, 90.0);
    for _ in 0..900 {
        rocket.advance(arrive_braking(&rocket, glam::Vec3::splat(99.0), DT), DT);
    }
    assert!(rocket.position.abs_diff_eq(glam::Vec3::splat(99.0), 0.1));
}

#[test]
fn velocity_matching_ends_at_the_others_velocity() {
    let path = fly(body(Vec2::ZERO), 3, |body| match_velocity(body, vec2(-90.0, 40.0), 0.2, DT));
    assert!(path[179].velocity.abs_diff_eq(vec2(-90.0, 40.0), 0.01));
}

#[test]
fn align_turns_the_short_way_across_half_a_turn_and_a_body_at_rest_keeps_its_heading() {
    for side in [1.0, -1.0] {
        let mut facing = Facing::new(side * (PI - 0.2), 6.0, 30.0);
        for _ in 0..90 {
            facing.advance(align(&facing, -side * (PI - 0.2), DT), DT);
            assert!(facing.angle.abs() > PI - 0.21);
        }
        assert!((facing.angle + side * (PI - 0.2)).abs() < 1e-3);
    }
    let mut facing = Facing::new(2.0, 6.0, 30.0);
    assert_eq!(
        [
            align(&facing, 2.0, DT),
            face(&facing, Vec2::ZERO, DT),
            look_where_going(&facing, Vec2::X, 5.0, DT)
        ],
        [0.0; 3]
    );
    for _ in 0..120 {
        facing.advance(look_where_going(&facing, vec2(0.0, -50.0), 5.0, DT), DT);
    }
    assert!(facing.direction().abs_diff_eq(Vec2::NEG_Y, 1e-3));
}

#[test]
fn each_place_is_where_a_worked_example_puts_it() {
    let moving = |position, velocity| Body::new(position, velocity, 200.0, 400.0);
    let a = moving(vec2(200.0, -50.0), Vec2::X * 20.0);
    let b = moving(vec2(200.0, 50.0), Vec2::ZERO);
    assert_eq!(interpose(&body(Vec2::ZERO), &a, &b, 9.0), vec2(210.0, 0.0));
    let rocks = [Obstacle::new(vec2(100.0, 0.0), 30.0), Obstacle::new(vec2(0.0, 900.0), 30.0)];
    assert_eq!(hiding_place(vec2(90.0, 90.0), Vec2::ZERO, &rocks, 10.0), Some(vec2(140.0, 0.0)));
    assert_eq!(offset_pursuit(&a, Vec2::Y, vec2(-30.0, 5.0), 0.5), vec2(205.0, -80.0));
    let square = [Vec2::ZERO, vec2(100.0, 0.0), Vec2::splat(100.0), vec2(0.0, 100.0)];
    assert_eq!(
        [follow_path(vec2(-9.0, 20.0), &square, 50.0), follow_path(Vec2::ZERO, &[], 1.0)],
        [Some(vec2(30.0, 0.0)), None]
    );
}

#[test]
fn no_avoider_touches_an_obstacle_or_a_wall_in_a_hundred_runs_and_most_errands_get_done() {
    let corners = [Vec2::ZERO, vec2(1000.0, 0.0), vec2(1000.0, 700.0), vec2(0.0, 700.0)];
    let walls = std::array::from_fn::<_, 4, _>(|n| [corners[n], corners[(n + 1) % 4]]);
    let mut errands = 0;
    for seed in 0..100 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut point = || vec2(rng.random(), rng.random());
        let rock = |n: u32| {
            Obstacle::new(
                vec2(200.0 + 280.0 * (n % 3) as f32, 190.0 + 280.0 * (n / 3) as f32)
                    + point() * 40.0,
                30.0 + point().x * 50.0,
            )
        };
        let (rocks, mut goal): (Vec<_>, _) = ((0..6).map(rock).collect(), Vec2::splat(60.0));
        let roomy: Vec<_> =
            rocks.iter().map(|rock| Obstacle::new(rock.centre, rock.radius + 4.0)).collect();
        let path = fly(body(goal), 30, |body| {
            // The goals lie hard against the walls, so that seeking pulls it into them.
            if body.position.distance(goal) < 30.0 {
                goal = vec2(if goal.x < 500.0 { 1000.0 } else { 0.0 }, point().y * 700.0);
                errands += 1;
            }
            let want = match_velocity(body, (goal - body.position).normalize() * 200.0, 0.2, DT);
            truncated_sum(
                &mut [
                    avoid_obstacles(body, &roomy, 0.7),
                    avoid_walls(body, &walls, 4.0, 0.4),
                    want,
                ],
                400.0,
            )
        });
        for Body { position, .. } in path {
            assert!(position.clamp(Vec2::ZERO, corners[2]) == position, "seed {seed}");
            assert!(
                rocks.iter().all(|rock| rock.centre.distance(position) > rock.radius),
                "seed {seed}"
            );
        }
    }
    assert!(errands > 450, "{errands}");
}

#[test]
fn two_bodies_on_a_collision_course_pass_each_other_even_exactly_head_on() {
    for way in (1..=12).map(|n| Vec2::from_angle(n as f32 * PI / 12.0)).chain([Vec2::NEG_X]) {
        let mut pair = [Vec2::X, way].map(|way| Body::new(way * -300.0, way * 150.0, 150.0, 400.0));
        for _ in 0..300 {
            let [a, b] = pair;
            for (body, (other, way)) in pair.iter_mut().zip([(b, Vec2::X), (a, way)]) {
                let mut forces = [
                    avoid_agents(body, [&other], 36.0, 1.2),
                    match_velocity(body, way * 150.0, 0.3, DT),
                ];
                body.advance(truncated_sum(&mut forces, 400.0), DT);
            }
            assert!(pair[0].position.distance(pair[1].position) > 28.0, "{way}");
        }
    }
}

#[test]
fn the_three_ways_of_combining_say_what_each_force_came_to() {
    let wishes = [Vec2::X * 3.0, Vec2::NEG_X * 6.0];
    let [mut blended, mut ranked, mut rationed] = [wishes; 3];
    assert_eq!(blend(&mut blended, &[2.0, 1.0], 5.0), Vec2::ZERO);
    assert_eq!((priority(&mut ranked, 1.0), ranked[1]), (wishes[0], Vec2::ZERO));
    assert_eq!((truncated_sum(&mut rationed, 5.0), rationed[1]), (Vec2::X, Vec2::NEG_X * 2.0));
    assert_eq!(
        separate(&body(Vec2::ZERO), [Vec2::X * 50.0, Vec2::Y * 10.0], 40.0),
        Vec2::NEG_Y * 300.0
    );
}

#[test]
fn a_kinematic_patrol_turns_on_the_spot_and_never_leaves_its_route() {
    let route = [Vec2::ZERO, vec2(90.0, 0.0), vec2(90.0, 50.0), vec2(0.0, 50.0)];
    let mut leg = 0;
    let mut position = Vec2::ZERO;
    for _ in 0..280 {
        position += kinematic::seek(
            position,
            kinematic::patrol(position, &route, &mut leg, 0.01).unwrap(),
            60.0,
            DT,
        ) * DT;
        assert!(follow_path(position, &route, 0.0).unwrap().distance(position) < 0.02);
    }
    assert!(position.length() < 0.02, "one lap is 280 long: {position}");
    let velocity = kinematic::wander(Vec2::X, 70.0, 0.3, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert!((velocity.length() - 70.0).abs() < 1e-3 && velocity.x > 66.0 && velocity.y != 0.0);
}

#[test]
fn a_wander_whose_mean_is_moved_turns_that_way() {
    for side in [1.0, -1.0] {
        let mut wander = Wander::new(80.0, 40.0, 0.02);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let path = fly(body(Vec2::ZERO), 1, |body| wander.steer_about(body, side, rng));
        assert!(path[59].velocity.y * side > 20.0);
    }
}

#[test]
fn two_bodies_at_one_point_part() {
    let twin = body(Vec2::ONE);
    assert_eq!(separate(&twin, [twin.position], 40.0).length(), twin.max_acceleration);
    let mut twins = [twin; 2];
    for _ in 0..60 {
        let places = twins.map(|twin| twin.position);
        for (index, twin) in twins.iter_mut().enumerate() {
            let own_way = Vec2::from_angle(index as f32);
            twin.advance(separate_or(twin, [places[1 - index]], 40.0, own_way), 1.0 / 60.0);
        }
    }
    assert!(twins[0].position.distance(twins[1].position) > 40.0);
}
