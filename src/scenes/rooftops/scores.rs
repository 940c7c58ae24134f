//! What the arcade is told of a round: who is where, and who is winning.

use super::brain::Bot;
use super::components::{Score, Seat};
use super::links::Graph;
use super::physics::Body;
use super::xray;

use crate::sim::Agent;
use crate::sim::metric::{Metric, Owner};
use crate::sim::report::Standing;
use hecs::World;

/// In metres.
const AGENT_RADIUS: f32 = 0.6;

pub fn agents(world: &World) -> Vec<Agent> {
    let mut agents = Vec::new();
    for (seat, body, bot) in &mut world.query::<(&Seat, &Body, &Bot)>() {
        let agent = Agent::flat(seat.id, seat.who, body.middle(), body.velocity, AGENT_RADIUS);
        let (doing, tone) = xray::doing(bot);
        agents.push(if seat.is_held { agent } else { agent.doing(doing, tone) });
    }
    agents
}

pub fn standings(world: &World) -> Vec<Standing> {
    let mut standings = Vec::new();
    for (seat, score) in &mut world.query::<(&Seat, &Score)>() {
        let note = format!("Flags {}, tags {}", score.flags, score.tags);
        standings.push(Standing::new(seat.who, score.points()).with_note(note));
    }
    standings
}

pub fn metrics(world: &World, graph: &Graph) -> Vec<Metric> {
    let flags: u32 = world.query::<&Score>().iter().map(|score| score.flags).sum();
    let tags: u32 = world.query::<&Score>().iter().map(|score| score.tags).sum();
    let tried: u32 = world.query::<&Bot>().iter().map(|bot| bot.links_tried).sum();
    let failed: u32 = world.query::<&Bot>().iter().map(|bot| bot.links_failed).sum();
    let bots = Owner::Round("the bots");
    let mut metrics = vec![
        Owner::EVERYONE.count("flags", "Flags taken", flags),
        Owner::EVERYONE.count("tags", "Tags", tags),
        bots.count("links_tried", "Jumps and climbs tried", tried),
        bots.count("links_failed", "Jumps and climbs missed", failed),
        Owner::Round("the skyline").count("links", "Links", graph.links.len() as f64),
    ];
    for (seat, score) in &mut world.query::<(&Seat, &Score)>() {
        metrics.push(Owner::Each(seat.who).count("score", "Points", score.points()).deciding());
    }
    metrics
}
