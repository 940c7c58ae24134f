use super::{run, start};
use crate::scenes::crowd::barriers::Post;
use crate::scenes::crowd::hall::MIDDLE;
use crate::scenes::tests::hashes::assert_hash_notices;
use glam::vec2;
use rand::RngExt;

#[test]
fn the_hash_notices_the_generator_a_gate_a_post_the_density_and_a_booking() {
    let mut round = start("station", &[("agents", "1000")], 1, 0);
    run(&mut round, 100);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u32>());
    assert_hash_notices(&round, "an open gate", |round| {
        round.game.gates.open(0, &round.game.tuning)
    });
    assert_hash_notices(&round, "a post", |round| {
        round.game.barriers.posts.push(Post { position: MIDDLE, is_up: false });
    });
    assert_hash_notices(&round, "the density", |round| {
        let game = &mut round.game;
        game.flow.measure_density(&game.travellers, &game.tuning);
    });
    assert_hash_notices(&round, "the trains that are booked", |round| {
        for traveller in &mut round.game.travellers {
            traveller.train_leaves = 110;
        }
    });
}

#[test]
fn the_hash_notices_a_runners_target() {
    let mut round = start("lanes", &[("agents", "200")], 1, 0);
    run(&mut round, 10);
    assert_hash_notices(&round, "a runner's target", |round| {
        round.game.travellers[0].target = Some(vec2(100.0, 100.0));
    });
}
