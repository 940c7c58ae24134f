//! Making a maze, at random or from a level's drawing.

use super::Maze;
use crate::scenes::maze::level::{Drawing, HOME, START};
use crate::sim::Random;
use crate::sim::input::MAX_PLAYERS;
use glam::IVec2;
use rand::RngExt;

/// One of them at random, if there are any.
pub fn choose(candidates: impl Iterator<Item = IVec2>, rng: &mut Random) -> Option<IVec2> {
    let candidates: Vec<IVec2> = candidates.collect();
    candidates.get(rng.random_range(0..candidates.len().max(1) as u32) as usize).copied()
}

/// A maze by randomised depth-first search. That leaves just one route between any two squares, on
/// which no runner could escape, so a share of its walls and dead ends are then knocked through.
pub fn depth_first(size: IVec2, loops: f32, dead_ends: f32, rng: &mut Random) -> Maze {
    let mut maze = Maze::walled(size);
    let mut stack = vec![maze.centre()];
    while let Some(&square) = stack.last() {
        let is_unvisited = |&direction: &IVec2| maze.exits(square + direction).next().is_none();
        if let Some(direction) = choose(maze.inner_walls(square).filter(is_unvisited), rng) {
            maze.remove_wall(square, direction);
            stack.push(square + direction);
        } else {
            stack.pop();
        }
    }

    // The runners start in a row.
    maze.remove_wall(maze.centre(), IVec2::X);
    maze.remove_wall(maze.centre(), IVec2::NEG_X);
    for square in maze.squares() {
        let is_dead_end = maze.exits(square).count() == 1;
        let chance = if is_dead_end { 1.0 - dead_ends } else { loops };
        if rng.random::<f32>() < chance
            && let Some(direction) = choose(maze.inner_walls(square), rng)
        {
            maze.remove_wall(square, direction);
        }
    }
    maze
}

/// Each tile of the drawing is a square, with a thin wall wherever floor meets a solid tile.
pub fn from_drawing(drawing: &Drawing) -> Maze {
    let mut maze = Maze::walled(drawing.size);
    for square in maze.squares() {
        let walls: Vec<IVec2> = maze.inner_walls(square).collect();
        for direction in walls {
            // Solid tiles are joined to each other too, so that a block has only its outline.
            if drawing.is_floor(square) == drawing.is_floor(square + direction) {
                maze.remove_wall(square, direction);
            }
        }
    }
    let floor = maze.flood(drawing.all(START), |_, _| true);
    maze.starts = floor.iter().take(MAX_PLAYERS).map(|reached| reached.square).collect();
    maze.homes = drawing.all(HOME);
    maze.floor_squares = floor.len();
    maze
}
