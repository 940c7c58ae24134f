//! Putting one boid's sums into words and marks, by the very calls that moved it.

use super::boids::Weather;
use super::hero::Hero;
use super::rules::{BOID, Game};
use crate::common::identity::Identity;
use crate::mind::thought::{Force, Forces, Mark, Panel, Thought, Tone};
use glam::Vec2;

/// The X-ray marks at most this many of the boids that were tested and not seen.
const MOST_REJECTED: usize = 150;

pub fn boid(weather: &Weather, slot: usize) -> Thought {
    let (flock, rules, me) = (weather.flock, &weather.rules.flock, weather.flock.boid(slot));
    let (mut marks, mut rejected) = (Vec::new(), 0);
    let observer = |other: usize, kept: bool| {
        rejected += usize::from(!kept);
        let offset = flock.offset(me.position, flock.boid(other).position);
        marks.extend(
            (kept || rejected <= MOST_REJECTED).then_some(Mark::Neighbour { offset, kept }),
        );
    };
    let around = flock.neighbourhood(slot, rules, observer);
    let wishes = weather.wishes(&me, rules.forces(&me, &around));

    let total = (wishes.used[0] + wishes.used[1]).clamp_length_max(rules.max_acceleration);
    let rest = wishes.forces.sum() + wishes.wander;
    let share = ((total - wishes.used[0]).length() / rest.length().max(1e-6)).min(1.0);
    let force = |name, wanted: Vec2, tone| Force { name, wanted, used: wanted * share, tone };
    let urge = if weather.rules.game == Game::Hawk { "evasion" } else { "follow" };
    let mut each: Vec<_> = weather
        .hero
        .iter()
        .map(|_| Force { used: wishes.used[0], ..force(urge, wishes.hero, Tone::Player) })
        .collect();
    each.extend([
        force("separation", wishes.forces.separation, Tone::Danger),
        force("cohesion", wishes.forces.cohesion, Tone::Warning),
        force("matching", wishes.forces.matching, Tone::Own),
        force("wander", wishes.wander, Tone::Quiet),
    ]);
    let strongest = each
        .iter()
        .max_by(|a, b| a.used.length().total_cmp(&b.used.length()))
        .map_or("", |force| force.name);
    let (headline, reason) = match strongest {
        "evasion" => ("Fleeing", "the hawk is close, and that comes first".into()),
        "follow" => ("Following", "the leader is close, and that comes first".into()),
        _ if around.count == 0 => ("Flying alone", "it can see no other boid".into()),
        "separation" => ("Making room", "the boids round it are too close".into()),
        "cohesion" => {
            ("Closing up", format!("it heads for the middle of the {} that it sees", around.count))
        }
        "matching" => {
            ("Falling in", format!("it turns to fly like the {} that it sees", around.count))
        }
        _ => ("Drifting", "the flock suits it, so a random turn wins".into()),
    };

    let is_partitioned = flock.is_partitioned(rules);
    if is_partitioned {
        let (corner, cell, count) = flock.cells_round(me.position);
        marks.insert(0, Mark::Cells { corner, cell, count });
    }
    let direction = me.velocity.normalize_or(Vec2::X);
    marks.insert(0, Mark::Cone { direction, cosine: rules.view_cosine, radius: rules.radius });
    marks.extend(
        each.iter().map(|force| Mark::Force {
            share: force.used / rules.max_acceleration,
            tone: force.tone,
        }),
    );
    Thought {
        who: BOID,
        origin: me.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason,
        marks,
        panel: Panel::Forces(Forces {
            title: "MANY PULLS, ONE TURN",
            each,
            total,
            most: rules.max_acceleration,
        }),
        table: None,
        blackboard: vec![
            ("cells_read", if is_partitioned { "27" } else { "all" }.into()),
            ("in_those", around.tested.saturating_sub(1).to_string()),
            ("neighbours", around.count.to_string()),
            ("speed", format!("{:.0}", me.velocity.length())),
        ],
        decisions: Vec::new(),
    }
}

pub fn hero(hero: &Hero, who: Identity, game: Game, is_gathering: bool) -> Thought {
    let [headline, reason] = match game {
        Game::Gates if is_gathering => {
            ["Gathering", "it has too few followers to be sure of a gate"]
        }
        Game::Gates => ["Leading", "it has enough followers, so it heads for the gate"],
        _ => ["Hunting", "it heads for where the nearest boid will be"],
    };
    let push = hero.aim.clamp_length_max(12.0) / 12.0;
    let each = vec![Force { name: "pursue", wanted: push, used: push, tone: Tone::Own }];
    Thought {
        who,
        origin: hero.body.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: vec![Mark::Arrow { from: 14.0, to: hero.body.position + hero.aim }],
        panel: Panel::Forces(Forces {
            title: "THE PUSH ON ITS STICK",
            each,
            total: push,
            most: 1.0,
        }),
        table: None,
        blackboard: vec![
            ("to_aim", format!("{:.0}", hero.aim.length())),
            ("speed", format!("{:.0}", hero.body.velocity.length())),
        ],
        decisions: Vec::new(),
    }
}
