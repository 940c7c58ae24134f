//! The line that a racing driver takes, and the speed that each part of it allows.
//!
//! A car's speed in a bend is limited by the bend's radius. So the line uses the whole road to make each
//! bend as wide as it can: in from the outside, past the apex, and out again. The method is Rémi Coulom's,
//! from his K1999 driver (*Reinforcement Learning Using Neural Networks*, 2002, appendix C).

use crate::scenes::racers::car::{BRAKES, RADIUS, TOP_SPEED};
use crate::scenes::racers::track::{HALF_WIDTH, Track, curvature, neighbours};
use glam::Vec2;

/// The room that it leaves between the car and a wall.
const MARGIN: f32 = 3.5;
/// Long bends take shape first, by comparing points that are this many gates apart.
const STRIDES: [usize; 4] = [8, 4, 2, 1];
const PASSES: u32 = 30;

#[derive(Debug)]
pub struct RacingLine {
    /// There is one of each on every gate.
    pub points: Vec<Vec2>,
    pub speeds: Vec<f32>,
}

impl RacingLine {
    /// `cornering` is the sideways acceleration to plan for.
    pub fn new(track: &Track, cornering: f32) -> Self {
        let mut points: Vec<Vec2> = track.gates.iter().map(|gate| gate.middle).collect();
        for stride in STRIDES {
            for _ in 0..PASSES {
                even_out(&mut points, track, stride);
            }
        }
        Self::through(points, cornering)
    }

    pub fn through(points: Vec<Vec2>, cornering: f32) -> Self {
        Self { speeds: speeds(&points, cornering), points }
    }
}

/// Slides each point along its gate, until the line bends there by the mean of its bends on either side.
fn even_out(points: &mut [Vec2], track: &Track, stride: usize) {
    let count = points.len();
    let widest = HALF_WIDTH - RADIUS - MARGIN;
    for (index, gate) in track.gates.iter().enumerate() {
        let bend_at = |index: usize| curvature(neighbours(points, index % count, stride));
        let wanted = bend_at(index + count - stride).midpoint(bend_at(index + stride));
        let [before, here, after] = neighbours(points, index, stride);
        // Moving a point aside by 1 changes the curvature there by 2 over the product of its two sides.
        let aside = (bend_at(index) - wanted) * before.distance(here) * here.distance(after) / 2.0;
        let offset = gate.forward.perp_dot(here - gate.middle) + aside / 2.0;
        points[index] = gate.middle + gate.forward.perp() * offset.clamp(-widest, widest);
    }
}

/// The most that each bend allows, and then no more than it can brake from in time for the next.
fn speeds(points: &[Vec2], cornering: f32) -> Vec<f32> {
    let count = points.len();
    let mut speeds = Vec::new();
    for index in 0..count {
        // On a circle, acceleration = speed² × curvature.
        let bend = curvature(neighbours(points, index, 3)).abs();
        speeds.push((cornering / bend).sqrt().min(TOP_SPEED));
    }
    // Going backwards twice round carries the first bend's limit over the start line.
    for index in (0..2 * count).rev().map(|step| step % count) {
        let next = (index + 1) % count;
        let room = points[index].distance(points[next]);
        speeds[index] =
            speeds[index].min((speeds[next] * speeds[next] + 2.0 * BRAKES * room).sqrt());
    }
    speeds
}
