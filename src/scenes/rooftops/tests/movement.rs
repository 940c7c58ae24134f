use super::{USUAL, row, start};
use crate::scenes::rooftops::SCENE;
use crate::scenes::rooftops::animation::{Animation, RUN_CYCLES_A_SECOND, clips};
use crate::scenes::rooftops::game::Rooftops;
use crate::scenes::rooftops::physics::{Body, RUN_SPEED, Stance};
use crate::scenes::rooftops::skyline::Skyline;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Output, Sim, seconds};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;

/// The highest that it gets above y = 0 from tick `from` on, with the button down in `pressed`.
fn highest(mut body: Body, skyline: &Skyline, pressed: Range<u32>, from: u32) -> f32 {
    let mut highest = 0.0f32;
    for tick in 0..120 {
        let movement = Stick::new(Vec2::X * body.velocity.x);
        body.step(
            Intent { movement, a: pressed.contains(&tick), ..Intent::default() },
            USUAL,
            skyline,
        );
        if tick >= from {
            highest = highest.max(-body.feet.y);
        }
    }
    highest
}

fn cliff() -> Skyline {
    row(&[[0.0, 9.0, 0.0], [9.0, 99.0, 50.0]])
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held() {
    let standing = Body::new(vec2(4.0, 0.0), 0.0);
    let tapped = highest(standing, &cliff(), 0..1, 0);
    let held = highest(standing, &cliff(), 0..60, 0);
    // 11² / (2 × 25) is 2.42.
    assert!((held - 2.42).abs() < 0.12 && tapped < 0.45 * held, "{tapped} {held}");
}

#[test]
fn a_jump_still_works_just_after_leaving_an_edge() {
    // It runs off in its third tick.
    let running = Body::new(vec2(9.0, 0.0), RUN_SPEED);
    assert!(highest(running, &cliff(), 6..60, 0) > 1.0);
    assert!(highest(running, &cliff(), 12..60, 0) <= 1.0);
}

#[test]
fn a_jump_is_remembered_from_just_before_landing() {
    let mut falling = Body::new(vec2(4.0, -2.0), 0.0);
    for _ in 0..8 {
        falling.step(Intent::default(), USUAL, &cliff());
    }
    assert_eq!(falling.stance, Stance::Air);
    // It lands 16 ticks later.
    assert!(highest(falling, &cliff(), 12..60, 20) > 1.0);
    assert!(highest(falling, &cliff(), 4..60, 20) <= 1.0);
}

/// Of every runner.
fn all_joints(game: &Rooftops) -> Vec<Vec2> {
    let mut joints = Vec::new();
    for animation in &mut game.world.query::<&Animation>() {
        let total_weight: f32 = animation.layers().iter().map(|layer| layer.weight).sum();
        assert!((total_weight - 1.0).abs() < 1e-4);
        let skeleton = animation.skeleton();
        joints.push(skeleton.head);
        joints.extend(skeleton.limbs().as_flattened());
    }
    joints
}

/// The most that any joint moves in one tick, on any level.
fn worst_jerk(blending: &str) -> f32 {
    let mut worst = 0.0f32;
    for level in SCENE.levels() {
        let mut round = start(&level.id, 1, &[("blending", blending), ("fumble", "0.2")]);
        while !round.finished() {
            let before = all_joints(&round.game);
            round.step(&Input::default(), &mut Output::default());
            for (now, was) in all_joints(&round.game).into_iter().zip(before) {
                worst = worst.max(now.distance(was));
            }
        }
    }
    worst
}

#[test]
fn no_joint_jumps_between_frames_unless_blending_is_off() {
    let on = worst_jerk("true");
    let off = worst_jerk("false");
    // A foot in a steady run is the measure of smooth.
    let foot = |tick| {
        let [.., foot] =
            clips::run(seconds(tick) * TAU * RUN_CYCLES_A_SECOND).skeleton(1.0).near_leg;
        foot
    };
    let steady = (0..60).map(|tick| foot(tick).distance(foot(tick + 1))).fold(0.0, f32::max);
    println!(
        "the most that a joint moves in a frame: {on:.2} m, {off:.2} with blending off, and {steady:.2} in a steady run"
    );
    assert!(on < 1.5 * steady && off > 4.0 * steady);
}
