//! ORCA as it is in the paper: van den Berg, Guy, Lin and Manocha, "Reciprocal n-Body Collision
//! Avoidance" (2011).
//!
//! Each neighbour rules out a half-plane of velocities. Of the velocities that are left, a walker
//! takes the nearest to the one that it prefers. If everyone does that, nobody collides.
//!
//! [`Crowd::choose`](super::Crowd::choose) gives the same answer in the open, and much faster. It
//! also heeds walls, breaks standoffs, and keeps bodies apart in a crush.

use super::{HalfPlane, MOST_NEIGHBOURS, Rules, Walker};
use glam::Vec2;

/// How many times the search for the least bad velocity halves its range.
const HALVINGS: u32 = 24;

/// The velocity that `me` should keep for the next `seconds`.
pub fn choose(me: Walker, others: &[Walker], preferred: Vec2, rules: &Rules, seconds: f32) -> Vec2 {
    let mut planes = Vec::new();
    for neighbour in neighbours(me, others, rules) {
        planes.push(half_plane(me, neighbour, rules, seconds));
    }
    match nearest_allowed(&planes, preferred, rules.max_speed) {
        Some(velocity) => velocity,
        None => least_bad(&planes, preferred, rules.max_speed),
    }
}

/// The nearest few that are in range, nearest first.
pub fn neighbours(me: Walker, others: &[Walker], rules: &Rules) -> Vec<Walker> {
    let distance = |other: &Walker| other.position.distance(me.position);
    let mut near = others.to_vec();
    near.retain(|other| distance(other) <= rules.range);
    near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    near.truncate(MOST_NEIGHBOURS);
    near
}

/// The velocities that `other` leaves to `me`.
///
/// The relative velocities that would collide within the horizon are the *velocity obstacle*: a cone
/// with a round tip. The paper's `u` is the least change that reaches its edge. Each walker makes
/// half of that change, and trusts the other to make the rest.
pub fn half_plane(me: Walker, other: Walker, rules: &Rules, seconds: f32) -> HalfPlane {
    let offset = other.position - me.position;
    let relative_velocity = me.velocity - other.velocity;
    let combined_radius = 2.0 * (rules.radius + rules.margin);
    // Two that already overlap have no cone. They only have to be apart after this step.
    let is_overlapping = offset.length() <= combined_radius;
    let horizon = if is_overlapping { seconds } else { rules.horizon };

    let tip_radius = combined_radius / horizon;
    let from_tip = relative_velocity - offset / horizon;
    let is_nearest_tip = -from_tip.normalize_or_zero().dot(offset) > combined_radius;

    let normal;
    let u;
    if is_overlapping || is_nearest_tip {
        normal = from_tip.normalize_or_zero();
        u = normal * (tip_radius - from_tip.length());
    } else {
        // The cone's two legs are the tangents to the other's circle. It leaves by the nearer.
        let side = if offset.perp_dot(from_tip) > 0.0 { 1.0 } else { -1.0 };
        let half_angle = libm::asinf(combined_radius / offset.length());
        let leg = Vec2::from_angle(side * half_angle).rotate(offset.normalize());
        normal = leg.perp() * side;
        u = leg * relative_velocity.dot(leg) - relative_velocity;
    }
    HalfPlane { normal, offset: (me.velocity + u / 2.0).dot(normal) }
}

/// The velocity nearest to `preferred` that is in every half-plane, if there is one.
///
/// This is incremental linear programming. If the best so far breaks the next half-plane, the new
/// best must lie on that one's edge, which leaves a search along one line.
pub fn nearest_allowed(planes: &[HalfPlane], preferred: Vec2, max_speed: f32) -> Option<Vec2> {
    let mut best = preferred.clamp_length_max(max_speed);
    for (index, plane) in planes.iter().enumerate() {
        if plane.slack(best) < 0.0 {
            best = nearest_on_edge(plane, &planes[..index], preferred, max_speed)?;
        }
    }
    Some(best)
}

fn nearest_on_edge(
    plane: &HalfPlane,
    earlier: &[HalfPlane],
    preferred: Vec2,
    max_speed: f32,
) -> Option<Vec2> {
    if plane.offset.abs() > max_speed {
        return None;
    }
    // The edge is `middle + direction * t`. The top speed bounds `t`, and so does each earlier plane.
    let middle = plane.normal * plane.offset;
    let direction = plane.normal.perp();
    let mut highest = (max_speed * max_speed - plane.offset * plane.offset).sqrt();
    let mut lowest = -highest;
    for other in earlier {
        let slope = direction.dot(other.normal);
        if slope > 0.0 {
            lowest = lowest.max(-other.slack(middle) / slope);
        } else if slope < 0.0 {
            highest = highest.min(-other.slack(middle) / slope);
        } else if other.slack(middle) < 0.0 {
            return None;
        }
    }
    (lowest <= highest)
        .then(|| middle + direction * preferred.dot(direction).clamp(lowest, highest))
}

/// In a crush no velocity is safe. So all the half-planes are moved back together, until one is.
///
/// The paper finds that distance with a linear program in three dimensions. This finds it by halving.
fn least_bad(planes: &[HalfPlane], preferred: Vec2, max_speed: f32) -> Vec2 {
    let mut too_little = 0.0;
    // Moved back this far, they all allow standing still.
    let mut enough = planes.iter().map(|plane| plane.offset).fold(0.0, f32::max);
    let mut best = Vec2::ZERO;
    for _ in 0..HALVINGS {
        let distance = enough.midpoint(too_little);
        let moved_back =
            |plane: &HalfPlane| HalfPlane { offset: plane.offset - distance, ..*plane };
        let moved: Vec<HalfPlane> = planes.iter().map(moved_back).collect();
        if let Some(velocity) = nearest_allowed(&moved, preferred, max_speed) {
            best = velocity;
            enough = distance;
        } else {
            too_little = distance;
        }
    }
    best
}
