//! A maze: squares with thin walls between them.

use super::level::{Drawing, HOME, START};
use crate::ai::grid::{Grid, Tile};
use crate::sim::Random;
use crate::sim::input::MAX_PLAYERS;
use glam::{IVec2, UVec2, ivec2};
use rand::RngExt;

pub const WAYS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

pub struct Maze {
    pub size: IVec2,
    /// Squares are its odd tiles, and each wall is the tile between two.
    pub grid: Grid,
    /// Where the runners and the chasers set out from. If there are too few, some share.
    pub starts: Vec<IVec2>,
    pub homes: Vec<IVec2>,
    /// How many squares can be walked on.
    pub floor_squares: usize,
}

pub fn tile(square: IVec2) -> UVec2 {
    (2 * square + 1).as_uvec2()
}

/// The square that a tile is, unless it is between squares.
pub fn square(tile: UVec2) -> Option<IVec2> {
    (tile % 2 == UVec2::ONE).then(|| (tile / 2).as_ivec2())
}

pub fn any<T: Copy>(all: impl Iterator<Item = T>, rng: &mut Random) -> Option<T> {
    let all: Vec<T> = all.collect();
    all.get(rng.random_range(0..all.len().max(1) as u32) as usize).copied()
}

impl Maze {
    /// A depth-first maze, with a share of its walls knocked through and of its dead ends left.
    pub fn new(size: IVec2, loops: f32, dead_ends: f32, rng: &mut Random) -> Self {
        let walled = |at| if square(at).is_some() { Tile::Ground } else { Tile::Wall };
        let mut maze = Self::from_grid(Grid::from_fn(tile(size), walled));
        let mut trail = vec![maze.centre()];
        while let Some(&here) = trail.last() {
            let fresh = maze.walls(here).filter(|&way| maze.exits(here + way).next().is_none());
            match any(fresh, rng) {
                Some(way) => trail.push(maze.knock(here, way)),
                None => _ = trail.pop(),
            }
        }
        [IVec2::X, IVec2::NEG_X].into_iter().for_each(|way| _ = maze.knock(maze.centre(), way));
        for here in maze.squares() {
            let is_dead_end = maze.exits(here).count() == 1;
            if rng.random::<f32>() < if is_dead_end { 1.0 - dead_ends } else { loops } {
                any(maze.walls(here), rng).into_iter().for_each(|way| _ = maze.knock(here, way));
            }
        }
        maze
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

    /// Each tile of the drawing is a square, with a thin wall wherever floor meets a solid tile.
    pub fn drawn(drawing: &Drawing) -> Self {
        let walled = |at| if square(at).is_some() { Tile::Ground } else { Tile::Wall };
        let mut maze = Self::from_grid(Grid::from_fn(tile(drawing.size), walled));
        for here in maze.squares() {
            // Solid tiles are joined to each other too, so that a block has only its outline.
            let is_alike = |way: &IVec2| drawing.is_floor(here) == drawing.is_floor(here + *way);
            for way in maze.walls(here).filter(is_alike).collect::<Vec<_>>() {
                maze.knock(here, way);
            }
        }
        let floor = maze.flood(drawing.all(START).into_iter(), |_, _| true);
        maze.starts = floor.iter().take(MAX_PLAYERS).map(|&(square, ..)| square).collect();
        maze.homes = drawing.all(HOME);
        maze.floor_squares = floor.len();
        maze
    }

    fn knock(&mut self, from: IVec2, way: IVec2) -> IVec2 {
        self.grid.set((2 * from + 1 + way).as_uvec2(), Tile::Ground);
        from + way
    }

    /// The ways from a square that only a wall blocks, and not the edge.
    fn walls(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        let is_inside =
            move |way: IVec2| (from + way).clamp(IVec2::ZERO, self.size - 1) == from + way;
        WAYS.into_iter().filter(move |&way| is_inside(way) && !self.is_open(from, way))
    }

    pub fn is_open(&self, from: IVec2, way: IVec2) -> bool {
        way != IVec2::ZERO && self.grid.tile((2 * from + 1 + way).as_uvec2()) == Tile::Ground
    }

    pub fn exits(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        WAYS.into_iter().filter(move |&way| self.is_open(from, way))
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

    /// Spreads breadth first from `starts`, into squares that `may_enter` allows at that many steps.
    /// Gives each square reached with its steps and the square before it, nearest first.
    pub fn flood(
        &self,
        starts: impl Iterator<Item = IVec2>,
        may_enter: impl Fn(IVec2, u32) -> bool,
    ) -> Vec<(IVec2, u32, usize)> {
        let mut is_seen = vec![false; self.size.element_product() as usize];
        let mut is_new = |square| !std::mem::replace(&mut is_seen[self.index(square)], true);
        let mut reached: Vec<_> =
            starts.filter(|&start| is_new(start)).map(|start| (start, 0, 0)).collect();
        let mut next = 0;
        while let Some(&(here, steps, _)) = reached.get(next) {
            let around = self.exits(here).map(|way| here + way);
            reached.extend(
                around
                    .filter(|&it| may_enter(it, steps + 1) && is_new(it))
                    .map(|it| (it, steps + 1, next)),
            );
            next += 1;
        }
        reached
    }
}
