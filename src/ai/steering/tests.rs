use super::*;
use glam::{Vec2, Vec3, vec2, vec3};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const DT: f32 = 1.0 / 60.0;

fn body(position: Vec2) -> Body<Vec2> {
    Body::new(position, Vec2::ZERO, 100.0, 600.0)
}

#[test]
fn seek_and_flee_match_a_worked_example_in_two_and_three_dimensions() {
    assert!(seek(&body(vec2(1.0, 1.0)), vec2(4.0, 5.0)).abs_diff_eq(vec2(360.0, 480.0), 1e-3));
    let ship = Body::new(Vec3::ZERO, Vec3::ZERO, 1.0, 7.0);
    assert!(flee(&ship, vec3(2.0, 3.0, 6.0)).abs_diff_eq(vec3(-2.0, -3.0, -6.0), 1e-5));
}

#[test]
fn a_target_exactly_underfoot_gives_zero_even_at_rest_and_far_from_the_origin() {
    for at in [Vec2::ZERO, vec2(1e6, -1e6)] {
        let stalled = Body::new(at, Vec2::ZERO, 0.0, 10.0);
        assert_eq!(seek(&stalled, at), Vec2::ZERO);
        assert_eq!(pursue(&stalled, at, Vec2::ZERO, 1.0), Vec2::ZERO);
        assert_eq!(evade(&stalled, at, Vec2::X, 1.0), Vec2::ZERO);
    }
}

#[test]
fn pursue_catches_a_crossing_target_sooner_than_seek() {
    let ticks_to_catch = |horizon: f32| {
        let mut hunter = body(Vec2::ZERO);
        let mut prey = vec2(300.0, 0.0);
        let velocity = Vec2::Y * 70.0;
        (0..2000).position(|_| {
            hunter.advance(pursue(&hunter, prey, velocity, horizon), DT);
            prey += velocity * DT;
            hunter.position.distance(prey) < 10.0
        })
    };
    assert!(ticks_to_catch(3.0).unwrap() + 30 < ticks_to_catch(0.0).unwrap());
}

#[test]
fn evade_never_runs_at_a_fast_threat() {
    for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        assert!(evade(&body(Vec2::ZERO), way * 50.0, way * -900.0, 1.0).dot(way) < 0.0);
    }
}

#[test]
fn a_body_chased_into_any_corner_runs_out_of_it() {
    let room = Surroundings::new(Vec2::splat(-500.0), Vec2::splat(500.0), &[]);
    for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let mut runner = body(corner * 495.0);
        for _ in 0..120 {
            let push = keep_clear(&runner, flee(&runner, corner * 300.0), &room, 60.0);
            runner.advance(push, DT);
        }
        assert!(runner.position.distance(corner * 500.0) > 120.0, "{runner:?}");
        assert!(runner.position.abs().max_element() <= 500.0, "{runner:?}");
    }
}

#[test]
fn an_obstacle_dead_ahead_is_passed_without_touching() {
    let posts = [Obstacle::new(Vec2::ZERO, 55.0)];
    let room = Surroundings::new(Vec2::splat(-500.0), Vec2::splat(500.0), &posts);
    let mut walker = body(vec2(-300.0, 0.0));
    let goal = vec2(300.0, 0.0);
    let arrived = (0..900).any(|_| {
        walker.advance(keep_clear(&walker, seek(&walker, goal), &room, 80.0), DT);
        assert!(walker.position.length() > 50.0);
        walker.position.distance(goal) < 20.0
    });
    assert!(arrived);
}

#[test]
fn wanderers_roam_and_stay_inside_the_walls() {
    let room = Surroundings::new(Vec2::splat(-300.0), Vec2::splat(300.0), &[]);
    for seed in 0..20 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut roamer = body(Vec2::ZERO);
        let mut wander = Wander::new(100.0, 25.0, 0.4);
        let mut low = Vec2::ZERO;
        let mut high = Vec2::ZERO;
        for _ in 0..3600 {
            roamer.advance(keep_clear(&roamer, wander.steer(&roamer, rng), &room, 60.0), DT);
            low = low.min(roamer.position);
            high = high.max(roamer.position);
        }
        assert!(low.min_element() >= -300.0 && high.max_element() <= 300.0, "seed {seed}");
        assert!((high - low).min_element() > 250.0, "seed {seed}");
    }
}
