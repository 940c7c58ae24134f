//! A uniform grid, for finding neighbours without testing every pair.
//!
//! ```
//! use mindcade::ai::{glam::vec2, spatial::Grid};
//!
//! let mut grid = Grid::new(vec2(100.0, 100.0), 10.0);
//! grid.rebuild([vec2(5.0, 5.0), vec2(8.0, 9.0), vec2(90.0, 90.0)].into_iter());
//! assert_eq!(grid.within(vec2(5.0, 5.0), 5.0).collect::<Vec<_>>(), [0, 1]);
//! ```

use glam::{UVec2, Vec2};

/// Points sorted by the square that they lie in.
///
/// It is rebuilt whole by a counting sort, which costs less than tracking moves when most points
/// move every tick. Points outside the area count as lying in its edge squares.
#[derive(Clone, Debug)]
pub struct Grid {
    per_unit: f32,
    squares: UVec2,
    /// Where each square's run starts in `entries`, with the total at the end.
    starts: Vec<u32>,
    entries: Vec<(Vec2, u32)>,
}

impl Grid {
    /// Covers the area from the origin to `size`. A `square` near the usual query radius is best.
    pub fn new(size: Vec2, square: f32) -> Self {
        let squares = (size / square).ceil().as_uvec2().max(UVec2::ONE);
        let starts = vec![0; (squares.x * squares.y) as usize + 1];
        Self { per_unit: 1.0 / square, squares, starts, entries: Vec::new() }
    }

    /// Replaces the contents. A point is known by its place in `points`.
    pub fn rebuild(&mut self, points: impl Iterator<Item = Vec2> + Clone) {
        self.starts.fill(0);
        for point in points.clone() {
            let slot = self.slot(point);
            self.starts[slot] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += std::mem::replace(start, total);
        }
        self.entries.resize(total as usize, (Vec2::ZERO, 0));
        for (point, id) in points.zip(0..) {
            let slot = self.slot(point);
            self.entries[self.starts[slot] as usize] = (point, id);
            self.starts[slot] += 1;
        }
        // Filling moved each start to its square's end, which is the next square's start.
        self.starts.rotate_right(1);
        self.starts[0] = 0;
    }

    /// The points no farther than `radius` from `centre`, in an order that never varies.
    pub fn within(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let reach = Vec2::splat(radius.abs());
        let (low, high) = (self.square(centre - reach), self.square(centre + reach));
        (low.y..high.y + 1)
            .flat_map(move |y| {
                let start = |x| self.starts[(y * self.squares.x + x) as usize] as usize;
                &self.entries[start(low.x)..start(high.x + 1)]
            })
            .filter(move |(point, _)| point.distance_squared(centre) <= radius * radius)
            .map(|&(_, id)| id as usize)
    }

    fn square(&self, point: Vec2) -> UVec2 {
        (point * self.per_unit).as_uvec2().min(self.squares - 1)
    }

    fn slot(&self, point: Vec2) -> usize {
        let square = self.square(point);
        (square.y * self.squares.x + square.x) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn the_grid_finds_what_brute_force_finds_even_outside_its_area() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut grid = Grid::new(vec2(100.0, 63.0), 8.0);
        for count in 0..200 {
            let mut point = || vec2(rng.random_range(-20.0..120.0), rng.random_range(-20.0..90.0));
            let points: Vec<Vec2> = (0..count).map(|_| point()).collect();
            let (centre, radius) = (point(), rng.random_range(0.0..50.0));
            grid.rebuild(points.iter().copied());
            let mut found: Vec<usize> = grid.within(centre, radius).collect();
            found.sort_unstable();
            let truth: Vec<usize> =
                (0..count).filter(|&i| points[i].distance(centre) <= radius).collect();
            assert_eq!(found, truth);
        }
    }
}
