//! Finding the links, by trying a few maneuvers from each edge of each roof.
//!
//! The trials use the very physics that moves a player. So a link always works, and when gravity is
//! tuned, the links change with it.

use super::{Flight, Graph, Link, Maneuver};
use crate::scenes::rooftops::physics::{Body, Physics, RUN_SPEED};
use crate::scenes::rooftops::skyline::Skyline;
use glam::{Vec2, vec2};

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
        let mut graph = Self { skyline, physics, links: Vec::new() };
        for from in 0..graph.skyline.roofs.len() {
            graph.try_edge(from, -1.0);
            graph.try_edge(from, 1.0);
        }
        graph
    }

    /// Tries every maneuver towards one edge of a roof.
    fn try_edge(&mut self, from: usize, direction: f32) {
        let roof = self.skyline.roofs[from];
        let edge_x = if direction < 0.0 { roof.left } else { roof.right };
        for before_edge in TAKE_OFF_METRES {
            if before_edge + RUN_UP_METRES + TURNING_METRES >= roof.right - roof.left {
                continue;
            }
            let take_off = vec2(edge_x - direction * before_edge, roof.top);
            for jump_ticks in JUMP_HOLD_TICKS {
                for steer_ticks in STEER_TICKS {
                    let maneuver = Maneuver { direction, jump_ticks, steer_ticks };
                    if let Some(link) = self.try_maneuver(from, take_off, maneuver) {
                        self.keep_if_best(link);
                    }
                }
            }
        }
    }

    /// A maneuver is a link if it ends on another roof, and on the same one when it is begun a little
    /// early or late. No runner can hit a take-off exactly.
    fn try_maneuver(&self, from: usize, take_off: Vec2, maneuver: Maneuver) -> Option<Link> {
        let flight = self.simulate_at_a_run(take_off, maneuver)?;
        if flight.lands_on == from {
            return None;
        }
        for error in [-SLACK_METRES, SLACK_METRES] {
            let mistimed = self.simulate_at_a_run(take_off + vec2(error, 0.0), maneuver)?;
            if mistimed.lands_on != flight.lands_on {
                return None;
            }
        }
        Some(Link { from, to: flight.lands_on, take_off_x: take_off.x, maneuver, flight })
    }

    fn simulate_at_a_run(&self, feet: Vec2, maneuver: Maneuver) -> Option<Flight> {
        let body = Body::new(feet, maneuver.direction * RUN_SPEED);
        maneuver.simulate(body, self.physics, &self.skyline)
    }

    /// Only one link of each kind is kept between two roofs, which keeps the search small.
    fn keep_if_best(&mut self, new: Link) {
        let is_rival = |old: &&mut Link| {
            old.from == new.from && old.to == new.to && old.flight.kind == new.flight.kind
        };
        match self.links.iter_mut().find(is_rival) {
            Some(old) if cost(&new) < cost(old) => *old = new,
            Some(_) => {}
            None => self.links.push(new),
        }
    }
}

/// The time that a link loses against running the same distance. Of two that lose the same, the
/// shorter costs a little less.
fn cost(link: &Link) -> f32 {
    let running_seconds = (link.landing().x - link.take_off_x).abs() / RUN_SPEED;
    (link.seconds() - running_seconds) + 0.05 * link.seconds()
}
