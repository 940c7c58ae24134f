//! A snapshot of a crowd, sorted by cell, and the search for one walker's nearest neighbours.

use super::{MOST_NEIGHBOURS, Rules, Walker};
use crate::ai::invalid::{Invalid, require};
use crate::ai::lanes::{LANES, lanes};
use glam::{UVec2, Vec2, vec2};
use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

/// How many cells side by side are as wide as the range. Thin cells make a row's run short.
const SLICES: u32 = 4;
/// Room for the neighbours, in whole sets of lanes.
const LISTED: usize = 12;
/// Those in range are sorted in this many at a time.
const BATCH: usize = 32;

/// Where everyone is at one moment. Each walker chooses from it alone, on any number of threads.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    /// For each slot: its walker, and that one's index.
    pub(super) walkers: Vec<Walker>,
    pub(super) indices: Vec<u32>,
    /// For each index. Slots run cell by cell, so taking them in turn keeps neighbours in the cache.
    pub(crate) slots: Vec<u32>,
    unsorted: Vec<Walker>,
    cells: UVec2,
    per_unit: Vec2,
    /// The farthest that the cells let a walker look.
    pub(super) range: f32,
    pub(super) rules: Option<Rules>,
    /// Of the walkers that are moving at all.
    pub(super) least_speed: f32,
    /// Where each cell's run of slots starts, with the total at the end.
    starts: Vec<u32>,
    /// For each slot, with spare lanes at the end.
    xs: Vec<f32>,
    ys: Vec<f32>,
}

/// The twelve least of the numbers that it has been given, in order.
struct Least([f32x4; 3]);

impl Least {
    /// Each place takes the middle of its own, the one before it and the new number. That is an
    /// insertion sort with no branch to mispredict.
    #[inline(always)]
    fn insert(&mut self, number: f32) {
        let new = f32x4::splat(number);
        let mut before = 0.0;
        for four in &mut self.0 {
            let [a, b, c, last] = four.to_array();
            *four = four.fast_min(f32x4::from_array([before, a, b, c]).fast_max(new));
            before = last;
        }
    }
}

impl Crowd {
    /// Replaces the walkers, each of which is known from now on by its place among them. The world
    /// runs from the origin to `size`. Any outside it still get the right answers.
    pub fn gather(
        &mut self,
        size: Vec2,
        rules: &Rules,
        walkers: impl Iterator<Item = Walker>,
    ) -> Result<(), Invalid> {
        rules.check()?;
        let is_usable = size.is_finite() && size.min_element() > 0.0;
        require(is_usable, "the size of the world", "finite, and above 0")?;
        self.unsorted.clear();
        self.unsorted.extend(walkers);
        let is_finite = |walker: &Walker| (walker.position + walker.velocity).is_finite();
        let are_finite = self.unsorted.iter().all(is_finite);
        require(are_finite, "each walker's position and velocity", "finite")?;

        let squared_speeds = self.unsorted.iter().map(|walker| walker.velocity.length_squared());
        self.least_speed =
            squared_speeds.filter(|&square| square > 0.0).fold(f32::INFINITY, f32::min).sqrt();
        self.range = rules.range;
        self.rules = Some(*rules);
        let cells = (size / rules.range).floor().clamp(Vec2::ONE, Vec2::splat(1024.0));
        self.cells = cells.as_uvec2() * UVec2::new(SLICES, 1);
        self.per_unit = self.cells.as_vec2() / size;
        self.starts.clear();
        self.starts.resize(self.cells.element_product() as usize + 1, 0);
        self.slots.clear();
        // Until the cells have been counted, `slots` holds each walker's cell.
        for walker in &self.unsorted {
            let cell = self.index(walker.position);
            self.starts[cell] += 1;
            self.slots.push(cell as u32);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.indices.resize(self.slots.len(), 0);
        for (index, slot) in self.slots.iter_mut().enumerate().rev() {
            let start = &mut self.starts[*slot as usize];
            *start -= 1;
            *slot = *start;
            self.indices[*start as usize] = index as u32;
        }
        self.walkers.clear();
        self.walkers.extend(self.indices.iter().map(|&index| self.unsorted[index as usize]));
        for (axis, along) in [&mut self.xs, &mut self.ys].into_iter().enumerate() {
            along.clear();
            along.extend(
                self.walkers.iter().map(|walker| walker.position[axis]).chain([0.0; LANES]),
            );
        }
        Ok(())
    }

    /// Whether nobody is within `distance` of `point`.
    pub fn is_clear(&self, point: Vec2, distance: f32) -> bool {
        let is_far =
            |slot: usize| self.walkers[slot].position.distance_squared(point) > distance * distance;
        if distance > self.range || self.walkers.is_empty() {
            return (0..self.walkers.len()).all(is_far);
        }
        self.runs(point, distance).into_iter().flat_map(|[start, end]| start..end).all(is_far)
    }

    /// The slots that may be within `range` of `point`: a run in each of three rows.
    #[inline(always)]
    fn runs(&self, point: Vec2, range: f32) -> [[usize; 2]; 3] {
        let low = self.cell(point - range);
        let high = self.cell(point + range);
        let run = |row: u32| {
            let start = |x: u32| self.starts[(row * self.cells.x + x) as usize] as usize;
            if row <= high.y { [start(low.x), start(high.x + 1)] } else { [0, 0] }
        };
        [run(low.y), run(low.y + 1), run(low.y + 2)]
    }

    /// The slots of the nearest others to the walker in slot `own`, nearest first, and how many
    /// there are. The rest of the list is `own`.
    #[inline(always)]
    pub(super) fn neighbours(&self, own: usize, range: f32) -> ([u32; LISTED], usize) {
        let point = self.walkers[own].position;
        let runs = self.runs(point, range);
        let x = f32x4::splat(point.x);
        let y = f32x4::splat(point.y);
        // The candidates are numbered through the three runs. These are the first of the later two.
        let second = runs[0][1] - runs[0][0];
        let third = second + runs[1][1] - runs[1][0];
        // The last bits of each distance give way to the candidate's number, which so gets sorted too.
        let mask = (third + runs[2][1] - runs[2][0]).next_power_of_two() as i32 - 1;
        let mut least = Least([f32x4::splat(f32::MAX); 3]);
        let mut batch = [0.0; BATCH];
        let mut held = 0;
        let first_numbers = [0, second, third];
        for (&[start, end], &number) in runs.iter().zip(&first_numbers) {
            let mut numbers = i32x4::from_array([0, 1, 2, 3]) + i32x4::splat(number as i32);
            let last = i32x4::splat((number + end - start) as i32);
            let mut first = start;
            while first < end {
                let dx = lanes(&self.xs, first) - x;
                let dy = lanes(&self.ys, first) - y;
                let square = dx * dx + dy * dy;
                let key = cast::<_, i32x4>(square) & i32x4::splat(!mask) | numbers;
                let is_near = square.simd_le(f32x4::splat(range * range))
                    & cast::<_, f32x4>(numbers.simd_lt(last));
                // Every lane is written, and only the near are kept, which needs no branch.
                let is_near = is_near.to_bitmask();
                for (lane, key) in cast::<_, [f32; LANES]>(key).into_iter().enumerate() {
                    batch[held % BATCH] = key;
                    held += (is_near >> lane & 1) as usize;
                }
                if held > BATCH - LANES {
                    for &key in &batch[..std::mem::take(&mut held)] {
                        least.insert(key);
                    }
                }
                numbers += i32x4::splat(LANES as i32);
                first += LANES;
            }
        }
        for &key in &batch[..held] {
            least.insert(key);
        }
        let mut near = [own as u32; LISTED];
        let mut count = 0;
        for &key in &cast::<_, [f32; LISTED]>(least.0)[..=MOST_NEIGHBOURS] {
            let number = (key.to_bits() & mask as u32) as usize;
            let row = usize::from(number >= second) + usize::from(number >= third);
            near[count] = (runs[row][0] + number - first_numbers[row]) as u32;
            count += usize::from((key < f32::MAX) & (near[count] != own as u32));
        }
        near[count] = own as u32;
        (near, count.min(MOST_NEIGHBOURS))
    }

    #[inline(always)]
    fn cell(&self, place: Vec2) -> UVec2 {
        let last = (self.cells - 1).as_vec2();
        let scaled = (place * self.per_unit).max(vec2(0.0, 0.0)).min(last);
        let [x, y, ..] =
            f32x4::from_array([scaled.x, scaled.y, 0.0, 0.0]).fast_trunc_int().to_array();
        UVec2::new(x as u32, y as u32)
    }

    #[inline(always)]
    fn index(&self, place: Vec2) -> usize {
        let cell = self.cell(place);
        (cell.y * self.cells.x + cell.x) as usize
    }
}
