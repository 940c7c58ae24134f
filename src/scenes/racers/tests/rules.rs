//! How a car handles, what the X-ray says of it, and what the hash notices.

use super::{launch, watched};
use crate::scenes::racers::SCENE;
use crate::scenes::racers::brain::evolved::{HIDDEN, INPUTS, Network, STEER};
use crate::scenes::racers::car::{Car, Controls, TOP_SPEED};
use crate::scenes::racers::controls::{Scheme, through_the_stick};
use crate::scenes::racers::course::Course;
use crate::scenes::racers::game::Racers;
use crate::scenes::racers::xray::{Workings, strongest_input};
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{DT, Output, Round, Sim};
use glam::vec2;
use nalgebra::SVector;

/// On the first straight, after a fifth of a second of these controls.
fn after(controls: Controls, speed: f32) -> Car {
    let course = Course::random(1, 66.0);
    let mut car = Car::at_the_start(&course.track);
    car.velocity = car.heading * speed;
    for _ in 0..12 {
        let before = car;
        assert_eq!(car.drive(controls, course.grip, &course.track), None);
        let push = car.heading.perp_dot(car.velocity - before.velocity) / DT;
        assert!(push.abs() <= 1.001 * course.grip, "the tyres give no more than their grip");
    }
    car
}

#[test]
fn a_car_grips_when_slow_slides_when_fast_and_slides_more_on_the_handbrake() {
    let lock = Controls { steer: 1.0, ..Controls::default() };
    assert!(after(lock, 80.0).slip().abs() < 0.01);
    let slide = after(lock, 280.0).slip();
    assert!(
        slide < -30.0 && after(Controls { handbrake: true, ..lock }, 280.0).slip() < 1.3 * slide
    );
}

#[test]
fn the_engine_holds_top_speed_and_the_brakes_never_reverse() {
    let pedal = |gas| Controls { gas, ..Controls::default() };
    assert!((after(pedal(1.0), TOP_SPEED).velocity.length() - TOP_SPEED).abs() < 0.1);
    assert!(after(pedal(-1.0), 30.0).velocity.length() < 0.001);
}

#[test]
fn a_stick_can_give_any_wheel_and_pedal_and_two_keys_give_all_of_both() {
    for [steer, gas] in [[1.0, 1.0], [-1.0, 0.3], [0.0, -1.0], [0.2, -0.6], [0.0, 0.0]] {
        let got = through_the_stick(Controls { steer, gas, handbrake: false });
        assert!((got.steer - steer).abs() < 0.015 && (got.gas - gas).abs() < 0.015, "{got:?}");
    }
    let up_and_left = Intent { movement: Stick::new(vec2(-1.0, -1.0)), ..Intent::default() };
    let got = Scheme::Wheel.controls(up_and_left, &after(Controls::default(), 0.0));
    assert!(got.steer < -0.99 && got.gas > 0.99);
}

#[test]
fn a_player_scores_for_each_car_that_ends_behind_them_and_nothing_for_standing_still() {
    for is_driving in [false, true] {
        let mut round = Round::<Racers>::new(&launch(&[]).setup(1, 1));
        let mut out = Output::default();
        while round.game.population.history.is_empty() {
            let mut input = Input::default();
            input.players[0] = out.advice.filter(|_| is_driving).unwrap_or_default();
            round.step(&input, &mut out);
        }
        assert_eq!(round.player_score(), Some(if is_driving { 100.0 } else { 0.0 }));
    }
}

#[test]
fn the_x_ray_shows_the_outputs_that_turned_the_wheel() {
    let mut round = watched(&launch(&[]), 1, 8);
    let id = round.game.first_evolved_id();
    let mut checked = 0;
    for _ in 0..500 {
        let mut out = Output::watching(Some(id));
        round.step(&Input::default(), &mut out);
        let racer = round.game.racer(id).unwrap();
        let thought = out.thought.unwrap();
        let Some(Workings::Network(trace)) = thought.panel.trace() else { panic!() };
        if racer.is_racing() && racer.car != racer.car_before {
            let shown = crate::scenes::racers::brain::evolved::controls(&trace.activations);
            let mut again = racer.car_before;
            again.drive(through_the_stick(shown), round.game.course.grip, &round.game.course.track);
            assert_eq!(again, racer.car);
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn the_input_that_is_said_to_count_most_is_the_one_that_pushes_hardest_that_way() {
    let mut genes = [0.0; Network::GENES];
    genes[1] = 0.5;
    genes[2] = -0.9;
    genes[5] = 1.0;
    genes[HIDDEN * (INPUTS + 1)] = 9.0;
    let network = Network::from_genes(&genes).unwrap();
    assert_eq!(strongest_input(&network, &network.think(SVector::repeat(0.5)), STEER), Some(5));
    assert_eq!(strongest_input(&network, &network.think(SVector::zeros()), STEER), None);
}

#[test]
fn the_hash_notices_a_wheel_and_a_generation_to_hurry() {
    let round = under_way::<Racers>(&SCENE, 100);
    assert_hash_notices(&round, "the wheel", |round| round.game.rivals[0].car.wheel += 0.5);
    assert_hash_notices(&round, "the hurry", |round| round.game.hurried_generations = 2);
}
