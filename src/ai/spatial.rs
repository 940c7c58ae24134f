//! A uniform grid, for finding neighbours without testing every pair.
//!
//! See Christer Ericson, *Real-Time Collision Detection* (2005), chapter 7.
//!
//! ```
//! use mindcade::ai::{glam::vec2, spatial::Grid};
//!
//! let mut grid = Grid::new(vec2(100.0, 100.0), 10.0);
//! grid.rebuild([vec2(5.0, 5.0), vec2(8.0, 9.0), vec2(90.0, 90.0)].into_iter());
//! assert_eq!(grid.within(vec2(5.0, 5.0), 5.0).collect::<Vec<_>>(), [0, 1]);
//! ```

use super::lanes::{LANES, lanes};
use super::steering::Vector;
use glam::{UVec3, Vec2};
use std::marker::PhantomData;
use std::ops::Range;
use wide::f32x4;

const MOST_SQUARES: f32 = 16_777_216.0;

/// Points sorted by the square that they lie in, or in 3D by the cube.
///
/// It is rebuilt whole by a counting sort, which costs less than tracking moves when most points
/// move every tick. Points outside the area count as lying in its edge squares.
#[derive(Clone, Debug)]
pub struct Grid<V = Vec2> {
    per_unit: f32,
    squares: UVec3,
    /// The farthest square.
    last: glam::Vec3,
    /// Where each square's run of places starts, and then the total twice.
    starts: Vec<u32>,
    /// The first and last of those that are in use. The rest are zero, and empty space costs nothing.
    used: [usize; 2],
    /// For each place: its point's id, and each of its coordinates, with spare lanes at the end.
    ids: Vec<u32>,
    axes: [Vec<f32>; 3],
    space: PhantomData<V>,
}

impl<V: Vector> Grid<V> {
    /// Covers the area from the origin to `size`. A `square` near the usual query radius is best.
    pub fn new(size: V, square: f32) -> Self {
        // The size of a square affects only speed, so one that would make too many is enlarged.
        let squares_of = |square: f32| (size.lifted() / square).ceil().max(glam::Vec3::ONE);
        let mut square = square.max(f32::MIN_POSITIVE);
        while squares_of(square).element_product() > MOST_SQUARES {
            square *= 2.0;
        }
        let squares = squares_of(square).as_uvec3().max(UVec3::ONE);
        let starts = vec![0; squares.element_product() as usize + 2];
        let last = (squares - 1).as_vec3();
        Self {
            per_unit: 1.0 / square,
            squares,
            last,
            starts,
            used: [0; 2],
            ids: Vec::new(),
            axes: Default::default(),
            space: PhantomData,
        }
    }

    /// Replaces the contents. A point is known by its place in `points`.
    pub fn rebuild(&mut self, points: impl Iterator<Item = V> + Clone) {
        // Counting two squares on, and filling one on, leaves each start where it belongs.
        self.starts[self.used[0]..=self.used[1]].fill(0);
        let mut first = usize::MAX;
        let mut last = 2;
        let mut total = 0;
        for point in points.clone() {
            let slot = self.slot(point) + 2;
            self.starts[slot] += 1;
            first = first.min(slot);
            last = last.max(slot);
        }
        self.used = [first.min(last) - 2, last];
        for start in &mut self.starts[self.used[0]..=last] {
            total += *start;
            *start = total;
        }
        self.ids.resize(total as usize, 0);
        for axis in &mut self.axes {
            axis.resize(total as usize + LANES, 0.0);
        }
        for (point, id) in points.zip(0..) {
            let next = self.slot(point) + 1;
            let place = self.starts[next] as usize;
            self.starts[next] += 1;
            self.ids[place] = id;
            for (axis, along) in self.axes.iter_mut().zip(point.lifted().to_array()) {
                axis[place] = along;
            }
        }
    }

    /// The points no farther than `radius` from `centre`, in an order that never varies.
    #[inline]
    pub fn within(&self, centre: V, radius: f32) -> impl Iterator<Item = usize> {
        let centre = centre.lifted();
        let reach = radius.abs();
        let low = self.square(centre - reach);
        let high = self.square(centre + reach);
        // The row of squares that is to be read next.
        let mut y = low.y;
        let mut z = low.z;
        // What is left of the last row's places.
        let mut run = 0..0;
        // A bit for each of the places from `first` on that is near, and has yet to be given out.
        let mut first = 0;
        let mut near = 0;
        std::iter::from_fn(move || {
            while near == 0 {
                while run.is_empty() {
                    if z > high.z {
                        return None;
                    }
                    let row = (z * self.squares.y + y) * self.squares.x;
                    let start = |x| {
                        self.starts[((row + x) as usize).max(self.used[0]).min(self.used[1])]
                            as usize
                    };
                    run = start(low.x)..start(high.x + 1);
                    (y, z) = if y < high.y { (y + 1, z) } else { (low.y, z + 1) };
                }
                first = run.start;
                run.start = run.end.min(run.start + u64::BITS as usize);
                near = self.test(first..run.start, centre, radius);
            }
            let place = first + near.trailing_zeros() as usize;
            near &= near - 1;
            Some(self.ids[place] as usize)
        })
    }

    /// A bit for each of 1 to 64 places, set if it is near. A branch on each would be hard to predict.
    #[inline(always)]
    fn test(&self, places: Range<usize>, centre: glam::Vec3, radius: f32) -> u64 {
        let mut near = 0;
        let mut done = 0;
        while done < places.len() {
            let square = |axis: usize| {
                let offset = lanes(&self.axes[axis], places.start + done) - centre[axis];
                offset * offset
            };
            let is_near =
                (square(0) + square(1) + square(2)).simd_le(f32x4::splat(radius * radius));
            near |= u64::from(is_near.to_bitmask()) << done;
            done += LANES;
        }
        near & u64::MAX >> (u64::BITS as usize - places.len())
    }

    #[inline]
    fn square(&self, point: glam::Vec3) -> UVec3 {
        // A plain cast would spend longer on saturating than on converting.
        let wide = |vector: glam::Vec3| f32x4::from_array(vector.extend(0.0).to_array());
        let inside = wide(point * self.per_unit).max(f32x4::ZERO).fast_min(wide(self.last));
        let [x, y, z, _] = inside.fast_trunc_int().to_array();
        UVec3::new(x as u32, y as u32, z as u32)
    }

    fn slot(&self, point: V) -> usize {
        let square = self.square(point.lifted());
        ((square.z * self.squares.y + square.y) * self.squares.x + square.x) as usize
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
            let centre = point();
            let radius = rng.random_range(0.0..50.0);
            grid.rebuild(points.iter().copied());
            let mut found: Vec<usize> = grid.within(centre, radius).collect();
            found.sort_unstable();
            let truth: Vec<usize> =
                (0..count).filter(|&i| points[i].distance(centre) <= radius).collect();
            assert_eq!(found, truth);
        }
    }

    #[test]
    fn it_does_so_in_three_dimensions_too() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
        let mut grid = Grid::new(glam::vec3(50.0, 31.0, 70.0), 8.0);
        for radius in (0..100).map(|n| n as f32 / 2.0) {
            let points: Vec<_> = (0..200)
                .map(|_| glam::Vec3::from(rng.random::<[f32; 3]>()) * 90.0 - 10.0)
                .collect();
            grid.rebuild(points.iter().copied());
            let mut found: Vec<usize> = grid.within(points[0], radius).collect();
            found.sort_unstable();
            assert!(
                found.into_iter().eq((0..200).filter(|&i| points[i].distance(points[0]) <= radius))
            );
        }
    }
}
