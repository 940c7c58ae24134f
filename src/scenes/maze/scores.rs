//! What the arcade is told of a round: who is where, and who is winning.

use super::components::{Body, Brain, Chaser, Controls, Motion, Score, Seat};
use super::game::MazeChase;
use super::xray;
use crate::common::identity::Identity;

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
        let velocity = body.heading.as_vec2() * motion.distance / DT;
        let agent = Agent::flat(seat.id, seat.who, body.position(), velocity, AGENT_RADIUS);
        let (doing, tone) = xray::doing(&brain.plan, chaser.is_some_and(|chaser| chaser.is_afraid));
        agents.push(if controls.is_held { agent } else { agent.doing(doing, tone) });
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
    let standing = |Side { who, score }| {
        Standing::new(who, score.points).with_note(format!("Catches {}", score.catches))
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
