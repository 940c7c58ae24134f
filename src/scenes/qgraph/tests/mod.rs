//! Run with `--nocapture` to see the figures.

mod hashes;
mod learning;
mod playing;

use super::cave::Cave;
use super::game::{Expedition, Phase};
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Round, Sim};
use pathfinding::prelude::dijkstra;

fn start(level: &str, seed: u64, players: usize, settings: &[(&str, &str)]) -> Round<Expedition> {
    let mut launch = Launch::new(&super::SCENE);
    launch.choose_level(level).unwrap();
    for (name, value) in settings {
        launch.set(name, value).unwrap();
    }
    Round::new(&launch.setup(seed, players))
}

fn run(round: &mut Round<Expedition>, input: &Input, ticks: u32) {
    for _ in 0..ticks {
        round.step(input, &mut Output::default());
    }
}

fn wait_out(round: &mut Round<Expedition>, phase: Phase) {
    while round.game.phase == phase {
        run(round, &Input::default(), 1);
    }
}

fn played(mut round: Round<Expedition>) -> Round<Expedition> {
    while !round.finished() {
        run(&mut round, &Input::default(), 1);
    }
    round
}

fn metric(round: &Round<Expedition>, key: &str) -> f64 {
    round.report().metric(key).unwrap()
}

/// The least cost to the exit, as another crate finds it from the bare list of tunnels.
fn least_cost(cave: &Cave, from: usize) -> u32 {
    let neighbours = |&chamber: &usize| {
        let mut neighbours = Vec::new();
        for tunnel in &cave.tunnels {
            let [one, other] = tunnel.ends;
            if !tunnel.is_cut && tunnel.ends.contains(&chamber) {
                neighbours.push((if one == chamber { other } else { one }, cave.cost(tunnel)));
            }
        }
        neighbours
    };
    let (_, cost) = dijkstra(&from, neighbours, |&chamber| chamber == cave.exit).unwrap();
    cost
}

fn assert_route_is_cheapest(game: &Expedition, what: &str) {
    let cave = &game.cave;
    let route = game.bots[0].learner.policy(cave, &game.params).greedy_route(cave.start);
    assert_eq!(route.here(), cave.exit, "{what}");
    assert_eq!(route.cost, least_cost(cave, cave.start), "{what}");
    assert_eq!(cave.safe_distances[cave.start], Some(route.cost));
}
