use super::{assert_route_is_cheapest, least_cost, metric, played, run, start, wait_out};
use crate::scenes::qgraph::cave::{Cave, Contents};
use crate::scenes::qgraph::game::{Expedition, Phase};
use crate::scenes::qgraph::systems::phases;
use crate::sim::input::{Input, Stick};
use crate::sim::{Round, Sim};
use glam::Vec2;
use pathfinding::prelude::dijkstra_all;

fn click_at(position: Vec2) -> Input {
    let mut input = Input { pointer: Some(position.as_ivec2()), ..Input::default() };
    input.players[0].a = true;
    input
}

fn push(direction: Vec2) -> Input {
    let mut input = Input::default();
    input.players[0].movement = Stick::new(direction);
    input
}

fn walk(round: &mut Round<Expedition>, path: &[usize], uses_mouse: bool) {
    for pair in path.windows(2) {
        let from = round.game.cave.chambers[pair[0]];
        let to = round.game.cave.chambers[pair[1]];
        let input =
            if uses_mouse { click_at(to.position) } else { push((to.cell - from.cell).as_vec2()) };
        run(round, &input, 10);
        run(round, &Input::default(), 45);
    }
}

#[test]
fn a_player_scores_as_the_intro_says_and_can_then_cut_a_tunnel_on_its_route() {
    for seed in 1..=10 {
        let mut round = start("plain", seed, 1, &[("tunnels", "1")]);
        let cave = round.game.cave.clone();
        let route = cave.cheapest_route();
        for _ in 0..3 {
            walk(&mut round, &route, seed % 2 == 0);
        }
        assert_eq!(round.game.phase, Phase::Practice);
        assert_eq!(round.player_score(), Some((100 - 3 * least_cost(&cave, cave.start)) as f32));

        wait_out(&mut round, Phase::Practice);
        let middle = cave.chambers[route[1]].position.midpoint(cave.chambers[route[2]].position);
        run(&mut round, &click_at(middle), 1);
        assert!(round.game.cave.passages[route[1]].iter().all(|passage| passage.to != route[2]));

        let round = played(round);
        assert_route_is_cheapest(&round.game, "after a cut");
        assert_eq!(round.report().winner, None, "both found the best");
    }
}

/// Where a walk has got to, and a bit for each chamber whose treasure it has taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Haul {
    chamber: usize,
    taken: u32,
}

/// The points of the best of all safe walks.
fn most_points(cave: &Cave) -> i32 {
    let next_hauls = |haul: &Haul| {
        let mut next = Vec::new();
        for passage in &cave.passages[haul.chamber] {
            if haul.chamber == cave.exit || cave.is_harmful(passage.to) {
                continue;
            }
            let mut taken = haul.taken;
            if cave.chambers[passage.to].contents == Contents::Treasure {
                taken |= 1 << passage.to;
            }
            next.push((Haul { chamber: passage.to, taken }, passage.cost));
        }
        next
    };
    dijkstra_all(&Haul { chamber: cave.start, taken: 0 }, next_hauls)
        .into_iter()
        .filter(|(haul, _)| haul.chamber == cave.exit)
        .map(|(haul, (_, cost))| 100 + 20 * haul.taken.count_ones() as i32 - 3 * cost as i32)
        .max()
        .unwrap()
}

#[test]
fn a_player_who_plans_for_treasure_can_often_beat_it() {
    let mut beatable = 0;
    for seed in 1..=40 {
        let round = played(start("cave", seed, 0, &[("shift", "false")]));
        let most = f64::from(most_points(&round.game.cave));
        let points = metric(&round, "points.q");
        assert!((1.0..=most).contains(&points), "seed {seed}");
        if points < most {
            beatable += 1;
        }
    }
    assert!(beatable >= 25, "{beatable}");
}

#[test]
fn a_player_may_think_for_minutes_and_the_countdown_says_how_long() {
    let mut round = start("cave", 1, 1, &[]);
    assert_eq!(phases::ticks_left(&round.game, 0), 36_000);
    wait_out(&mut round, Phase::Tries);
    assert_eq!(round.tick(), 36_000);
}
