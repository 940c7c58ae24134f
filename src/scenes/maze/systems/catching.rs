//! What happens when a chaser meets a runner.

use super::decisions::nearest_runner;
use super::spawning::{BREATHER_TICKS, line_up, send_chaser_home};
use crate::scenes::maze::components::{Body, Chaser, Motion, Score, Seat};
use crate::scenes::maze::game::MazeChase;
use crate::sim::{AgentId, Happening, Output, Tick, ticks};
use glam::Vec2;
use hecs::{Entity, World};

/// Two bodies meet within this many squares.
const REACH: f32 = 0.55;
const CAUGHT_RUNNER_POINTS: u32 = 1000;
const CAUGHT_CHASER_POINTS: u32 = 200;
/// How long a chaser that has been caught stays at home.
const PENALTY_TICKS: u32 = ticks(3.0);

pub fn resolve(game: &mut MazeChase, tick: &mut Tick) {
    for &entity in &game.chasers {
        let (&seat, &chaser, &body, &motion) = game
            .world
            .query_one_mut::<(&Seat, &Chaser, &Body, &Motion)>(entity)
            .expect("it is a chaser");
        if motion.wait_ticks > 0 {
            continue;
        }
        let runner = nearest_runner(&mut game.world, &game.runners, body.position());
        let place = runner.body.position();
        if body.position().distance(place) > REACH {
            continue;
        }

        if chaser.is_afraid {
            credit(&mut game.world, runner.entity, seat.id, CAUGHT_CHASER_POINTS, place, tick.out);
            send_chaser_home(&mut game.world, entity, &game.board.maze, PENALTY_TICKS);
        } else {
            credit(&mut game.world, entity, runner.seat.id, CAUGHT_RUNNER_POINTS, place, tick.out);
            let end_of_tick = tick.now() + 1;
            game.first_catch.get_or_insert(end_of_tick);
            game.last_catch = Some(end_of_tick);
            game.lives -= 1;
            game.power_ticks = 0;
            line_up(&mut game.world, &game.board.maze, BREATHER_TICKS);
        }
    }
}

fn credit(
    world: &mut World,
    catcher: Entity,
    victim: AgentId,
    points: u32,
    place: Vec2,
    out: &mut Output,
) {
    let (seat, score) =
        world.query_one_mut::<(&Seat, &mut Score)>(catcher).expect("it has a score");
    score.points += points;
    score.catches += 1;
    out.emit(Happening::Caught { victim, out: true }, seat.id, place, points as f32);
}
