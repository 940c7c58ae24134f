//! Each team's carrier. To ships and bullets it is a capsule: a ball that is swept along the X axis.

use super::components::Pose;
use super::rocks::Rock;
use super::team::Team;
use crate::ai::geometry::{Ray, closest_approach};
use glam::{Vec3, vec3};

pub const RADIUS: f32 = 34.0;
/// From its middle to the centre of the ball at either end.
pub const HALF_LENGTH: f32 = 120.0;
/// Where its middle is from the arena's: above it, and towards its own team's side.
pub const HEIGHT: f32 = -105.0;
const SETBACK: f32 = 210.0;
/// Ships leave the bay by each of these lanes in turn, measured along the hull from its middle.
const LANE_OFFSETS: [f32; 4] = [-10.0, -30.0, 10.0, 30.0];
/// How far outside the hull they appear.
const BAY_CLEARANCE: f32 = 6.0;

/// Blue's is ahead of and below its fleet, broadside on. Orange's is the same from the other side.
pub fn position(team: Team) -> Vec3 {
    team.facing() * vec3(0.0, HEIGHT, SETBACK)
}

/// How a ship comes out of the bay, on the side that faces the enemy, after `launched` others.
pub fn launch_pose(team: Team, launched: u32) -> Pose {
    let lane = LANE_OFFSETS[launched as usize % LANE_OFFSETS.len()];
    let mouth = vec3(lane, 0.0, -RADIUS - BAY_CLEARANCE);
    Pose { position: position(team) + team.facing() * mouth, attitude: team.facing() }
}

/// Balls that overlap along the capsule, for a mind that knows of no other shape.
pub fn balls(team: Team) -> [Rock; 9] {
    std::array::from_fn(|index| {
        let along = HALF_LENGTH * (index as f32 / 4.0 - 1.0);
        Rock { centre: position(team) + Vec3::X * along, radius: RADIUS, is_carrier: true }
    })
}

/// The ball of the capsule that is nearest to a ray. The ray touches the capsule only if it touches this.
pub fn ball_nearest(team: Team, ray: &Ray) -> Rock {
    let middle = position(team);
    let centre_abreast_of = |distance: f32| {
        let x = ray.at(distance.min(ray.range)).x;
        middle.with_x(x.clamp(middle.x - HALF_LENGTH, middle.x + HALF_LENGTH))
    };
    // Seen from the bow, the axis is a point, and the ray passes closest to it at this distance.
    let to_axis = closest_approach((ray.origin - middle).with_x(0.0), ray.direction.with_x(0.0));
    // Beyond an end, the ray may come nearer to the end's ball at some other distance.
    let to_ball = closest_approach(ray.origin - centre_abreast_of(to_axis), ray.direction);
    Rock { centre: centre_abreast_of(to_ball), radius: RADIUS, is_carrier: true }
}
