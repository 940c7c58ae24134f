//! The tiles, and what is worked out from them for searches to use.

use super::direction::{Direction, STEPS, turned};
use super::hierarchy::Hierarchy;
use super::regions::Regions;
use super::stops::Stops;
use super::table::Table;
use super::{Algorithm, Method};
use crate::ai::invalid::{Invalid, require};
use glam::{IVec2, UVec2, ivec2};
use std::sync::OnceLock;

/// What covers one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "SavedGrid"))]
pub struct Grid {
    pub(super) size: IVec2,
    pub(super) tiles: Vec<Tile>,
    /// For each tile, in place of its kind's cost. It is empty until one has been set.
    costs: Vec<Option<f32>>,
    /// For each tile, the set of directions in which one may step from it.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) moves: Vec<u8>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) stops: Stops,
    /// How many tiles are mud, and how many have a cost of their own.
    #[cfg_attr(feature = "serde", serde(skip))]
    muddy_tiles: u32,
    #[cfg_attr(feature = "serde", serde(skip))]
    priced_tiles: u32,
    /// No tile costs less than this. Heuristics are scaled by it, so that they never say too much.
    pub(super) least_cost: f32,
    // An edit can change these anywhere, so it drops them, and the next use makes them again.
    #[cfg_attr(feature = "serde", serde(skip))]
    regions: OnceLock<Regions>,
    #[cfg_attr(feature = "serde", serde(skip))]
    table: OnceLock<Table>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) hierarchy: Hierarchy,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct SavedGrid {
    size: UVec2,
    tiles: Vec<Tile>,
    costs: Vec<Option<f32>>,
    least_cost: f32,
}

#[cfg(feature = "serde")]
impl TryFrom<SavedGrid> for Grid {
    type Error = Invalid;

    fn try_from(saved: SavedGrid) -> Result<Self, Invalid> {
        let SavedGrid { size, tiles, costs, least_cost } = saved;
        let is_whole = Self::can_be(size) && tiles.len() == size.element_product() as usize;
        require(is_whole, "a grid's size", "from 1 to 4096 a side, with a tile for each place")?;
        require(least_cost > 0.0, "a grid's least cost", "above 0")?;
        let mut grid = Self::from_fn(size, |at| tiles[(at.y * size.x + at.x) as usize]);
        for (index, cost) in (0..).zip(costs) {
            if let Some(cost) = cost {
                grid.set_cost(UVec2::new(index % size.x, index / size.x), cost)?;
            }
        }
        grid.least_cost = grid.least_cost.min(least_cost);
        Ok(grid)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let has_same_cost = |index| self.own_cost(index) == other.own_cost(index);
        self.size == other.size
            && self.tiles == other.tiles
            && (0..self.costs.len().max(other.costs.len())).all(has_same_cost)
    }
}

impl Grid {
    /// The most tiles along a side.
    pub const LONGEST_SIDE: u32 = 4096;
    /// What a tile's own cost may be.
    pub const COSTS: std::ops::RangeInclusive<f32> = 1e-6..=1e9;

    /// A grid whose tiles `tile` gives, row by row.
    ///
    /// Each side must be from 1 to [`LONGEST_SIDE`](Self::LONGEST_SIDE). Otherwise the grid has no tiles,
    /// and searching it gives [`Unsuited::BadSize`](super::Unsuited::BadSize).
    pub fn from_fn(size: UVec2, mut tile: impl FnMut(UVec2) -> Tile) -> Self {
        let size = if Self::can_be(size) { size } else { UVec2::ZERO };
        let mut tiles = Vec::with_capacity(size.element_product() as usize);
        for y in 0..size.y {
            tiles.extend((0..size.x).map(|x| tile(UVec2::new(x, y))));
        }
        let mut grid = Self {
            size: size.as_ivec2(),
            costs: Vec::new(),
            moves: vec![0; tiles.len()],
            stops: Stops::new(size.as_ivec2()),
            muddy_tiles: tiles.iter().filter(|&&tile| tile == Tile::Mud).count() as u32,
            priced_tiles: 0,
            least_cost: 1.0,
            tiles,
            regions: OnceLock::new(),
            table: OnceLock::new(),
            hierarchy: Hierarchy::new(size),
        };
        grid.refresh(IVec2::ZERO, grid.size - 1);
        grid
    }

    fn can_be(size: UVec2) -> bool {
        size.min_element() > 0 && size.max_element() <= Self::LONGEST_SIDE
    }

    /// Whether a place is on it.
    #[inline]
    pub fn contains(&self, at: UVec2) -> bool {
        at.cmplt(self.size()).all()
    }

    /// Columns and rows.
    pub fn size(&self) -> UVec2 {
        self.size.as_uvec2()
    }

    /// The tile at a place. All that is outside the grid is wall.
    #[inline]
    pub fn tile(&self, at: UVec2) -> Tile {
        if self.contains(at) { self.tiles[self.index(at.as_ivec2())] } else { Tile::Wall }
    }

    /// What a tile costs to cross, unless it blocks.
    #[inline]
    pub fn cost(&self, at: UVec2) -> Option<f32> {
        let usual = self.tile(at).cost()?;
        Some(self.own_cost(self.index(at.as_ivec2())).unwrap_or(usual as f32))
    }

    #[inline]
    fn own_cost(&self, index: usize) -> Option<f32> {
        self.costs.get(index).copied().flatten()
    }

    /// Changes one tile, which then costs what its kind does.
    pub fn set(&mut self, at: UVec2, tile: Tile) -> Result<(), Invalid> {
        require(self.contains(at), "a tile", "on the grid")?;
        self.hierarchy.forget_around(at, self.size());
        let at = at.as_ivec2();
        let index = self.index(at);
        if self.costs.get_mut(index).and_then(Option::take).is_some() {
            self.priced_tiles -= 1;
        }
        let old = std::mem::replace(&mut self.tiles[index], tile);
        if tile == Tile::Mud {
            self.muddy_tiles += 1;
        }
        if old == Tile::Mud {
            self.muddy_tiles -= 1;
        }
        let both_block = old.cost().is_none() && tile.cost().is_none();
        if !old.joins(tile) && !both_block {
            self.refresh((at - 1).max(IVec2::ZERO), (at + 1).min(self.size - 1));
            self.regions.take();
            self.table.take();
        }
        Ok(())
    }

    /// Gives a tile that does not block any cost in [`COSTS`](Self::COSTS). A road might cost 0.5.
    pub fn set_cost(&mut self, at: UVec2, cost: f32) -> Result<(), Invalid> {
        require(
            self.tile(at).cost().is_some(),
            "a tile with a cost",
            "on the grid, and not blocked",
        )?;
        require(Self::COSTS.contains(&cost), "a tile's cost", "from a millionth to a billion")?;
        self.hierarchy.forget_around(at, self.size());
        self.costs.resize(self.tiles.len(), None);
        let index = self.index(at.as_ivec2());
        if self.costs[index].replace(cost).is_none() {
            self.priced_tiles += 1;
        }
        self.least_cost = self.least_cost.min(cost);
        Ok(())
    }

    /// Whether every tile that can be crossed costs 1, as jump point search needs.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.muddy_tiles == 0 && !self.has_own_costs()
    }

    #[inline]
    pub(super) fn has_own_costs(&self) -> bool {
        self.priced_tiles > 0
    }

    /// Whether any path joins two tiles. It needs no search.
    pub fn are_connected(&self, from: UVec2, to: UVec2) -> bool {
        let is_open = |at| self.tile(at).cost().is_some();
        is_open(from) && is_open(to) && self.regions().of(from) == self.regions().of(to)
    }

    /// Does now the work that the first search by `method` would otherwise do.
    pub fn prepare(&self, method: Method) {
        match method.algorithm {
            _ if method.check(self).is_err() => {}
            Algorithm::Hierarchical => _ = self.clusters().count(),
            Algorithm::JumpPointPlus => _ = (self.regions(), self.table()),
            _ => _ = self.regions(),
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
    pub(super) fn allows(&self, at: IVec2, direction: Direction) -> bool {
        self.moves[self.index(at)] >> direction & 1 == 1
    }

    /// Works out again what depends on the tiles, from `min` to `max` inclusive.
    fn refresh(&mut self, min: IVec2, max: IVec2) {
        for at in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
            let own = self.tile(at.as_uvec2());
            let is_open = |at: IVec2| own.joins(self.tile(at.as_uvec2()));
            let here = is_open(at);
            let open = STEPS.map(|step| is_open(at + step));
            let mut moves = 0;
            for direction in 0..4 {
                let right = turned(direction, 1);
                let left = turned(direction, 3);
                let can_go = here && open[direction];
                moves |= u8::from(can_go) << direction;
                moves |= u8::from(can_go && open[right] && open[4 + direction]) << (4 + direction);
                let passes_corner =
                    !open[right] && open[4 + direction] || !open[left] && open[4 + left];
                self.stops.mark(at, direction, !can_go, can_go && passes_corner);
            }
            let index = self.index(at);
            self.moves[index] = moves;
        }
    }
}
