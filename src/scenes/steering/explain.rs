//! Putting a bot's plan into words. It reads, and decides nothing.

use super::motion::Mover;
use super::roles::Role;
use crate::ai::steering::Vector;
use crate::common::identity::Identity;
use crate::mind::thought::{Decision, Forces, Panel, Thought, Tone};

pub fn decision(mover: &Mover, tick: u32) -> Option<Decision> {
    let force = mover.plan.strongest()?;
    let cause = match force.name {
        "avoid" => "something ahead",
        "separate" | "sidestep" => "someone close",
        "flee" | "evade" => "a threat",
        "dislike" => "a pillar",
        _ => "all clear",
    };
    let tone = if matches!(force.name, "flee" | "evade") { Tone::Danger } else { force.tone };
    Some(Decision { tick, label: sentence(mover)[0], cause, tone })
}

fn sentence(mover: &Mover) -> [&'static str; 2] {
    let (plan, body) = (&mover.plan, &mover.body);
    let cancels = plan.total.magnitude()
        < 0.15 * plan.forces.iter().map(|force| force.used.magnitude()).sum::<f32>();
    match (plan.strongest().map_or("", |force| force.name), mover.role) {
        (_, Role::Blend) if cancels && body.velocity.magnitude() < 30.0 => {
            ["Stuck", "its two wishes are equal and opposite, so they cancel"]
        }
        (_, Role::Blend) => mover.role.sentence(),
        ("avoid", _) if plan.total != glam::Vec2::ZERO => {
            ["Swerving", "not crashing comes before anything else"]
        }
        ("separate", _) if plan.total != glam::Vec2::ZERO => {
            ["Making room", "another bot is too close"]
        }
        ("sidestep", _) if plan.total != glam::Vec2::ZERO => {
            ["Stepping aside", "it was on course to meet someone"]
        }
        ("dislike", _) => ["Backing off", "a pillar is too close, and that comes first"],
        ("evade", Role::Hero) => ["Keeping away", "a hunter is too close"],
        ("flee", Role::Hider) => ["Bolting", "the threat is too close to hide from"],
        ("wander", role)
            if !matches!(role, Role::Wander | Role::Weave | Role::Look | Role::Blind) =>
        {
            ["Wandering", "nobody is near it"]
        }
        _ => mover.role.sentence(),
    }
}

pub fn thought(mover: &Mover, who: Identity) -> Thought {
    let (plan, body, [headline, reason]) = (&mover.plan, &mover.body, sentence(mover));
    let title = match mover.role {
        Role::Blend => "WEIGHTED AND ADDED",
        Role::Priority => "THE FIRST STRONG ONE WINS",
        role if role.is_kinematic() => "A VELOCITY, NOT A FORCE",
        _ => "FORCES, MOST URGENT FIRST",
    };
    Thought {
        who,
        origin: body.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: Vec::new(),
        panel: Panel::Forces(Forces {
            title,
            each: plan.forces.clone(),
            total: plan.total,
            most: body.max_acceleration,
        }),
        table: None,
        blackboard: vec![
            ("speed", format!("{:.0}", body.velocity.magnitude())),
            ("max_speed", format!("{:.0}", body.max_speed)),
            ("heading", format!("{:.0}°", mover.facing.angle.to_degrees())),
            (
                "to_aim",
                plan.aim
                    .map_or("none".into(), |aim| format!("{:.0}", aim.0.distance(body.position))),
            ),
        ],
        decisions: mover.decisions.to_vec(),
    }
}
