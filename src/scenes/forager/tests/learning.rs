//! Claims about what the learner learns, and how fast.

use super::{launch, learner, play, played, rival};
use crate::launch::Launch;
use crate::scenes::forager::brain::Turn;
use crate::scenes::forager::components::{Body, Food, Morsel};
use crate::scenes::forager::game::{Forager, LEARNER_ID};
use crate::sim::cursor::compass;
use crate::sim::input::{Input, Stick};
use crate::sim::{Happening, Output, Round, Sim, TICKS_PER_SECOND, ticks};
use glam::Vec2;

/// It gives up after ten deaths, with `u32::MAX`.
fn deaths_before_a_long_life(launch: &Launch, seed: u64) -> u32 {
    let mut round = played(launch, seed, 600.0);
    loop {
        if let Some(deaths) = round.report().metric("deaths_before_ten_minutes") {
            return deaths as u32;
        }
        if learner(&round).lives.ended.len() > 10 {
            return u32::MAX;
        }
        play(&mut round, 10.0);
    }
}

#[test]
fn on_a_hundred_seeds_it_lives_ten_minutes_within_ten_deaths_but_only_by_learning() {
    let learning = launch(&[("watch_minutes", "120")]);
    let not_learning = launch(&[("learning", "false")]);
    let mut deaths = Vec::new();
    let mut untaught_lives: Vec<u32> = Vec::new();
    for seed in 1..=100 {
        deaths.push(deaths_before_a_long_life(&learning, seed));
        let untaught = played(&not_learning, seed, 180.0);
        untaught_lives.extend(&learner(&untaught).lives.ended);
    }
    deaths.sort();
    untaught_lives.sort();

    let passed = deaths.iter().filter(|&&deaths| deaths <= 10).count();
    let untaught_seconds = untaught_lives[untaught_lives.len() / 2] / TICKS_PER_SECOND;
    println!("{passed} of 100, with a median of {} deaths", deaths[50]);
    println!("with learning off, a life of {untaught_seconds} s");
    assert!(passed >= 90);
    assert!(untaught_seconds < 60);
}

#[test]
fn after_ten_hours_in_the_wilds_its_weights_are_finite_and_it_still_eats() {
    let mut launch = launch(&[("watch_minutes", "600")]);
    launch.choose_level("wilds").unwrap();
    let mut round = played(&launch, 1, 36_000.0);
    assert!(round.finished());
    let weights = round.game.field.learner_mut().policy.weights();
    assert!(weights.iter().all(|weight| weight.abs() <= 4.0));
    let meals = learner(&round).meals.score();
    assert!(meals > 25, "{meals}");
}

/// In a dangerous field, after a quarter of an hour's training.
fn harms_for_each_meal(harm_reward: &str) -> f32 {
    let launch = launch(&[("poisons", "200"), ("hunters", "10"), ("reward.harm", harm_reward)]);
    let mut out = Output::default();
    for seed in 1..=6 {
        let mut round = played(&launch, seed, 900.0);
        for _ in 0..ticks(600.0) {
            round.step(&Input::default(), &mut out);
        }
    }
    out.events.retain(|event| event.agent == LEARNER_ID);
    let harms = out.events.iter().filter(|event| matches!(event.what, Happening::Hurt(_))).count();
    let meals = out.events.iter().filter(|event| event.what == Happening::Collected).count();
    harms as f32 / meals as f32
}

#[test]
fn it_learns_to_shun_poison_and_hunters_and_would_shun_food_if_that_were_punished() {
    let punished = harms_for_each_meal("-1");
    let unpunished = harms_for_each_meal("0");
    assert!(punished < 0.7 * unpunished, "{punished} {unpunished}");

    let round = played(&launch(&[("reward.food", "-1")]), 1, 900.0);
    assert!(learner(&round).meals.total < rival(&round).meals.total);
}

/// How hard a food is to reach, for its distance and for the turn that it needs.
fn effort(body: Body, food: Vec2) -> u32 {
    const TURNING_RADIUS: f32 = 37.0;
    let offset = food - body.position;
    let effort = (offset.length() + 60.0 * (1.0 - offset.normalize().dot(body.heading))) as u32;
    // Food inside a turning circle can only be orbited.
    let is_in_circle = |side: f32| offset.distance(body.heading.perp() * side) < 30.0;
    if is_in_circle(TURNING_RADIUS) || is_in_circle(-TURNING_RADIUS) {
        effort + 999
    } else {
        effort
    }
}

/// Someone who sees all round and heads for the handiest food. With a stick they correct their course
/// every 0.4 s, and with the eight directions of the keys every 0.6 s.
fn steer_like_a_person(round: &Round<Forager>, has_stick: bool, input: &mut Input) {
    if !round.tick().is_multiple_of(ticks(if has_stick { 0.4 } else { 0.6 })) {
        return;
    }
    let body = rival(round).body;
    let mut foods = round.game.field.world.query::<&Morsel>().with::<&Food>();
    let handiest = foods.iter().min_by_key(|food| effort(body, food.position)).unwrap();
    let offset = handiest.position - body.position;
    input.players[0].movement = Stick::new(if has_stick { offset } else { compass(offset) });
}

#[test]
fn it_starts_far_behind_a_modelled_player_and_nearly_doubles_its_rate_in_three_minutes() {
    for has_stick in [false, true] {
        // The meals in each minute, summed over the seeds.
        let mut learners = [0; 3];
        let mut players = [0; 3];
        for seed in 1..=20 {
            let mut round = Round::new(&launch(&[]).setup(seed, 1));
            let mut input = Input::default();
            for minute in 0..3 {
                for _ in 0..ticks(60.0) {
                    steer_like_a_person(&round, has_stick, &mut input);
                    round.step(&input, &mut Output::default());
                }
                learners[minute] += learner(&round).meals.score();
                players[minute] += rival(&round).meals.score();
            }
        }
        println!("stick {has_stick}, in 20 rounds: learner {learners:?}, player {players:?}");
        assert!(3 * learners[0] < 2 * players[0]);
        assert!(10 * learners[2] > 18 * learners[0]);
    }
}

#[test]
fn a_teacher_can_train_it_to_turn_either_way() {
    for wanted in [Turn::HardLeft, Turn::HardRight] {
        let launch = launch(&[("reward.food", "0"), ("reward.miss", "0"), ("reward.harm", "0")]);
        let mut round = Round::<Forager>::new(&launch.setup(1, 1));
        let mut input = Input::default();
        let mut obedient_ticks = 0;
        for tick in 0..ticks(90.0) {
            let is_obeying = round.game.field.learner_mut().turn == wanted;
            let is_time_to_press = tick % 18 == 3;
            input.players[0].a = is_time_to_press && is_obeying;
            input.players[0].b = is_time_to_press && !is_obeying;
            round.step(&input, &mut Output::default());
            if is_obeying && tick >= ticks(60.0) {
                obedient_ticks += 1;
            }
        }
        assert!(obedient_ticks > ticks(12.0), "{wanted:?}: {obedient_ticks}, where chance is 360");
    }
}
