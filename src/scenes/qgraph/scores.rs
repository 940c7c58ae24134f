//! What the arcade is told of a round: who is where, who is winning, and how much has been learned.

use super::brain::Learner;
use super::cave::Cave;
use super::contestants::PLAYER;
use super::game::{Expedition, Phase};
use super::params::Params;
use super::xray;
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId};
use glam::{Vec2, Vec3};

/// In board units.
const AGENT_RADIUS: f32 = 24.0;
const PLAYING: (&str, Tone) = ("play", Tone::Player);

pub fn agents(game: &Expedition) -> Vec<Agent> {
    let mut agents = Vec::new();
    for (id, bot) in game.bots.iter().enumerate() {
        let learner = &bot.learner;
        let activity = if bot.is_held { PLAYING } else { xray::doing(learner) };
        agents.push(agent(
            id as AgentId,
            learner.who(),
            learner.trip.position(&game.cave),
            activity,
        ));
    }
    if let Some(player) = &game.player {
        let position = match game.phase {
            Phase::Changes => game.controls.cursor,
            _ => player.trip.position(&game.cave),
        };
        agents.push(agent(PLAYER, Identity::PLAYER, position, PLAYING));
    }
    agents
}

fn agent(id: AgentId, who: Identity, position: Vec2, (doing, tone): (&'static str, Tone)) -> Agent {
    Agent {
        id,
        who,
        player: (id == PLAYER).then_some(0),
        position: position.extend(0.0),
        velocity: Vec3::ZERO,
        radius: AGENT_RADIUS,
        doing,
        tone,
    }
}

pub fn standings(game: &Expedition) -> Vec<Standing> {
    let excuse = if game.cave.has_way_out { "Found no way out" } else { "There is no way out" };
    let standing = |who, points: u32, note: String| Standing {
        who,
        score: points as f32,
        note: if points == 0 { excuse.into() } else { note },
    };
    let mut standings = Vec::new();
    if let Some(player) = &game.player {
        let note = format!("Best of {}", player.tries);
        standings.push(standing(Identity::PLAYER, player.best_points, note));
    }
    for bot in &game.bots {
        let score = bot.score(&game.cave, &game.params);
        let note = format!("Cost {}, hurt {}", score.cost, counted(bot.learner.times_hurt, "time"));
        standings.push(standing(bot.learner.who(), score.points, note));
    }
    standings
}

pub fn metrics(game: &Expedition) -> Vec<Metric> {
    let cave = &game.cave;
    let q_learner = &game.bots[0].learner;
    let only_q = Owner::Only(q_learner.who());
    let optimal_share = optimal_share(q_learner, cave, &game.params);
    let mut metrics = vec![
        only_q.count("episodes", "Trips made", q_learner.episodes),
        only_q.count("updates", "Values updated", q_learner.updates),
        only_q.count("monsters_met", "Times hurt", q_learner.times_hurt),
        only_q.metric("optimal_share", "Best routes known", Unit::Share, optimal_share),
        Owner::Round("the cave").metric(
            "way_out",
            "Has a way out",
            Unit::YesOrNo,
            cave.has_way_out,
        ),
    ];
    for bot in &game.bots {
        let owner = Owner::Each(bot.learner.who());
        let score = bot.score(cave, &game.params);
        metrics.push(owner.count("points", "Points", score.points).deciding());
        metrics.push(owner.count("route_cost", "Cost of its route", score.cost));
        metrics.push(owner.count("monsters_met", "Times hurt", bot.learner.times_hurt));
    }
    if let Some(player) = &game.player {
        let owner = Owner::Each(Identity::PLAYER);
        metrics.push(owner.count("points", "Points", player.best_points).deciding());
    }
    metrics
}

/// Of the chambers with a safe way out, the share from which a learner's values alone lead by the
/// cheapest.
pub fn optimal_share(learner: &Learner, cave: &Cave, params: &Params) -> f32 {
    let values_alone = Params { uses_environment: false, ..*params };
    let policy = learner.policy(cave, &values_alone);
    let mut solvable = 0u32;
    let mut solved = 0u32;
    for from in (0..cave.chambers.len()).filter(|&chamber| chamber != cave.exit) {
        let Some(least_cost) = cave.safe_distances[from] else { continue };
        solvable += 1;
        let route = policy.greedy_route(from);
        let is_safe = !route.path.iter().any(|&chamber| cave.is_harmful(chamber));
        if route.here() == cave.exit && is_safe && route.cost == least_cost {
            solved += 1;
        }
    }
    solved as f32 / solvable.max(1) as f32
}
