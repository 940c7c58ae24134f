//! The hot path: every boid's next state. It allocates nothing, and each boid depends only on the
//! last tick, so any number of threads give the same bits.

use crate::ai::flock::Boid;
use crate::ai::steering::{Body, match_velocity};
use crate::scenes::flock::brain::boid::Surroundings;
use crate::scenes::flock::game::Flocking;
use crate::scenes::flock::xray;
use crate::sim::input::Input;
use crate::sim::{DT, Tick};

/// Boids are handed to threads this many at a time.
const CHUNK_BOIDS: usize = 1024;
/// A smaller flock than this is not worth sharing among threads.
#[cfg(not(target_arch = "wasm32"))]
const FEWEST_FOR_THREADS: usize = 4 * CHUNK_BOIDS;
/// How long a boid that a person holds takes to answer the stick.
const HELD_RESPONSE_SECONDS: f32 = 0.1;

/// Writes each boid's next state into `game.next`.
pub fn fly_boids(game: &mut Flocking, tick: &mut Tick) {
    let surroundings = Surroundings {
        flock: &game.flock,
        tuning: &game.tuning,
        hero: game.hero.as_ref().map(|hero| hero.body),
        now: tick.now(),
    };
    if let Some(watched) = tick.out.watch.and_then(|id| game.ringed(id)) {
        tick.out.thought = xray::boid_thought(&surroundings, watched.slot);
    }
    game.next.resize(game.flock.len(), Boid::default());
    game.neighbours_seen = fly_all(&surroundings, &mut game.next);
}

/// Returns how many neighbours they saw in all.
fn fly_all(surroundings: &Surroundings, next: &mut [Boid]) -> u64 {
    let fly =
        |(index, chunk): (usize, &mut [Boid])| fly_chunk(surroundings, index * CHUNK_BOIDS, chunk);
    #[cfg(not(target_arch = "wasm32"))]
    if next.len() >= FEWEST_FOR_THREADS {
        use rayon::prelude::*;
        let chunks = next.par_chunks_mut(CHUNK_BOIDS).enumerate();
        return chunks.map(fly).sum();
    }
    let chunks = next.chunks_mut(CHUNK_BOIDS).enumerate();
    chunks.map(fly).sum()
}

fn fly_chunk(surroundings: &Surroundings, first_slot: usize, next: &mut [Boid]) -> u64 {
    let rules = &surroundings.tuning.rules;
    let mut neighbours = 0;
    let flown = surroundings.flock.fly(
        first_slot,
        next,
        rules,
        DT,
        #[inline(always)]
        |boid, neighbourhood, forces| {
            neighbours += u64::from(neighbourhood.count);
            surroundings.steer(boid, forces).total()
        },
    );
    flown.expect("there is a slot for each, and the parameters are in range");
    neighbours
}

/// A boid that a person holds follows the stick instead, within the same limits as any other.
pub fn steer_held_boids(game: &mut Flocking, input: &Input) {
    let rules = &game.tuning.rules;
    for (ringed, id) in game.ringed.iter_mut().zip(1..) {
        let holder = input.holder(id, None);
        ringed.is_held = holder.is_some();
        let Some(player) = holder else { continue };

        let Some(boid) = game.flock.boid(ringed.slot) else { continue };
        let body = Body::new(boid.position, boid.velocity, rules.max_speed, rules.max_acceleration);
        let preferred_velocity = input.players[player].movement.get() * rules.max_speed;
        let acceleration = match_velocity(&body, preferred_velocity, HELD_RESPONSE_SECONDS, DT);
        game.next[ringed.slot] = rules.advance(boid, acceleration, DT);
    }
}
