//! Who is winning. Bots of one kind share their bouts.

use super::game::{LightCycles, Phase};
use super::riders::{Kind, Rider};
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, TICKS_PER_SECOND};

/// In squares.
const CYCLE_RADIUS: f32 = 0.45;
/// For the table of high scores, in which a square is worth 1.
const BOUT_POINTS: u32 = 200;

pub fn agent(game: &LightCycles, id: AgentId, rider: &Rider) -> Agent {
    let place = game.place_of(rider, 0.0);
    let velocity = (game.place_of(rider, 1.0) - place) * TICKS_PER_SECOND as f32;
    let agent = Agent::flat(id, rider.who, place, velocity, CYCLE_RADIUS);
    match game.phase {
        _ if rider.has_crashed => agent.doing("crashed", Tone::Danger),
        _ if rider.is_held => agent,
        Phase::Riding => agent.doing("ride", Tone::Own),
        _ => agent.doing("won", Tone::Reward),
    }
}

/// Each player, program and kind of bot, with its riders.
fn sides(riders: &[Rider]) -> impl Iterator<Item = (Identity, &[Rider])> {
    riders.chunk_by(|a, b| a.who == b.who).map(|side| (side[0].who, side))
}

fn wins(side: &[Rider]) -> u32 {
    side.iter().map(|rider| rider.record.wins).sum()
}

pub fn mean_squares(riders: &[Rider], who: Identity) -> f32 {
    let Some((_, side)) = sides(riders).find(|&(side, _)| side == who) else { return 0.0 };
    side.iter().map(|rider| rider.record.squares).sum::<u32>() as f32 / side.len() as f32
}

pub fn best_players_points(riders: &[Rider]) -> Option<u32> {
    let players = riders.iter().filter(|rider| rider.kind == Kind::Player);
    players.map(|rider| rider.record.squares + BOUT_POINTS * rider.record.wins).max()
}

pub fn standings(riders: &[Rider]) -> Vec<Standing> {
    let standing = |(who, side)| {
        let squares = counted(mean_squares(riders, who) as u32, "square");
        Standing::new(who, wins(side)).with_note(format!("Rode {squares}"))
    };
    sides(riders).map(standing).collect()
}

pub fn metrics(game: &LightCycles) -> Vec<Metric> {
    let mut metrics = vec![Owner::Round("the match").count("bouts", "Bouts", game.bout)];
    if let Some(points) = best_players_points(&game.riders) {
        metrics.push(Owner::Only(Identity::PLAYER).count("score", "Points", points));
    }
    for (who, side) in sides(&game.riders) {
        let owner = Owner::Each(who);
        metrics.push(owner.count("wins", "Bouts won", wins(side)).deciding());
        metrics.push(owner.metric(
            "squares",
            "Ridden",
            Unit::Of("squares"),
            mean_squares(&game.riders, who),
        ));
        let searches: u32 = side.iter().map(|rider| rider.record.searches).sum();
        if searches > 0 {
            let moves: u32 = side.iter().map(|rider| rider.record.foresight).sum();
            let mean = f64::from(moves) / f64::from(searches);
            metrics.push(owner.metric("foresight", "Saw ahead", Unit::Of("moves"), mean));
        }
    }
    metrics
}
