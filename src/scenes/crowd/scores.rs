//! What the arcade is told of a round: who is where, and who is winning.

use super::CLOCK;
use super::game::RushHour;
use super::people::{FLAG_POINTS, LEAD, Traveller};
use super::xray;
use crate::ai::crowd::Walker;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId};
use glam::Vec2;
use serde::Serialize;

/// The running totals of one crowd.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    /// For each stream.
    pub entered: [u32; 2],
    pub arrived: u32,
    pub caught_train: u32,
    pub missed_train: u32,
    /// The deepest that a body has been in another, and in a wall, as shares of its radius.
    pub worst_overlap: f32,
    pub worst_in_wall: f32,
}

impl Tally {
    pub fn total_entered(&self) -> u32 {
        self.entered.iter().sum()
    }
}

/// The stationmaster, if there is one, and then these travellers.
pub fn agents<'a>(game: &RushHour, travellers: impl Iterator<Item = &'a Traveller>) -> Vec<Agent> {
    let mut agents = Vec::new();
    if let Some(master) = &game.master {
        let at_cursor = Walker::new(master.cursor.at, Vec2::ZERO);
        agents.push(agent(game, LEAD, at_cursor, ("watch", Tone::Own)));
    }
    for traveller in travellers {
        agents.push(agent(game, traveller.id, traveller.walker, xray::doing(traveller)));
    }
    agents
}

fn agent(game: &RushHour, id: AgentId, walker: Walker, as_bot: (&'static str, Tone)) -> Agent {
    let (doing, tone) = if game.is_held(id) { ("play", Tone::Player) } else { as_bot };
    Agent {
        id,
        who: game.identity(id),
        player: game.owner(id),
        position: walker.position.extend(0.0),
        velocity: walker.velocity.extend(0.0),
        radius: game.tuning.orca.radius,
        doing,
        tone,
    }
}

pub fn standings(game: &RushHour) -> Vec<Standing> {
    if game.master.is_some() {
        let master = Standing {
            who: game.identity(LEAD),
            score: game.tally.caught_train as f32,
            note: "1 for each who caught a train".into(),
        };
        let clock = Standing {
            who: CLOCK,
            score: game.tally.missed_train as f32,
            note: "1 for each who missed one".into(),
        };
        return vec![master, clock];
    }
    let mut standings = Vec::new();
    for (id, runner) in game.runners.iter().enumerate() {
        standings.push(Standing {
            who: game.identity(id as AgentId),
            score: runner.score(),
            note: format!("{}, at {FLAG_POINTS} each", counted(runner.flags, "flag")),
        });
    }
    standings
}

pub fn metrics(game: &RushHour) -> Vec<Metric> {
    let tally = &game.tally;
    let crowd = Owner::Round("the crowd");
    let arrived_share = f64::from(tally.arrived) / f64::from(game.tuning.agents);
    let radii = Unit::Of("radii");
    let mut metrics = vec![
        crowd.count("arrived", "Arrived", tally.arrived),
        crowd.metric("arrived_share", "Share that arrived", Unit::Share, arrived_share),
        crowd.metric("worst_overlap", "Deepest overlap", radii, tally.worst_overlap),
        crowd.metric("worst_in_wall", "Deepest in a wall", radii, tally.worst_in_wall),
    ];
    let mut standings = standings(game);
    standings.sort_by_key(|standing| standing.who.kind);
    for standing in standings {
        metrics.push(Owner::Each(standing.who).count("score", "Points", standing.score).deciding());
    }
    metrics
}
