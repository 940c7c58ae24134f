//! Putting what a pilot worked out in this tick into words and marks. It decides nothing.

mod marks;
mod table;

use super::brain::{Activity, Bot, HazardKind};
use crate::mind::thought::{Decision, Mark, Panel, Thought};
use crate::sim::AgentId;
use glam::Vec2;

/// A lead point within this many radians of the nose is surely within the guns' arc.
const WELL_AIMED: f32 = 0.095;

pub fn thought(bot: &Bot, panel: Panel, decisions: Vec<Decision>) -> Thought {
    Thought {
        who: bot.doctrine.who,
        origin: Vec2::ZERO,
        sight: f32::INFINITY,
        headline: headline(bot),
        reason: reason(bot).into(),
        marks: marks::all(bot).into_iter().map(Mark::Solid).collect(),
        panel,
        table: Some(table::of_enemies(bot)),
        blackboard: readings(bot),
        decisions,
    }
}

fn name(id: AgentId) -> String {
    format!("#{id}")
}

fn range(bot: &Bot, place: glam::Vec3) -> String {
    format!("{:.0} m", bot.senses.distance_to(place))
}

fn readings(bot: &Bot) -> Vec<(&'static str, String)> {
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    vec![
        ("target", bot.target.map_or("none".into(), |target| name(target.ship.id))),
        ("range", bot.target.map_or("none".into(), |target| range(bot, target.ship.position))),
        ("hull", percent(bot.senses.hull)),
        ("gun_heat", percent(bot.senses.guns.heat)),
    ]
}

fn headline(bot: &Bot) -> String {
    let whom = bot.target.map_or(String::new(), |target| name(target.ship.id));
    let one_of = |team| if team == bot.senses.team { "a friend" } else { "an enemy" };
    match bot.activity {
        Activity::Approach(team) => format!("Heading for {}", one_of(team)),
        Activity::Retreat(team) => format!("Leaving {}", one_of(team)),
        Activity::Boost => "Boosting".into(),
        Activity::Choose if bot.target.is_none() => "Waiting".into(),
        Activity::Choose => format!("Picking {whom}"),
        Activity::Avoid => "Swerving".into(),
        Activity::Dodge => "Dodging".into(),
        Activity::Return => "Turning back".into(),
        Activity::BreakOff => "Breaking off".into(),
        Activity::HoldFire => "Holding fire".into(),
        Activity::Shoot if bot.senses.guns.is_overheated => format!("Tracking {whom}"),
        Activity::Shoot => format!("Firing at {whom}"),
        Activity::Chase => format!("Chasing {whom}"),
        Activity::Idle if bot.senses.enemies_left() == 0 => "Resting".into(),
        Activity::Idle => "Flying straight".into(),
    }
}

fn reason(bot: &Bot) -> &'static str {
    match bot.activity {
        Activity::Choose if bot.target.is_none() => "its partner has yet to pick a target",
        Activity::Choose if bot.has_joined_attack => {
            "its wing attacks together, since linked guns hit harder"
        }
        Activity::Choose if bot.doctrine.scatter => {
            "it is the nearest of those with the fewest attackers"
        }
        Activity::Choose => "it is the nearest, and this team does not share",
        Activity::Avoid => match bot.memory.obstacle.map(|hazard| hazard.kind) {
            Some(HazardKind::Asteroid) => "it was about to fly into an asteroid",
            Some(HazardKind::Carrier) => "it was about to fly into a carrier",
            _ => "it was about to fly into another ship",
        },
        Activity::Approach(_) | Activity::Retreat(_) | Activity::Boost => "its brain chose this",
        Activity::Dodge => "a round was on course to hit it",
        Activity::Return if bot.memory.is_near_edge => "it is near the edge of the arena",
        Activity::Return => "its brain chose to head for the middle",
        Activity::BreakOff => "it is making room, to come round again",
        Activity::HoldFire => "a friend would be in the way, so it slides aside",
        Activity::Shoot if bot.senses.guns.is_overheated => "its guns must cool before it can fire",
        Activity::Shoot => match &bot.line_of_fire {
            None => "without checking for friends",
            Some(line) if line.blocker.is_some() => "even though a friend is in the way",
            Some(_) => "it aims ahead, and no friend is in the way",
        },
        Activity::Chase => why_not_shooting(bot),
        Activity::Idle if bot.senses.enemies_left() == 0 => "no enemy is left",
        Activity::Idle => "its brain chose nothing else",
    }
}

fn why_not_shooting(bot: &Bot) -> &'static str {
    let senses = bot.senses;
    match bot.target.map(|target| target.lead_point - senses.position()) {
        _ if bot.is_on_target() => "it has a shot, but its brain chose this",
        Some(offset) if offset.length() >= bot.doctrine.fire_range => {
            "it is too far away to shoot at"
        }
        Some(offset) if senses.pose.bearing(offset).length() < WELL_AIMED => {
            "something solid is in the way"
        }
        _ => "it must turn further to get a shot",
    }
}
