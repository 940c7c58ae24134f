//! What must change the hash, and what must not.

use super::flown;
use crate::scenes::flock::game::RINGED_BOIDS;
use crate::scenes::flock::systems::population::sort_into_grid;
use crate::scenes::tests::hashes::assert_hash_notices;
use crate::sim::Sim;
use rand::RngExt;

#[test]
fn the_hash_is_the_same_on_any_number_of_threads() {
    let hash_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| flown("hawk", 1, &[("boids", "9000")], 90).hash())
    };
    assert_eq!(hash_on(1), hash_on(3));
}

#[test]
fn the_hash_notices_the_generator_the_hawks_timers_and_boids_without_a_ring() {
    let round = flown("hawk", 1, &[], 60);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u64>());
    assert_hash_notices(&round, "a dive", |round| {
        round.game.hero.as_mut().unwrap().dived_at = Some(round.clock.now);
    });
    assert_hash_notices(&round, "the wait after a catch", |round| {
        round.game.hero.as_mut().unwrap().can_catch_at = u32::MAX;
    });
    assert_hash_notices(&round, "boids without a ring", |round| {
        let game = &mut round.game;
        *game.next = game.flock.boids().collect();
        for boid in game.next.iter_mut().filter(|boid| boid.id > RINGED_BOIDS) {
            boid.velocity = -boid.velocity;
        }
        sort_into_grid(game);
    });
}

#[test]
fn the_hash_notices_where_the_gate_is() {
    assert_hash_notices(&flown("gates", 1, &[], 60), "the gate", |round| {
        round.game.hero.as_mut().unwrap().gate /= 2.0;
    });
}
