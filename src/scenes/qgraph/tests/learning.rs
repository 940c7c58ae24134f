use super::{assert_route_is_cheapest, least_cost, metric, played, run, start, wait_out};
use crate::mind::thought::Panel;
use crate::scenes::qgraph::game::Phase;
use crate::scenes::qgraph::systems::{changes, phases};
use crate::sim::input::Input;
use crate::sim::{Output, Sim};

#[test]
fn on_a_hundred_caves_the_greedy_route_costs_what_dijkstras_does_before_and_after_the_exit_moves() {
    for seed in 1..=100 {
        let nodes = (2 * seed).max(4).to_string();
        let mut round = start("plain", seed, 0, &[("nodes", &nodes)]);
        wait_out(&mut round, Phase::Tries);
        let all_but_one_tick = phases::ticks_left(&round.game, round.tick()) - 1;
        run(&mut round, &Input::default(), all_but_one_tick);
        assert_route_is_cheapest(&round.game, &format!("seed {seed}"));
        assert_eq!(metric(&round, "optimal_share"), 1.0, "seed {seed}, from every chamber");

        let round = played(round);
        assert_route_is_cheapest(&round.game, &format!("seed {seed}, moved"));
        assert_eq!(metric(&round, "optimal_share"), 1.0, "seed {seed}, moved, from every chamber");
    }
}

#[test]
fn with_costs_off_each_value_is_the_reward_times_the_discount_to_the_distance() {
    for (seed, nodes) in (1..).zip(["4", "12", "24", "24", "60", "200"]) {
        let settings = [("nodes", nodes), ("costs", "false"), ("shift", "false")];
        let game = played(start("plain", seed, 0, &settings)).game;
        let cave = &game.cave;
        for from in (0..cave.chambers.len()).filter(|&chamber| chamber != cave.exit) {
            for passage in &cave.passages[from] {
                let value = game.bots[0].learner.memory.value(from, passage.to);
                let wanted = 100.0 * libm::pow(0.8, least_cost(cave, passage.to).into());
                assert!((value / wanted - 1.0).abs() < 1e-3, "{nodes}: {value} {wanted}");
            }
        }
    }
}

#[test]
fn a_cave_with_no_way_out_says_so_and_ends_at_every_pace() {
    for pace in ["rising", "updates", "episodes"] {
        let sealed = start("plain", 1, 0, &[("sealed", "true"), ("pace", pace)]);
        let mut walled_in = start("cave", 1, 0, &[("pace", pace)]);
        changes::edit_cave(&mut walled_in.game, |cave| {
            for tunnel in &mut cave.tunnels {
                tunnel.is_cut = true;
            }
        });
        for round in [walled_in, sealed].map(played) {
            assert_eq!(metric(&round, "way_out"), 0.0);
            assert_eq!(round.report().winner, None);
            assert_eq!(round.standings()[0].note, "There is no way out");
        }
    }
}

#[test]
fn the_environment_matrix_spares_it_monsters() {
    let monsters_met = |seed, uses_environment| {
        let settings = [("environment", uses_environment), ("shift", "false")];
        metric(&played(start("cave", seed, 0, &settings)), "monsters_met")
    };
    let mut total_with = 0.0;
    let mut total_without = 0.0;
    for seed in 1..=100 {
        let with = monsters_met(seed, "true");
        let without = monsters_met(seed, "false");
        assert!(with < without, "seed {seed}");
        total_with += with;
        total_without += without;
    }
    println!("monsters met: {} with it, and {} without", total_with / 100.0, total_without / 100.0);
}

#[test]
fn on_the_cliff_q_learning_hugs_the_edge_and_sarsa_keeps_clear_and_falls_less() {
    let mut kept_clear = 0;
    for seed in 1..=20 {
        let round = played(start("cliff", seed, 0, &[]));
        assert_eq!(metric(&round, "route_cost.q"), 8.0);
        assert!(metric(&round, "monsters_met.sarsa") < metric(&round, "monsters_met.q"));
        if metric(&round, "route_cost.sarsa") > 8.0 && metric(&round, "points.sarsa") > 0.0 {
            kept_clear += 1;
        }
    }
    assert!(kept_clear >= 17, "{kept_clear}");
}

#[test]
fn a_tick_is_one_update_or_one_episode_and_the_sum_on_show_is_that_update() {
    // Each of these paces has the name of the metric that it steps through.
    for pace in ["updates", "episodes"] {
        let mut round = start("cave", 1, 0, &[("pace", pace), ("tries", "0")]);
        run(&mut round, &Input::default(), 1);
        for tick in 1..400 {
            let mut out = Output::watching(Some(0));
            round.step(&Input::default(), &mut out);
            assert_eq!(metric(&round, pace), f64::from(tick));

            let Panel::Values(values) = out.thought.unwrap().panel else { panic!("no Q matrix") };
            let [_, sum] = values.sum;
            let [new, old, rate, reward, discount, next, minus_old] = numbers_in(&sum)[..] else {
                panic!("{sum}")
            };
            assert!(
                (old + rate * (reward + discount * next + minus_old) - new).abs() < 0.4,
                "{sum}"
            );
            let learner = &round.game.bots[0].learner;
            let update = learner.last_update.unwrap();
            assert!((learner.memory.value(update.from, update.to) - new).abs() < 0.051);
        }
    }
}

/// A number that is taken away comes out negative.
fn numbers_in(sum: &str) -> Vec<f64> {
    let sum = sum.replace(" - ", " -");
    sum.split([' ', '(', ')', '×']).filter_map(|word| word.parse().ok()).collect()
}
