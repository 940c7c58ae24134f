use super::{USUAL, row, start};
use crate::scenes::rooftops::SCENE;
use crate::scenes::rooftops::brain::Bot;
use crate::scenes::rooftops::components::Dazed;
use crate::scenes::rooftops::game::Rooftops;
use crate::scenes::rooftops::links::{Graph, LinkKind, Routes};
use crate::scenes::rooftops::physics::{Body, Physics, RUN_SPEED};
use crate::scenes::rooftops::skyline::Skyline;
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::sim::input::Input;
use crate::sim::{Output, Random, Round, Sim};
use glam::vec2;
use pathfinding::prelude::bfs_reach;
use rand::{RngExt, SeedableRng};

#[derive(Debug)]
struct Totals {
    flags: f64,
    tags: f64,
    tried: f64,
    failed: f64,
}

fn play(mut round: Round<Rooftops>) -> Totals {
    while !round.finished() {
        round.step(&Input::default(), &mut Output::default());
    }
    let metric = |key| round.report().metric(key).unwrap();
    Totals {
        flags: metric("flags"),
        tags: metric("tags"),
        tried: metric("links_tried"),
        failed: metric("links_failed"),
    }
}

#[test]
fn bots_complete_their_links_on_every_level_and_at_the_ends_of_the_gravity_range() {
    let mut all_tried = 0.0;
    let mut all_failed = 0.0;
    for level in SCENE.levels() {
        for settings in [
            &[][..],
            &[("gravity", "10")],
            &[("gravity", "45")],
            &[("gravity", "45"), ("jump", "9")],
        ] {
            let rounds: Vec<Totals> =
                (1..=8).map(|seed| play(start(&level.id, seed, settings))).collect();
            let tags: f64 = rounds.iter().map(|round| round.tags).sum();
            let tried: f64 = rounds.iter().map(|round| round.tried).sum();
            let failed: f64 = rounds.iter().map(|round| round.failed).sum();
            let is_lively = rounds.iter().all(|round| round.flags >= 3.0 && round.tried >= 40.0);
            assert!(failed <= 0.01 * tried, "{} {settings:?}: {failed} of {tried}", level.id);
            assert!(tags >= 16.0 && is_lively, "{} {settings:?}: {rounds:?}", level.id);
            all_tried += tried;
            all_failed += failed;
        }
    }
    println!("{all_failed} of {all_tried} links failed");
}

#[test]
fn a_bot_that_misses_plans_again_and_still_gets_there() {
    let totals = play(start("downtown", 1, &[("fumble", "0.5")]));
    assert!(totals.failed > 0.1 * totals.tried && totals.flags >= 5.0, "{totals:?}");
}

#[test]
fn every_roof_can_be_reached_from_every_other_whatever_the_physics() {
    for seed in 0..60 {
        let rng = &mut Random::seed_from_u64(seed.into());
        let skyline = Skyline::random(4 + seed % 13, (seed % 7) as f32, rng);
        let physics = Physics {
            gravity: [10.0, 25.0, 45.0][seed as usize % 3],
            jump_speed: [9.0, 15.0][seed as usize % 2],
        };
        let graph = Graph::discover(skyline, physics);
        let next_roofs = |&roof: &usize| {
            graph.links.iter().filter(move |link| link.from == roof).map(|link| link.to)
        };
        for (from, roof) in graph.skyline.roofs.iter().enumerate() {
            assert_eq!(
                bfs_reach(from, next_roofs).count(),
                graph.skyline.roofs.len(),
                "seed {seed}"
            );
            let routes = Routes::search(&graph, &Body::new(roof.middle(), 0.0));
            assert!(routes.seconds_to(vec2(1.0, 0.0)).is_finite());
        }
    }
}

#[test]
fn a_gap_is_a_jump_only_while_the_textbook_range_covers_it() {
    for gravity in (10..=45).map(|gravity| gravity as f32) {
        let skyline = row(&[[0.0, 9.0, 0.0], [9.0, 14.0, 9.0], [14.0, 40.0, 0.0]]);
        let graph = Graph::discover(skyline, Physics { gravity, ..USUAL });
        let has_jump = graph
            .links
            .iter()
            .any(|link| link.from == 0 && link.to == 2 && link.flight.kind == LinkKind::Jump);
        let range = RUN_SPEED * 2.0 * USUAL.jump_speed / gravity;
        // From a metre before the edge, less half its width, plus the slack.
        let spare = range - (1.0 + 5.0 - 0.3 + 0.15);
        assert!(
            has_jump == (spare > 0.0) || spare.abs() < 0.3,
            "at {gravity}, with {spare} m to spare"
        );
    }
}

#[test]
fn the_hash_notices_the_generator_a_daze_a_route_and_the_flag() {
    let round = under_way::<Rooftops>(&SCENE, 5);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u32>());
    assert_hash_notices(&round, "the flag", |round| round.game.flag.x += 2.0);
    assert_hash_notices(&round, "a daze", |round| {
        round.game.world.get::<&mut Dazed>(round.game.it).unwrap().ticks = 0;
    });
    assert_hash_notices(&round, "a route", |round| {
        for bot in round.game.world.query_mut::<&mut Bot>() {
            bot.route.clear();
            bot.destination.x = -bot.destination.x;
        }
    });
}
