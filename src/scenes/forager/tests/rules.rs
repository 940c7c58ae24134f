//! What a creature sees, and what the hash covers.

use super::launch;
use crate::scenes::forager::SCENE;
use crate::scenes::forager::brain::senses::NOTHING_SEEN;
use crate::scenes::forager::brain::{Reward, blank_policy};
use crate::scenes::forager::components::{Body, Food, Health, Morsel};
use crate::scenes::forager::field::{FIELD_SIZE, Field};
use crate::scenes::forager::game::Forager;
use crate::scenes::forager::systems::sensing::look;
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::scenes::tests::run_to;
use crate::sim::Round;
use glam::{Vec2, vec2};
use rand::RngExt;

#[test]
fn its_eyes_see_what_is_in_the_fan_and_nothing_else() {
    let eye = Body { position: vec2(FIELD_SIZE.x - 200.0, 1000.0), heading: Vec2::X };
    let mut world = hecs::World::new();
    let mut put_food = |degrees_right: f32, distance: f32| {
        let position = eye.position + Vec2::from_angle(degrees_right.to_radians()) * distance;
        world.spawn((Food, Morsel { position }));
    };
    put_food(1.0, 100.0);
    put_food(-29.0, 50.0);
    // These are behind a nearer one, outside the fan, behind the creature, and out of range.
    put_food(2.0, 150.0);
    put_food(31.0, 50.0);
    put_food(180.0, 20.0);
    put_food(10.0, 301.0);

    let senses = look(&world, eye);
    let mut wanted = NOTHING_SEEN;
    wanted[0] = 50.0;
    wanted[8] = 100.0;
    assert_eq!(senses.food.map(f32::round), wanted);
    // 200 / cos(28.125 degrees), and 200 / cos(1.875 degrees).
    assert_eq!([0, 7, 15].map(|sector| senses.wall[sector].round()), [227.0, 200.0, 227.0]);
}

fn starve_learner(field: &mut Field) {
    field.get_mut::<Health>(field.learner).points = 0.05;
}

#[test]
fn the_hash_notices_the_generator_the_food_and_a_creatures_health() {
    let round = under_way::<Forager>(&SCENE, 1800);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u64>());
    assert_hash_notices(&round, "the food", |round| {
        for morsel in round.game.field.world.query_mut::<&mut Morsel>() {
            morsel.position = Vec2::ZERO;
        }
    });
    assert_hash_notices(&round, "health", |round| starve_learner(&mut round.game.field));
}

#[test]
fn the_hash_notices_the_learners_weights_its_generator_and_a_reward_to_come() {
    let round = under_way::<Forager>(&SCENE, 1800);
    assert_hash_notices(&round, "the weights", |round| {
        round.game.field.learner_mut().policy = blank_policy();
    });
    assert_hash_notices(&round, "the learner's generator", |round| {
        round.game.field.learner_mut().rng.random::<u64>();
    });
    assert_hash_notices(&round, "a reward that it has yet to learn from", |round| {
        let reward = Reward { amount: 1000.0, cause: "praise", tick: round.clock.now };
        round.game.field.learner_mut().reward(reward);
    });
}

#[test]
fn the_hash_notices_the_unseen_twin() {
    let mut round = Round::<Forager>::new(&launch(&[]).setup(1, 1));
    // The player mashes the buttons, and so teaches.
    run_to(&mut round, 600);
    assert_hash_notices(&round, "the twin's health", |round| {
        starve_learner(&mut round.game.twin.as_mut().unwrap().field);
    });
}
