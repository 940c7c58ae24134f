//! What the arcade is told of a round: who is where, and who is winning.

use super::components::{Body, Brain, Chaser, Controls, Motion, Score, Seat};
use super::game::MazeChase;
use super::xray;
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, Clock, DT, seconds};
use hecs::World;

/// In squares.
const AGENT_RADIUS: f32 = 0.32;

pub fn agents(world: &World) -> Vec<Agent> {
    let mut agents = Vec::new();
    for (seat, body, brain, controls, motion, chaser) in
        &mut world.query::<(&Seat, &Body, &Brain, &Controls, &Motion, Option<&Chaser>)>()
    {
        let is_afraid = chaser.is_some_and(|chaser| chaser.is_afraid);
        let (doing, tone) = if controls.is_held {
            ("play", Tone::Player)
        } else {
            xray::doing(&brain.plan, is_afraid)
        };
        agents.push(Agent {
            id: seat.id,
            who: seat.who,
            player: seat.who.is_player().then_some(seat.id as usize),
            position: body.position().extend(0.0),
            velocity: (body.heading.as_vec2() * motion.distance / DT).extend(0.0),
            radius: AGENT_RADIUS,
            doing,
            tone,
        });
    }
    agents
}

/// All the runners, or all the chasers of one kind.
struct Side {
    who: Identity,
    score: Score,
}

/// The runners come first.
fn sides(world: &World) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for (seat, score) in &mut world.query::<(&Seat, &Score)>() {
        let who = if seat.who.is_player() { Identity::PLAYER } else { seat.who };
        match sides.iter_mut().find(|side| side.who == who) {
            Some(side) => {
                side.score.points += score.points;
                side.score.catches += score.catches;
            }
            None => sides.push(Side { who, score: *score }),
        }
    }
    sides
}

pub fn standings(world: &World) -> Vec<Standing> {
    let standing = |Side { who, score }| Standing {
        who,
        score: score.points as f32,
        note: format!("Catches {}", score.catches),
    };
    sides(world).into_iter().map(standing).collect()
}

pub fn metrics(game: &MazeChase, clock: Clock) -> Vec<Metric> {
    let sides = sides(&game.world);
    let runners = Owner::Only(sides[0].who);
    let first_life = seconds(game.first_catch.unwrap_or(clock.now));
    let mut metrics = vec![
        runners.count("score", "Points", sides[0].score.points),
        runners.count("mazes_cleared", "Mazes cleared", game.mazes_cleared),
        runners.count("lives_left", "Lives left", game.lives),
        runners.metric("first_catch_s", "First life lasted", Unit::Seconds, first_life),
    ];
    for side in &sides {
        metrics.push(Owner::Each(side.who).count("catches", "Catches", side.score.catches));
    }
    for side in &sides {
        metrics.push(Owner::Each(side.who).count("score", "Points", side.score.points).deciding());
    }
    metrics
}
