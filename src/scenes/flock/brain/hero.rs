//! The bot that flies the hawk or the leader, with the same stick and button as a player.

use super::boid::FOLLOW_RADIUS;
use crate::ai::flock::Flock;
use crate::ai::steering::{Body, predict};
use crate::scenes::flock::hero::Hero;
use crate::scenes::flock::params::GameMode;
use crate::scenes::flock::systems::scoring::GATE_QUORUM;
use crate::sim::input::{Intent, Stick};
use glam::Vec2;

/// It aims for where a boid will be, but no further ahead than this.
const LOOK_AHEAD_SECONDS: f32 = 0.3;
/// The hawk dives when its aim is this near.
const DIVE_DISTANCE: f32 = 110.0;
/// It eases off the stick when its aim is nearer than this.
pub const SLOWING_DISTANCE: f32 = 12.0;
/// Some will drop away on the way to a gate, so the leader gathers more than it needs.
const ENOUGH_FOLLOWERS: usize = 2 * GATE_QUORUM;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Hunt,
    Gather,
    LeadToGate,
}

pub struct Plan {
    pub goal: Goal,
    /// The offset to the place that it is heading for.
    pub aim: Vec2,
}

impl Plan {
    pub fn intent(&self) -> Intent {
        Intent {
            movement: Stick::new(self.aim / SLOWING_DISTANCE),
            a: self.goal == Goal::Hunt && self.aim.length() < DIVE_DISTANCE,
            ..Intent::default()
        }
    }
}

pub fn decide(hero: &Hero, flock: &Flock, mode: GameMode) -> Plan {
    let goal = if mode == GameMode::Hawk {
        Goal::Hunt
    } else if hero.followers < ENOUGH_FOLLOWERS {
        Goal::Gather
    } else {
        Goal::LeadToGate
    };
    let to_boid = match goal {
        Goal::Hunt => pursue_nearest(&hero.body, flock, 0.0),
        Goal::Gather => pursue_nearest(&hero.body, flock, FOLLOW_RADIUS),
        Goal::LeadToGate => None,
    };
    let to_gate = flock.offset(hero.body.position, hero.gate);
    Plan { goal, aim: to_boid.unwrap_or(to_gate) }
}

/// The offset to where the nearest boid will be, of those that are at least `beyond` away.
fn pursue_nearest(body: &Body<Vec2>, flock: &Flock, beyond: f32) -> Option<Vec2> {
    let here = body.position;
    let mut nearest = None;
    let mut least_squared = f32::INFINITY;
    for boid in flock.boids() {
        let distance_squared = flock.offset(here, boid.position).length_squared();
        if distance_squared < least_squared && distance_squared >= beyond * beyond {
            least_squared = distance_squared;
            nearest = Some(boid);
        }
    }
    let boid = nearest?;
    // The short way to it may be across an edge of the world.
    let unwrapped = here + flock.offset(here, boid.position);
    Some(predict(body, unwrapped, boid.velocity, LOOK_AHEAD_SECONDS) - here)
}
