//! The hot path: every boid's next state. It allocates nothing, and each boid depends only on the
//! last tick, so any number of threads give the same bits.

use super::rules::{Game, Rules};
use crate::ai::flock::{Boid, Flock, Forces};
use crate::ai::steering::{Body, ration};
use crate::sim::DT;
use glam::Vec2;

/// Boids are handed to threads this many at a time. A flock of only a few lots is not worth sharing.
const LOT: usize = 1024;
const FEWEST_SHARED: usize = 4 * LOT;
/// A random turn lasts this many ticks.
const WANDER_TICKS: u32 = 24;
/// Boids this near the leader follow it, with this share of their acceleration.
pub const FOLLOW_RADIUS: f32 = 95.0;
const FOLLOW: f32 = 0.6;
/// Nearer than this they only keep pace, or they would pile up on it.
const FOLLOW_GAP: f32 = 45.0;

/// All that the boids answer to in one tick.
pub struct Weather<'a> {
    pub flock: &'a Flock,
    pub rules: &'a Rules,
    pub hero: Option<Body<Vec2>>,
    pub tick: u32,
}

/// What one boid wants.
pub struct Wishes {
    pub forces: Forces,
    pub wander: Vec2,
    /// To get away from the hawk, or to follow the leader.
    pub hero: Vec2,
    /// That, and the sum of the rest, as they were used.
    pub used: [Vec2; 2],
}

/// Sums over the flock. They are whole numbers, so the order of adding cannot matter.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub neighbours: u64,
    pub tests: u64,
}

impl Work {
    fn plus(self, other: Self) -> Self {
        Self { neighbours: self.neighbours + other.neighbours, tests: self.tests + other.tests }
    }
}

impl Weather<'_> {
    #[inline]
    pub fn wishes(&self, boid: &Boid, forces: Forces) -> Wishes {
        let (rules, most) = (self.rules, self.rules.flock.max_acceleration);

        let wander = boid.velocity.perp()
            * (noise(boid.id, self.tick) * rules.wander * most / rules.flock.max_speed);
        let hero = self.hero.map_or(Vec2::ZERO, |hero| self.answer(boid, &hero));
        let mut used = [hero, forces.sum() + wander];
        if hero != Vec2::ZERO {
            ration(&mut used, most);
        }
        Wishes { forces, wander, hero, used }
    }

    #[inline]
    fn answer(&self, boid: &Boid, hero: &Body<Vec2>) -> Vec2 {
        let (offset, most) =
            (self.flock.offset(boid.position, hero.position), self.rules.flock.max_acceleration);
        let reach =
            if self.rules.game == Game::Hawk { self.rules.panic_radius } else { FOLLOW_RADIUS };
        if offset.length_squared() > reach * reach {
            return Vec2::ZERO;
        }
        if self.rules.game == Game::Hawk {
            let urgency = (3.0 - 3.0 * offset.length() / reach).min(1.0);
            let ahead = (hero.velocity * 0.25).clamp_length_max(offset.length() / 2.0);
            return -(offset + ahead).normalize_or_zero() * most * self.rules.evasion * urgency;
        }
        let pull = offset - offset.clamp_length_max(FOLLOW_GAP);
        ((hero.velocity + pull * 1.5 - boid.velocity) * 3.0).clamp_length_max(most * FOLLOW)
    }

    fn fly_lot(&self, (lot, next): (usize, &mut [Boid])) -> Work {
        let mut work = Work::default();
        self.flock.fly(lot * LOT, next, &self.rules.flock, DT, |boid, around, forces| {
            work = work.plus(Work { neighbours: around.count.into(), tests: around.tested.into() });
            let [first, rest] = self.wishes(boid, forces).used;
            first + rest
        });
        work
    }

    /// Writes each slot's next state into `next`.
    pub fn fly(&self, next: &mut [Boid]) -> Work {
        #[cfg(not(target_arch = "wasm32"))]
        if next.len() >= FEWEST_SHARED {
            use rayon::prelude::*;
            return next
                .par_chunks_mut(LOT)
                .enumerate()
                .map(|lot| self.fly_lot(lot))
                .reduce(Work::default, Work::plus);
        }
        next.chunks_mut(LOT)
            .enumerate()
            .map(|lot| self.fly_lot(lot))
            .fold(Work::default(), Work::plus)
    }
}

/// From -1 to 1, and more often near 0. It is a hash and not a generator, which threads would share.
#[inline]
fn noise(id: u32, tick: u32) -> f32 {
    let mut bits =
        id.wrapping_mul(0x9E37_79B9) ^ ((tick + id) / WANDER_TICKS).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297A_2D39);
    (f32::from((bits >> 16) as u16) - f32::from((bits >> 4) as u16)) / 65536.0
}
