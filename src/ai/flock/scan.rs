//! Summing over neighbours, for a group of boids at a time.
//!
//! Boids in consecutive slots are close together, so they share most of their candidates. Each has a
//! SIMD lane, and each candidate is tested against all of them at once. A lane that does not see it
//! adds zero, so there is no branch to mispredict, and a boid's sums do not depend on its group.
//!
//! It takes two passes. The first shortlists the candidates that are in range of any lane, and only
//! those pay for the square root and the division of the second.

use super::lanes::{Vectors, at_least, only_where};
use super::rules::TINY;
use super::{Flock, Neighbour, Neighbourhood, Rules};
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::Range;

/// A [`Neighbourhood`] in each lane.
#[derive(Clone, Copy)]
pub struct Sums<S: Simd> {
    pub count: S::i32s,
    pub offsets: Vectors<S>,
    pub velocities: Vectors<S>,
    pub push: Vectors<S>,
}

/// A boid that is in range of at least one of a group.
#[derive(Clone, Copy)]
struct Candidate<S: Simd> {
    offset: Vectors<S>,
    squared_distance: S::f32s,
    slot: usize,
}

/// Room for the candidates. When it is full, they are summed and it starts again.
pub struct Shortlist<S: Simd>([Candidate<S>; SHORTLIST]);
const SHORTLIST: usize = 64;

impl<S: Simd> Shortlist<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let offset = Vectors::splat(simd, Vec2::ZERO);
        Self([Candidate { offset, squared_distance: offset.x, slot: 0 }; SHORTLIST])
    }
}

pub struct Scan<'a, S: Simd, F> {
    simd: S,
    flock: &'a Flock,
    rules: &'a Rules,
    group: Range<usize>,
    pub position: Vectors<S>,
    pub velocity: Vectors<S>,
    shortlist: &'a mut Shortlist<S>,
    listed: usize,
    /// It is told of each boid that the first lane tests.
    observer: F,
    pub sums: Sums<S>,
    /// How many are at its very place, itself among them.
    coincident: S::i32s,
}

impl<'a, S: Simd, F: FnMut(Neighbour)> Scan<'a, S, F> {
    #[inline(always)]
    pub fn new(
        simd: S,
        flock: &'a Flock,
        rules: &'a Rules,
        group: Range<usize>,
        shortlist: &'a mut Shortlist<S>,
        observer: F,
    ) -> Self {
        // Spare lanes repeat the last boid.
        let members = &flock.states[group.clone()];
        let member = |lane: usize| members[lane.min(members.len() - 1)];
        let zero = Vectors::splat(simd, Vec2::ZERO);
        let nobody = S::i32s::splat(simd, 0);
        Self {
            simd,
            flock,
            rules,
            group,
            position: Vectors::from_fn(simd, |lane| member(lane).position),
            velocity: Vectors::from_fn(simd, |lane| member(lane).velocity),
            shortlist,
            listed: 0,
            observer,
            sums: Sums { count: nobody, offsets: zero, velocities: zero, push: zero },
            coincident: nobody,
        }
    }

    /// The first pass, over one run of slots. `WRAPS` if the run may lie across an edge of the world,
    /// and `IS_OWN_ROW` if it may hold the group itself.
    #[inline(always)]
    pub fn add<const WRAPS: bool, const IS_OWN_ROW: bool>(&mut self, mut run: Range<usize>) {
        let flock = self.flock;
        let squared_radius = self.rules.radius * self.rules.radius;
        loop {
            let end = run.end.min(run.start + SHORTLIST - self.listed);
            for (other, slot) in flock.states[run.start..end].iter().zip(run.start..) {
                let mut offset = Vectors::splat(self.simd, other.position) - self.position;
                if WRAPS {
                    offset.x = shortest::<S>(offset.x, flock.size.x);
                    offset.y = shortest::<S>(offset.y, flock.size.y);
                }
                let squared_distance = offset.dot(offset);
                if IS_OWN_ROW {
                    // A true lane of a mask is -1.
                    self.coincident -= squared_distance.simd_eq(0.0).to_vector();
                }
                // It is always written, and kept by counting it, which needs no branch.
                let is_near = squared_distance.simd_le(squared_radius).any_true();
                self.shortlist.0[self.listed % SHORTLIST] =
                    Candidate { offset, squared_distance, slot };
                self.listed += usize::from(is_near);
                if !is_near {
                    (self.observer)(Neighbour { slot, is_seen: false });
                }
            }
            if end == run.end {
                return;
            }
            run.start = end;
            self.sum_shortlist();
        }
    }

    /// The second pass.
    #[inline(always)]
    fn sum_shortlist(&mut self) {
        let rules = self.rules;
        let squared_radius = rules.radius * rules.radius;
        let strength = S::f32s::splat(self.simd, rules.separation_strength);
        // Within this squared distance, a push is at its hardest.
        let nearest = rules.separation_strength / rules.max_acceleration.max(TINY);
        // Its speed times the view's cosine, which saves making a heading of length one.
        let cone = self.velocity.length() * rules.view_cosine;
        let mut sums = self.sums;
        for &Candidate { offset, squared_distance, slot } in &self.shortlist.0[..self.listed] {
            let distance = squared_distance.sqrt();
            let is_in_view = (distance * cone).simd_le(offset.dot(self.velocity));
            let is_seen = is_in_view & squared_distance.simd_le(squared_radius);
            // min(k / d², hardest), and once more over d to make the offset a direction.
            let divisor = at_least::<S>(at_least::<S>(squared_distance, nearest) * distance, TINY);
            let push =
                only_where::<S>(distance.simd_le(rules.separation_radius), strength) / divisor;
            let velocity = Vectors::splat(self.simd, self.flock.states[slot].velocity);
            sums.count -= is_seen.to_vector();
            sums.offsets = sums.offsets + offset.only_where(is_seen);
            sums.velocities = sums.velocities + velocity.only_where(is_seen);
            sums.push = sums.push - offset.only_where(is_seen).scaled(push);

            if slot != self.group.start {
                (self.observer)(Neighbour { slot, is_seen: is_seen.test(0) });
            }
        }
        self.sums = sums;
        self.listed = 0;
    }

    /// Call it after the last run.
    #[inline(always)]
    pub fn finish(&mut self) {
        self.sum_shortlist();
        // It is cheaper to let each boid see itself, and take that back, than to test for it.
        self.sums.count -= 1;
        self.sums.velocities = self.sums.velocities - self.velocity;
        if self.coincident.simd_gt(1).any_true() {
            let flock = self.flock;
            let first = self.group.start;
            let sides = S::f32s::from_fn(self.simd, |lane| parting(flock, first + lane));
            self.sums.push.x += sides * self.rules.max_acceleration;
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Neighbourhood {
        Neighbourhood {
            count: self.sums.count[lane].max(0) as u32,
            offsets: self.sums.offsets.lane(lane),
            velocities: self.sums.velocities.lane(lane),
            push: self.sums.push.lane(lane),
        }
    }
}

/// An offset along one axis, taken the short way round a world of this `size`.
#[inline(always)]
fn shortest<S: Simd>(offset: S::f32s, size: f32) -> S::f32s {
    let whole = S::f32s::splat(offset.token(), size);
    offset - only_where::<S>(offset.simd_gt(size / 2.0), whole)
        + only_where::<S>(offset.simd_lt(-size / 2.0), whole)
}

/// Boids at one point have no direction to part in, so they part by the order of their slots. This
/// is how many more of the others push it right than left.
#[cold]
fn parting(flock: &Flock, slot: usize) -> f32 {
    let Some(own) = flock.states.get(slot) else { return 0.0 };
    let cell = flock.cell(own.position);
    let mut side = 0.0;
    for other in flock.start(cell.y, cell.x)..flock.start(cell.y, cell.x + 1) {
        if other != slot && flock.states[other].position == own.position {
            side += if other < slot { 1.0 } else { -1.0 };
        }
    }
    side
}
