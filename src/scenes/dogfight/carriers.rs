//! Each team's carrier. To ships and rounds it is a capsule: a ball that is swept along the X axis.

use super::rocks::Rock;
use super::rules::Team;
use crate::ai::geometry::{Ray, closest_approach};
use glam::{Quat, Vec3, vec3};

pub const RADIUS: f32 = 34.0;
/// From its middle to the centre of the ball at either end.
pub const HALF_LENGTH: f32 = 120.0;
/// Of its middle, above that of the arena.
pub const HEIGHT: f32 = -105.0;

/// Blue's is ahead of and below its fleet, broadside on. Orange's is the same from the other side.
pub fn position(team: Team) -> Vec3 {
    team.facing() * vec3(0.0, HEIGHT, 210.0)
}

/// Where ships come out of its bay, on the side that faces the enemy, and how they then point.
pub fn bay(team: Team, lane: u32) -> (Vec3, Quat) {
    const LANES: [f32; 4] = [-10.0, -30.0, 10.0, 30.0];
    let mouth = vec3(LANES[lane as usize % LANES.len()], 0.0, -RADIUS - 6.0);
    (position(team) + team.facing() * mouth, team.facing())
}

/// The ball of the capsule that is nearest to a ray. The ray touches the capsule only if it touches this.
pub fn ball_nearest(team: Team, ray: &Ray) -> Rock {
    let middle = position(team);
    // Seen from the bow, the axis is a point, and the ray passes closest to it at this distance.
    let along = closest_approach((ray.origin - middle).with_x(0.0), ray.direction.with_x(0.0));
    let x = ray.at(along.min(ray.range)).x.clamp(middle.x - HALF_LENGTH, middle.x + HALF_LENGTH);
    // Beyond an end, the ray may come nearer to the end's ball at some other distance.
    let nearest = closest_approach(ray.origin - middle.with_x(x), ray.direction).min(ray.range);
    let x = ray.at(nearest).x.clamp(middle.x - HALF_LENGTH, middle.x + HALF_LENGTH);
    Rock { centre: middle.with_x(x), radius: RADIUS, is_carrier: true }
}
