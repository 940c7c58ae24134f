//! Run with `--nocapture` to see the figures.

use super::{drawn, start};
use crate::scenes::maze::brain::{
    ChaserSenses, Feelers, Plan, ambusher, bumper, greedy, pathfinder,
};
use crate::scenes::maze::components::Body;
use crate::scenes::maze::layout::{Maze, generate, square_of, tile_of};
use crate::scenes::maze::systems::motion::advance;
use crate::sim::input::Input;
use crate::sim::{Output, Random, Sim, seconds};
use glam::{IVec2, Vec2, ivec2};
use pathfinding::prelude::{bfs, bfs_reach};
use rand::SeedableRng;

fn senses(maze: &Maze, body: Body, prey: IVec2) -> ChaserSenses<'_> {
    ChaserSenses { body, maze, prey: Body::new(prey), is_afraid: false }
}

fn mean_seconds_to_a_catch(chasers: &[&str]) -> f32 {
    let mut total_ticks = 0;
    for seed in 1..=100 {
        let settings = [("lives", "1"), ("power_ups", "0"), ("round_seconds", "600")];
        let mut round = start(seed, 0, chasers, &settings);
        while !round.finished() {
            round.step(&Input::default(), &mut Output::default());
        }
        total_ticks += round.tick();
    }
    let mean = seconds(total_ticks) / 100.0;
    println!("mean seconds to a catch by {chasers:?}: {mean:.1}");
    mean
}

#[test]
fn over_a_hundred_seeds_each_step_of_navigation_catches_the_same_runner_sooner() {
    let bumper = mean_seconds_to_a_catch(&["bumper"]);
    let greedy = mean_seconds_to_a_catch(&["greedy"]);
    let pathfinder = mean_seconds_to_a_catch(&["pathfinder"]);
    assert!(bumper > greedy && greedy > pathfinder);

    let two_pathfinders = mean_seconds_to_a_catch(&["pathfinder", "pathfinder"]);
    let with_ambusher = mean_seconds_to_a_catch(&["pathfinder", "ambusher"]);
    assert!(two_pathfinders > with_ambusher);
}

#[test]
fn every_maze_is_connected_and_pathfinders_route_is_a_shortest() {
    let rng = &mut Random::seed_from_u64(1);
    for case in 0..200 {
        let size = ivec2(7 + case % 25, 5 + case % 13);
        let maze =
            generate::depth_first(size, (case % 4) as f32 / 3.0, (case % 3) as f32 / 2.0, rng);
        let from = generate::choose(maze.squares(), rng).unwrap();
        let to = generate::choose(maze.squares(), rng).unwrap();
        let neighbours =
            |&square: &IVec2| maze.exits(square).map(|exit| square + exit).collect::<Vec<_>>();
        assert_eq!(bfs_reach(from, neighbours).count(), maze.squares().count());

        let shortest = bfs(&from, neighbours, |&square| square == to).unwrap();
        let plan = pathfinder::decide(&senses(&maze, Body::new(from), to));
        assert_eq!(plan.route.len(), shortest.len());
        assert_eq!(square_of(tile_of(to)), Some(to));
    }
}

#[test]
fn bumper_turns_where_it_can_tosses_up_between_two_and_backs_out_of_dead_ends() {
    let [left, ahead, right] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X];
    for (free, for_each_coin) in [
        (&[left, ahead, right][..], [left, right]),
        (&[ahead, right], [right; 2]),
        (&[left], [left; 2]),
        (&[ahead], [ahead; 2]),
        (&[], [-ahead; 2]),
    ] {
        let feelers = Feelers {
            square: IVec2::ONE,
            heading: ahead,
            is_left_free: free.contains(&left),
            is_ahead_free: free.contains(&ahead),
            is_right_free: free.contains(&right),
            is_behind_free: true,
        };
        assert_eq!(
            [false, true].map(|coin| bumper::decide(&feelers, coin).direction),
            for_each_coin
        );
    }
}

/// The prey stands just outside the right wall of the inner room.
const PREY: IVec2 = ivec2(3, 1);
#[rustfmt::skip]
const TRAP: [&str; 9] = [
    "#########",
    "#       #",
    "# ##### #",
    "#     # #",
    "# # # # #",
    "# #   # #",
    "# ##### #",
    "#       #",
    "#########",
];

fn gets_out_of_the_trap(decide: impl Fn(&ChaserSenses) -> Plan) -> bool {
    const STRIDE: f32 = 0.1;
    let maze = drawn(&TRAP);
    let mut body = Body::new(ivec2(2, 2));
    for _ in 0..2000 {
        let plan = decide(&senses(&maze, body, PREY));
        let push = if body.can_turn(STRIDE) { plan.direction.as_vec2() } else { Vec2::ZERO };
        advance(&mut body, push, STRIDE, &maze);
        if body.nearest_square() == PREY {
            return true;
        }
    }
    false
}

#[test]
fn a_wall_traps_greedy_for_ever_but_not_pathfinder() {
    assert!(!gets_out_of_the_trap(|senses| greedy::decide(
        &senses.feelers(),
        PREY.as_vec2(),
        false
    )));
    assert!(gets_out_of_the_trap(pathfinder::decide));
}

#[test]
fn ambusher_comes_round_the_side_that_pathfinder_has_not_taken() {
    let maze = drawn(&TRAP);
    let senses = senses(&maze, Body::new(ivec2(0, 1)), PREY);
    let first = pathfinder::decide(&senses);
    assert_eq!(first.direction, IVec2::NEG_Y);
    assert_eq!(ambusher::decide(&senses, &[], 0).direction, IVec2::NEG_Y);
    assert_eq!(ambusher::decide(&senses, &first.route, 0).direction, IVec2::Y);
}

#[test]
fn left_in_peace_the_runner_clears_maze_after_maze() {
    let mut round = start(1, 0, &[], &[]);
    for _ in 0..7200 {
        round.step(&Input::default(), &mut Output::default());
    }
    assert!(round.game.mazes_cleared >= 2, "{}", round.game.mazes_cleared);
}
