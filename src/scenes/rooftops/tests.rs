//! Run with `--nocapture` to see the figures.

use super::links::{Graph, Kind};
use super::physics::{Body, Physics, RUN_SPEED, Stance};
use super::sim::Tag;
use super::skyline::{Roof, Skyline};
use crate::launch::Launch;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Output, Random, Sim};
use glam::{Vec2, vec2};
use rand::SeedableRng;

const USUAL: Physics = Physics { gravity: 25.0, jump_speed: 11.0 };

fn start(level: &str, seed: u64, settings: &[(&str, &str)]) -> Tag {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    Tag::new(&launch.setup(seed, 0))
}

/// Flags, tags, links tried and links failed.
fn played(mut game: Tag) -> [f64; 4] {
    while !game.finished() {
        game.step(&Input::default(), &mut Output::default());
    }
    std::array::from_fn(|index| game.report().metrics[index].value)
}

fn row(roofs: &[[f32; 3]]) -> Skyline {
    Skyline::with_ladders(
        roofs
            .iter()
            .map(|&[left, right, top]| Roof {
                left,
                right,
                top,
                is_alley: false,
                has_ladder: false,
            })
            .collect(),
    )
}

#[test]
fn bots_complete_their_links_on_every_level_and_at_the_ends_of_the_gravity_range() {
    let (mut tried, mut failed) = (0.0, 0.0);
    for level in super::SCENE.levels() {
        for settings in [
            &[][..],
            &[("gravity", "10")],
            &[("gravity", "45")],
            &[("gravity", "45"), ("jump", "9")],
        ] {
            let rounds: Vec<_> =
                (1..=8).map(|seed| played(start(&level.id, seed, settings))).collect();
            let [_, tags, own_tried, own_failed] =
                std::array::from_fn(|it| rounds.iter().map(|round| round[it]).sum::<f64>());
            assert!(
                own_failed <= 0.01 * own_tried,
                "{} {settings:?}: {own_failed} of {own_tried}",
                level.id
            );
            assert!(
                tags >= 16.0 && rounds.iter().all(|round| round[0] >= 3.0 && round[2] >= 40.0),
                "{} {settings:?}: {rounds:?}",
                level.id
            );
            (tried, failed) = (tried + own_tried, failed + own_failed);
        }
    }
    println!("{failed} of {tried} links failed");
}

#[test]
fn a_bot_that_misses_plans_again_and_still_gets_there() {
    let [flags, _, tried, failed] = played(start("downtown", 1, &[("fumble", "0.5")]));
    assert!(failed > 0.1 * tried && flags >= 5.0, "{flags} flags, {failed} of {tried}");
}

#[test]
fn every_roof_can_be_reached_from_every_other_whatever_the_physics() {
    for seed in 0..60 {
        let skyline =
            Skyline::new(4 + seed % 13, (seed % 7) as f32, &mut Random::seed_from_u64(seed.into()));
        let physics = Physics {
            gravity: [10.0, 25.0, 45.0][seed as usize % 3],
            jump_speed: [9.0, 15.0][seed as usize % 2],
        };
        let graph = Graph::new(skyline, physics);
        for (from, roof) in graph.skyline.0.iter().enumerate() {
            let next = |&at: &usize| {
                graph.links.iter().filter(move |link| link.from == at).map(|link| link.to)
            };
            assert_eq!(
                pathfinding::prelude::bfs_reach(from, next).count(),
                graph.skyline.0.len(),
                "seed {seed}"
            );
            assert!(graph.routes(&Body::new(roof.middle(), 0.0)).to(0, 1.0, &graph).0.is_finite());
        }
    }
}

#[test]
fn a_gap_is_a_jump_only_while_the_textbook_range_covers_it() {
    for gravity in (10..=45).map(|gravity| gravity as f32) {
        let graph = Graph::new(
            row(&[[0.0, 9.0, 0.0], [9.0, 14.0, 9.0], [14.0, 40.0, 0.0]]),
            Physics { gravity, ..USUAL },
        );
        let has_jump =
            graph.links.iter().any(|it| (it.from, it.to, it.flight.kind) == (0, 2, Kind::Jump));
        // From a metre before the edge, less half its width, plus the slack.
        let spare = RUN_SPEED * 2.0 * USUAL.jump_speed / gravity - (1.0 + 5.0 - 0.3 + 0.15);
        assert!(
            has_jump == (spare > 0.0) || spare.abs() < 0.3,
            "at {gravity}, with {spare} m to spare"
        );
    }
}

/// The highest that it gets above the ground at y = 0, with the button down in those ticks.
fn height(mut body: Body, skyline: &Skyline, pressed: std::ops::Range<u32>, from: u32) -> f32 {
    let heights = (0..120).map(|tick| {
        let movement = Stick::new(Vec2::X * body.velocity.x);
        body.step(
            Intent { movement, a: pressed.contains(&tick), ..Intent::default() },
            USUAL,
            skyline,
        );
        if tick >= from { -body.feet.y } else { 0.0 }
    });
    heights.fold(0.0, f32::max)
}

#[test]
fn a_jump_has_variable_height_coyote_time_and_a_buffer() {
    let skyline = row(&[[0.0, 9.0, 0.0], [9.0, 99.0, 50.0]]);
    let [tap, held] =
        [0..1, 0..60].map(|pressed| height(Body::new(vec2(4.0, 0.0), 0.0), &skyline, pressed, 0));
    // 11² / (2 × 25) is 2.42.
    assert!((held - 2.42).abs() < 0.12 && tap < 0.45 * held, "{tap} {held}");

    // It runs off the edge in its third tick.
    let late = [6, 12]
        .map(|tick| height(Body::new(vec2(9.0, 0.0), RUN_SPEED), &skyline, tick..60, 0) > 1.0);
    let mut falling = Body::new(vec2(4.0, -2.0), 0.0);
    falling.step(Intent::default(), USUAL, &skyline);
    (0..7).for_each(|_| falling.step(Intent::default(), USUAL, &skyline));
    assert_eq!(falling.stance, Stance::Air);
    // It lands 16 ticks later.
    let early = [12, 4].map(|tick| height(falling, &skyline, tick..60, 20) > 1.0);
    assert_eq!([late, early], [[true, false]; 2]);
}

#[test]
fn no_joint_jumps_between_frames_unless_blending_is_off() {
    let [on, off] = ["true", "false"].map(|blending| {
        let mut most = 0.0f32;
        for level in super::SCENE.levels() {
            let mut game = start(&level.id, 1, &[("blending", blending), ("fumble", "0.2")]);
            while !game.finished() {
                let before: Vec<_> =
                    game.runners.iter().map(|runner| runner.animation.joints()).collect();
                game.step(&Input::default(), &mut Output::default());
                for (runner, before) in game.runners.iter().zip(before) {
                    assert!((runner.animation.weights().iter().sum::<f32>() - 1.0).abs() < 1e-4);
                    most = runner
                        .animation
                        .joints()
                        .iter()
                        .zip(before)
                        .map(|(now, was)| now.distance(was))
                        .fold(most, f32::max);
                }
            }
        }
        most
    });
    // A foot in a steady run is the measure of smooth.
    let foot =
        |tick: u32| super::poses::run(tick as f32 * std::f32::consts::TAU * 2.1 / 60.0).joints()[4];
    let steady = (0..60).map(|tick| foot(tick).distance(foot(tick + 1))).fold(0.0, f32::max);
    println!(
        "the most that a joint moves in a frame: {on:.2} m, {off:.2} with blending off, and {steady:.2} in a steady run"
    );
    assert!(on < 1.5 * steady && off > 4.0 * steady);
}
