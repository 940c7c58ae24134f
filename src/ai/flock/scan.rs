//! Summing over neighbours, for four boids at a time.
//!
//! Four boids in consecutive slots are close together, so they share almost all their candidates.
//! Each has a SIMD lane, and each candidate is tested against all four at once. A lane that does not
//! see it adds zero, so there is no branch to mispredict, and a boid's sums do not depend on its group.

use super::rules::TINY;
use super::{Flock, Neighbourhood, Rules};
use crate::ai::lanes::{LANES, Vectors};
use std::ops::Range;
use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

/// The rules, in the form that the inner loop wants.
pub struct Sight {
    squared_radius: f32x4,
    view_cosine: f32x4,
    separation_radius: f32x4,
    strength: f32x4,
    /// The square of the distance within which a push is at its hardest.
    nearest: f32x4,
    hardest: f32,
}

impl Sight {
    pub fn new(rules: &Rules) -> Self {
        let (hardest, splat) = (rules.max_acceleration, f32x4::splat);
        Self {
            squared_radius: splat(rules.radius * rules.radius),
            view_cosine: splat(rules.view_cosine),
            separation_radius: splat(rules.separation_radius),
            strength: splat(rules.separation_strength),
            nearest: splat(rules.separation_strength / hardest.max(TINY)),
            hardest,
        }
    }
}

/// A [`Neighbourhood`] in each lane.
#[derive(Default)]
pub struct Sums {
    pub count: f32x4,
    pub offsets: Vectors,
    pub velocities: Vectors,
    pub push: Vectors,
}

/// A boid that is in range of at least one of a group.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    offset: Vectors,
    squared: f32x4,
    slot: usize,
}

pub const SHORTLIST: usize = 64;
pub type Shortlist = [Candidate; SHORTLIST];

pub struct Scan<'a, F> {
    shortlist: &'a mut Shortlist,
    listed: usize,
    flock: &'a Flock,
    sight: &'a Sight,
    group: Range<usize>,
    pub position: Vectors,
    pub velocity: Vectors,
    /// Its speed times the view's cosine, which saves making a unit heading.
    cone: f32x4,
    observer: Option<F>,
    tested: usize,
    pub sums: Sums,
    /// How many it sees, and how many are at its very place. Both include itself.
    seen: i32x4,
    coincident: i32x4,
}

impl<'a, F: FnMut(usize, bool)> Scan<'a, F> {
    #[inline(always)]
    pub fn new(
        flock: &'a Flock,
        group: Range<usize>,
        sight: &'a Sight,
        shortlist: &'a mut Shortlist,
        observer: Option<F>,
    ) -> Self {
        let lanes =
            std::array::from_fn(|lane| flock.states[(group.start + lane).min(group.end - 1)]);
        let [x, y, vx, vy] = f32x4::transpose(lanes);
        let (position, velocity) = (Vectors { x, y }, Vectors { x: vx, y: vy });
        Self {
            shortlist,
            listed: 0,
            flock,
            sight,
            group,
            position,
            velocity,
            cone: velocity.length() * sight.view_cosine,
            observer,
            tested: 0,
            sums: Sums::default(),
            seen: i32x4::ZERO,
            coincident: i32x4::ZERO,
        }
    }

    /// Shortlists those of `run` that are in range of any lane. `WRAPS` if the run may lie across an
    /// edge, and `IS_OWN_ROW` if it may hold the group itself.
    #[inline(always)]
    pub fn add<const WRAPS: bool, const IS_OWN_ROW: bool>(&mut self, mut run: Range<usize>) {
        let (flock, splat) = (self.flock, f32x4::splat);
        let shortest = |offset: f32x4, size: f32| match WRAPS {
            true => {
                offset - (offset.simd_gt(splat(size / 2.0)) & splat(size))
                    + (offset.simd_lt(splat(-size / 2.0)) & splat(size))
            }
            false => offset,
        };
        self.tested += run.len();
        loop {
            let end = run.end.min(run.start + SHORTLIST - self.listed);
            for (state, slot) in flock.states[run.start..end].iter().zip(run.start..) {
                let [x, y, ..] = state.to_array().map(splat);
                let offset = Vectors {
                    x: shortest(x - self.position.x, flock.size.x),
                    y: shortest(y - self.position.y, flock.size.y),
                };
                let squared = offset.dot(offset);
                if IS_OWN_ROW {
                    // A true lane of a mask is -1.
                    self.coincident -= cast::<_, i32x4>(squared.simd_eq(f32x4::ZERO));
                }
                // It is always written, and kept by counting it, which needs no branch.
                let is_near = squared.simd_le(self.sight.squared_radius).any();
                self.shortlist[self.listed % SHORTLIST] = Candidate { offset, squared, slot };
                self.listed += usize::from(is_near);
                if let Some(observer) = self.observer.as_mut().filter(|_| !is_near) {
                    observer(slot, false);
                }
            }
            if end == run.end {
                return;
            }
            run.start = end;
            self.sum_shortlist();
        }
    }

    #[inline(always)]
    pub fn sum_shortlist(&mut self) {
        let (sight, sums, splat) = (self.sight, &mut self.sums, f32x4::splat);
        for &Candidate { offset, squared, slot } in &self.shortlist[..self.listed] {
            let [.., x, y] = self.flock.states[slot].to_array().map(splat);
            let distance = squared.sqrt();
            let seen = offset.dot(self.velocity).simd_ge(distance * self.cone)
                & squared.simd_le(sight.squared_radius);
            // min(k / d², hardest), and once more over d to make the offset a direction.
            let divisor = (squared.fast_max(sight.nearest) * distance).fast_max(splat(TINY));
            let push = (sight.strength & distance.simd_le(sight.separation_radius)) / divisor;
            self.seen -= cast::<_, i32x4>(seen);
            sums.offsets = sums.offsets + (offset & seen);
            sums.velocities = sums.velocities + (Vectors { x, y } & seen);
            sums.push = sums.push - (offset & seen) * push;

            if let Some(observer) = self.observer.as_mut().filter(|_| slot != self.group.start) {
                observer(slot, seen.to_bitmask() & 1 == 1);
            }
        }
        self.listed = 0;
    }

    /// It is cheaper to let each boid see itself, and take that back, than to test for it.
    #[inline(always)]
    pub fn leave_out_selves(&mut self) {
        self.seen -= i32x4::ONE;
        self.sums.count = self.seen.round_float();
        self.sums.velocities = self.sums.velocities - self.velocity;
        if self.coincident.simd_gt(i32x4::ONE).any() {
            self.sums.push.x += parting(self.flock, self.group.clone()) * self.sight.hardest;
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Neighbourhood {
        Neighbourhood {
            count: self.seen.to_array()[lane] as u32,
            tested: self.tested as u32,
            offsets: self.sums.offsets.lane(lane),
            velocities: self.sums.velocities.lane(lane),
            push: self.sums.push.lane(lane),
        }
    }
}

/// Boids at one point have no direction to part in, so they part by the order of their slots.
#[cold]
fn parting(flock: &Flock, group: Range<usize>) -> f32x4 {
    let mut sides = [0.0; LANES];
    for (side, slot) in sides.iter_mut().zip(group) {
        let (here, cell) = (flock.position(slot), flock.cell(flock.position(slot)));
        let others = flock.start(cell.y, cell.x)..flock.start(cell.y, cell.x + 1);
        let others = others.filter(|&other| flock.position(other) == here);
        *side = others.map(|other| slot.cmp(&other) as i32).sum::<i32>() as f32;
    }
    sides.into()
}
