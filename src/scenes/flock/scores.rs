//! What the arcade is told of a round: who is where, and who is winning.

use super::game::{Flocking, HERO_ID};
use super::hero::Hero;
use super::params::GameMode;
use super::systems::scoring::TALON_REACH;
use super::{BOID, TARGET};
use crate::ai::flock::Boid;
use crate::mind::thought::Tone;
use crate::sim::Agent;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;

const BOID_RADIUS: f32 = 3.0;

/// The hero, if there is one, and then these boids.
pub fn agents(game: &Flocking, boids: impl Iterator<Item = Boid>) -> Vec<Agent> {
    let hero = game.hero.iter().map(|hero| hero_agent(game, hero));
    hero.chain(boids.map(|boid| boid_agent(game, boid))).collect()
}

fn hero_agent(game: &Flocking, hero: &Hero) -> Agent {
    Agent {
        id: HERO_ID,
        who: game.scorer(),
        player: game.tuning.has_player.then_some(0),
        position: hero.body.position.extend(0.0),
        velocity: hero.body.velocity.extend(0.0),
        radius: TALON_REACH,
        doing: if hero.is_held { "play" } else { "pursue" },
        tone: if hero.is_held { Tone::Player } else { Tone::Own },
    }
}

fn boid_agent(game: &Flocking, boid: Boid) -> Agent {
    let flocking = Agent {
        id: boid.id,
        who: BOID,
        player: None,
        position: boid.position.extend(0.0),
        velocity: boid.velocity.extend(0.0),
        radius: BOID_RADIUS,
        doing: "flock",
        tone: Tone::Own,
    };
    if game.ringed(boid.id).is_some_and(|ringed| ringed.is_held) {
        Agent { doing: "play", tone: Tone::Player, ..flocking }
    } else if is_fleeing(game, boid) {
        Agent { doing: "flee", tone: Tone::Danger, ..flocking }
    } else {
        flocking
    }
}

fn is_fleeing(game: &Flocking, boid: Boid) -> bool {
    let Some(hero) = &game.hero else { return false };
    let distance = game.flock.offset(boid.position, hero.body.position).length();
    let tuning = &game.tuning;
    tuning.mode == GameMode::Hawk && tuning.evasion > 0.0 && distance < tuning.panic_radius
}

/// With no hero, it is how well the flock has lined up, as a percentage.
pub fn score(game: &Flocking) -> f32 {
    match game.tuning.mode {
        GameMode::Hawk | GameMode::Gates => game.points as f32,
        GameMode::Open => game.flock.polarisation() * 100.0,
    }
}

/// The target comes first, so that a player who only equals it is ranked below it.
pub fn standings(game: &Flocking) -> Vec<Standing> {
    let mut standings = Vec::new();
    if let Some(target) = game.tuning.target {
        let note = "The score to beat".into();
        standings.push(Standing { who: TARGET, score: target as f32, note });
    }
    let note = match game.tuning.mode {
        GameMode::Hawk => "1 for each boid caught",
        GameMode::Gates => "1 for each follower at each gate",
        GameMode::Open => "100 if all fly one way",
    };
    standings.push(Standing { who: game.scorer(), score: score(game), note: note.into() });
    standings
}

pub fn metrics(game: &Flocking) -> Vec<Metric> {
    let flock = Owner::Round("the flock");
    let neighbours = game.neighbours_seen as f64 / game.flock.len() as f64;
    let tests = game.distance_tests() as f64 / game.flock.len() as f64;
    let mut metrics = vec![
        flock.metric("polarisation", "Flying one way", Unit::Share, game.flock.polarisation()),
        flock.metric("mean_neighbours", "Neighbours seen", Unit::Of("each"), neighbours),
        flock.metric("mean_tests", "Distance tests a tick", Unit::Of("each"), tests),
    ];
    if game.hero.is_some() {
        metrics.push(Owner::Only(game.scorer()).count("score", "Points", game.points));
    }
    if let Some(target) = game.tuning.target {
        metrics.push(Owner::Only(TARGET).count("target", "Points", target));
    }
    metrics
}
