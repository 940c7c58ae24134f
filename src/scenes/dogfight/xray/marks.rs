//! What the X-ray draws in space round a pilot.

use super::name;
use crate::mind::thought::{Solid, Tone};
use crate::scenes::dogfight::brain::{Activity, AllySphere, Bot, Hazard, HazardKind, LineOfFire};
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::seconds;

/// How many of the team's assignments are drawn.
const MAX_LINKS: usize = 60;
/// A hazard's sphere is this many metres bigger than it is, so that both show.
const HAZARD_PADDING: f32 = 2.0;

/// Least important first.
pub fn all(bot: &Bot) -> Vec<Solid> {
    let mut marks = assignments(bot);
    if let Some(line) = &bot.line_of_fire {
        marks.extend(line_of_fire(bot, line));
    }
    if let Some(target) = bot.target {
        marks.push(Solid::Lead {
            target: target.ship.position,
            radius: SHIP_RADIUS,
            point: target.lead_point,
            label: name(target.ship.id),
        });
    }
    if let Some(obstacle) = &bot.memory.obstacle {
        marks.extend(hazard(bot, obstacle, Activity::Avoid));
    }
    if let Some(bullet) = &bot.memory.incoming {
        marks.extend(hazard(bot, bullet, Activity::Dodge));
    }
    if let Some(way) = bot.sidestep {
        marks.push(Solid::Push { from: bot.senses.position(), way, label: "sidestep" });
    }
    marks
}

/// A line from each of the nearest allies to the enemy that it has claimed.
fn assignments(bot: &Bot) -> Vec<Solid> {
    let radar = bot.senses.radar;
    let mut links = Vec::new();
    for (pilot, _, enemy) in bot.blackboard.entries() {
        if let (Some(pilot), Some(enemy)) = (radar.ship(pilot), radar.ship(enemy)) {
            links.push([pilot.position, enemy.position]);
        }
    }
    links.sort_by(|&[a, _], &[b, _]| {
        bot.senses.distance_to(a).total_cmp(&bot.senses.distance_to(b))
    });
    links.into_iter().take(MAX_LINKS).map(Solid::Link).collect()
}

fn line_of_fire(bot: &Bot, line: &LineOfFire) -> Vec<Solid> {
    let mark = |sphere: &AllySphere, tone, label| Solid::Sphere {
        centre: sphere.centre,
        radius: sphere.radius,
        from: bot.senses.radar.ship(sphere.ally).map(|ally| ally.position),
        tone,
        label,
    };
    let mut marks: Vec<Solid> =
        line.near_misses.iter().map(|sphere| mark(sphere, Tone::Own, "")).collect();
    if let Some(blocker) = &line.blocker {
        marks.push(mark(blocker, Tone::Danger, "where it may be"));
    }
    let cut = line.blocker.map(|blocker| line.ray.at(blocker.seconds * bot.rules.bullet_speed));
    marks.push(Solid::Ray { from: line.ray.origin, to: line.ray.at(line.ray.range), cut });
    marks
}

/// Its course and where it is by now, and the way out if the pilot is making the `response` to it.
fn hazard(bot: &Bot, hazard: &Hazard, response: Activity) -> Vec<Solid> {
    let elapsed = seconds(bot.senses.now - hazard.seen_at);
    let centre = hazard.position + hazard.velocity * elapsed;
    let impact = hazard.position + hazard.velocity * hazard.seconds.max(elapsed);
    let label = if hazard.kind == HazardKind::Bullet { "incoming" } else { "in its path" };
    let tone = Tone::Danger;
    let mut marks = vec![
        Solid::Course { from: centre, to: impact, tone },
        Solid::Sphere { centre, radius: hazard.radius + HAZARD_PADDING, from: None, tone, label },
    ];
    if bot.activity == response {
        marks.push(Solid::Push {
            from: bot.senses.position(),
            way: hazard.escape,
            label: response.name(),
        });
    }
    marks
}
