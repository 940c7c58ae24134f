//! A maze is squares with thin walls between them.
//!
//! It is kept as a grid of tiles twice as fine, so that `ai::grid` can search it. Each square is a
//! tile with odd coordinates, and the tile between two squares is either a wall or an opening.

use crate::ai::grid::{Grid, Tile};
use glam::{IVec2, UVec2, ivec2};
use serde::Serialize;

/// Up, right, down and left.
pub const DIRECTIONS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

#[derive(Serialize)]
pub struct Maze {
    /// In squares.
    pub size: IVec2,
    pub grid: Grid,
    /// Where the runners and the chasers set out from. If there are too few, some share.
    pub starts: Vec<IVec2>,
    pub homes: Vec<IVec2>,
    /// How many squares can be walked on.
    pub floor_squares: usize,
}

/// A square that a breadth-first search has come to.
#[derive(Clone, Copy)]
pub struct Reached {
    pub square: IVec2,
    pub steps: u32,
    /// The place in the search's list of the square that it came from.
    pub parent: usize,
}

pub fn tile_of(square: IVec2) -> UVec2 {
    (2 * square + 1).as_uvec2()
}

/// The square that a tile is, unless it is between squares.
pub fn square_of(tile: UVec2) -> Option<IVec2> {
    (tile % 2 == UVec2::ONE).then(|| (tile / 2).as_ivec2())
}

fn tile_beside(square: IVec2, direction: IVec2) -> UVec2 {
    (2 * square + 1 + direction).as_uvec2()
}

impl Maze {
    /// With a wall on every side of every square.
    pub fn walled(size: IVec2) -> Self {
        let tile_at = |tile| if square_of(tile).is_some() { Tile::Ground } else { Tile::Wall };
        Self::from_grid(Grid::from_fn(tile_of(size), tile_at))
    }

    /// With the runners in its middle, and the chasers in its corners.
    pub fn from_grid(grid: Grid) -> Self {
        let size = (grid.size() / 2).as_ivec2();
        let corners = [IVec2::ZERO, IVec2::ONE, IVec2::Y, IVec2::X];
        Self {
            size,
            grid,
            starts: [0, 1, -1, 2].map(|along| size / 2 + IVec2::X * along).into(),
            homes: corners.map(|corner| corner * (size - 1)).into(),
            floor_squares: size.element_product() as usize,
        }
    }

    pub fn start(&self, runner: u32) -> IVec2 {
        self.starts[runner as usize % self.starts.len()]
    }

    pub fn home(&self, chaser: u32) -> IVec2 {
        self.homes[chaser as usize % self.homes.len()]
    }

    pub fn remove_wall(&mut self, square: IVec2, direction: IVec2) {
        self.grid.set(tile_beside(square, direction), Tile::Ground).expect("it is in the maze");
    }

    pub fn is_open(&self, square: IVec2, direction: IVec2) -> bool {
        direction != IVec2::ZERO && self.grid.tile(tile_beside(square, direction)) == Tile::Ground
    }

    pub fn exits(&self, square: IVec2) -> impl Iterator<Item = IVec2> {
        DIRECTIONS.into_iter().filter(move |&direction| self.is_open(square, direction))
    }

    /// The directions in which a square has a wall with another square behind it.
    pub fn inner_walls(&self, square: IVec2) -> impl Iterator<Item = IVec2> {
        DIRECTIONS.into_iter().filter(move |&direction| {
            let beyond = square + direction;
            beyond.clamp(IVec2::ZERO, self.size - 1) == beyond && !self.is_open(square, direction)
        })
    }

    pub fn centre(&self) -> IVec2 {
        self.size / 2
    }

    pub fn index(&self, square: IVec2) -> usize {
        (square.y * self.size.x + square.x) as usize
    }

    /// In the order of [`Maze::index`].
    pub fn squares(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.x * size.y).map(move |index| ivec2(index % size.x, index / size.x))
    }

    /// A breadth-first search from `starts`, into the squares that `may_enter` allows at that many
    /// steps. It gives every square that it reaches, nearest first.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = IVec2>,
        may_enter: impl Fn(IVec2, u32) -> bool,
    ) -> Vec<Reached> {
        let mut is_seen = vec![false; self.size.element_product() as usize];
        // The list is also the queue: the squares from `next` on have yet to be expanded.
        let mut reached = Vec::with_capacity(is_seen.len());
        for square in starts {
            if !is_seen[self.index(square)] {
                is_seen[self.index(square)] = true;
                reached.push(Reached { square, steps: 0, parent: 0 });
            }
        }
        let mut next = 0;
        while let Some(&current) = reached.get(next) {
            for direction in self.exits(current.square) {
                let square = current.square + direction;
                let steps = current.steps + 1;
                if !is_seen[self.index(square)] && may_enter(square, steps) {
                    is_seen[self.index(square)] = true;
                    reached.push(Reached { square, steps, parent: next });
                }
            }
            next += 1;
        }
        reached
    }
}
