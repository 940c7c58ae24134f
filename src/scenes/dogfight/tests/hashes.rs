//! State that cannot be seen must still be in the hash.

use super::*;
use crate::scenes::dogfight::SCENE;
use crate::scenes::dogfight::brain::{Hazard, HazardKind, Pilot, TeamBlackboard};
use crate::scenes::dogfight::components::Guns;
use crate::scenes::dogfight::rocks::{Rock, Rocks};
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use rand::RngExt;

#[test]
fn the_hash_notices_the_generator_the_rocks_the_timers_and_what_pilots_remember() {
    let round = under_way::<Dogfight>(&SCENE, 60);
    assert_hash_notices(&round, "the generator", |round| {
        round.rng.random::<u64>();
    });
    assert_hash_notices(&round, "an asteroid", |round| {
        let rock = Rock { centre: round.ship(0).pose.position, radius: 20.0, is_carrier: false };
        round.game.rocks = Rocks::of(vec![rock], &round.game.rules).into();
    });
    assert_hash_notices(&round, "the time to reload", |round| {
        round.component::<Guns>(0).can_fire_at = 100_000;
    });
    assert_hash_notices(&round, "a pilot's memory", |round| {
        let imagined = Hazard {
            kind: HazardKind::Ship,
            position: Vec3::ZERO,
            velocity: Vec3::ZERO,
            radius: 5.0,
            seen_at: 60,
            seconds: 0.5,
            escape: Vec3::Y,
        };
        for pilot in round.game.world.query_mut::<&mut Pilot>() {
            pilot.memory.obstacle = Some(imagined);
        }
    });
    assert_hash_notices(&round, "a team's blackboard", |round| {
        round.game.fleets.teams.blue.blackboard = TeamBlackboard::new();
    });
}
