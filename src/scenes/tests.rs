//! The tests that every scene and shipped level gets by being registered.

use super::{ALL, Launch};
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::replay::Replay;
use crate::sim::{Output, Random, Sim};
use glam::Vec2;
use rand::{RngExt, SeedableRng};

fn launches() -> impl Iterator<Item = Launch> {
    ALL.iter().flat_map(|scene| {
        scene.levels().into_iter().map(|level| {
            let mut launch = Launch::new(scene);
            launch.level = level;
            launch
        })
    })
}

fn start(launch: &Launch, seed: u64, players: usize) -> Box<dyn Sim> {
    (launch.scene.start)(&launch.setup(seed, players))
}

/// Players who mash at random. It depends only on the tick, so it can be replayed from anywhere.
fn mashing(tick: u32) -> Input {
    let rng = &mut Random::seed_from_u64((tick / 20).into());
    let intent = |_| {
        let mut stick = || Stick::new(Vec2::new(rng.random(), rng.random()) * 2.0 - 1.0);
        Intent { movement: stick(), aim: stick(), a: rng.random_bool(0.2), b: rng.random_bool(0.2) }
    };
    Input { players: std::array::from_fn(intent) }
}

fn run_to(sim: &mut dyn Sim, tick: u32) -> u64 {
    while sim.tick() < tick && !sim.finished() {
        sim.step(&mashing(sim.tick()), &mut Output::default());
    }
    sim.hash()
}

#[test]
fn each_level_has_its_pinned_hash() {
    let line = |launch: Launch| {
        let hash = run_to(&mut *start(&launch, 1, 1), 3600);
        format!("{} {} {hash:016x}\n", launch.scene.name, launch.level.id)
    };
    let found: String = launches().map(line).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pins.txt");
    if std::env::var_os("MINDCADE_REPIN").is_some() {
        std::fs::write(path, &found).unwrap();
    }
    let pinned = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert_eq!(found, pinned, "after a deliberate change, run scripts/repin");
}

#[test]
fn each_shipped_level_is_filed_under_its_own_scene() {
    for scene in ALL {
        assert_eq!(scene.levels()[0].id, scene.default_level);
        assert!(scene.levels().iter().all(|level| level.scene == scene.name));
    }
}

#[test]
fn a_clone_from_any_moment_replays_to_the_same_hash() {
    for launch in launches() {
        let (mut sim, mut keyframes) = (start(&launch, 2, 2), Vec::new());
        for tick in [0, 1, 333, 1200, 2399] {
            run_to(&mut *sim, tick);
            keyframes.push(sim.fork());
        }
        let hash = run_to(&mut *sim, 2400);
        for mut keyframe in keyframes {
            assert_eq!(run_to(&mut *keyframe, 2400), hash);
            assert_eq!(keyframe.report(), sim.report());
        }
        assert_ne!(run_to(&mut *start(&launch, 3, 2), 2400), hash, "the seed must matter");
    }
}

#[test]
fn x_ray_changes_nothing_and_a_rewound_thought_is_the_one_that_was_had() {
    for launch in launches() {
        let (mut replay, mut thoughts) = (Replay::new(start(&launch, 4, 1)), 0);
        for tick in 0..1800 {
            let mut bots = replay.sim().agents();
            bots.retain(|agent| agent.player.is_none());
            let bot = bots[tick as usize % bots.len()].id;
            let mut out = Output::watching(Some(bot));
            replay.step(&mashing(tick), &mut out);
            thoughts += u32::from(out.thought.is_some());
            if tick % 29 == 0 {
                assert_eq!(replay.recall(bot), out.thought);
            }
        }
        assert_eq!(thoughts, 1800);
        assert_eq!(replay.sim().hash(), run_to(&mut *start(&launch, 4, 1), 1800));
    }
}

fn assert_sane(launch: &Launch, ticks: u32, what: &str) {
    let mut sim = start(launch, 5, 4);
    for tick in (0..=ticks).step_by(10) {
        let mut out = Output::watching(Some(4 + tick / 10 % 3));
        sim.step(&mashing(tick), &mut out);
        assert!(!format!("{:?}", out.thought).contains("NaN"), "{what}: {:?}", out.thought);
        run_to(&mut *sim, tick);
        for agent in sim.agents() {
            let inside =
                agent.position.cmpge(Vec2::ZERO).all() && agent.position.cmple(sim.size()).all();
            assert!(
                inside && agent.velocity.is_finite() && agent.radius > 0.0,
                "{what}: {agent:?}"
            );
        }
    }
    assert!(sim.report().metrics.iter().all(|metric| metric.1.is_finite()), "{what}");
}

#[test]
fn a_whole_round_of_random_input_leaves_everyone_inside_the_world() {
    launches().for_each(|launch| assert_sane(&launch, 10_800, &launch.level.id));
}

#[test]
fn every_parameter_works_at_each_end_of_its_range() {
    for launch in launches() {
        let mut all_at_once = [launch.clone(), launch.clone()];
        for param in launch.scene.params {
            for (end, together) in [param.min, param.max].into_iter().zip(&mut all_at_once) {
                let (mut alone, value) = (launch.clone(), param.show(end));
                alone.set(param.name, &value).unwrap();
                together.set(param.name, &value).unwrap();
                assert_sane(&alone, 300, &format!("{}={value}", param.name));
            }
        }
        all_at_once.iter().for_each(|launch| assert_sane(launch, 60, "all at one end"));
    }
}

#[test]
fn left_alone_a_mind_wins_and_the_round_then_stands_still() {
    for launch in launches() {
        let mut sim = start(&launch, 6, 0);
        let opening = sim.scoreboard().standings[0].score;
        let hash = run_to(&mut *sim, u32::MAX);
        let leader = &sim.scoreboard().standings[0];
        assert!(leader.who.is_mind() && leader.score > opening);
        assert_eq!(sim.report().winner, Some(leader.who.kind));
        sim.step(&Input::default(), &mut Output::default());
        assert_eq!(sim.hash(), hash);
    }
}
