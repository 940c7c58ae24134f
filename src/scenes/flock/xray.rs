//! Putting a bird's steering into words and marks. It decides nothing.

use super::BOID;
use super::brain::boid::{Steering, Surroundings};
use super::brain::hero::{Goal, Plan, SLOWING_DISTANCE};
use super::hero::Hero;
use super::params::GameMode;
use crate::ai::flock::{Neighbour, Neighbourhood};
use crate::common::identity::Identity;
use crate::mind::thought::{Force, Forces, Mark, Panel, Thought, Tone};
use glam::Vec2;

/// The X-ray marks at most this many of the boids that were tested and not seen.
const MOST_REJECTED: usize = 150;
/// The hero's arrow starts this far from its centre.
const HERO_RADIUS: f32 = 14.0;

const EVASION: &str = "evasion";
const FOLLOW: &str = "follow";
const SEPARATION: &str = "separation";
const COHESION: &str = "cohesion";
const MATCHING: &str = "matching";
const WANDER: &str = "wander";

struct Words {
    headline: &'static str,
    reason: String,
}

/// Recording in the hot loop would slow every boid. So the watched one is steered once more, alone,
/// by the very calls that move it, and that is recorded.
pub fn boid_thought(surroundings: &Surroundings, slot: usize) -> Option<Thought> {
    let flock = surroundings.flock;
    let rules = &surroundings.tuning.rules;
    let boid = flock.boid(slot)?;
    let is_partitioned = flock.is_partitioned(rules);

    let direction = boid.velocity.normalize_or(Vec2::X);
    let mut marks = vec![Mark::Cone { direction, cosine: rules.view_cosine, radius: rules.radius }];
    if is_partitioned {
        let (corner, cell, count) = flock.cells_round(boid.position);
        marks.push(Mark::Cells { corner, cell, count });
    }
    let neighbourhood = search_and_mark(surroundings, slot, &mut marks)?;
    let steering = surroundings.steer(&boid, rules.forces(&boid, &neighbourhood));
    let forces = forces(surroundings, &steering);
    for force in &forces.each {
        marks.push(Mark::Force { share: force.used / rules.max_acceleration, tone: force.tone });
    }

    let words = words(&forces.each, neighbourhood.count);
    Some(Thought {
        who: BOID,
        origin: boid.position,
        sight: f32::INFINITY,
        headline: words.headline.into(),
        reason: words.reason,
        marks,
        panel: Panel::Forces(forces),
        table: None,
        blackboard: vec![
            ("cells_read", if is_partitioned { "27" } else { "all" }.into()),
            ("in_those", (flock.distance_tests(slot, rules)? - 1).to_string()),
            ("neighbours", neighbourhood.count.to_string()),
            ("speed", format!("{:.0}", boid.velocity.length())),
        ],
        decisions: Vec::new(),
    })
}

/// Finds a boid's neighbours, and marks each boid that is tested.
fn search_and_mark(
    surroundings: &Surroundings,
    slot: usize,
    marks: &mut Vec<Mark>,
) -> Option<Neighbourhood> {
    let flock = surroundings.flock;
    let here = flock.boid(slot)?.position;
    let mut rejected = 0;
    let mark = |Neighbour { slot, is_seen, .. }| {
        if !is_seen {
            rejected += 1;
        }
        if let Some(other) = flock.boid(slot)
            && (is_seen || rejected <= MOST_REJECTED)
        {
            let offset = flock.offset(here, other.position);
            marks.push(Mark::Neighbour { offset, kept: is_seen });
        }
    };
    flock.neighbourhood_observed(slot, &surroundings.tuning.rules, mark).ok()
}

fn forces(surroundings: &Surroundings, steering: &Steering) -> Forces {
    let most = surroundings.tuning.rules.max_acceleration;
    let total = steering.total().clamp_length_max(most);
    let mut each = Vec::new();
    if surroundings.hero.is_some() {
        each.push(Force {
            name: if surroundings.tuning.mode == GameMode::Hawk { EVASION } else { FOLLOW },
            wanted: steering.reaction,
            used: steering.reaction_used,
            tone: Tone::Player,
        });
    }

    // The other four were cut down together, so each kept the same share.
    let others_wanted = (steering.flocking.sum() + steering.wander).length();
    let others_used = (total - steering.reaction_used).length();
    let share = (others_used / others_wanted.max(1e-6)).min(1.0);
    let force = |name, wanted: Vec2, tone| Force { name, wanted, used: wanted * share, tone };
    each.extend([
        force(SEPARATION, steering.flocking.separation, Tone::Danger),
        force(COHESION, steering.flocking.cohesion, Tone::Warning),
        force(MATCHING, steering.flocking.matching, Tone::Own),
        force(WANDER, steering.wander, Tone::Quiet),
    ]);
    Forces { title: "MANY PULLS, ONE TURN", each, total, most }
}

/// A boid is said to be doing whatever its strongest force is for.
fn words(forces: &[Force], neighbours: u32) -> Words {
    let strongest = forces.iter().max_by(|a, b| a.used.length().total_cmp(&b.used.length()));
    let say = |headline, reason: &str| Words { headline, reason: reason.into() };
    match strongest.map_or(WANDER, |force| force.name) {
        EVASION => say("Fleeing", "the hawk is close, and that comes first"),
        FOLLOW => say("Following", "the leader is close, and that comes first"),
        _ if neighbours == 0 => say("Flying alone", "it can see no other boid"),
        SEPARATION => say("Making room", "the boids round it are too close"),
        COHESION => {
            say("Closing up", &format!("it heads for the middle of the {neighbours} that it sees"))
        }
        MATCHING => {
            say("Falling in", &format!("it turns to fly like the {neighbours} that it sees"))
        }
        _ => say("Drifting", "the flock suits it, so a random turn wins"),
    }
}

pub fn hero_thought(who: Identity, hero: &Hero, plan: &Plan) -> Thought {
    let headline = match plan.goal {
        Goal::Hunt => "Hunting",
        Goal::Gather => "Gathering",
        Goal::LeadToGate => "Leading",
    };
    let reason = match plan.goal {
        Goal::Hunt => "it heads for where the nearest boid will be",
        Goal::Gather => "it has too few followers to be sure of a gate",
        Goal::LeadToGate => "it has enough followers, so it heads for the gate",
    };
    let push = plan.aim.clamp_length_max(SLOWING_DISTANCE) / SLOWING_DISTANCE;
    Thought {
        who,
        origin: hero.body.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: vec![Mark::Arrow { from: HERO_RADIUS, to: hero.body.position + plan.aim }],
        panel: Panel::Forces(Forces {
            title: "THE PUSH ON ITS STICK",
            each: vec![Force { name: "pursue", wanted: push, used: push, tone: Tone::Own }],
            total: push,
            most: 1.0,
        }),
        table: None,
        blackboard: vec![
            ("to_aim", format!("{:.0}", plan.aim.length())),
            ("speed", format!("{:.0}", hero.body.velocity.length())),
        ],
        decisions: Vec::new(),
    }
}
