//! Boids as flat arrays, sorted by the cell that they are in.
//!
//! A row of cells is at least as tall as a boid sees, so its neighbours are in three rows. In each
//! they are one unbroken run of the array, and thin cells keep that run short.

use super::Boid;
use glam::{UVec2, Vec2, vec2};
use wide::f32x4;

/// How many cells side by side are as wide as a boid sees.
pub(super) const SLICES: u32 = 4;
/// A side has at most this many ranges of sight, however short-sighted the boids.
const MOST_CELLS: f32 = 1024.0;

/// A boid without its id, which the inner loops have no use for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    pub position: Vec2,
    pub velocity: Vec2,
}

/// Boids in a world that wraps, each in a slot from 0 to [`len`](Self::len).
#[derive(Clone, Debug)]
pub struct Flock {
    pub(super) size: Vec2,
    pub(super) cells: UVec2,
    per_unit: Vec2,
    /// Where each cell's run starts, with the total at the end.
    starts: Vec<u32>,
    /// For each slot.
    pub(super) states: Vec<State>,
    pub(super) ids: Vec<u32>,
    /// The cell of each boid that `replace` was given, kept from its first pass for its second.
    unsorted_cells: Vec<u32>,
}

impl Flock {
    /// An empty world from the origin to `size`, with cells for boids that see as far as `radius`.
    /// Boids that see farther still get the right answers, but slowly.
    pub fn new(size: Vec2, radius: f32) -> Self {
        let cells = (size / radius).floor().max(Vec2::ONE).min(Vec2::splat(MOST_CELLS))
            * vec2(SLICES as f32, 1.0);
        let starts = vec![0; cells.element_product() as usize + 1];
        Self {
            size,
            cells: cells.as_uvec2(),
            per_unit: cells / size,
            starts,
            states: Vec::new(),
            ids: Vec::new(),
            unsorted_cells: Vec::new(),
        }
    }

    /// Replaces every boid, by a counting sort. It allocates only if there are more than before.
    pub fn replace(&mut self, boids: &[Boid]) {
        self.states.resize(boids.len(), State::default());
        self.ids.resize(boids.len(), 0);
        self.starts.fill(0);
        self.unsorted_cells.clear();
        for boid in boids {
            let cell = self.index(self.wrapped(boid.position));
            self.starts[cell] += 1;
            self.unsorted_cells.push(cell as u32);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        // Filling each run from its end leaves its start behind, and keeps the boids' order.
        for (boid, &cell) in boids.iter().zip(&self.unsorted_cells).rev() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            let slot = *start as usize;
            let position = self.wrapped(boid.position);
            self.states[slot] = State { position, velocity: boid.velocity };
            self.ids[slot] = boid.id;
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

    /// The boid in a slot, if there is such a slot.
    #[inline]
    pub fn boid(&self, slot: usize) -> Option<Boid> {
        let state = self.states.get(slot)?;
        Some(Boid::new(self.ids[slot], state.position, state.velocity))
    }

    /// The id in each slot.
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    /// Every boid, in order of slot.
    pub fn boids(&self) -> impl Iterator<Item = Boid> {
        let slots = self.ids.iter().zip(&self.states);
        slots.map(|(&id, state)| Boid::new(id, state.position, state.velocity))
    }

    /// The shortest way from one place in the world to another, which may be across an edge.
    #[inline]
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        // A comparison gives a mask, so `& size` is the size or zero. A browser would branch on an `if`.
        let size = side_by_side(self.size);
        let half = size * 0.5;
        let direct = side_by_side(to) - side_by_side(from);
        let shortest = direct - (direct.simd_gt(half) & size) + (direct.simd_lt(-half) & size);
        let [x, y, ..] = shortest.to_array();
        vec2(x, y)
    }

    /// The same place, inside the world.
    #[inline]
    pub fn wrapped(&self, place: Vec2) -> Vec2 {
        // Positive numbers sort as their bits do, and the bits of a negative one are above them all.
        let is_within = |number: f32, most: f32| number.to_bits() <= most.to_bits();
        let is_inside = is_within(place.x, self.size.x) && is_within(place.y, self.size.y);
        if is_inside { place } else { place.rem_euclid(self.size) }
    }

    /// The length of the mean heading: 1 if all fly one way, and near 0 if they go every way.
    pub fn polarisation(&self) -> f32 {
        let sum: glam::DVec2 =
            self.boids().map(|boid| boid.velocity.normalize_or_zero().as_dvec2()).sum();
        (sum.length() / self.len().max(1) as f64) as f32
    }

    /// The cells that a search from `place` reads: their least corner, one's size, and how many
    /// columns and rows there are.
    pub fn cells_round(&self, place: Vec2) -> (Vec2, Vec2, UVec2) {
        let size = self.per_unit.recip();
        let reach = UVec2::new(SLICES, 1);
        ((self.cell(place).as_vec2() - reach.as_vec2()) * size, size, 2 * reach + 1)
    }

    /// The first slot of a cell.
    #[inline]
    pub(super) fn start(&self, row: u32, column: u32) -> usize {
        self.starts[(row * self.cells.x + column) as usize] as usize
    }

    #[inline]
    pub(super) fn cell(&self, place: Vec2) -> UVec2 {
        // A plain cast would spend longer on saturating than on converting.
        let [x, y, ..] = side_by_side(place * self.per_unit).fast_trunc_int().to_array();
        UVec2::new(x as u32, y as u32).min(self.cells - 1)
    }

    #[inline]
    fn index(&self, place: Vec2) -> usize {
        let cell = self.cell(place);
        (cell.y * self.cells.x + cell.x) as usize
    }
}

/// Both axes in one SIMD register.
#[inline]
fn side_by_side(vector: Vec2) -> f32x4 {
    f32x4::from_array([vector.x, vector.y, 0.0, 0.0])
}

/// Gives the boids, in order of slot. The grid can be worked out again from those.
#[cfg(feature = "serde")]
impl serde::Serialize for Flock {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.boids())
    }
}
