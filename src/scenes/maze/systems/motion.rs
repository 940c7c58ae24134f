//! Moving through a maze by a stick, with turns that are remembered until they can be made.

use crate::scenes::maze::components::{Body, BufferedTurn, Chaser, Controls, Motion, Runner};
use crate::scenes::maze::layout::Maze;
use crate::sim::cursor::compass;
use crate::sim::{DT, ticks};
use glam::{IVec2, Vec2, ivec2};
use hecs::World;

/// How far a runner goes in a tick, in squares.
pub const RUNNER_STRIDE: f32 = 4.6 * DT;
/// The speed of a chaser that is afraid, as a share of the runner's.
const FEARFUL_PACE: f32 = 0.4;
/// A turn waits this long for an opening.
const BUFFER_TICKS: u32 = ticks(0.7);
/// It can still be made this far past one, in squares.
const LATE_TURN_SQUARES: f32 = 0.25;

pub fn chaser_stride(chaser: &Chaser, pace: f32) -> f32 {
    RUNNER_STRIDE * if chaser.is_afraid { FEARFUL_PACE } else { pace }
}

pub fn move_runners(world: &mut World, maze: &Maze) {
    for (_, body, controls, motion) in
        world.query_mut::<(&Runner, &mut Body, &Controls, &mut Motion)>()
    {
        wait_or_move(body, motion, controls.push, RUNNER_STRIDE, maze);
    }
}

pub fn move_chasers(world: &mut World, maze: &Maze, pace: f32) {
    for (chaser, body, controls, motion) in
        world.query_mut::<(&Chaser, &mut Body, &Controls, &mut Motion)>()
    {
        wait_or_move(body, motion, controls.push, chaser_stride(chaser, pace), maze);
    }
}

fn wait_or_move(body: &mut Body, motion: &mut Motion, push: Vec2, stride: f32, maze: &Maze) {
    let before = body.position();
    if motion.wait_ticks > 0 {
        motion.wait_ticks -= 1;
    } else {
        advance(body, push, stride, maze);
    }
    motion.distance = before.distance(body.position()).min(stride);
}

/// Moves a body on by `stride` of a square.
pub fn advance(body: &mut Body, push: Vec2, stride: f32, maze: &Maze) {
    buffer_turn(body, push, maze);
    let wants_to_reverse = body.buffered_turn.is_some_and(|turn| turn.direction == -body.heading);
    if body.progress > 0.0 && wants_to_reverse {
        reverse(body);
    } else if body.progress < LATE_TURN_SQUARES {
        turn_if_open(body, maze);
    }

    body.progress += stride;
    if body.progress >= 1.0 {
        body.square += body.heading;
        body.progress -= 1.0;
        turn_if_open(body, maze);
    }
    if !maze.is_open(body.square, body.heading) {
        body.progress = 0.0;
    }
}

/// A push replaces the turn that is waiting. With none, that turn grows stale.
fn buffer_turn(body: &mut Body, push: Vec2, maze: &Maze) {
    if let Some(direction) = direction_meant(body, push, maze) {
        body.buffered_turn = Some(BufferedTurn { direction, ticks_left: BUFFER_TICKS });
    } else if let Some(turn) = &mut body.buffered_turn {
        match turn.ticks_left {
            0 => body.buffered_turn = None,
            _ => turn.ticks_left -= 1,
        }
    }
}

/// A diagonal push could mean either of two directions. An open one is preferred, and then a turn.
fn direction_meant(body: &Body, push: Vec2, maze: &Maze) -> Option<IVec2> {
    let signs = compass(push).as_ivec2();
    let candidates = [ivec2(signs.x, 0), ivec2(0, signs.y)];
    candidates.into_iter().filter(|&direction| direction != IVec2::ZERO).max_by_key(|&direction| {
        let is_turn = direction.dot(body.heading) == 0;
        (maze.is_open(body.next_square(), direction), is_turn)
    })
}

/// Turning back needs no opening, so it is done at once, between squares.
fn reverse(body: &mut Body) {
    body.square = body.next_square();
    body.heading = -body.heading;
    body.progress = 1.0 - body.progress;
    body.buffered_turn = None;
}

fn turn_if_open(body: &mut Body, maze: &Maze) {
    if let Some(turn) = body.buffered_turn
        && maze.is_open(body.square, turn.direction)
    {
        body.heading = turn.direction;
        body.buffered_turn = None;
    }
}
