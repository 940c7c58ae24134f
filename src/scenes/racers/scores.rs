//! Who is winning. The fastest lap on this track does, and its score is its mean speed.

use super::EVOLVED;
use super::car::RADIUS;
use super::game::{Phase, Racers};
use super::population::Transfer;
use super::racer::{Racer, Status};
use super::track::METRE;
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId};
use glam::Vec2;

/// From a speed on the board.
pub fn kilometres_an_hour(speed: f32) -> f32 {
    speed / METRE * 3.6
}

/// A share of a lap. It is rounded down, since only a car that finishes has gone all the way.
pub fn of_the_way(share: f32) -> String {
    format!("{}% of the way", (100.0 * share).floor())
}

pub fn agent(game: &Racers, id: AgentId, racer: &Racer) -> Agent {
    let is_moving = racer.is_racing() || racer.genome().is_none();
    let velocity = if is_moving { racer.car.velocity } else { Vec2::ZERO };
    let agent = Agent::flat(id, racer.who, racer.car.position, velocity, RADIUS);
    match racer.status {
        _ if racer.is_held => agent,
        Status::Racing if game.phase == Phase::Racing => agent.doing("race", Tone::Own),
        Status::Racing | Status::Parked => agent.doing("wait", Tone::Quiet),
        Status::Finished { .. } => agent.doing("finished", Tone::Reward),
        Status::Crashed => agent.doing("crashed", Tone::Danger),
        Status::Stalled | Status::OutOfTime => agent.doing("stopped", Tone::Warning),
    }
}

/// The evolved cars of this race that are sure to end behind a rival.
pub fn cars_beaten(game: &Racers, rival: &Racer) -> u32 {
    let own = rival.fitness(&game.course);
    let is_beaten = |car: &&Racer| match car.is_racing() {
        true => rival.lap_seconds().is_some(),
        false => car.fitness(&game.course) < own,
    };
    match rival.status {
        Status::Parked => 0,
        _ => game.population.cars.iter().filter(is_beaten).count() as u32,
    }
}

/// A point for each evolved car that is beaten in each race.
pub fn best_players_points(game: &Racers) -> Option<u32> {
    let so_far = |player| if game.phase == Phase::Racing { cars_beaten(game, player) } else { 0 };
    game.players().map(|player| player.points + so_far(player)).max()
}

/// Each rival, and then the evolved cars as one, with its best lap in seconds.
pub fn best_laps(game: &Racers) -> impl Iterator<Item = (Identity, Option<f32>)> {
    let rivals = game.rivals.iter().map(|rival| (rival.who, rival.best_lap));
    rivals.chain([(EVOLVED, game.population.champion.lap_seconds)])
}

/// The largest share of a lap that it has covered on this track.
pub fn farthest(game: &Racers, who: Identity) -> f32 {
    match game.rivals.iter().find(|rival| rival.who == who) {
        Some(rival) => rival.farthest,
        None => game.population.farthest(&game.course),
    }
}

fn lap_speed(game: &Racers, lap: Option<f32>) -> f32 {
    lap.map_or(0.0, |seconds| kilometres_an_hour(game.course.track.length / seconds))
}

pub fn standings(game: &Racers) -> Vec<Standing> {
    let standing = |(who, lap): (Identity, Option<f32>)| {
        let note = match lap {
            Some(seconds) => format!("Best lap {seconds:.2} s"),
            None => format!("Got {}", of_the_way(farthest(game, who))),
        };
        Standing { who, score: lap_speed(game, lap), note }
    };
    best_laps(game).map(standing).collect()
}

pub fn metrics(game: &Racers) -> Vec<Metric> {
    let population = &game.population;
    let evolved = Owner::Only(EVOLVED);
    let mut metrics = vec![evolved.count("generation", "Generation", population.generation)];
    if let Some(seconds) = population.champion.lap_seconds {
        metrics.push(evolved.metric("best_lap_s", "Best lap", Unit::Seconds, seconds));
    }
    if let Some(seconds) = game.driver().best_lap {
        let driver = Owner::Only(game.driver().who);
        metrics.push(driver.metric("driver_lap_s", "Best lap", Unit::Seconds, seconds));
    }
    if let Transfer::Tried { share, .. } = population.transfer {
        metrics.push(evolved.metric("transfer_share", "Champion's first try", Unit::Share, share));
    }
    if let Some(points) = best_players_points(game) {
        metrics.push(Owner::Only(Identity::PLAYER).count("score", "Cars beaten", points));
    }
    for (who, lap) in best_laps(game) {
        let speed = lap_speed(game, lap);
        let owner = Owner::Each(who);
        metrics.push(owner.metric("speed", "Lap speed", Unit::Of("km/h"), speed).deciding());
        metrics.push(owner.metric("farthest", "Farthest", Unit::Share, farthest(game, who)));
    }
    metrics
}
