//! Asking each car's mind, or the person who holds it, what to do, and then moving it.

use crate::scenes::racers::brain::{driver, stand_in};
use crate::scenes::racers::car::Controls;
use crate::scenes::racers::controls::{Scheme, through_the_stick};
use crate::scenes::racers::course::Course;
use crate::scenes::racers::game::{PEN_ID, Phase, Racers};
use crate::scenes::racers::params::Params;
use crate::scenes::racers::racer::{Mind, Racer, Status};
use crate::sim::input::{Input, Stick};
use crate::sim::{AgentId, Happening, Tick};

/// While a generation is hurried, its cars make about this many moves in a tick between them. That is
/// about a millisecond's work, so the window never waits.
const HURRIED_MOVES: usize = 2400;
/// A wall that is met at the first speed is heard, and at the second is felt.
const KNOCK_SPEED: f32 = 25.0;
const BANG_SPEED: f32 = 130.0;
const FULL_BRAKES: Controls = Controls { steer: 0.0, gas: -1.0, handbrake: false };

/// Whether the evolved cars are on fast forward. That happens when no rival is racing, and either somebody
/// is waiting for the next race, or only the stragglers of this one are left.
pub fn is_hurrying(game: &Racers) -> bool {
    let cars = &game.population.cars;
    let is_anyone_waiting = game.hurried_generations > 0
        || game.has_entrants()
        || cars.iter().any(|car| car.lap_seconds().is_some());
    game.phase == Phase::Racing
        && is_anyone_waiting
        && !game.rivals.iter().any(Racer::is_racing)
        && !cars.iter().any(|car| car.is_held && car.is_racing())
}

/// Gives up the rivals' race, and hurries through so many generations, from this one.
pub fn skip(game: &mut Racers, generations: u32) {
    let is_judged = matches!(game.phase, Phase::Resting { .. });
    game.hurried_generations = game.hurried_generations.max(generations);
    if !is_judged {
        game.phase = Phase::Racing;
    }
    for rival in game.rivals.iter_mut().filter(|rival| rival.is_racing()) {
        match rival.mind {
            // It cannot be asked more than once in a tick, so the others wait for it.
            Mind::Program => {}
            Mind::Driver(_) if !rival.was_helped => finish_lap(rival, &game.course, &game.params),
            _ => rival.status = Status::Parked,
        }
    }
}

/// The driver's time is what the others are measured by, so its lap is hurried and not given up.
fn finish_lap(driver: &mut Racer, course: &Course, params: &Params) {
    while driver.is_racing() {
        let controls = ask_driver(driver, course, params);
        driver.advance(controls, course);
    }
    keep_records(driver, course);
}

fn ask_driver(racer: &mut Racer, course: &Course, params: &Params) -> Controls {
    let Course { track, line, .. } = course;
    let decision =
        driver::decide(&racer.car, track, line, params.driver_pace, params.driver_danger);
    racer.mind = Mind::Driver(Some(Box::new(decision)));
    through_the_stick(decision.controls)
}

pub fn drive_rivals(game: &mut Racers, tick: &mut Tick) {
    for index in 0..game.rivals.len() {
        let id = PEN_ID + 1 + index as AgentId;
        let rival = &mut game.rivals[index];
        let own = own_controls(rival, id, &game.course, &game.params, tick);
        let controls = note_holder(rival, id, game.params.controls, tick.input).unwrap_or(own);
        if rival.is_racing() && game.phase == Phase::Racing {
            let impact = rival.advance(controls, &game.course);
            keep_records(rival, &game.course);
            announce(rival, id, impact, tick);
            announce_overtaking(game, id, tick);
        } else if !rival.is_racing() {
            // It rolls to a halt, and where it gets to no longer counts.
            let distance = rival.car.distance;
            rival.car_before = rival.car;
            rival.car.drive(FULL_BRAKES, game.course.grip, &game.course.track);
            rival.car.distance = distance;
        }
    }
    if all_ask_to_skip(game, tick.input) {
        skip(game, 1 + game.params.practice);
    }
}

pub fn drive_population(game: &mut Racers, tick: &mut Tick) {
    let first_id = game.first_evolved_id();
    let moves = if is_hurrying(game) { HURRIED_MOVES / game.population.cars.len() } else { 1 };
    for (id, car) in (first_id..).zip(&mut game.population.cars) {
        let held = note_holder(car, id, game.params.controls, tick.input);
        for _ in 0..moves {
            if !car.is_racing() {
                break;
            }
            // It thinks on the grid too, and while it is held, so that the X-ray has something to show.
            let own = car.think(&game.course);
            if game.phase != Phase::Racing {
                break;
            }
            let impact = car.advance(held.unwrap_or(own), &game.course);
            announce(car, id, impact, tick);
            if !car.is_racing() {
                game.population.champion.challenge(car, &game.course);
            }
        }
    }
}

fn own_controls(
    rival: &mut Racer,
    id: AgentId,
    course: &Course,
    params: &Params,
    tick: &mut Tick,
) -> Controls {
    let car = &rival.car;
    match rival.mind {
        Mind::Program => Scheme::Wheel.controls(tick.input.act_of(id).intent(), car),
        Mind::Player => {
            let advice = params.controls.push_towards(stand_in::decide(car, &course.track), car);
            if rival.who.player_number() == Some(0) {
                tick.out.advice = Some(advice);
            }
            params.controls.controls(advice, car)
        }
        Mind::Driver(_) if rival.is_racing() => ask_driver(rival, course, params),
        Mind::Driver(_) | Mind::Evolved(_) => Controls::default(),
    }
}

/// Notes whether a person holds this car, and if so returns what they ask of it.
fn note_holder(racer: &mut Racer, id: AgentId, scheme: Scheme, input: &Input) -> Option<Controls> {
    let holder = input.holder(id, racer.who.player_number());
    racer.is_held = holder.is_some();
    let mut intent = input.players[holder?];
    racer.was_helped |= racer.is_racing() && !racer.who.is_player();
    // Where tracks are drawn, a mouse gives a place and not a push.
    if let Some(pointer) = input.pointer.filter(|_| intent.movement == Stick::default()) {
        intent.movement =
            scheme.push_towards(pointer.as_vec2() - racer.car.position, &racer.car).movement;
    }
    Some(scheme.controls(intent, &racer.car))
}

/// Whether there are players still in the race, and each is pressing the second button.
fn all_ask_to_skip(game: &Racers, input: &Input) -> bool {
    let racing = game.players().filter(|player| player.is_racing() && player.is_held);
    let mut numbers = racing.filter_map(|player| player.who.player_number()).peekable();
    numbers.peek().is_some() && numbers.all(|number| input.players[number].b)
}

fn keep_records(rival: &mut Racer, course: &Course) {
    if !rival.was_helped {
        rival.farthest = rival.farthest.max(rival.fitness(course).min(1.0));
        rival.best_lap = rival.best_lap.into_iter().chain(rival.lap_seconds()).reduce(f32::min);
    }
}

fn announce(racer: &Racer, id: AgentId, impact: Option<f32>, tick: &mut Tick) {
    let impact = impact.unwrap_or(0.0);
    let what = match racer.status {
        Status::Finished { .. } => Happening::Collected,
        // A hundred crashes in each generation are not worth a mark each on the timeline.
        Status::Crashed => Happening::Blocked,
        _ if impact > BANG_SPEED => Happening::Hurt("hit the wall"),
        _ if impact > KNOCK_SPEED => Happening::Blocked,
        _ => return,
    };
    tick.out.emit(what, id, racer.car.position, impact);
}

/// The first time that a player's race ends behind an evolved car's lap, the screen offers to say why.
fn announce_overtaking(game: &mut Racers, id: AgentId, tick: &mut Tick) {
    let Some(player) = game.racer(id).filter(|racer| racer.who.is_player()) else { return };
    if player.is_racing() || game.has_overtaken {
        return;
    }
    let evolved =
        (game.first_evolved_id()..).zip(&game.population.cars).filter(|(_, car)| !car.was_helped);
    let laps = evolved.filter_map(|(id, car)| Some((id, car.lap_seconds()?)));
    if let Some((winner, _)) = laps.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
        tick.out.emit(
            Happening::Caught { victim: id, out: true },
            winner,
            player.car.position,
            0.0,
        );
        game.has_overtaken = true;
    }
}
