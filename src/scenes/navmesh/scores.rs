//! What the arcade is told of a round: who is where, and who is winning.

use super::components::{Activity, Body, Controls, Health, UNIT_RADIUS, Unit};
use super::game::{COMMANDER, Navmesh};
use super::{PATROL, xray};
use crate::mind::thought::Tone;
use crate::sim::Agent;
use crate::sim::metric::{Metric, Owner};
use crate::sim::report::Standing;
use glam::Vec3;

const PLAYING: (&str, Tone) = ("play", Tone::Player);

pub fn agents(game: &Navmesh, now: u32) -> Vec<Agent> {
    let (doing, tone) = if game.commander.is_held { PLAYING } else { ("command", Tone::Quiet) };
    let mut agents = vec![Agent {
        id: COMMANDER,
        who: game.commanders_identity(),
        player: game.has_player.then_some(0),
        position: game.commander.cursor.at.extend(0.0),
        velocity: Vec3::ZERO,
        radius: UNIT_RADIUS,
        doing,
        tone,
    }];
    for (unit, body, activity, controls, health) in
        &mut game.world.query::<(&Unit, &Body, &Activity, &Controls, &Health)>()
    {
        if !health.is_in_play(now) {
            continue;
        }
        let (doing, tone) = if controls.is_held { PLAYING } else { xray::doing(activity.doing) };
        agents.push(Agent {
            id: unit.id,
            who: unit.side.who(),
            player: None,
            position: body.at().extend(0.0),
            velocity: body.velocity.extend(0.0),
            radius: UNIT_RADIUS,
            doing,
            tone,
        });
    }
    agents
}

pub fn standings(game: &Navmesh) -> Vec<Standing> {
    let note = if game.is_workshop { "10 for each beacon" } else { "1 a second for each beacon" };
    let standing = |who, points: u32| Standing { who, score: points as f32, note: note.into() };
    let mut standings = vec![standing(game.commanders_identity(), game.squad.points)];
    if !game.is_workshop {
        standings.push(standing(PATROL, game.patrols.points));
    }
    standings
}

pub fn metrics(game: &Navmesh) -> Vec<Metric> {
    let commander = Owner::Only(game.commanders_identity());
    vec![
        commander.count("captures", "Beacons taken", game.squad.captures),
        commander.count("patrols_downed", "Patrols downed", game.patrols.units_lost),
        commander.count("units_lost", "Units lost", game.squad.units_lost),
        Owner::Round("the mesh").count("rebuilds", "Times rebuilt", game.field.version),
        commander.count("score", "Points", game.squad.points),
        Owner::Only(PATROL).count("patrol_score", "Points", game.patrols.points),
    ]
}
