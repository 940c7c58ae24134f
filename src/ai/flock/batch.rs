//! A batch of boids, part of the way through a tick.
//!
//! Each of their numbers has an array of its own, which is called a structure of arrays. It can be read
//! for one boid, or for several at once with one in each SIMD lane.

use super::lanes::Vectors;
use super::rules::ForcesInLanes;
use super::scan::Sums;
use super::{Boid, Forces, Neighbourhood};
use fearless_simd::prelude::*;
use glam::{Vec2, vec2};

/// How many boids a batch holds: few enough that it stays in the processor's nearest cache.
pub const BATCH_BOIDS: usize = 128;
const MOST_LANES: usize = 16;
/// Spare lanes are stored too, so the last group may run past the last boid.
const ROOM: usize = BATCH_BOIDS + MOST_LANES;

pub struct Batch {
    pub position: Column,
    pub velocity: Column,
    pub acceleration: Column,
    // What each boid sees.
    count: [i32; ROOM],
    offsets: Column,
    velocities: Column,
    push: Column,
    // What the rules make of that.
    separation: Column,
    cohesion: Column,
    matching: Column,
}

impl Batch {
    pub const EMPTY: Self = Self {
        position: Column::ZERO,
        velocity: Column::ZERO,
        acceleration: Column::ZERO,
        count: [0; ROOM],
        offsets: Column::ZERO,
        velocities: Column::ZERO,
        push: Column::ZERO,
        separation: Column::ZERO,
        cohesion: Column::ZERO,
        matching: Column::ZERO,
    };

    #[inline(always)]
    pub fn store_sums<S: Simd>(&mut self, first: usize, sums: Sums<S>) {
        sums.count.store_slice(&mut self.count[first..first + S::i32s::LEN]);
        self.offsets.store(first, sums.offsets);
        self.velocities.store(first, sums.velocities);
        self.push.store(first, sums.push);
    }

    #[inline(always)]
    pub fn store_forces<S: Simd>(&mut self, first: usize, forces: ForcesInLanes<S>) {
        self.separation.store(first, forces.separation);
        self.cohesion.store(first, forces.cohesion);
        self.matching.store(first, forces.matching);
    }

    #[inline(always)]
    pub fn boid(&self, index: usize, id: u32) -> Boid {
        Boid::new(id, self.position.get(index), self.velocity.get(index))
    }

    #[inline(always)]
    pub fn neighbourhood(&self, index: usize) -> Neighbourhood {
        Neighbourhood {
            count: self.count[index].max(0) as u32,
            offsets: self.offsets.get(index),
            velocities: self.velocities.get(index),
            push: self.push.get(index),
        }
    }

    #[inline(always)]
    pub fn forces(&self, index: usize) -> Forces {
        Forces {
            separation: self.separation.get(index),
            cohesion: self.cohesion.get(index),
            matching: self.matching.get(index),
        }
    }
}

/// One vector for each boid of a batch.
pub struct Column {
    x: [f32; ROOM],
    y: [f32; ROOM],
}

impl Column {
    const ZERO: Self = Self { x: [0.0; ROOM], y: [0.0; ROOM] };

    #[inline(always)]
    pub fn get(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, vector: Vec2) {
        self.x[index] = vector.x;
        self.y[index] = vector.y;
    }

    /// The vectors from `first` on, as many as there are lanes.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, first: usize) -> Vectors<S> {
        let end = first + S::f32s::LEN;
        Vectors {
            x: S::f32s::from_slice(simd, &self.x[first..end]),
            y: S::f32s::from_slice(simd, &self.y[first..end]),
        }
    }

    /// Writes every lane, from `first` on.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, first: usize, vectors: Vectors<S>) {
        let end = first + S::f32s::LEN;
        vectors.x.store_slice(&mut self.x[first..end]);
        vectors.y.store_slice(&mut self.y[first..end]);
    }
}
