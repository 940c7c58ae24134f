use super::*;
use crate::common::identity::Identity;
use crate::scenes::cycles::xray::SearchTree;
use crate::scenes::tests::trials::{for_seeds, share};
use crate::sim::Output;
use crate::sim::input::{Input, Stick};
use crate::sim::model_player::Model;
use glam::Vec2;

/// The share of matches that a kind wins against itself at a tenth of the budget.
fn share_against_a_tenth(kind: &str, matches: u64) -> f64 {
    let trial = between(&[kind, kind]);
    share(for_seeds(matches, |seed| {
        let mut round = round(&trial, seed, 0);
        let weaker = &mut round.game.riders[1];
        weaker.budget /= 10;
        weaker.who = Identity { kind: "weaker", ..weaker.who };
        while !round.finished() {
            round.step(&Input::default(), &mut Output::default());
        }
        round.report().winner == Some(kind)
    }))
}

fn assert_searching_pays(matches: u64) {
    for kind in ["minimax", "mcts"] {
        let against_greedy = between(&[kind, "greedy"]).win_share(matches, kind);
        let against_a_tenth = share_against_a_tenth(kind, matches);
        println!(
            "{kind} wins {against_greedy:.3} against greedy, and {against_a_tenth:.3} against a tenth"
        );
        assert!(against_greedy >= 0.8 && against_a_tenth >= 0.65);
    }
}

#[test]
fn each_search_beats_greedy_and_itself_at_a_tenth_of_the_budget() {
    assert_searching_pays(6);
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn each_search_does_so_over_200_matches() {
    assert_searching_pays(200);
}

#[test]
fn the_beginner_can_beat_the_easiest_level() {
    let wins = Trial::of("cycles easy").played_by(Model::Beginner).win_share(100, "player");
    println!("the beginner wins {wins:.2} of its matches on `easy`");
    assert!(wins >= 0.3);
}

#[test]
fn no_bot_sees_a_move_that_is_made_with_its_own() {
    for moves in [3, 6, 9] {
        let mut before = round(&Trial::of("cycles"), moves.into(), 1);
        play_moves(&mut before, moves);
        let [one, other] = [Vec2::X, Vec2::NEG_X].map(|way| {
            let mut round = before.clone();
            let mut input = Input::default();
            input.players[0].movement = Stick::new(way);
            while round.game.moves == moves {
                round.step(&input, &mut Output::default());
            }
            round.game.riders.iter().map(|rider| rider.head()).collect::<Vec<_>>()
        });
        assert!(one[0] != other[0] && one[1..] == other[1..]);
    }
}

#[test]
fn node_by_node_they_think_one_node_a_tick_and_make_the_same_moves() {
    let usual =
        between(&["minimax", "mcts"]).with("minimax.budget", "60").with("mcts.budget", "60");
    let [mut quick, mut slow] =
        [&usual, &usual.with("node_by_node", "true")].map(|trial| round(trial, 3, 0));
    for nodes in 1..=20 {
        let mut out = Output::watching(Some(nodes % 2));
        slow.step(&Input::default(), &mut out);
        assert_eq!(out.thought.unwrap().blackboard[1].1, format!("{nodes} of 60"));
    }
    let trails = [&mut quick, &mut slow].map(|round| {
        play_moves(round, 25);
        [0, 1].map(|id| round.game.riders[id].trail.clone())
    });
    assert_eq!(trails[0], trails[1]);
}

#[test]
fn the_tree_never_shows_a_better_figure_than_that_of_the_chosen_move() {
    let mut round = round(&between(&["minimax", "minimax"]), 3, 0);
    let mut compared = 0;
    for _ in 0..900 {
        let mut out = Output::watching(Some(0));
        round.step(&Input::default(), &mut out);
        let Some(tree) = out.thought.as_ref().and_then(|it| it.panel.trace::<SearchTree>()) else {
            continue;
        };
        let figures = tree.moves.each_ref().map(|(_, figure, _)| figure);
        let Some(chosen) = figures.iter().find_map(|it| it.parse::<i32>().ok()) else { continue };
        for bound in figures.iter().filter_map(|it| it.strip_suffix(" at most")) {
            assert!(bound.parse::<i32>().unwrap() <= chosen, "{figures:?}");
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
}
