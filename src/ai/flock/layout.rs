//! Boids as flat arrays, sorted by the cell that they are in.
//!
//! A cell is at least as wide as a boid sees, so its neighbours are in the nine cells round it. Each
//! row of three is one unbroken run of the arrays, which suits both the cache and SIMD.

use super::Boid;
use glam::{UVec2, Vec2, vec2};

/// The arrays run on this far past the last boid, so that four can be read from any slot.
pub(super) const LANES: usize = 4;
/// A side has at most this many cells, however short-sighted the boids.
const MOST_CELLS: f32 = 2048.0;

/// Boids in a world that wraps, each in a slot from 0 to [`len`](Self::len).
#[derive(Clone, Debug)]
pub struct Flock {
    pub(super) size: Vec2,
    pub(super) cells: UVec2,
    per_unit: Vec2,
    /// Where each cell's run starts, with the total at the end.
    pub(super) starts: Vec<u32>,
    pub(super) x: Vec<f32>,
    pub(super) y: Vec<f32>,
    pub(super) vx: Vec<f32>,
    pub(super) vy: Vec<f32>,
    ids: Vec<u32>,
}

impl Flock {
    /// An empty world from the origin to `size`, with cells for boids that see as far as `radius`.
    /// Boids that see farther still get the right answers, but slowly.
    pub fn new(size: Vec2, radius: f32) -> Self {
        let cells = (size / radius).floor().max(Vec2::ONE).min(Vec2::splat(MOST_CELLS));
        let (starts, spare) = (vec![0; cells.element_product() as usize + 1], || vec![0.0; LANES]);
        let per_unit = cells / size;
        Self {
            size,
            cells: cells.as_uvec2(),
            per_unit,
            starts,
            x: spare(),
            y: spare(),
            vx: spare(),
            vy: spare(),
            ids: Vec::new(),
        }
    }

    /// Replaces every boid, by a counting sort. It allocates only if there are more than before.
    pub fn replace(&mut self, boids: &[Boid]) {
        for column in [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy] {
            column.resize(boids.len() + LANES, 0.0);
        }
        self.ids.resize(boids.len(), 0);
        self.starts.fill(0);
        for boid in boids {
            let cell = self.index(self.wrapped(boid.position));
            self.starts[cell] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        // Filling each run from its end leaves its start behind, and keeps the boids' order.
        for boid in boids.iter().rev() {
            let position = self.wrapped(boid.position);
            let cell = self.index(position);
            self.starts[cell] -= 1;
            let slot = self.starts[cell] as usize;
            (self.x[slot], self.y[slot], self.ids[slot]) = (position.x, position.y, boid.id);
            (self.vx[slot], self.vy[slot]) = (boid.velocity.x, boid.velocity.y);
        }
    }

    /// How many boids there are.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// The world's far corner.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The boid in a slot. Panics if there is no such slot.
    #[inline]
    pub fn boid(&self, slot: usize) -> Boid {
        Boid::new(
            self.ids[slot],
            vec2(self.x[slot], self.y[slot]),
            vec2(self.vx[slot], self.vy[slot]),
        )
    }

    /// The id in each slot.
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    /// Every boid, in order of slot.
    pub fn boids(&self) -> impl Iterator<Item = Boid> {
        (0..self.len()).map(|slot| self.boid(slot))
    }

    /// The shortest way from one place in the world to another, which may be across an edge.
    #[inline]
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let (offset, half) = (to - from, self.size / 2.0);
        offset - Vec2::select(offset.cmpgt(half), self.size, Vec2::ZERO)
            + Vec2::select(offset.cmplt(-half), self.size, Vec2::ZERO)
    }

    /// The same place, inside the world.
    #[inline]
    pub fn wrapped(&self, place: Vec2) -> Vec2 {
        let is_inside =
            place.x >= 0.0 && place.y >= 0.0 && place.x <= self.size.x && place.y <= self.size.y;
        if is_inside { place } else { place.rem_euclid(self.size) }
    }

    /// The length of the mean heading: 1 if all fly one way, and near 0 if they go every way.
    pub fn polarisation(&self) -> f32 {
        let sum: glam::DVec2 =
            self.boids().map(|boid| boid.velocity.normalize_or_zero().as_dvec2()).sum();
        (sum.length() / self.len().max(1) as f64) as f32
    }

    /// The size of a cell.
    pub fn cell_size(&self) -> Vec2 {
        self.per_unit.recip()
    }

    /// The column and row of the cell that holds a place in the world.
    #[inline]
    pub fn cell(&self, place: Vec2) -> UVec2 {
        (place * self.per_unit).as_uvec2().min(self.cells - 1)
    }

    #[inline]
    fn index(&self, place: Vec2) -> usize {
        let cell = self.cell(place);
        (cell.y * self.cells.x + cell.x) as usize
    }
}
