use super::{drawn, start};
use crate::scenes::maze::SCENE;
use crate::scenes::maze::components::{Body, Motion, Score};
use crate::scenes::maze::game::MazeChase;
use crate::scenes::maze::layout::Pickup;
use crate::scenes::maze::systems::motion::advance;
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::sim::input::Input;
use crate::sim::{Output, Sim};
use glam::{IVec2, Vec2, vec2};
use rand::RngExt;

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
        for tick in 0..130 {
            advance(&mut body, if tick == tap { Vec2::Y } else { Vec2::ZERO }, 0.0625, &maze);
        }
        let wanted = if turns { vec2(5.0, 1.0) } else { vec2(6.0, 0.0) };
        assert_eq!(body.position(), wanted, "tapped at {tap}");
    }
}

#[test]
fn a_power_up_turns_a_catch_round_until_it_runs_out() {
    for (power_seconds, lives, catches) in [("20", 3, 1), ("0", 2, 0)] {
        let mut round = start(1, 1, &["bumper"], &[("power_seconds", power_seconds)]);
        let game = &mut round.game;
        let centre = game.board.maze.centre();
        game.board.pickups[game.board.maze.index(centre)] = Some(Pickup::Diamond);
        game.world.insert(game.chasers[0], (Body::new(centre), Motion::default())).unwrap();

        round.step(&Input::default(), &mut Output::default());
        assert_eq!(round.game.lives, lives);
        assert_eq!(round.game.world.get::<&Score>(round.game.runners[0]).unwrap().catches, catches);
    }
}

#[test]
fn the_hash_notices_the_generator_a_wait_and_the_sparks() {
    let round = under_way::<MazeChase>(&SCENE, 200);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u32>());
    assert_hash_notices(&round, "a chaser's wait", |round| {
        round.game.world.get::<&mut Motion>(round.game.chasers[1]).unwrap().wait_ticks += 9;
    });
    assert_hash_notices(&round, "the sparks", |round| round.game.board.pickups[20..].fill(None));
}
