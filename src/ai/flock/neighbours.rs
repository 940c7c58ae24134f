//! Finding a boid's neighbours, four at a time.

use super::layout::LANES;
use super::{Flock, Rules};
use glam::{Vec2, vec2};
use std::ops::Range;
use wide::f32x4;

/// Two boids at one point act as if this far apart for each slot between them, so that they part.
const NUDGE: f32 = 1e-3;

/// Sums over the boids that one can see.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Neighbourhood {
    /// How many it sees.
    pub count: u32,
    /// How many had to be tested to find those, itself among them.
    pub tested: u32,
    /// The sum of the offsets to them. Unlike a sum of positions, it holds across an edge.
    pub offsets: Vec2,
    /// The sum of their velocities.
    pub velocities: Vec2,
    /// The sum of the pushes from those that are too near.
    pub push: Vec2,
}

impl Flock {
    /// What the boid in `slot` sees.
    #[inline]
    pub fn neighbourhood(&self, slot: usize, rules: &Rules) -> Neighbourhood {
        self.neighbourhood_observed(slot, rules, None::<fn(usize, bool)>)
    }

    /// The same, telling any observer each other slot that is tested, and whether it is seen.
    #[inline]
    pub fn neighbourhood_observed(
        &self,
        slot: usize,
        rules: &Rules,
        observer: Option<impl FnMut(usize, bool)>,
    ) -> Neighbourhood {
        let mut scan = Scan::new(self, slot, rules, observer);
        let (cell, cells) = (self.cell(vec2(self.x[slot], self.y[slot])), self.cells);
        let run = |row: u32, columns: Range<u32>| {
            let start = |column| self.starts[(row * cells.x + column) as usize] as usize;
            start(columns.start)..start(columns.end)
        };
        if !self.is_partitioned(rules) {
            scan.add::<true>(0..self.len());
        } else if cell.x > 0 && cell.y > 0 && cell.x + 1 < cells.x && cell.y + 1 < cells.y {
            for row in cell.y - 1..cell.y + 2 {
                scan.add::<false>(run(row, cell.x - 1..cell.x + 2));
            }
        } else {
            for row in (0..3).map(|step| (cell.y + cells.y + step - 1) % cells.y) {
                for column in (0..3).map(|step| (cell.x + cells.x + step - 1) % cells.x) {
                    scan.add::<true>(run(row, column..column + 1));
                }
            }
        }
        scan.finish()
    }

    /// Whether a search under `rules` reads only nine cells. It needs the world to have three a side.
    #[inline]
    pub fn is_partitioned(&self, rules: &Rules) -> bool {
        rules.partition
            && self.cells.min_element() >= 3
            && (self.cells.as_vec2() * rules.radius).cmple(self.size).all()
    }
}

/// One boid's search. A lane that is not a neighbour adds zero, so there is no branch to mispredict.
struct Scan<'a, F> {
    flock: &'a Flock,
    rules: &'a Rules,
    slot: usize,
    position: [f32x4; 2],
    heading: [f32x4; 2],
    observer: Option<F>,
    tested: usize,
    /// The count, then the offsets, velocities and pushes, each as x and y.
    sums: [f32x4; 7],
}

#[inline(always)]
fn four(column: &[f32], first: usize) -> f32x4 {
    f32x4::from_array(*column[first..].first_chunk().expect("the columns are padded"))
}

impl<'a, F: FnMut(usize, bool)> Scan<'a, F> {
    #[inline(always)]
    fn new(flock: &'a Flock, slot: usize, rules: &'a Rules, observer: Option<F>) -> Self {
        let boid = flock.boid(slot);
        let [position, heading] = [boid.position, boid.velocity.normalize_or(Vec2::X)]
            .map(|it| [it.x, it.y].map(f32x4::splat));
        Self { flock, rules, slot, position, heading, observer, tested: 0, sums: [f32x4::ZERO; 7] }
    }

    #[inline(always)]
    fn add<const WRAPS: bool>(&mut self, run: Range<usize>) {
        let (flock, rules, splat, zero) = (self.flock, self.rules, f32x4::splat, f32x4::ZERO);
        let shortest = |offset: f32x4, size: f32| match WRAPS {
            true => {
                offset - (offset.simd_gt(splat(size / 2.0)) & splat(size))
                    + (offset.simd_lt(splat(-size / 2.0)) & splat(size))
            }
            false => offset,
        };
        // Slots are counted from the boid's own.
        let from_own = |slot: usize| splat((slot as i32 - self.slot as i32) as f32);
        let (mut slots, end) =
            (from_own(run.start) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]), from_own(run.end));
        self.tested += run.len();
        let mut first = run.start;
        while first < run.end {
            let dx = shortest(four(&flock.x, first) - self.position[0], flock.size.x);
            let dy = shortest(four(&flock.y, first) - self.position[1], flock.size.y);
            let dx = dx + (dx.simd_eq(zero) & dy.simd_eq(zero) & (slots * NUDGE));
            let distance = (dx * dx + dy * dy).sqrt();
            let in_view =
                (dx * self.heading[0] + dy * self.heading[1]).simd_ge(distance * rules.view_cosine);
            let is_other = slots.simd_ne(zero) & slots.simd_lt(end);
            let seen = is_other & in_view & distance.simd_le(splat(rules.radius));

            let inverse = f32x4::ONE / distance;
            let strength = (inverse * inverse * rules.separation_strength)
                .fast_min(splat(rules.max_acceleration));
            let push =
                (strength * inverse) & seen & distance.simd_le(splat(rules.separation_radius));
            let (vx, vy) = (four(&flock.vx, first), four(&flock.vy, first));
            let terms = [
                f32x4::ONE & seen,
                dx & seen,
                dy & seen,
                vx & seen,
                vy & seen,
                dx * push,
                dy * push,
            ];
            self.sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);

            if let Some(observer) = &mut self.observer {
                let others =
                    (first..run.end).zip(terms[0].to_array()).filter(|other| other.0 != self.slot);
                others.for_each(|(slot, seen)| observer(slot, seen > 0.0));
            }
            (first, slots) = (first + LANES, slots + LANES as f32);
        }
    }

    /// Lanes are added in a fixed order, so that every platform gets the same bits.
    #[inline(always)]
    fn finish(self) -> Neighbourhood {
        let total = |sums: [f32x4; 4]| {
            let [a, b, c, d] = f32x4::transpose(sums);
            ((a + b) + (c + d)).to_array()
        };
        let [count, a, b, c, d, e, f] = self.sums;
        let ([count, dx, dy, vx], [vy, px, py, _]) =
            (total([count, a, b, c]), total([d, e, f, f32x4::ZERO]));
        Neighbourhood {
            count: count as u32,
            tested: self.tested as u32,
            offsets: vec2(dx, dy),
            velocities: vec2(vx, vy),
            push: vec2(-px, -py),
        }
    }
}
