//! How a car moves. Every car is the same, whoever drives it, and cars pass through each other.

use super::track::{Cell, HALF_WIDTH, Track};
use crate::sim::DT;
use glam::Vec2;
use serde::Serialize;

/// How near its middle can get to a wall.
pub const RADIUS: f32 = 8.0;
pub const TOP_SPEED: f32 = 340.0;
/// The engine's acceleration from rest. Drag takes all of it at top speed.
const ENGINE: f32 = 260.0;
/// The deceleration on full brakes.
pub const BRAKES: f32 = 420.0;
/// In radians a second, at full lock.
const TURN_RATE: f32 = 3.4;
/// A car that is slower than this turns more slowly.
const FULL_TURN_SPEED: f32 = 110.0;
/// Even at rest it has this share of its turn, so that it is never stuck against a wall.
const LEAST_TURN_SHARE: f32 = 0.5;
/// How far the wheel can move in a second. From the middle to full lock is 1. This smooths a key's jolt.
const WHEEL_RATE: f32 = 10.0;
/// How hard a slide pulls the nose back into line, in radians a second. Without it, a drift would be a spin.
const STRAIGHTENING: f32 = 4.0;
/// The deceleration from the handbrake.
const HANDBRAKE_DRAG: f32 = 120.0;
/// How many times faster the car turns on it.
const HANDBRAKE_TURN: f32 = 1.6;
/// The share of its speed that a car loses in each tick against a wall, so that it never pays to lean on one.
const SCRAPE: f32 = 0.025;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Controls {
    /// From -1 for full left to 1 for full right.
    pub steer: f32,
    /// From -1 for full brakes to 1 for full throttle.
    pub gas: f32,
    pub handbrake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Car {
    pub position: Vec2,
    pub velocity: Vec2,
    /// The unit vector along its nose. In a drift, that is not the way it is going.
    pub heading: Vec2,
    /// Where the wheel has got to, from -1 to 1.
    pub wheel: f32,
    pub cell: Cell,
    /// From the start line, along the middle of the road.
    pub distance: f32,
}

impl Car {
    pub fn at_the_start(track: &Track) -> Self {
        let line = track.gate(0);
        Self {
            position: line.middle,
            velocity: Vec2::ZERO,
            heading: line.forward,
            wheel: 0.0,
            cell: 0,
            distance: 0.0,
        }
    }

    /// How fast it is sliding to its right.
    pub fn slip(&self) -> f32 {
        self.heading.perp_dot(self.velocity)
    }

    /// Plays one tick. `grip` is the most that the tyres can push it sideways, as an acceleration.
    /// If it has met a wall, this returns how fast it was going into that.
    pub fn drive(&mut self, controls: Controls, grip: f32, track: &Track) -> Option<f32> {
        self.turn(controls);
        self.roll(controls, grip);
        self.position += self.velocity * DT;
        self.keep_to(track)
    }

    fn turn(&mut self, controls: Controls) {
        self.wheel += (controls.steer - self.wheel).clamp(-WHEEL_RATE * DT, WHEEL_RATE * DT);
        let speed = self.velocity.length();
        let mut rate =
            self.wheel * TURN_RATE * (speed / FULL_TURN_SPEED).clamp(LEAST_TURN_SHARE, 1.0);
        if controls.handbrake {
            rate *= HANDBRAKE_TURN;
        }
        rate += STRAIGHTENING * self.slip() / speed.max(FULL_TURN_SPEED);
        // For so small an angle, this is as good as a sine and a cosine.
        self.heading = (self.heading + self.heading.perp() * rate * DT).normalize();
    }

    /// Turning the nose leaves some of the velocity pointing sideways. The tyres take away as much of
    /// that as they have grip for, and what is left is a slide.
    fn roll(&mut self, controls: Controls, grip: f32) {
        let slip = self.slip();
        let slip = slip - slip.clamp(-grip * DT, grip * DT);

        let forward = self.heading.dot(self.velocity);
        let engine = ENGINE * (controls.gas.max(0.0) - forward / TOP_SPEED);
        let handbrake = if controls.handbrake { HANDBRAKE_DRAG } else { 0.0 };
        let braking = (BRAKES * (-controls.gas).max(0.0) + handbrake) * DT;
        let forward = forward + engine * DT;
        let forward = forward - forward.clamp(-braking, braking);
        self.velocity = self.heading * forward + self.heading.perp() * slip;
    }

    fn keep_to(&mut self, track: &Track) -> Option<f32> {
        self.cell = track.follow(self.cell, self.position);
        let place = track.place(self.cell, self.position);
        self.distance = place.distance;
        let overlap = place.offset.abs() - (HALF_WIDTH - RADIUS);
        if overlap <= 0.0 {
            return None;
        }
        let outwards = place.forward.perp() * place.offset.signum();
        let impact = self.velocity.dot(outwards).max(0.0);
        self.position -= outwards * overlap;
        self.cell = track.follow(self.cell, self.position);
        self.velocity = (self.velocity - outwards * impact) * (1.0 - SCRAPE);
        Some(impact)
    }
}
