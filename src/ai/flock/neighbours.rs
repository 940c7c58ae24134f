//! Which boids to test, and flying a run of slots.

use super::layout::SLICES;
use super::scan::{Candidate, SHORTLIST, Scan, Shortlist, Sight};
use super::{Boid, Flock, Forces, Rules};
use crate::ai::lanes::{LANES, Vectors};
use glam::{Vec2, vec2};
use std::ops::Range;
use wide::f32x4;

/// Sums over the boids that one can see.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Neighbourhood {
    /// How many it sees.
    pub count: u32,
    /// How many were tested to find those, itself among them.
    pub tested: u32,
    /// The sum of the offsets to them. Unlike a sum of positions, it holds across an edge.
    pub offsets: Vec2,
    /// The sum of their velocities.
    pub velocities: Vec2,
    /// The sum of the pushes from those that are too near.
    pub push: Vec2,
}

impl Flock {
    /// Writes into `next` the boids from slot `first` on, after `seconds` of flight. `steer` turns
    /// each one's forces into its acceleration, and may add forces of its own.
    ///
    /// It gives the same bits as [`neighbourhood`](Self::neighbourhood), [`Rules::forces`] and
    /// [`Rules::advance`] would, several times as fast. Panics if `next` reaches past the last slot.
    #[inline]
    pub fn fly(
        &self,
        first: usize,
        next: &mut [Boid],
        rules: &Rules,
        seconds: f32,
        mut steer: impl FnMut(&Boid, &Neighbourhood, Forces) -> Vec2,
    ) {
        let (mut start, last) = (first, first + next.len());
        let (is_partitioned, sight) = (self.is_partitioned(rules), Sight::new(rules));
        let shortlist = &mut [Candidate::default(); SHORTLIST];
        while start < last {
            // A group keeps to one row, and to boids that are near enough to share candidates.
            let (cell, mut end) = (self.cell(self.position(start)), last.min(start + LANES));
            if is_partitioned {
                end = end.min(self.start(cell.y, (cell.x + 2 * SLICES).min(self.cells.x)));
            }
            let scan =
                self.scan(start..end, &sight, shortlist, is_partitioned, None::<fn(usize, bool)>);
            let (forces, size) = (rules.forces_in_lanes(scan.velocity, &scan.sums), end - start);
            let push = Vectors::new(std::array::from_fn(|lane| match lane < size {
                true => {
                    steer(&self.boid(start + lane), &scan.lane(lane), Forces::in_lane(forces, lane))
                }
                false => Vec2::ZERO,
            }));
            let velocity = rules.accelerate(scan.velocity, push, seconds);
            let position = scan.position + velocity * f32x4::splat(seconds);
            let states = f32x4::transpose([position.x, position.y, velocity.x, velocity.y]);
            let boids = next[start - first..end - first].iter_mut().zip(&self.ids()[start..]);
            for ((boid, &id), state) in boids.zip(states) {
                let [x, y, vx, vy] = state.to_array();
                *boid = Boid::new(id, vec2(x, y), vec2(vx, vy));
            }
            start = end;
        }
    }

    /// What the boid in `slot` sees. `observer` is told each other slot that is tested, and whether
    /// it is seen.
    pub fn neighbourhood(
        &self,
        slot: usize,
        rules: &Rules,
        observer: impl FnMut(usize, bool),
    ) -> Neighbourhood {
        let (sight, shortlist) = (Sight::new(rules), &mut [Candidate::default(); SHORTLIST]);
        self.scan(slot..slot + 1, &sight, shortlist, self.is_partitioned(rules), Some(observer))
            .lane(0)
    }

    /// Whether a search under `rules` reads only nearby cells. It needs a world of three rows.
    #[inline]
    pub fn is_partitioned(&self, rules: &Rules) -> bool {
        let blocks = vec2((self.cells.x / SLICES) as f32, self.cells.y as f32);
        rules.partition
            && blocks.min_element() >= 3.0
            && (blocks * rules.radius).cmple(self.size).all()
    }

    #[inline(always)]
    fn scan<'a, F: FnMut(usize, bool)>(
        &'a self,
        group: Range<usize>,
        sight: &'a Sight,
        shortlist: &'a mut Shortlist,
        is_partitioned: bool,
        observer: Option<F>,
    ) -> Scan<'a, F> {
        let ([low, high], cells) =
            ([group.start, group.end - 1].map(|slot| self.cell(self.position(slot))), self.cells);
        let mut scan = Scan::new(self, group, sight, shortlist, observer);
        let run = |row: u32, from: u32, to: u32| self.start(row, from)..self.start(row, to);
        if !is_partitioned {
            scan.add::<true, true>(0..self.len());
        } else if low.x >= SLICES && low.y > 0 && high.x + SLICES < cells.x && low.y + 1 < cells.y {
            let (from, to) = (low.x - SLICES, high.x + SLICES + 1);
            scan.add::<false, false>(run(low.y - 1, from, to));
            scan.add::<false, true>(run(low.y, from, to));
            scan.add::<false, false>(run(low.y + 1, from, to));
        } else {
            let from = (low.x + cells.x - SLICES) % cells.x;
            let to = from + (high.x - low.x + 2 * SLICES + 1).min(cells.x);
            for row in (0..3).map(|step| (low.y + cells.y + step - 1) % cells.y) {
                scan.add::<true, true>(run(row, from, to.min(cells.x)));
                scan.add::<true, true>(run(row, 0, to.saturating_sub(cells.x)));
            }
        }
        scan.sum_shortlist();
        scan.leave_out_selves();
        scan
    }
}
