//! Flying a run of slots: each boid looks, then steers, then moves.
//!
//! A whole batch finishes one of those steps before it starts the next. The processor then has other
//! boids to work on while it waits for one's square root, and moving leaves no SIMD lane idle.

use super::batch::{BATCH_BOIDS, Batch};
use super::scan::Shortlist;
use super::{Boid, Flock, Forces, Neighbourhood, Rules};
use crate::ai::invalid::{Invalid, require};
use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec2;
use std::ops::Range;

/// Early AMD processors take eight lanes as two fours, which is slower than two groups of four. They
/// have AMD's own SSE4a, and lack VAES, which came later.
#[cfg(target_arch = "x86_64")]
fn may_split_wide_vectors() -> bool {
    is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes")
}

impl Flock {
    /// Writes into `next` the boids from slot `first` on, after `seconds` of flight. `steer` turns
    /// each one's forces into its acceleration, and may add forces of its own.
    ///
    /// It gives the same bits as [`neighbourhood`](Self::neighbourhood), [`Rules::forces`] and
    /// [`Rules::advance`] would, several times as fast.
    pub fn fly(
        &self,
        first: usize,
        next: &mut [Boid],
        rules: &Rules,
        seconds: f32,
        steer: impl FnMut(&Boid, &Neighbourhood, Forces) -> Vec2,
    ) -> Result<(), Invalid> {
        self.check(rules)?;
        let fits = first <= self.len() && next.len() <= self.len() - first;
        require(fits, "the boids to fly", "within the flock's slots")?;
        require(seconds.is_finite(), "the seconds of flight", "finite")?;
        // Eight lanes give the same bits as four, and sooner. Sixteen would share too few candidates.
        #[cfg(target_arch = "x86_64")]
        if let Some((avx2, sse)) = Level::new().as_avx2().zip(Level::new().as_sse4_2()) {
            avx2.vectorize(
                #[inline(always)]
                || match may_split_wide_vectors() {
                    // Even four lanes gain from AVX2's way of writing instructions.
                    true => self.fly_in_batches(sse, first, next, rules, seconds, steer),
                    false => self.fly_in_batches(avx2, first, next, rules, seconds, steer),
                },
            );
            return Ok(());
        }
        dispatch!(Level::baseline(), simd => self.fly_in_batches(simd, first, next, rules, seconds, steer));
        Ok(())
    }

    #[inline(always)]
    fn fly_in_batches<S: Simd>(
        &self,
        simd: S,
        mut first: usize,
        next: &mut [Boid],
        rules: &Rules,
        seconds: f32,
        mut steer: impl FnMut(&Boid, &Neighbourhood, Forces) -> Vec2,
    ) {
        let mut shortlist = Shortlist::new(simd);
        let mut batch = Batch::EMPTY;
        for flown in next.chunks_mut(BATCH_BOIDS) {
            let slots = first..first + flown.len();
            let ids = &self.ids[slots.clone()];
            self.look(simd, slots, rules, &mut shortlist, &mut batch);

            for (index, &id) in ids.iter().enumerate() {
                let boid = batch.boid(index, id);
                let acceleration = steer(&boid, &batch.neighbourhood(index), batch.forces(index));
                batch.acceleration.set(index, acceleration);
            }

            for index in (0..ids.len()).step_by(S::f32s::LEN) {
                let acceleration = batch.acceleration.load(simd, index);
                let velocity = batch.velocity.load(simd, index);
                let velocity = rules.accelerate(velocity, acceleration, seconds);
                batch.position.store(index, batch.position.load(simd, index) + velocity * seconds);
                batch.velocity.store(index, velocity);
            }

            for (index, (boid, &id)) in flown.iter_mut().zip(ids).enumerate() {
                *boid = batch.boid(index, id);
            }
            first += ids.len();
        }
    }

    /// Fills `batch` with the boids in `slots`, what each sees, and the forces that follow.
    #[inline(always)]
    fn look<S: Simd>(
        &self,
        simd: S,
        slots: Range<usize>,
        rules: &Rules,
        shortlist: &mut Shortlist<S>,
        batch: &mut Batch,
    ) {
        let is_partitioned = self.is_partitioned(rules);
        let lanes = S::f32s::LEN;
        let mut upcoming = self.first_group(slots.clone(), lanes, is_partitioned);
        while let Some(group) = upcoming {
            // Finding a group is a chain of reads, which can then run while this one is scanned.
            upcoming = self.first_group(group.slots.end..slots.end, lanes, is_partitioned);
            let index = group.slots.start - slots.start;
            let scan = self.scan(simd, group, rules, shortlist, is_partitioned, |_| {});
            // If this group has spare lanes, the next one writes over them.
            batch.position.store(index, scan.position);
            batch.velocity.store(index, scan.velocity);
            batch.store_sums(index, scan.sums);
            batch.store_forces(index, rules.forces_in_lanes(scan.velocity, &scan.sums));
        }
    }
}
