//! Run with `--nocapture` to see the figures.

use super::cave::{Cave, Way};
use super::player::Spot;
use super::sim::{Expedition, Phase};
use crate::launch::Launch;
use crate::mind::thought::Panel;
use crate::sim::input::{Input, Stick};
use crate::sim::{Output, Sim};
use glam::Vec2;
use pathfinding::prelude::dijkstra;

fn start(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Expedition {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    Expedition::new(&launch.setup(seed, players))
}

fn played(mut game: Expedition) -> Expedition {
    while !game.finished() {
        game.step(&Input::default(), &mut Output::default());
    }
    game
}

fn metric(game: &Expedition, name: &str) -> f64 {
    game.report().metric(name).unwrap()
}

/// By another crate, from the bare list of tunnels.
fn shortest(cave: &Cave, from: usize) -> u32 {
    let next = |&at: &usize| {
        let own = cave.tunnels.iter().filter(|it| it.ends.contains(&at) && !it.is_cut);
        own.map(|it| (it.ends[0] + it.ends[1] - at, cave.cost(it))).collect::<Vec<_>>()
    };
    dijkstra(&from, next, |&at| at == cave.exit).unwrap().1
}

fn assert_cheapest(game: &Expedition, what: &str) {
    let (cave, learner) = (&game.cave, &game.pupils[0].learner);
    let route = learner.route(cave.start, cave, &game.schooling);
    assert_eq!((route.at(), route.spent), (cave.exit, shortest(cave, cave.start)), "{what}");
    assert_eq!(cave.distances[cave.start], Some(route.spent));
}

#[test]
fn on_a_hundred_caves_the_greedy_route_costs_what_dijkstras_does_before_and_after_the_exit_moves() {
    let mut least = 1.0f64;
    for seed in 1..=100 {
        let nodes = (2 * seed).max(4).to_string();
        let mut game = start("plain", seed, 0, &[("nodes", &nodes)]);
        while game.phase != Phase::Practice || game.seconds_left() > 0.02 {
            game.step(&Input::default(), &mut Output::default());
        }
        assert_cheapest(&game, &format!("seed {seed}"));
        least = least.min(metric(&game, "optimal_share"));
        let game = played(game);
        assert_cheapest(&game, &format!("seed {seed}, moved"));
        least = least.min(metric(&game, "optimal_share"));
    }
    assert_eq!(least, 1.0, "and so does the route from every other chamber");
}

#[test]
fn with_costs_off_each_value_is_the_reward_times_the_discount_to_the_distance() {
    for (seed, nodes) in (1..).zip(["4", "12", "24", "24", "60", "200"]) {
        let game = played(start(
            "plain",
            seed,
            0,
            &[("nodes", nodes), ("costs", "false"), ("shift", "false")],
        ));
        let (cave, table) = (&game.cave, &game.pupils[0].learner.table);
        for (from, ways) in cave.ways.iter().enumerate().filter(|it| it.0 != cave.exit) {
            for way in ways {
                let wanted = 100.0 * libm::pow(0.8, shortest(cave, way.to).into());
                assert!(
                    (table.get(from, way.to) / wanted - 1.0).abs() < 1e-3,
                    "{nodes}: {} {wanted}",
                    table.get(from, way.to)
                );
            }
        }
    }
}

#[test]
fn a_cave_with_no_way_out_says_so_and_ends_at_every_pace() {
    for pace in ["rising", "updates", "episodes"] {
        let mut walled_in = start("cave", 1, 0, &[("pace", pace)]);
        walled_in
            .change(|cave| (0..cave.tunnels.len()).for_each(|it| Spot::Tunnel(it).change(cave)));
        for game in
            [walled_in, start("plain", 1, 0, &[("sealed", "true"), ("pace", pace)])].map(played)
        {
            assert_eq!((metric(&game, "way_out"), game.report().winner), (0.0, None));
            assert_eq!(game.standings()[0].note, "There is no way out");
        }
    }
}

#[test]
fn the_environment_matrix_spares_it_monsters() {
    let met = |seed, on| {
        metric(
            &played(start("cave", seed, 0, &[("environment", on), ("shift", "false")])),
            "monsters_met",
        )
    };
    let pairs: Vec<_> = (1..=100).map(|seed| [met(seed, "true"), met(seed, "false")]).collect();
    let [with, without] =
        [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).sum::<f64>() / 100.0);
    println!("monsters met: {with} with it, and {without} without");
    assert!(pairs.iter().all(|[with, without]| with < without));
}

#[test]
fn on_the_cliff_q_learning_hugs_the_edge_and_sarsa_keeps_clear_and_falls_less() {
    let mut differs = 0;
    for seed in 1..=20 {
        let game = played(start("cliff", seed, 0, &[]));
        assert_eq!(metric(&game, "route_cost.q"), 8.0);
        assert!(metric(&game, "monsters_met.sarsa") < metric(&game, "monsters_met.q"));
        differs += u32::from(
            metric(&game, "route_cost.sarsa") > 8.0 && metric(&game, "points.sarsa") > 0.0,
        );
    }
    assert!(differs >= 17, "{differs}");
}

#[test]
fn a_tick_is_one_update_or_one_episode_and_the_sum_on_show_is_that_update() {
    for (pace, counted) in [("updates", "updates"), ("episodes", "episodes")] {
        let mut game = start("cave", 1, 0, &[("pace", pace), ("tries", "0")]);
        game.step(&Input::default(), &mut Output::default());
        for tick in 1..400 {
            let mut out = Output::watching(Some(0));
            game.step(&Input::default(), &mut out);
            assert_eq!(metric(&game, counted), f64::from(tick));
            let Panel::Values(values) = out.thought.unwrap().panel else { panic!() };
            let sum = values.sum[1].replace(" - ", " -");
            let numbers: Vec<f64> =
                sum.split([' ', '(', ')', '×']).filter_map(|word| word.parse().ok()).collect();
            let [new, old, rate, reward, discount, next, less] = numbers[..] else {
                panic!("{sum}")
            };
            let learner = &game.pupils[0].learner;
            let [from, to] = learner.lesson.unwrap().tunnel;
            assert!((old + rate * (reward + discount * next + less) - new).abs() < 0.4, "{sum}");
            assert!((learner.table.get(from, to) - new).abs() < 0.051);
        }
    }
}

/// By the stick, or by a click.
fn walk(game: &mut Expedition, path: &[usize], clicks: bool) {
    for pair in path.windows(2) {
        let ([from, to], mut input) =
            ([0, 1].map(|end| game.cave.chambers[pair[end]]), Input::default());
        match clicks {
            true => (input.pointer, input.players[0].a) = (Some(to.position.as_ivec2()), true),
            false => input.players[0].movement = Stick::new((to.cell - from.cell).as_vec2()),
        }
        (0..10).for_each(|_| game.step(&input, &mut Output::default()));
        (0..45).for_each(|_| game.step(&Input::default(), &mut Output::default()));
    }
}

#[test]
fn a_player_scores_as_the_intro_says_and_can_then_cut_a_tunnel_on_its_route() {
    for seed in 1..=10 {
        let mut game = start("plain", seed, 1, &[("tunnels", "1")]);
        let (cave, route) = (game.cave.clone(), game.cave.cheapest_route());
        (0..3).for_each(|_| walk(&mut game, &route, seed % 2 == 0));
        assert_eq!(
            (game.phase, game.player_score()),
            (Phase::Practice, Some((100 - 3 * shortest(&cave, cave.start)) as f32))
        );
        while game.phase == Phase::Practice {
            game.step(&Input::default(), &mut Output::default());
        }
        let middle: Vec2 = route[1..3].iter().map(|&it| cave.chambers[it].position / 2.0).sum();
        let mut input = Input { pointer: Some(middle.as_ivec2()), ..Input::default() };
        input.players[0].a = true;
        game.step(&input, &mut Output::default());
        assert!(game.cave.ways[route[1]].iter().all(|way: &Way| way.to != route[2]));
        let game = played(game);
        assert_cheapest(&game, "after a cut");
        assert_eq!(game.report().winner, None, "both found the best");
    }
}

#[test]
fn a_player_who_plans_for_treasure_can_often_beat_it() {
    let mut beatable = 0;
    for seed in 1..=40 {
        let game = played(start("cave", seed, 0, &[("shift", "false")]));
        let cave = &game.cave;
        // The best of all walks, over chambers and the treasure taken so far.
        let next = |&(at, taken): &(usize, u32)| {
            let ways =
                cave.ways[at].iter().filter(move |way| at != cave.exit && !cave.is_harmful(way.to));
            let is_treasure =
                |it: usize| u32::from(cave.chambers[it].holds == super::cave::Holds::Treasure);
            ways.map(move |way| ((way.to, taken | is_treasure(way.to) << way.to), way.cost))
        };
        let ends = pathfinding::prelude::dijkstra_all(&(cave.start, 0), next)
            .into_iter()
            .filter(|it| it.0.0 == cave.exit);
        let best = ends
            .map(|((_, taken), (_, cost))| 100 + 20 * taken.count_ones() as i32 - 3 * cost as i32)
            .max()
            .unwrap();
        assert!((1.0..=f64::from(best)).contains(&metric(&game, "points.q")), "seed {seed}");
        beatable += u32::from(metric(&game, "points.q") < f64::from(best));
    }
    assert!(beatable >= 25, "{beatable}");
}

#[test]
fn a_player_may_think_for_minutes_and_the_countdown_says_how_long() {
    let mut game = start("cave", 1, 1, &[]);
    let promised = crate::sim::ticks(game.seconds_left());
    while game.phase == Phase::Tries {
        game.step(&Input::default(), &mut Output::default());
    }
    assert_eq!((game.tick(), promised), (36_000, 36_000));
}
