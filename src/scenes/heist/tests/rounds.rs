//! Whole rounds: who wins, how they are scored, and what the hash covers.

use super::*;
use crate::scenes::heist::brain::thief::ThiefBrain;
use crate::scenes::heist::components::Vision;
use crate::scenes::heist::level::tile_of;
use crate::scenes::heist::systems::endings::Outcome;
use crate::scenes::tests::hashes::assert_hash_notices;
use crate::sim::{Happening, Random};
use rand::SeedableRng;
use std::collections::BTreeSet;

fn is_won(night: &Night) -> bool {
    night.game.outcome(night.clock) == Some(Outcome::Escaped)
}

#[test]
fn the_thief_can_win_every_level() {
    for level in SCENE.levels() {
        let wins = |seed| is_won(&played(shipped(&level.id, "map", seed)));
        assert!((1..=40).any(wins), "{}", level.id);
    }
}

#[test]
#[ignore = "long: scripts/repin runs it"]
fn the_thief_wins_about_half_and_the_map_finds_it_again_twice_as_often_as_chance() {
    struct Tally {
        wins: usize,
        refound_share: f32,
    }
    let [map, random] = ["map", "random"].map(|search| {
        let nights: Vec<_> =
            (1..=100).map(|seed| played(shipped("gallery", search, seed))).collect();
        let lost: u32 = nights.iter().map(|night| night.game.hunts.lost).sum();
        let refound: u32 = nights.iter().map(|night| night.game.hunts.refound).sum();
        let wins = nights.iter().filter(|night| is_won(night)).count();
        println!("{search}: the thief wins {wins}, and is found again {refound} times of {lost}");
        Tally { wins, refound_share: refound as f32 / lost as f32 }
    });
    assert!((30..=70).contains(&map.wins));
    assert!(map.refound_share >= 2.0 * random.refound_share);
}

#[test]
fn the_thiefs_list_says_that_a_guard_sees_it_only_when_one_does() {
    let list = |night: &Night| night.game.thief_has::<ThiefBrain>().checklist.rules(|_| "");
    let mut sightings = 0;
    let mut blind_flights = 0;
    for seed in 1..=12 {
        let mut night = shipped("gallery", "map", seed);
        while !night.finished() {
            let here = tile_of(night.game.thief_position());
            let before = list(&night);
            night.step(&Input::default(), &mut Output::default());
            let after = list(&night);
            // The list is empty when it has been caught, and is starting again.
            let [is_seen, is_pursued, ..] = &after[..] else { continue };
            if after != before && is_seen.held == Some(true) {
                let is_in_sight =
                    night.game.world.query::<&Vision>().iter().any(|vision| vision.sees(here));
                assert!(is_in_sight, "seed {seed}, tick {}", night.tick());
                sightings += 1;
            }
            if is_seen.held == Some(false) && is_pursued.held == Some(true) {
                blind_flights += 1;
            }
        }
    }
    assert!(sightings > 0 && blind_flights > 0, "{sightings} {blind_flights}");
}

#[test]
fn each_catch_costs_a_life_and_the_last_ends_the_round_with_the_guards_ahead() {
    let is_a_catch = |what| matches!(what, Happening::Caught { out: true, .. });
    let mut counts = BTreeSet::new();
    for seed in 1..=10 {
        let mut night = shipped("gallery", "map", seed);
        let mut out = Output::default();
        while !night.finished() {
            night.step(&Input::default(), &mut out);
        }
        let catches = out.events.iter().filter(|event| is_a_catch(event.what)).count();
        assert_eq!(night.game.catches as usize, catches);
        assert!(catches < 2 || night.game.outcome(night.clock) == Some(Outcome::Caught));
        assert_eq!(night.report().winner, Some(night.standings()[0].who.kind));
        counts.insert(catches);
    }
    assert!(counts.contains(&1) && counts.contains(&2), "{counts:?}");
}

#[test]
fn even_a_short_night_has_scores_that_move() {
    let mut night = shipped("gallery", "map", 1);
    run(&mut night, 8.0);
    assert!(night.standings().iter().all(|standing| standing.score > 0.0));
}

#[test]
fn the_hash_notices_the_generator_a_door_a_belief_and_the_thiefs_memory() {
    let mut night = shipped("gallery", "map", 1);
    run(&mut night, 1.0);
    assert_hash_notices(&night, "the generator", |night| night.rng = Random::seed_from_u64(99));
    assert_hash_notices(&night, "the thief's memory", |night| {
        let mut brain = night.game.world.get::<&mut ThiefBrain>(night.game.thief).unwrap();
        for share in brain.gazes.share.iter_mut().step_by(3) {
            *share = 1.0;
        }
    });
    assert_hash_notices(&annex(), "a door", |night| open_door(night, PORCH_DOOR));

    let mut night = a_search_under_way();
    run(&mut night, 0.1);
    assert_hash_notices(&night, "a belief", |night| {
        let exit = night.game.house.museum.exit;
        night.game.blackboards.of_mut(GUARD_ID).belief.hint(exit, Vec2::ZERO, 1.0).unwrap();
    });
}

fn open_door(night: &mut Night, door: usize) {
    night.game.house.doors[door].is_open = true;
}

/// The first moment at which the guards have lost the thief.
fn a_search_under_way() -> Night {
    for seed in 1.. {
        let mut night = shipped("gallery", "map", seed);
        while !night.finished() {
            night.step(&Input::default(), &mut Output::default());
            if night.game.hunts.lost > 0 {
                return night;
            }
        }
    }
    unreachable!("the seeds never run out")
}
