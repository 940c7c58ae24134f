//! Making maps from the seed.

use crate::ai::grid::{Algorithm, Grid, Method, Search, Tile};
use crate::files::tiles::{TileMap, places};
use crate::sim::Random;
use glam::{IVec2, UVec2, ivec2};
use rand::RngExt;

use serde::Serialize;

/// What a level can ask for: a tour of all the styles, or one of them, in the order of [`Style`].
pub const GENERATORS: &[&str] = &["tour", "fields", "rooms", "marsh", "caves", "maze"];
const SIZE: IVec2 = ivec2(44, 20);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Style {
    Fields,
    Rooms,
    Marsh,
    Caves,
    Maze,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Fields, Self::Rooms, Self::Marsh, Self::Caves, Self::Maze];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Where a round's maps come from.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum MapSource {
    Drawn,
    Tour,
    Only(Style),
}

impl MapSource {
    /// `index` is a place in [`GENERATORS`].
    pub fn of_generator(index: usize) -> Self {
        if index == 0 { Self::Tour } else { Self::Only(Style::ALL[index - 1]) }
    }

    /// That of the map with this number, from 0.
    pub fn style(self, number: u32) -> Style {
        match self {
            Self::Only(style) => style,
            Self::Drawn | Self::Tour => Style::ALL[number as usize % Style::ALL.len()],
        }
    }
}

/// A map that is being made.
struct Draft<'a> {
    tiles: Vec<Tile>,
    rng: &'a mut Random,
}

fn all() -> impl Iterator<Item = IVec2> {
    places(SIZE.as_uvec2()).map(|at| at.as_ivec2())
}

impl Draft<'_> {
    fn get(&self, at: IVec2) -> Tile {
        let is_inside = at.clamp(IVec2::ZERO, SIZE - 1) == at;
        if is_inside { self.tiles[(at.y * SIZE.x + at.x) as usize] } else { Tile::Wall }
    }

    /// From one corner to the other, both included.
    fn fill(&mut self, one: IVec2, other: IVec2, tile: Tile) {
        let min = one.min(other).max(IVec2::ZERO);
        let max = one.max(other).min(SIZE - 1);
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                self.tiles[(y * SIZE.x + x) as usize] = tile;
            }
        }
    }

    /// From `min` up to, but not including, `max`.
    fn between(&mut self, min: IVec2, max: IVec2) -> IVec2 {
        ivec2(self.rng.random_range(min.x..max.x), self.rng.random_range(min.y..max.y))
    }

    /// Clears a small square at a random height near this column, and returns its middle.
    fn clearing(&mut self, column: i32) -> UVec2 {
        let middle = self.between(ivec2(column, 2), ivec2(column + 2, SIZE.y - 2));
        self.fill(middle - 1, middle + 1, Tile::Ground);
        middle.as_uvec2()
    }

    /// Ragged patches, on whatever is ground.
    fn patches(&mut self, count: u32, tile: Tile) {
        for _ in 0..count {
            let middle = self.between(ivec2(7, 1), SIZE - ivec2(7, 1));
            for _ in 0..3 {
                let centre = middle + self.between(ivec2(-2, -2), ivec2(3, 3));
                let reach = self.rng.random_range(3..11);
                for at in all().filter(|at| at.distance_squared(centre) <= reach) {
                    if self.get(at) == Tile::Ground {
                        self.fill(at, at, tile);
                    }
                }
            }
        }
    }

    /// Walls across the way. With `depth`, each is a cup that opens towards the start.
    fn fences(&mut self, count: i32, depth: i32) {
        for fence in 0..count {
            let x = 9 + fence * 28 / count;
            let top = self.between(ivec2(x, -2), ivec2(x + 3, 14));
            let bottom = top + ivec2(0, self.rng.random_range(5..11));
            self.fill(top, bottom, Tile::Wall);
            for end in [top, bottom] {
                let back = self.rng.random_range(0..=depth);
                self.fill(end, end - ivec2(back, 0), Tile::Wall);
            }
        }
    }

    /// Recursive division, with a door or two in each wall.
    fn rooms(&mut self, min: IVec2, max: IVec2) {
        let size = max - min + 1;
        // It cuts across the longer side.
        let axis = if size.y > size.x { 1 } else { 0 };
        if size[axis] < 10 {
            return;
        }
        let across = IVec2::AXES[axis];
        let along = IVec2::AXES[1 - axis];
        let first = min + across * self.rng.random_range(4..size[axis] - 4);
        let last = first + along * (size[1 - axis] - 1);
        self.fill(first, last, Tile::Wall);
        self.rooms(min, last - across);
        self.rooms(first + across, max);
        for _ in 0..1 + size[1 - axis] / 10 {
            let door = first + along * self.rng.random_range(0..size[1 - axis] - 1);
            self.fill(door, door + along, Tile::Ground);
        }
    }

    /// Noise, smoothed by a cellular automaton.
    fn caves(&mut self) {
        self.tiles.fill_with(|| if self.rng.random_bool(0.41) { Tile::Wall } else { Tile::Ground });
        for _ in 0..3 {
            // A tile becomes whatever most of the block of nine round it is.
            let block =
                |at: IVec2| (0..9).map(move |index| at + ivec2(index % 3 - 1, index / 3 - 1));
            let walls = |at| block(at).filter(|&near| self.get(near) == Tile::Wall).count();
            self.tiles =
                all().map(|at| if walls(at) >= 5 { Tile::Wall } else { Tile::Ground }).collect();
        }
    }

    /// A depth-first maze two tiles wide, with some walls knocked through to give a choice of routes.
    fn maze(&mut self) {
        self.tiles.fill(Tile::Wall);
        let directions = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        // A cell is three tiles a side: two of floor, and one of wall.
        let cells = (SIZE + 1) / 3;
        let mut stack = vec![IVec2::ZERO];
        while let Some(&cell) = stack.last() {
            let first = self.rng.random_range(0..4u32) as usize;
            let is_new = |next: &IVec2| {
                next.clamp(IVec2::ZERO, cells - 1) == *next && self.get(*next * 3) == Tile::Wall
            };
            match (0..4).map(|turn| cell + directions[(first + turn) % 4]).find(is_new) {
                Some(next) => {
                    self.fill(cell.min(next) * 3, cell.max(next) * 3 + 1, Tile::Ground);
                    stack.push(next);
                }
                None => _ = stack.pop(),
            }
        }
        for turn in 0..36 {
            let cell = self.between(IVec2::ZERO, cells - 1);
            self.fill(cell * 3, (cell + directions[turn % 2]) * 3 + 1, Tile::Ground);
        }
    }
}

/// A map whose ends are joined. Rooms, caves and mazes have mud only if it is asked for.
pub fn generate(style: Style, has_mud: bool, rng: &mut Random) -> TileMap {
    loop {
        let mut draft = Draft { tiles: vec![Tile::Ground; SIZE.element_product() as usize], rng };
        match style {
            Style::Fields => {
                draft.fences(5, 2);
                draft.patches(2, Tile::Water);
                draft.patches(4, Tile::Mud);
            }
            Style::Marsh => {
                draft.fences(4, 5);
                draft.patches(3, Tile::Water);
                draft.patches(9, Tile::Mud);
            }
            Style::Rooms => draft.rooms(IVec2::ZERO, SIZE - 1),
            Style::Caves => draft.caves(),
            Style::Maze => draft.maze(),
        }
        if has_mud && !matches!(style, Style::Fields | Style::Marsh) {
            draft.patches(4, Tile::Mud);
        }
        let start = draft.clearing(2);
        let goal = draft.clearing(SIZE.x - 4);
        let grid = Grid::from_fn(SIZE.as_uvec2(), |at| draft.get(at.as_ivec2()));
        if grid.are_connected(start, goal) {
            return TileMap { grid, ends: [start, goal] };
        }
    }
}

/// How many times dearer than the best the routes that look most direct are.
pub fn deceptiveness(map: &TileMap, search: &mut Search) -> f64 {
    let [start, goal] = map.ends;
    let mut cost = |algorithm| {
        let path = search.find(&map.grid, Method::new(algorithm), start, goal);
        path.ok().flatten().map_or(1.0, |path| path.cost)
    };
    cost(Algorithm::Greedy).min(cost(Algorithm::BreadthFirst)) / cost(Algorithm::AStar)
}

/// The most deceptive of several maps.
pub fn deceptive(style: Style, tries: u32, rng: &mut Random) -> TileMap {
    let mut search = Search::default();
    let mut best = generate(style, true, rng);
    let mut best_deceptiveness = deceptiveness(&best, &mut search);
    for _ in 1..tries {
        let map = generate(style, true, rng);
        let own = deceptiveness(&map, &mut search);
        if own >= best_deceptiveness {
            best_deceptiveness = own;
            best = map;
        }
    }
    best
}
