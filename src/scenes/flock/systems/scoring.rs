//! Catches and gates. Both judge the boids where they have just flown to, in `game.next`.

use crate::ai::flock::{Boid, Flock};
use crate::scenes::flock::brain::boid::FOLLOW_RADIUS;
use crate::scenes::flock::game::{Flocking, HERO_ID};
use crate::sim::{Happening, Random, Tick, ticks};
use glam::{Vec2, vec2};
use rand::RngExt;

pub const TALON_REACH: f32 = 11.0;
/// The hawk catches only within this long of the start of a dive. Otherwise cruising in a straight
/// line would catch as many as hunting does.
const TALONS_OUT_TICKS: u32 = ticks(0.9);
/// After a catch the hawk cannot make another for this long.
const SWALLOW_TICKS: u32 = ticks(0.12);

pub const GATE_RADIUS: f32 = 42.0;
/// A gate opens when this many boids are in it, and the leader is within this of its middle.
pub const GATE_QUORUM: usize = 12;
const GATE_LEADER_DISTANCE: f32 = 1.5 * GATE_RADIUS;
/// The next gate is on an ellipse with these radii round the last.
const GATE_SPACING: Vec2 = vec2(330.0, 210.0);
/// Gates stay between these shares of the world's width and height.
const GATE_LEAST_SHARE: f32 = 0.12;
const GATE_MOST_SHARE: f32 = 0.88;

/// The hawk scores a point for each boid that it catches.
pub fn catch_boid(game: &mut Flocking, tick: &mut Tick) {
    let Some(hawk) = &mut game.hero else { return };
    let now = tick.now();
    let has_talons_out = hawk.ticks_since_dive(now).is_some_and(|ticks| ticks < TALONS_OUT_TICKS);
    if !has_talons_out || now < hawk.can_catch_at {
        return;
    }
    let is_in_reach = |boid: &Boid| is_within(&game.flock, boid, hawk.body.position, TALON_REACH);
    let Some(boid) = game.next.iter_mut().find(|boid| is_in_reach(boid)) else { return };

    tick.out.emit(Happening::Caught { victim: boid.id, out: false }, HERO_ID, boid.position, 1.0);
    game.points += 1;
    hawk.can_catch_at = now + SWALLOW_TICKS;
    // It hatches again on the far side of the world, so that the flock keeps its size.
    boid.position += game.tuning.world_size * vec2(0.5, tick.rng.random());
}

/// The leader scores a point for each follower that it has as a gate opens.
pub fn pass_gate(game: &mut Flocking, tick: &mut Tick) {
    let Some(leader) = &mut game.hero else { return };
    let count_within = |centre: Vec2, radius: f32| {
        game.next.iter().filter(|boid| is_within(&game.flock, boid, centre, radius)).count()
    };
    leader.boids_in_gate = count_within(leader.gate, GATE_RADIUS);
    leader.followers = count_within(leader.body.position, FOLLOW_RADIUS);

    let distance = game.flock.offset(leader.body.position, leader.gate).length();
    if leader.boids_in_gate >= GATE_QUORUM && distance < GATE_LEADER_DISTANCE {
        tick.out.emit(Happening::Collected, HERO_ID, leader.gate, leader.followers as f32);
        game.points += leader.followers as u32;
        leader.gate = next_gate(leader.gate, game.tuning.world_size, tick.rng);
    }
}

fn next_gate(last: Vec2, world_size: Vec2, rng: &mut Random) -> Vec2 {
    let direction = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
    let wrapped = (last + direction * GATE_SPACING).rem_euclid(world_size);
    wrapped.clamp(world_size * GATE_LEAST_SHARE, world_size * GATE_MOST_SHARE)
}

#[inline]
fn is_within(flock: &Flock, boid: &Boid, centre: Vec2, radius: f32) -> bool {
    flock.offset(centre, boid.position).length_squared() < radius * radius
}
