//! State that cannot be seen must still be in the hash.

use super::*;
use crate::scenes::agar::SCENE;
use crate::scenes::agar::brain::{Mind, SeenCell};
use crate::scenes::agar::components::Thrown;
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use rand::RngExt;

#[test]
fn the_hash_notices_the_generator_the_timers_and_what_bots_remember() {
    let round = under_way::<CellArena>(&SCENE, 600);
    assert_hash_notices(&round, "the generator", |round| {
        round.rng.random::<u64>();
    });
    assert_hash_notices(&round, "a pellet", |round| {
        let place = round.cells(0).biggest.position;
        round.game.pellets.add(place);
    });
    assert_hash_notices(&round, "a throw", |round| {
        for Thrown(thrown) in round.game.world.query_mut::<&mut Thrown>() {
            thrown.x += 50.0;
        }
    });
    assert_hash_notices(&round, "protection", |round| {
        round.game.seats[0].protection_ticks = 100;
    });
    assert_hash_notices(&round, "the cooldown on ejecting", |round| {
        for seat in &mut round.game.seats {
            seat.can_eject_at = 100_000;
        }
    });
    assert_hash_notices(&round, "a cell that a bot believes it has seen", |round| {
        let senses = round.game.seats[1].senses.as_mut().unwrap();
        let position = senses.me.biggest.position + senses.me.biggest.velocity;
        let giant = SeenCell {
            seat: 0,
            position,
            velocity: Vec2::ZERO,
            mass: 900.0,
            radius: 150.0,
            is_teammate: false,
        };
        senses.cells.push(giant);
    });
    assert_hash_notices(&round, "an influence map", |round| {
        for seat in &mut round.game.seats {
            if let (Mind::Influence(mind), Some(cells)) = (&mut seat.brain.mind, seat.cells) {
                mind.map.stamp(cells.biggest.position, 300.0, -1.0).unwrap();
            }
        }
    });
}
