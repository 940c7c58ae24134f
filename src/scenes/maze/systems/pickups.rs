//! Collecting sparks and diamonds, and the power that a diamond gives.

use super::spawning::{BREATHER_TICKS, line_up};
use crate::scenes::maze::components::{Body, Chaser, Motion, Score};
use crate::scenes::maze::game::MazeChase;
use crate::scenes::maze::layout::{Board, Pickup};
use crate::sim::{AgentId, Happening, Tick, ticks};
use hecs::World;

pub const SPARK_POINTS: u32 = 10;
const DIAMOND_POINTS: u32 = 50;
const CLEARED_MAZE_POINTS: u32 = 500;

pub fn collect(game: &mut MazeChase, tick: &mut Tick) {
    for id in 0..game.runners.len() {
        let body = game.world.query_one_mut::<&Body>(game.runners[id]).expect("it has a body");
        let square = body.nearest_square();
        let points = match game.board.take(square) {
            None => continue,
            Some(Pickup::Spark) => SPARK_POINTS,
            Some(Pickup::Diamond) => {
                game.power_ticks = ticks(game.params.power_seconds);
                frighten_chasers(&mut game.world);
                DIAMOND_POINTS
            }
        };
        award(game, id, points);
        tick.out.emit(Happening::Collected, id as AgentId, square.as_vec2(), points as f32);
        if game.board.is_cleared() {
            award(game, id, CLEARED_MAZE_POINTS);
            begin_next_maze(game, tick);
        }
    }
}

/// One that is still waiting at home has nothing to fear.
fn frighten_chasers(world: &mut World) {
    for (chaser, motion) in world.query_mut::<(&mut Chaser, &Motion)>() {
        chaser.is_afraid = motion.wait_ticks == 0;
    }
}

fn award(game: &mut MazeChase, runner: usize, points: u32) {
    let entity = game.runners[runner];
    let score = game.world.query_one_mut::<&mut Score>(entity).expect("it has a score");
    score.points += points;
}

fn begin_next_maze(game: &mut MazeChase, tick: &mut Tick) {
    game.mazes_cleared += 1;

    game.board = Board::new(game.drawing.as_deref(), &game.params, tick.rng);
    game.power_ticks = 0;
    line_up(&mut game.world, &game.board.maze, BREATHER_TICKS);
    let start = game.board.maze.start(0).as_vec2();
    tick.out.emit(Happening::Spawned, 0, start, CLEARED_MAZE_POINTS as f32);
}

pub fn run_down_power(world: &mut World, power_ticks: &mut u32) {
    *power_ticks = power_ticks.saturating_sub(1);
    if *power_ticks == 0 {
        for chaser in world.query_mut::<&mut Chaser>() {
            chaser.is_afraid = false;
        }
    }
}
