//! Run with `--nocapture` to see the figures.

use super::body::Body;
use super::chasers::{ambusher, bumper, greedy, pathfinder};
use super::layout::{Maze, any, square, tile};
use super::rules::Morsel;
use super::sim::Chase;
use crate::ai::grid::{Grid, Tile};
use crate::launch::Launch;
use crate::sim::input::Input;
use crate::sim::{Output, Random, Sim};
use glam::{IVec2, Vec2, ivec2, uvec2, vec2};
use rand::SeedableRng;

fn start(seed: u64, players: usize, chasers: &[&str], settings: &[(&str, &str)]) -> Chase {
    let mut launch = Launch::new(&super::SCENE);
    for kind in ["bumper", "greedy", "pathfinder", "ambusher"] {
        launch.set(kind, &chasers.iter().filter(|&&it| it == kind).count().to_string()).unwrap();
    }
    settings.iter().for_each(|(name, value)| launch.set(name, value).unwrap());
    Chase::new(&launch.setup(seed, players))
}

fn drawn(rows: &[&str]) -> Maze {
    let size = uvec2(rows[0].len() as u32, rows.len() as u32);
    let grid = Grid::from_fn(size, |at| {
        if rows[at.y as usize].as_bytes()[at.x as usize] == b'#' {
            Tile::Wall
        } else {
            Tile::Ground
        }
    });
    Maze::from_grid(grid)
}

#[test]
fn over_a_hundred_seeds_each_step_of_navigation_catches_the_same_runner_sooner() {
    let packs = [
        &["bumper"][..],
        &["greedy"],
        &["pathfinder"],
        &["pathfinder"; 2],
        &["pathfinder", "ambusher"],
    ];
    let means = packs.map(|pack| {
        let lasted = (1..=100).map(|seed| {
            let mut game = start(
                seed,
                0,
                pack,
                &[("lives", "1"), ("power_ups", "0"), ("round_seconds", "600")],
            );
            while !game.finished() {
                game.step(&Input::default(), &mut Output::default());
            }
            game.tick()
        });
        lasted.sum::<u32>() as f32 / 6000.0
    });
    println!("mean seconds to a catch, by {packs:?}: {means:.1?}");
    assert!(means[0] > means[1] && means[1] > means[2] && means[4] < means[3]);
}

#[test]
fn every_maze_is_connected_and_walled_and_pathfinders_route_is_a_shortest() {
    let rng = &mut Random::seed_from_u64(1);
    for seed in 0..200 {
        let maze = Maze::new(
            ivec2(7 + seed % 25, 5 + seed % 13),
            (seed % 4) as f32 / 3.0,
            (seed % 3) as f32 / 2.0,
            rng,
        );
        let [from, to] = [(); 2].map(|()| any(maze.squares(), rng).unwrap());
        let next = |&at: &IVec2| maze.exits(at).map(move |way| at + way).collect::<Vec<_>>();
        assert_eq!(pathfinding::prelude::bfs_reach(from, next).count(), maze.squares().count());
        let truth = pathfinding::prelude::bfs(&from, next, |&at| at == to).unwrap();
        assert_eq!(
            pathfinder(&maze, &Body::new(from), &Body::new(to), false).route.len(),
            truth.len()
        );
        assert_eq!(square(tile(to)), Some(to));
    }
}

#[test]
fn bumper_turns_where_it_can_tosses_up_between_two_and_backs_out_of_dead_ends() {
    let [left, ahead, right] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X];
    for (free, wanted) in [
        (&[left, ahead, right][..], [left, right]),
        (&[ahead, right], [right; 2]),
        (&[left], [left; 2]),
        (&[ahead], [ahead; 2]),
        (&[], [-ahead; 2]),
    ] {
        assert_eq!(
            [false, true].map(|coin| bumper(
                &Body::new(IVec2::ONE),
                |way| free.contains(&way),
                coin
            )
            .way),
            wanted
        );
    }
}

#[test]
fn a_wall_traps_greedy_for_ever_but_not_pathfinder_and_ambusher_comes_round_the_other_side() {
    #[rustfmt::skip]
    let maze = drawn(&[
        "#########",
        "#       #",
        "# ##### #",
        "#     # #",
        "# # # # #",
        "# #   # #",
        "# ##### #",
        "#       #",
        "#########",
    ]);
    let prey = Body::new(ivec2(3, 1));
    let reached = [true, false].map(|is_greedy| {
        let mut body = Body::new(ivec2(2, 2));
        (0..2000).any(|_| {
            let feeler = |way| maze.is_open(body.next(), way);
            let plan = if is_greedy {
                greedy(&body, feeler, prey.position(), false)
            } else {
                pathfinder(&maze, &body, &prey, false)
            };
            body.advance((plan.way * i32::from(body.is_at_a_turn(0.1))).as_vec2(), 0.1, &maze);
            body.nearest() == prey.square
        })
    });
    assert_eq!(reached, [false, true]);

    let body = Body::new(ivec2(0, 1));
    let first = pathfinder(&maze, &body, &prey, false);
    let ways =
        [&[][..], &first.route].map(|taken| ambusher(&maze, &body, &prey, false, 0, taken).way);
    assert_eq!((first.way, ways), (IVec2::NEG_Y, [IVec2::NEG_Y, IVec2::Y]));
}

#[test]
fn a_turn_is_taken_if_tapped_early_or_just_late_and_a_stale_one_is_forgotten() {
    let maze = drawn(&[
        "###############",
        "#             #",
        "########### ###",
        "#             #",
        "###############",
    ]);
    // It passes the opening, at x = 5, in tick 80.
    for (tap, turns) in [(30, false), (45, true), (79, true), (82, true), (86, false)] {
        let mut body = Body { heading: IVec2::X, ..Body::new(IVec2::ZERO) };
        (0..130).for_each(|tick| {
            body.advance(if tick == tap { Vec2::Y } else { Vec2::ZERO }, 0.0625, &maze)
        });
        assert_eq!(
            body.position(),
            if turns { vec2(5.0, 1.0) } else { vec2(6.0, 0.0) },
            "tapped at {tap}"
        );
    }
}

#[test]
fn a_power_up_turns_a_catch_round_until_it_runs_out() {
    for (seconds, wanted) in [("20", (3, 1)), ("0", (2, 0))] {
        let mut game = start(1, 1, &["bumper"], &[("power_seconds", seconds)]);
        let centre = game.maze.centre();
        game.seats[1].rests = 0;
        (game.morsels[game.maze.index(centre)], game.seats[1].body) =
            (Morsel::Power, Body::new(centre));
        game.step(&Input::default(), &mut Output::default());
        assert_eq!((game.lives, game.seats[0].catches), wanted);
    }
}

#[test]
fn left_in_peace_the_runner_clears_maze_after_maze() {
    let mut game = start(1, 0, &[], &[]);
    (0..7200).for_each(|_| game.step(&Input::default(), &mut Output::default()));
    assert!(game.cleared >= 2, "{}", game.cleared);
}
