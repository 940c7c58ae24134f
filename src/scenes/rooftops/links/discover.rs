//! Finding the links, by trying a few maneuvers from each edge of each roof.
//!
//! [`jump::discover`] runs the trials. This tells it what a runner can do, with the very physics that
//! moves a player.

use super::{Flight, Graph, Link, Maneuver};
use crate::ai::jump::{self, Jumper, Platform, Trials};
use crate::scenes::rooftops::physics::{Body, Physics, RUN_SPEED};
use crate::scenes::rooftops::skyline::{Roof, Skyline};
use glam::Vec2;

// Every combination of these three is tried.
/// How far before the edge it takes off.
pub const TAKE_OFF_METRES: [f32; 2] = [1.0, 2.6];
/// No jump, a hop, and a full leap.
pub const JUMP_HOLD_TICKS: [u32; 3] = [0, 8, 60];
const STEER_TICKS: [u32; 2] = [Maneuver::THROUGHOUT, 22];

/// The room that it takes to get to full speed.
pub const RUN_UP_METRES: f32 = 1.0;
/// And the room that it takes to turn round before that.
const TURNING_METRES: f32 = 0.5;
/// A link must work from this far on each side of its take-off, which is more than a tick's run.
pub const SLACK_METRES: f32 = 0.15;

impl Graph {
    pub fn discover(skyline: Skyline, physics: Physics) -> Self {
        let platform = |roof: &Roof| Platform { left: roof.left, right: roof.right, top: roof.top };
        let platforms: Vec<Platform> = skyline.roofs.iter().map(platform).collect();
        let trials = Trials {
            before_edge: &TAKE_OFF_METRES,
            run_up: RUN_UP_METRES + TURNING_METRES,
            slack: SLACK_METRES,
        };
        let runner = Runner { skyline: &skyline, physics };
        let links = jump::discover(&runner, &platforms, &trials).expect("roofs are finite");
        Self { skyline, physics, links }
    }
}

/// A runner that exists only in the head.
struct Runner<'a> {
    skyline: &'a Skyline,
    physics: Physics,
}

impl Jumper for Runner<'_> {
    type Maneuver = Maneuver;
    type Flight = Flight;

    fn maneuvers(&self, direction: f32) -> Vec<Maneuver> {
        let mut maneuvers = Vec::new();
        for jump_ticks in JUMP_HOLD_TICKS {
            for steer_ticks in STEER_TICKS {
                maneuvers.push(Maneuver { direction, jump_ticks, steer_ticks });
            }
        }
        maneuvers
    }

    fn simulate(&self, take_off: Vec2, maneuver: &Maneuver) -> Option<Flight> {
        let body = Body::new(take_off, maneuver.direction * RUN_SPEED);
        maneuver.simulate(body, self.physics, self.skyline)
    }

    fn lands_on(&self, flight: &Flight) -> usize {
        flight.lands_on
    }

    /// The time that a link loses against running the same distance. Of two that lose the same, the
    /// shorter costs a little less.
    fn cost(&self, link: &Link) -> f32 {
        let running_seconds = (link.landing().x - link.take_off_x).abs() / RUN_SPEED;
        (link.seconds() - running_seconds) + 0.05 * link.seconds()
    }

    fn is_same_kind(&self, one: &Flight, other: &Flight) -> bool {
        one.kind == other.kind
    }
}
