//! Making maps from the seed.

use crate::ai::grid::{Algorithm, Grid, Method, Search, Tile};
use crate::files::tiles::{TileMap, places};
use crate::sim::Random;
use glam::{IVec2, ivec2};
use rand::RngExt;

/// The first takes the others in turn.
pub const GENERATORS: &[&str] = &["tour", "fields", "rooms", "marsh", "caves", "maze"];
pub const STYLES: usize = GENERATORS.len() - 1;
const SIZE: IVec2 = ivec2(44, 20);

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
        let (min, max) = (one.min(other).max(IVec2::ZERO), one.max(other).min(SIZE - 1));
        for y in min.y..=max.y {
            (min.x..=max.x).for_each(|x| self.tiles[(y * SIZE.x + x) as usize] = tile);
        }
    }

    /// From `min` up to, but not including, `max`.
    fn between(&mut self, min: IVec2, max: IVec2) -> IVec2 {
        ivec2(self.rng.random_range(min.x..max.x), self.rng.random_range(min.y..max.y))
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
        let axis = usize::from(size.y > size.x);
        if size[axis] < 10 {
            return;
        }
        let (across, along) = (IVec2::AXES[axis], IVec2::AXES[1 - axis]);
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
            let round = |at: IVec2| (0..9).map(move |n| at + ivec2(n % 3 - 1, n / 3 - 1));
            let walls = |at| round(at).filter(|&it| self.get(it) == Tile::Wall).count();
            self.tiles =
                all().map(|at| if walls(at) >= 5 { Tile::Wall } else { Tile::Ground }).collect();
        }
    }

    /// A depth-first maze two tiles wide, with some walls knocked through to give a choice of routes.
    fn maze(&mut self) {
        self.tiles.fill(Tile::Wall);
        let (ways, cells) = ([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y], (SIZE + 1) / 3);
        let mut stack = vec![IVec2::ZERO];
        while let Some(&cell) = stack.last() {
            let first = self.rng.random_range(0..4u32) as usize;
            let is_new = |next: &IVec2| {
                next.clamp(IVec2::ZERO, cells - 1) == *next && self.get(*next * 3) == Tile::Wall
            };
            match (0..4).map(|turn| cell + ways[(first + turn) % 4]).find(is_new) {
                Some(next) => {
                    self.fill(cell.min(next) * 3, cell.max(next) * 3 + 1, Tile::Ground);
                    stack.push(next);
                }
                None => _ = stack.pop(),
            }
        }
        for turn in 0..36 {
            let cell = self.between(IVec2::ZERO, cells - 1);
            self.fill(cell * 3, (cell + ways[turn % 2]) * 3 + 1, Tile::Ground);
        }
    }
}

/// A map whose ends are joined. Rooms, caves and mazes have mud only if it is asked for.
pub fn generate(style: usize, has_mud: bool, rng: &mut Random) -> TileMap {
    loop {
        let mut draft = Draft { tiles: vec![Tile::Ground; SIZE.element_product() as usize], rng };
        let name = GENERATORS[1 + style];
        match name {
            "fields" => draft.fences(5, 2),
            "marsh" => draft.fences(4, 5),
            "rooms" => draft.rooms(IVec2::ZERO, SIZE - 1),
            "caves" => draft.caves(),
            _ => draft.maze(),
        }
        let (lakes, bogs) = match name {
            "fields" => (2, 4),
            "marsh" => (3, 9),
            _ => (0, 4 * u32::from(has_mud)),
        };
        draft.patches(lakes, Tile::Water);
        draft.patches(bogs, Tile::Mud);
        let ends = [2, SIZE.x - 4].map(|x| draft.between(ivec2(x, 2), ivec2(x + 2, SIZE.y - 2)));
        ends.iter().for_each(|&end| draft.fill(end - 1, end + 1, Tile::Ground));
        let grid = Grid::from_fn(SIZE.as_uvec2(), |at| draft.get(at.as_ivec2()));
        let ends = ends.map(|end| end.as_uvec2());
        if grid.are_connected(ends[0], ends[1]) {
            return TileMap { grid, ends };
        }
    }
}

/// Of several maps, the one on which the route that looks most direct is worst.
pub fn deceptive(style: usize, tries: u32, rng: &mut Random) -> TileMap {
    let mut search = Search::default();
    let mut with_trap = |map: TileMap| {
        let [greedy, fewest_steps, best] =
            [Algorithm::Greedy, Algorithm::BreadthFirst, Algorithm::AStar].map(|it| {
                let path = search.find(&map.grid, Method::new(it), map.ends[0], map.ends[1]);
                path.ok().flatten().map_or(1.0, |path| path.cost)
            });
        (greedy.min(fewest_steps) / best, map)
    };
    let maps = (0..tries.max(1)).map(|_| with_trap(generate(style, true, rng)));
    maps.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is one").1
}
