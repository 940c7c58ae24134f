//! State that cannot be seen must still be in the hash.

use super::*;
use crate::scenes::steering::SCENE;
use crate::scenes::steering::components::{Dash, Presence};
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use rand::RngExt;

#[test]
fn the_hash_notices_the_generator_the_sparks_the_timers_and_what_bots_remember() {
    let round = under_way::<Steering>(&SCENE, 60);
    assert_hash_notices(&round, "the generator", |round| {
        round.rng.random::<u64>();
    });
    assert_hash_notices(&round, "the sparks", |round| round.game.sparks.fill(vec2(60.0, 60.0)));
    assert_hash_notices(&round, "a dash", |round| {
        for dash in round.game.world.query_mut::<&mut Dash>() {
            dash.started_at = Some(60);
        }
    });
    assert_hash_notices(&round, "time out of play", |round| {
        for presence in round.game.world.query_mut::<&mut Presence>() {
            presence.from = 100;
        }
    });
    assert_hash_notices(&exhibit("agents", 1, 0, &[]), "a bot's destination", |round| {
        for brain in round.game.world.query_mut::<&mut Brain>() {
            brain.memory.destination.y += 50.0;
        }
    });
}
