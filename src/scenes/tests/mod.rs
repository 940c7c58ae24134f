//! The tests that every scene and shipped level gets by being registered.

pub mod hashes;
mod kindness;
pub mod trials;
pub mod truthfulness;
mod worth;

use super::ALL;
use super::coins;
use crate::launch::Launch;
use crate::mind::brain::Logic;
use crate::mind::brain::blueprint::{Edit, Move, Part};
use crate::sim::input::{Hold, Input, Intent, Stick};
use crate::sim::tournament::{Outcome, Tally};
use crate::sim::{Output, Random, Sim};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

/// Every scene and the tutorial's, or while someone is working on one, the one that `MINDCADE_SCENE` names.
fn scenes() -> impl Iterator<Item = &'static super::Scene> {
    let only = std::env::var("MINDCADE_SCENE").ok().map(|name| super::by_name(&name).unwrap().name);
    let tutorials = super::by_name(coins::SCENE.name).is_err().then_some(&coins::SCENE);
    ALL.iter()
        .copied()
        .chain(tutorials)
        .filter(move |scene| only.is_none_or(|name| name == scene.name))
}

pub fn launches() -> impl Iterator<Item = Launch> {
    scenes().flat_map(|scene| {
        scene.levels().into_iter().map(move |level| {
            let mut launch = Launch::new(scene);
            launch.level = level;
            launch
        })
    })
}

pub(super) fn start(launch: &Launch, seed: u64, players: usize) -> Box<dyn Sim> {
    launch.scene.start(&launch.setup(seed, players))
}

/// How many times less of a level can be afforded, for being crowded.
pub(super) fn weight(launch: &Launch) -> u64 {
    if start(launch, 0, 0).everyone().len() > 200 { 6 } else { 1 }
}

pub(super) fn is_default(launch: &Launch) -> bool {
    launch.level.id == launch.scene.default_level
}

/// Players who mash at random. It depends only on the tick, so it can be replayed from anywhere.
pub fn mashing(tick: u32) -> Input {
    let rng = &mut Random::seed_from_u64((tick / 20).into());
    let intent = |_| {
        let mut stick = || Stick::new(Vec2::new(rng.random(), rng.random()) * 2.0 - 1.0);
        Intent { movement: stick(), aim: stick(), a: rng.random_bool(0.2), b: rng.random_bool(0.2) }
    };
    Input { players: std::array::from_fn(intent), ..Input::default() }
}

pub(super) fn run_to(sim: &mut dyn Sim, tick: u32) -> u64 {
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
    let is_in_the_arcade = |launch: &Launch| super::by_name(launch.scene.name).is_ok();
    let found: String = launches().filter(is_in_the_arcade).map(line).collect();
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
        let mut sim = start(&launch, 2, 2);
        let mut keyframes = Vec::new();
        let end = 2400 / weight(&launch) as u32;
        for tick in [0, 1, end / 7, end / 2, end - 1] {
            run_to(&mut *sim, tick);
            keyframes.push(sim.fork());
        }
        let hash = run_to(&mut *sim, end);
        for mut keyframe in keyframes {
            assert_eq!(run_to(&mut *keyframe, end), hash);
            assert_eq!(keyframe.report(), sim.report());
        }
        assert_ne!(run_to(&mut *start(&launch, 3, 2), end), hash, "the seed must matter");
    }
}

#[test]
fn x_ray_changes_nothing_and_a_rewound_thought_is_the_one_that_was_had() {
    for launch in launches() {
        let (mut timeline, setup) = launch.start(4, 1);
        let mut thoughts = 0;
        for tick in 0..(1800 / weight(&launch) as u32).max(400) {
            let mut bots = timeline.sim().agents();
            bots.retain(|agent| agent.player.is_none());
            if bots.is_empty() || timeline.sim().finished() {
                break;
            }
            let bot = bots[tick as usize % bots.len()].id;
            let mut out = Output::watching(Some(bot));
            timeline.step(&mashing(tick), &setup, &mut out);
            thoughts += u32::from(out.thought.is_some());
            if tick % 29 == 0 {
                assert_eq!(timeline.recall(bot), out.thought);
            }
        }
        let ticks = timeline.sim().tick();
        let level = &launch.level.id;
        // A duel's only bot may be shot down in the first pass.
        let has_bots = timeline.sim().agents().iter().any(|agent| agent.player.is_none());
        let is_enough = thoughts > 300 || !has_bots;
        assert!(thoughts == ticks && is_enough, "{level}: {thoughts} in {ticks} ticks");
        assert_eq!(timeline.sim().hash(), run_to(&mut *start(&launch, 4, 1), thoughts));
    }
}

fn assert_inside(sim: &dyn Sim, what: &str) {
    for agent in sim.agents() {
        let inside = sim.contains(agent.position);
        assert!(inside && agent.velocity.is_finite() && agent.radius > 0.0, "{what}: {agent:?}");
    }
}

/// Moves one slider, or edits one tree, at random.
pub fn meddle(launch: &mut Launch, rng: &mut Random) {
    let mut pick = |count: usize| rng.random_range(0..count as u32) as usize;
    let brains = launch.setup(0, 0).brains;
    if let Some(brain) = brains.get(pick(2 * brains.len() + 1))
        && matches!(brain.logic, Logic::Tree(_))
    {
        return trials::edit_brain(launch, brain.name, |blueprint| {
            let mut paths = blueprint.paths();
            let path = paths.swap_remove(pick(paths.len()));
            match pick(3) {
                0 => Edit::Toggle(path),
                way => Edit::Move(Part::Node(path), [Move::Up, Move::Down][way - 1]),
            }
        });
    }
    // Populations stay near their defaults, to keep the test quick.
    let index = pick(launch.scene.params().len());
    let param = launch.scene.params()[index];
    let values = [param.min, param.default, (3.0 * param.default).clamp(param.min, param.max)];
    launch.tune(index, values[pick(3)]);
}

#[test]
fn rewinding_to_any_tick_replays_to_the_original_hash_across_tuning_edits_and_take_overs() {
    for (mut launch, seed) in launches().flat_map(|launch| {
        (0..if is_default(&launch) { 3u64.div_ceil(weight(&launch)) } else { 1 })
            .map(move |seed| (launch.clone(), seed))
    }) {
        let rng = &mut Random::seed_from_u64(seed);
        let (mut timeline, mut setup) = launch.start(seed, 1);
        let mut hashes = vec![timeline.sim().hash()];
        let mut hold = Hold::Own;
        for _ in 0..if weight(&launch) > 1 { 700 } else { 1500 } {
            match rng.random_range(0..400u32) {
                0..12 => {
                    meddle(&mut launch, rng);
                    setup = Arc::new(launch.setup(seed, 1));
                }
                12..16 => hold = Hold::Bot(rng.random_range(0..8)),
                16 => hold = Hold::Own,
                17 => hold = Hold::Nothing,
                18 => {
                    _ = timeline
                        .seek(timeline.sim().tick().saturating_sub(rng.random_range(0..200)), None)
                }
                _ => {}
            }
            let mut input = mashing(timeline.sim().tick());
            input.holds[0] = hold;
            timeline.step(&input, &setup, &mut Output::default());
            hashes.truncate(timeline.sim().tick() as usize);
            hashes.push(timeline.sim().hash());
            assert_inside(timeline.sim(), "after meddling");
        }

        let end = hashes.len() as u32 - 1;
        assert_eq!((timeline.span(), timeline.is_altered()), ([0, end], true));
        for _ in 0..24 / weight(&launch) {
            let tick = rng.random_range(0..=end);
            timeline.seek(tick, Some(rng.random_range(0..8)));
            for hash in hashes[tick as usize..].iter().take(150) {
                assert_eq!(timeline.sim().hash(), *hash, "seed {seed}, from {tick}");
                timeline.replay(&mut Output::default());
            }
        }
    }
}

#[test]
fn a_bot_that_is_taken_over_obeys_and_goes_on_thinking() {
    for launch in launches() {
        let [left, right] = [-1.0, 1.0].map(|x| {
            let mut sim = start(&launch, 7, 0);
            let mut input = Input::default();
            let bot = sim.agents().iter().find(|agent| agent.who.is_mind()).unwrap().id;
            input.holds[0] = Hold::Bot(bot);
            input.players[0].movement = Stick::new(Vec2::X * x);
            let mut out = Output::watching(Some(bot));
            for _ in 0..30 {
                sim.step(&input, &mut out);
            }
            assert!(out.thought.is_some());
            sim.agents().into_iter().find(|agent| agent.id == bot).unwrap()
        });
        assert!(left.doing == "play" && left.position.distance(right.position) > left.radius);
    }
}

#[test]
fn history_stays_under_64_mb_by_the_allocators_count_even_in_the_largest_world() {
    for mut launch in scenes().map(Launch::new) {
        for largest in [false, true] {
            let mut kept = None;
            let mut reckoned = 0;
            let measured = allocation_counter::measure(|| {
                let (mut timeline, setup) = launch.start(8, 0);
                // In a large world a keyframe is soon as large as it gets. Only agar is run to the limit.
                for _ in 0..if !largest {
                    10_800
                } else if launch.scene.name == "agar" {
                    5400
                } else {
                    360
                } {
                    timeline.step(&Input::default(), &setup, &mut Output::default());
                    // By then it has been at its limit for a good while.
                    if timeline.first_tick() > 600 {
                        break;
                    }
                }
                assert!(largest || timeline.first_tick() == 0);
                let fork = allocation_counter::measure(|| drop(timeline.sim().fork())).bytes_max;
                assert!(fork <= timeline.sim().bytes() as u64, "{fork} {}", timeline.sim().bytes());
                reckoned = timeline.bytes() as u64;
                kept = Some(timeline);
            });
            let most = measured.bytes_max;
            assert!(most < 64_000_000 && reckoned < 2 * most, "{most} bytes, reckoned {reckoned}");
            let counts = launch
                .scene
                .params()
                .iter()
                .enumerate()
                .filter(|(_, param)| param.kind == crate::common::params::Kind::Count);
            for (index, param) in counts {
                launch.tune(index, param.max);
            }
        }
    }
}

fn assert_sane(launch: &Launch, ticks: u32, what: &str) {
    let mut sim = start(launch, 5, 4);
    for tick in (0..=ticks).step_by(10) {
        let mut out = Output::watching(Some(4 + tick / 10 % 3));
        sim.step(&mashing(tick), &mut out);
        assert!(!format!("{:?}", out.thought).contains("NaN"), "{what}: {:?}", out.thought);
        run_to(&mut *sim, tick);
        assert_inside(&*sim, what);
    }
    assert!(sim.report().metrics.iter().all(|metric| metric.value.is_finite()), "{what}");
}

#[test]
fn a_whole_round_of_random_input_leaves_everyone_inside_the_world() {
    for launch in launches() {
        assert_sane(&launch, 10_800 / weight(&launch) as u32, &launch.level.id);
    }
}

#[test]
fn every_parameter_works_at_each_end_of_its_range() {
    for launch in launches() {
        let ticks = if is_default(&launch) { 300 } else { 120 } / weight(&launch) as u32;
        let mut all_at_once = [launch.clone(), launch.clone()];
        for param in launch.scene.params() {
            for (end, together) in [param.min, param.max].into_iter().zip(&mut all_at_once) {
                let mut alone = launch.clone();
                let value = param.show(end);
                alone.set(param.name, &value).unwrap();
                together.set(param.name, &value).unwrap();
                assert_sane(&alone, ticks, &format!("{}={value}", param.name));
            }
        }
        for launch in all_at_once.iter() {
            assert_sane(launch, 60, "all at one end");
        }
    }
}

#[test]
fn left_alone_a_mind_wins_and_the_round_then_stands_still() {
    for launch in launches() {
        let mut sim = start(&launch, 6, 0);
        let opening = sim.standings();
        let hash = run_to(&mut *sim, u32::MAX);
        let leader = &sim.standings()[0];
        assert!(leader.who.is_mind() && sim.standings() != opening && leader.score > 0.0);
        let is_level = sim.standings().get(1).is_some_and(|second| second.score == leader.score);
        let is_draw = is_level && sim.tie_break().is_none();
        assert_eq!(sim.report().winner, (!is_draw).then_some(leader.who.kind));
        truthfulness::assert_figures_agree(&*sim, &launch.level.id);
        sim.step(&Input::default(), &mut Output::default());
        assert_eq!(sim.hash(), hash);
    }
}

#[test]
fn a_million_rounds_of_any_scene_would_fit_in_half_a_gigabyte() {
    const ROUNDS: usize = 2000;
    for scene in ALL {
        let sim = scene.start(&Launch::new(scene).setup(1, 0));
        let measured = allocation_counter::measure(|| {
            let mut tally = Tally::new(ROUNDS);
            for _ in 0..ROUNDS {
                tally.add(Outcome::of(&*sim));
            }
        });
        let bytes_a_round = measured.bytes_max / ROUNDS as u64;
        assert!(bytes_a_round < 500, "{}: {bytes_a_round}", scene.name);
    }
}
