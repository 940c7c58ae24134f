//! The rules of the game.

use super::*;
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::scenes::zombies::components::{Facing, Route};
use crate::sim::Random;
use crate::sim::hash::hash_of;
use crate::sim::input::{Intent, Stick};
use rand::SeedableRng;

#[test]
fn shots_and_pickups_score_as_the_manual_says() {
    let mut round = staged(1, Breed::Normal, vec2(9.0, 0.0));
    let gun = round.lay(ItemKind::Gun, 9, 1.0);
    for hands in [Hands::Grab(gun), Hands::Drop(0), Hands::Grab(gun)] {
        round.handle(hands);
    }
    let mut scores = vec![round.hero().score()];
    for _ in 0..3 {
        round.handle(Hands::Use(0));
        scores.push(round.hero().score());
        for _ in 0..19 {
            round.act(Action::default());
        }
    }
    assert_eq!(scores, [2, 2 + 5, 7 + 5 + 15, 27 - 5]);
    assert_eq!(round.hero().score(), 23);
    assert_eq!(round.bag().slots[0].unwrap().strength, 6);
}

#[test]
fn each_illegal_action_is_refused_and_counted() {
    let mut round = staged(1, Breed::Heavy, vec2(-20.0, 0.0));
    round.give(&[(ItemKind::Gun, 5), (ItemKind::Garbage, 0)]);
    let [far, behind, near] = [2.0, -1.2, 1.0].map(|ahead| round.lay(ItemKind::Food, 3, ahead));
    round.handle(Hands::Use(0));
    let before = round.bag().slots;
    let uses = [0, 1, 2, 5].map(Hands::Use);
    let drops = [2, 99].map(Hands::Drop);
    let grabs = [far, behind, 7].map(Hands::Grab);
    for hands in [&uses[..], &drops, &grabs].concat() {
        round.handle(hands);
    }
    round.act(Action { movement: Vec2::NAN, ..Action::default() });
    assert_eq!(round.bag().slots, before);
    assert_eq!(round.hero().tally.illegal_actions, 10);

    round.give(&[(ItemKind::Food, 1); 5]);
    round.handle(Hands::Grab(near));
    assert_eq!(round.hero().loot().len(), 3);
    assert_eq!(round.hero().tally.illegal_actions, 11);
    assert!(round.hero().position().is_finite());
}

#[test]
fn taking_an_item_leaves_the_others_from_oldest_to_newest() {
    let mut round = staged(1, Breed::Heavy, vec2(-20.0, 0.0));
    let [first, taken, third, fourth] = [(); 4].map(|()| round.lay(ItemKind::Food, 3, 1.0));
    round.handle(Hands::Grab(taken));
    let left: Vec<u32> = round.hero().loot().iter().map(|loot| loot.item.id).collect();
    assert_eq!(left, [first, third, fourth]);
}

#[test]
fn running_spends_stamina_and_hunger_takes_energy_and_then_health() {
    let mut round = alone(1, 1, &[("zombies", "0"), ("stage_seconds", "120")]);
    let start = round.hero().position().x;
    for _ in 0..ticks(6.0) {
        round.act(Action { movement: Vec2::X, run: true, ..Action::default() });
    }
    // That is four seconds at 8 m/s, and two at 4.5.
    assert!((round.hero().position().x - start - 41.0).abs() < 0.5);
    assert_eq!(round.vitals().stamina, 0.0);

    round.play(ticks(200.0));
    assert_eq!(round.hero().fate, Some(Fate::Starved));
    assert_eq!((round.hero().tick + 30) / 60, 100 + 40);
}

#[test]
fn purges_begin_in_the_third_stage_and_destroy_only_what_is_inside() {
    let mut round = alone(1, 1, &[("zombies", "0"), ("stage_seconds", "30")]);
    while round.hero().purges().is_empty() {
        round.play(1);
    }
    assert_eq!(round.game.params.stage_at(round.tick()).number, 3);
    for (radius, fate) in [(2.9, None), (3.1, Some(Fate::Purged))] {
        let mut round = staged(1, Breed::Heavy, vec2(-4.0, 0.0));
        let centre = round.hero().position() - vec2(3.0, 0.0);
        round.mark_purge(Purge { centre, radius, at_tick: 2 });
        round.play(3);
        assert_eq!(round.hero().fate, fate);
        assert!(round.hero().zombies().is_empty());
    }
}

/// A player indoors with one round, and a runner outside.
fn besieged(seed: u64) -> Survival {
    let mut round = staged(seed, Breed::Runner, Vec2::ZERO);
    let house = &round.game.town.houses[0];
    let inside = house.rooms[0].centre();
    let outside = house.area.min - 2.0;
    round.move_hero(inside);
    round.hero().survivor_mut::<Facing>().direction = Vec2::Y;
    move_zombie(round.hero(), outside);
    round.give(&[(ItemKind::Gun, 1)]);
    round
}

#[test]
fn a_zombie_that_hears_a_shot_comes_round_the_walls_and_bites() {
    let has_been_alerted = |round: &mut Survival| round.hero().zombies()[0].hunt.ends_at > 0;
    for seed in 1..=10 {
        let mut quiet = besieged(seed);
        quiet.act(Action::default());
        assert!(!has_been_alerted(&mut quiet) && quiet.vitals().health == 10.0, "seed {seed}");

        let mut loud = besieged(seed);
        loud.handle(Hands::Use(0));
        assert!(has_been_alerted(&mut loud), "seed {seed}");
        loud.play(ticks(10.0));
        assert!(loud.vitals().health < 10.0, "seed {seed}");
    }
}

#[test]
fn a_player_takes_a_gun_by_walking_over_it_and_holding_fire_finds_a_zombie_behind() {
    let mut round = staged(1, Breed::Normal, vec2(-4.0, 0.0));
    round.lay(ItemKind::Gun, 9, 2.0);
    let mut input = Input::default();
    input.players[0] = Intent { movement: Stick::new(Vec2::X), ..Intent::default() };
    round.play_with(&input, 30);
    input.players[0] = Intent { a: true, ..Intent::default() };
    round.play_with(&input, 90);
    assert_eq!(round.bag().slots[0].unwrap().strength, 7);
    assert_eq!(round.hero().tally.kills, 1);
    assert_eq!(round.hero().tally.illegal_actions, 0);
}

#[test]
fn the_ghost_plays_the_same_run_whatever_the_player_does_and_finishes_it() {
    let launch = Launch::new(&SCENE);
    let mut unwatched = Survival::new(&launch.setup(3, 0));
    let mut haunted = Survival::new(&launch.setup(3, 1));
    unwatched.play(ticks(180.0));
    haunted.play(ticks(180.0));
    assert!(haunted.tick() < ticks(180.0) && haunted.report().winner == Some("tree"));
    assert_eq!(hash_of(&haunted.game.rival().unwrap().life), hash_of(unwatched.hero()));
}

#[test]
fn once_the_player_is_dead_the_ghost_hurries_through_its_life_a_little_each_tick() {
    let mut round = Survival::new(&launch(&[]).setup(1, 1));
    let ghost = round.game.rival().unwrap().who();
    let mut longest_stride = 0;
    while !round.finished() {
        let before = round.ticks_played(ghost);
        round.play(1);
        longest_stride = longest_stride.max(round.ticks_played(ghost) - before);
    }
    assert!(round.ticks_played(ghost) > 2 * round.hero().tick, "the ghost must outlive the player");
    assert!((2..=120).contains(&longest_stride), "{longest_stride}");
}

#[test]
fn the_hash_notices_the_generator_the_zombies_aims_the_gun_and_the_bots_memory() {
    let round = under_way::<LastSurvivor>(&SCENE, ticks(20.0));
    assert_hash_notices(&round, "a life's generator", |round| {
        round.hero().rng = Random::seed_from_u64(99);
    });
    assert_hash_notices(&round, "where the zombies are going", |round| {
        let survivor = round.hero().position();
        for route in round.hero().world.query_mut::<&mut Route>() {
            route.goal = survivor;
        }
    });
    assert_hash_notices(&round, "the time to reload", |round| {
        round.bag().reloaded_at = ticks(3600.0);
    });
    assert_hash_notices(&round, "the bot's map", |round| {
        let Mind::Bot { bot, .. } = &mut round.game.contestants[0].mind else { unreachable!() };
        bot.memory.unmapped.clear();
    });
}
