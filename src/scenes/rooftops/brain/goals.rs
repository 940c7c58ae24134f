//! Choosing where to go. Everything is measured in seconds along the links, and not in metres.

use super::{Rival, Senses};
use crate::common::identity::Identity;
use crate::scenes::rooftops::links::Routes;
use glam::Vec2;
use serde::Serialize;

/// It runs from a chaser who could reach it in the first of these times, and stops at the second.
/// The gap between them keeps it from dithering.
const FLEE_SECONDS: f32 = 0.9;
const SAFE_SECONDS: f32 = 1.6;
/// The chaser's time counts a little more than its own. So of two roofs that it has the same lead to,
/// it takes the farther.
const CHASER_WEIGHT: f32 = 1.1;

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub enum Goal {
    #[default]
    Flag,
    Chase(Identity),
    Flee(Identity),
}

pub struct Choice {
    pub goal: Goal,
    pub destination: Vec2,
}

/// `routes` are from where the bot is.
pub fn choose(senses: &Senses, routes: &Routes, current: Goal) -> Choice {
    let race = Choice { goal: Goal::Flag, destination: senses.flag };
    chase(senses, routes).or_else(|| flee(senses, routes, current)).unwrap_or(race)
}

/// If it is it, it goes for whoever it can reach soonest.
fn chase(senses: &Senses, routes: &Routes) -> Option<Choice> {
    let seconds_to = |prey: &Rival| routes.seconds_to(prey.body.feet);
    let nearest = senses.prey.iter().min_by(|a, b| seconds_to(a).total_cmp(&seconds_to(b)))?;
    Some(Choice { goal: Goal::Chase(nearest.who), destination: nearest.body.feet })
}

/// It flees a chaser who is close, unless the flag is on its own roof or away from the chaser.
fn flee(senses: &Senses, routes: &Routes, current: Goal) -> Option<Choice> {
    let chaser = senses.chaser?;
    let feet = senses.body.feet;
    let is_flag_away_from_chaser = (senses.flag.x - feet.x) * (chaser.body.feet.x - feet.x) < 0.0;
    let needs_link_to_flag = routes.arrival_at(senses.flag).previous_link.is_some();
    if is_flag_away_from_chaser || !needs_link_to_flag {
        return None;
    }
    let chasers_routes = Routes::search(senses.graph, &chaser.body);
    let wary_seconds = if matches!(current, Goal::Flee(_)) { SAFE_SECONDS } else { FLEE_SECONDS };
    if chasers_routes.seconds_to(feet) >= wary_seconds {
        return None;
    }

    let roofs = &senses.graph.skyline.roofs;
    let lead = |roof: usize| {
        let middle = roofs[roof].middle();
        CHASER_WEIGHT * chasers_routes.seconds_to(middle) - routes.seconds_to(middle)
    };
    let refuge = (0..roofs.len()).max_by(|&a, &b| lead(a).total_cmp(&lead(b)))?;
    // With nowhere left to run, it takes its chance on the flag.
    (refuge != senses.roof())
        .then(|| Choice { goal: Goal::Flee(chaser.who), destination: roofs[refuge].middle() })
}
