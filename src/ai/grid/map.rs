//! The tiles, and what is worked out from them for searches to use.

use super::regions::Regions;
use super::stops::Stops;
use super::table::Table;
use super::way::{STEPS, Way, turned};
use super::{Algorithm, Method};
use glam::{IVec2, UVec2, ivec2};
use std::sync::OnceLock;

/// What covers one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Tile {
    /// Costs 1.
    #[default]
    Ground,
    /// Costs 3.
    Mud,
    /// Blocks.
    Water,
    /// Blocks.
    Wall,
    /// Costs 1, but only for a path that starts on it and stays on it. It is the Moving AI
    /// benchmarks' water.
    Lake,
}

impl Tile {
    /// What it costs to cross, unless it blocks.
    #[inline]
    pub fn cost(self) -> Option<u32> {
        match self {
            Self::Ground | Self::Lake => Some(1),
            Self::Mud => Some(3),
            Self::Water | Self::Wall => None,
        }
    }

    /// Whether one path can have both tiles: neither blocks, and both are land or both are lake.
    #[inline]
    pub fn joins(self, other: Self) -> bool {
        self.cost().and(other.cost()).is_some() && (self == Self::Lake) == (other == Self::Lake)
    }
}

/// A map. `x` runs right and `y` down, from 0.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grid {
    pub(super) size: IVec2,
    pub(super) tiles: Vec<Tile>,
    /// For each tile, the set of ways in which one may step from it.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) moves: Vec<u8>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) stops: Stops,
    mud: u32,
    // An edit can change these anywhere, so it drops them, and the next use makes them again.
    #[cfg_attr(feature = "serde", serde(skip))]
    regions: OnceLock<Regions>,
    #[cfg_attr(feature = "serde", serde(skip))]
    table: OnceLock<Table>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tiles == other.tiles
    }
}

impl Grid {
    /// The most tiles along a side.
    pub const LONGEST_SIDE: u32 = 4096;

    /// A grid whose tiles `tile` gives, row by row. Panics unless each side is from 1 to
    /// [`LONGEST_SIDE`](Self::LONGEST_SIDE).
    pub fn from_fn(size: UVec2, tile: impl FnMut(UVec2) -> Tile) -> Self {
        assert!(size.min_element() > 0 && size.max_element() <= Self::LONGEST_SIDE, "size {size}");
        let mut tiles = Vec::with_capacity((size.x * size.y) as usize);
        tiles
            .extend((0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y))).map(tile));
        let mut grid = Self {
            size: size.as_ivec2(),
            moves: vec![0; tiles.len()],
            stops: Stops::new(size.as_ivec2()),
            mud: tiles.iter().filter(|&&tile| tile == Tile::Mud).count() as u32,
            tiles,
            regions: OnceLock::new(),
            table: OnceLock::new(),
        };
        grid.refresh(IVec2::ZERO, grid.size - 1);
        grid
    }

    /// Columns and rows.
    pub fn size(&self) -> UVec2 {
        self.size.as_uvec2()
    }

    /// The tile at a place. All that is outside the grid is wall.
    #[inline]
    pub fn tile(&self, at: UVec2) -> Tile {
        if at.cmplt(self.size()).all() { self.tiles[self.index(at.as_ivec2())] } else { Tile::Wall }
    }

    /// Changes one tile. Panics if it is outside the grid.
    pub fn set(&mut self, at: UVec2, tile: Tile) {
        assert!(at.cmplt(self.size()).all(), "{at} is outside the grid");
        let (at, index) = (at.as_ivec2(), self.index(at.as_ivec2()));
        let old = std::mem::replace(&mut self.tiles[index], tile);
        self.mud = self.mud + u32::from(tile == Tile::Mud) - u32::from(old == Tile::Mud);
        if !old.joins(tile) && old.cost().or(tile.cost()).is_some() {
            self.refresh((at - 1).max(IVec2::ZERO), (at + 1).min(self.size - 1));
            (self.regions, self.table) = Default::default();
        }
    }

    /// Whether every tile that can be crossed costs the same, as jump point search needs.
    pub fn is_uniform(&self) -> bool {
        self.mud == 0
    }

    /// Whether any path joins two tiles. It needs no search.
    pub fn are_connected(&self, from: UVec2, to: UVec2) -> bool {
        let is_open = |at| self.tile(at).cost().is_some();
        is_open(from) && is_open(to) && self.regions().of(from) == self.regions().of(to)
    }

    /// Does now the work that the first search by `method` would otherwise do.
    pub fn prepare(&self, method: Method) {
        self.regions();
        if method.algorithm == Algorithm::JumpPointPlus && self.is_uniform() {
            self.table();
        }
    }

    fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self))
    }

    pub(super) fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::new(self))
    }

    #[inline(always)]
    pub(super) fn index(&self, at: IVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    #[inline(always)]
    pub(super) fn allows(&self, at: IVec2, way: Way) -> bool {
        self.moves[self.index(at)] >> way & 1 == 1
    }

    /// Works out again what depends on the tiles, from `min` to `max` inclusive.
    fn refresh(&mut self, min: IVec2, max: IVec2) {
        for at in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
            let own = self.tile(at.as_uvec2());
            let is_open = |at: IVec2| own.joins(self.tile(at.as_uvec2()));
            let (here, open) = (is_open(at), STEPS.map(|step| is_open(at + step)));
            let mut moves = 0;
            for way in 0..4 {
                let (right, left, can_go) = (turned(way, 1), turned(way, 3), here && open[way]);
                moves |= u8::from(can_go) << way;
                moves |= u8::from(can_go && open[right] && open[4 + way]) << (4 + way);
                let passes_corner = !open[right] && open[4 + way] || !open[left] && open[4 + left];
                self.stops.mark(at, way, !can_go, can_go && passes_corner);
            }
            let index = self.index(at);
            self.moves[index] = moves;
        }
    }
}
