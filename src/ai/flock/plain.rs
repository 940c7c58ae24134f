//! Boids as they are in the paper: Craig Reynolds, "Flocks, Herds, and Schools" (1987).
//!
//! Each boid looks at the few that it can see, and follows three rules: separation, cohesion and
//! velocity matching, which is often called alignment. Nothing else holds a flock together.
//!
//! Here every boid tests every other. [`Flock::fly`](super::Flock::fly) gives the same answer from a
//! grid, for several boids at a time.

use super::rules::{COHESION_TIME, MATCHING_TIME};
use super::{Boid, Forces, Rules};
use glam::Vec2;

/// Another boid, as one boid sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    /// From the one who looks.
    pub offset: Vec2,
    /// Units a second.
    pub velocity: Vec2,
}

/// The flock after `seconds`, in a world of this `size` that wraps.
///
/// The trap: moving each boid as soon as it has decided would show later boids a different flock.
pub fn step(boids: &[Boid], size: Vec2, rules: &Rules, seconds: f32) -> Vec<Boid> {
    let mut next = Vec::new();
    for (index, boid) in boids.iter().enumerate() {
        let neighbours = neighbours(index, boids, size, rules);
        let acceleration = forces(boid, &neighbours, rules).sum();
        let change = acceleration.clamp_length_max(rules.max_acceleration) * seconds;
        let wanted = boid.velocity + change;
        let speed = wanted.length().max(rules.min_speed).min(rules.max_speed);
        let velocity = wanted.normalize_or(Vec2::X) * speed;
        let position = (boid.position + velocity * seconds).rem_euclid(size);
        next.push(Boid::new(boid.id, position, velocity));
    }
    next
}

/// Those that are near enough to the boid at `index`, and not in the blind spot behind it.
fn neighbours(index: usize, boids: &[Boid], size: Vec2, rules: &Rules) -> Vec<Neighbour> {
    let boid = boids[index];
    let mut seen = Vec::new();
    for (other_index, other) in boids.iter().enumerate() {
        // The short way to it may be across an edge of the world.
        let direct = other.position - boid.position;
        let offset = direct - (direct / size).round() * size;
        let is_near = offset.length() <= rules.radius;
        let is_in_view = offset.dot(boid.velocity)
            >= rules.view_cosine * offset.length() * boid.velocity.length();
        if other_index != index && is_near && is_in_view {
            seen.push(Neighbour { offset, velocity: other.velocity });
        }
    }
    seen
}

/// The three rules, each times its weight.
pub fn forces(boid: &Boid, neighbours: &[Neighbour], rules: &Rules) -> Forces {
    if neighbours.is_empty() {
        return Forces::default();
    }
    Forces {
        separation: separation(neighbours, rules) * rules.separation,
        cohesion: cohesion(neighbours) * rules.cohesion,
        matching: matching(boid, neighbours) * rules.matching,
    }
}

/// Away from each that is too near. The push follows an inverse square, so the nearest matter most.
fn separation(neighbours: &[Neighbour], rules: &Rules) -> Vec2 {
    let mut push = Vec2::ZERO;
    for neighbour in neighbours {
        let distance = neighbour.offset.length();
        if distance <= rules.separation_radius {
            let strength = rules.separation_strength / (distance * distance);
            push -= neighbour.offset.normalize_or_zero() * strength.min(rules.max_acceleration);
        }
    }
    push
}

/// Towards the middle of its neighbours, as if on a spring.
fn cohesion(neighbours: &[Neighbour]) -> Vec2 {
    let total: Vec2 = neighbours.iter().map(|neighbour| neighbour.offset).sum();
    let to_middle = total / neighbours.len() as f32;
    to_middle / (COHESION_TIME * COHESION_TIME)
}

/// Towards the mean of its neighbours' velocities.
fn matching(boid: &Boid, neighbours: &[Neighbour]) -> Vec2 {
    let total: Vec2 = neighbours.iter().map(|neighbour| neighbour.velocity).sum();
    let mean_velocity = total / neighbours.len() as f32;
    (mean_velocity - boid.velocity) / MATCHING_TIME
}
