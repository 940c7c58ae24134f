//! The maze, and what lies in it to be collected.

pub mod generate;
mod walls;

pub use walls::{DIRECTIONS, Maze, Reached, square_of, tile_of};

use super::level::{DIAMOND, Drawing, SPARK};
use super::params::Params;
use crate::sim::Random;
use glam::{IVec2, ivec2};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pickup {
    Spark,
    /// It gives the power to catch the chasers.
    Diamond,
}

#[derive(Clone, Serialize)]
pub struct Board {
    pub maze: Arc<Maze>,
    /// For each square, in the order of [`Maze::index`].
    pub pickups: Vec<Option<Pickup>>,
}

impl Board {
    /// The level's own drawing, or else a random one.
    pub fn new(drawing: Option<&Drawing>, params: &Params, rng: &mut Random) -> Self {
        match drawing {
            Some(drawing) => Self::drawn(drawing),
            None => Self::random(params, rng),
        }
    }

    fn drawn(drawing: &Drawing) -> Self {
        let maze = generate::from_drawing(drawing);
        let pickup_at = |square| match drawing.letter(square) {
            SPARK => Some(Pickup::Spark),
            DIAMOND => Some(Pickup::Diamond),
            _ => None,
        };
        Self { pickups: maze.squares().map(pickup_at).collect(), maze: Arc::new(maze) }
    }

    fn random(params: &Params, rng: &mut Random) -> Self {
        let size = ivec2(params.columns as i32, params.rows as i32);
        let maze = generate::depth_first(size, params.loops, params.dead_ends, rng);
        let mut pickups = vec![Some(Pickup::Spark); maze.squares().count()];
        pickups[maze.index(maze.centre())] = None;
        // One diamond goes to each quarter in turn, and none beside the start.
        for &corner in maze.homes.iter().cycle().take(params.power_ups as usize) {
            let candidates = maze.squares().filter(|&square| {
                square.distance_squared(corner) < square.distance_squared(maze.centre())
                    && pickups[maze.index(square)] == Some(Pickup::Spark)
            });
            if let Some(square) = generate::choose(candidates, rng) {
                pickups[maze.index(square)] = Some(Pickup::Diamond);
            }
        }
        Self { maze: Arc::new(maze), pickups }
    }

    pub fn take(&mut self, square: IVec2) -> Option<Pickup> {
        self.pickups[self.maze.index(square)].take()
    }

    pub fn is_cleared(&self) -> bool {
        self.pickups.iter().all(Option::is_none)
    }

    /// The walls are shared between forks, so each is charged only a little for them.
    pub fn heap_bytes(&self) -> usize {
        2 * self.pickups.len()
    }
}
