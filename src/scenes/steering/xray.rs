//! Putting a bot's plan into words. It decides nothing.

use super::brain::{Behaviour, Brain, Plan, Seen};
use super::roles::Role;
use crate::ai::steering::Vector;
use crate::mind::thought::{Decision, Force, Forces, Panel, Thought, Tone};
use glam::Vec2;

/// The blender is stuck if its forces add up to less than this share of their sizes, and it is this slow.
const CANCELLED_SHARE: f32 = 0.15;
const STUCK_SPEED: f32 = 30.0;

/// What a bot is doing, and why.
struct Sentence {
    headline: &'static str,
    reason: &'static str,
}

fn says(headline: &'static str, reason: &'static str) -> Sentence {
    Sentence { headline, reason }
}

/// Adds to a brain's list of decisions, if this tick's plan has a new headline.
pub fn record_decision(brain: &mut Brain, me: &Seen, tick: u32) {
    let Some(behaviour) = brain.plan.strongest() else { return };
    let label = sentence(&brain.plan, me).headline;
    if brain.decisions.latest().is_some_and(|latest| latest.label == label) {
        return;
    }
    let decision = |cause| Decision { tick, label, cause, tone: behaviour.tone() };
    brain.decisions.push(match behaviour {
        Behaviour::AvoidScenery => decision("something ahead"),
        Behaviour::Separate | Behaviour::AvoidAgents => decision("someone close"),
        Behaviour::Flee | Behaviour::Evade | Behaviour::KeepAway => {
            Decision { tone: Tone::Danger, ..decision("a threat") }
        }
        Behaviour::Dislike => decision("a pillar"),
        _ => decision("all clear"),
    });
}

pub fn thought(brain: &Brain, me: &Seen) -> Thought {
    let sentence = sentence(&brain.plan, me);
    let to_aim = match brain.plan.aim {
        Some(aim) => format!("{:.0}", aim.place.distance(me.body.position)),
        None => "none".into(),
    };
    Thought {
        who: me.actor.role.identity(),
        origin: me.body.position,
        sight: f32::INFINITY,
        headline: sentence.headline.into(),
        reason: sentence.reason.into(),
        marks: Vec::new(),
        panel: Panel::Forces(forces(&brain.plan, me)),
        table: None,
        blackboard: vec![
            ("speed", format!("{:.0}", me.body.velocity.magnitude())),
            ("max_speed", format!("{:.0}", me.body.max_speed)),
            ("heading", format!("{:.0}°", me.facing.angle.to_degrees())),
            ("to_aim", to_aim),
        ],
        decisions: brain.decisions.to_vec(),
    }
}

fn forces(plan: &Plan, me: &Seen) -> Forces {
    let title = match me.actor.role {
        Role::Blend => "WEIGHTED AND ADDED",
        Role::Priority => "THE FIRST STRONG ONE WINS",
        role if role.is_kinematic() => "A VELOCITY, NOT A FORCE",
        _ => "FORCES, MOST URGENT FIRST",
    };
    let each = plan.requests.iter().map(|request| Force {
        name: request.behaviour.name(),
        wanted: request.wanted,
        used: request.used,
        tone: request.behaviour.tone(),
    });
    Forces { title, each: each.collect(), total: plan.total, most: me.body.max_acceleration }
}

fn sentence(plan: &Plan, me: &Seen) -> Sentence {
    let role = me.actor.role;
    if role == Role::Blend {
        return blenders_sentence(plan, me);
    }
    let is_pushing = plan.total != Vec2::ZERO;
    let always_wanders = matches!(role, Role::Wander | Role::Weave | Role::Look | Role::Blind);
    match plan.strongest() {
        Some(Behaviour::AvoidScenery) if is_pushing => {
            says("Swerving", "not crashing comes before anything else")
        }
        Some(Behaviour::Separate) if is_pushing => says("Making room", "another bot is too close"),
        Some(Behaviour::AvoidAgents) if is_pushing => {
            says("Stepping aside", "it was on course to meet someone")
        }
        Some(Behaviour::Dislike) => {
            says("Backing off", "a pillar is too close, and that comes first")
        }
        Some(Behaviour::KeepAway) => says("Keeping away", "a hunter is too close"),
        Some(Behaviour::Flee) if role == Role::Hider => {
            says("Bolting", "the threat is too close to hide from")
        }
        Some(Behaviour::Wander) if !always_wanders => says("Wandering", "nobody is near it"),
        _ => usual_sentence(role),
    }
}

fn blenders_sentence(plan: &Plan, me: &Seen) -> Sentence {
    let effort: f32 = plan.requests.iter().map(|request| request.used.magnitude()).sum();
    if plan.total.magnitude() < CANCELLED_SHARE * effort
        && me.body.velocity.magnitude() < STUCK_SPEED
    {
        says("Stuck", "its two wishes are equal and opposite, so they cancel")
    } else {
        usual_sentence(Role::Blend)
    }
}

/// What a role does when nothing is in its way.
fn usual_sentence(role: Role) -> Sentence {
    match role {
        Role::Hero => says("Collecting", "it heads for the nearest prize"),
        Role::Seeker => says("Seeking", "it heads for where its target is now"),
        Role::Pursuer => says("Cutting in", "it heads for where its target will be"),
        Role::Pack => says("Closing the net", "each takes one side of the way ahead"),
        Role::Fleer => says("Fleeing", "it runs from where the threat is now"),
        Role::Evader => says("Evading", "it runs from where the threat will be"),
        Role::Hider => says("Hiding", "it puts an obstacle between itself and the threat"),
        Role::Seek => says("Seeking", "it pushes straight at its target, and never brakes"),
        Role::KinematicSeek => says("Seeking", "it sets its velocity, so it turns on the spot"),
        Role::Wander => says("Wandering", "it chases a point that creeps round a circle"),
        Role::Weave => says("Weaving", "its point is drawn to one side, then the other"),
        Role::KinematicWander => says("Wandering", "it turns a little at random in every tick"),
        Role::Patrol => says("Patrolling", "it pushes at the next corner, and swings wide"),
        Role::KinematicPatrol => {
            says("Patrolling", "it goes straight to the next corner, and snaps round")
        }
        Role::Slides => says("Arriving", "it starts to brake only 2 away, which is far too late"),
        Role::Good => says("Arriving", "it slows from 100 away, and stops within 10"),
        Role::Overshoots => says("Arriving", "it allows 50 seconds for each change of speed"),
        Role::Braking => says("Arriving", "it goes as fast as it could still stop from"),
        Role::Align => says("Aligning", "it turns to point the way that its target does"),
        Role::Face => says("Facing", "it turns to point at its target"),
        Role::Look => says("Looking ahead", "it turns to point along its velocity"),
        Role::Blind => says("Drifting", "it steers the same, but never turns its nose"),
        Role::Match => says("Keeping pace", "it takes its target's velocity, wherever it is"),
        Role::Interpose => says("Guarding", "it heads for the middle of the other two"),
        Role::Wingman => says("Keeping station", "it arrives at a place beside its leader"),
        Role::Follow => says("Following", "it chases a point a little further along the path"),
        Role::Commuter => says("Crossing", "it heads for the far side"),
        Role::Blend => says("Blending", "it adds its wish for the goal to its dislike of pillars"),
        Role::Priority => says("Going for the goal", "no pillar is near enough to come first"),
    }
}
