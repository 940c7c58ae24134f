//! Avoidance as a force, to combine with others. Each is zero when nothing is in the way.

use super::places::nearest_on;
use super::{Body, Obstacle, Vector};
use crate::ai::geometry::{Ray, closest_approach};
use glam::Vec2;

/// A body brakes once stopping short would take this share of its acceleration.
const URGENT: f32 = 0.5;

/// Whether a place is surely farther off than `reach`. That takes no square root, which on the web is slow.
fn is_beyond(body: &Body<Vec2>, place: Vec2, reach: f32) -> bool {
    const ROOM_FOR_ROUNDING: f32 = 1.01;
    body.position.distance_squared(place) > reach * reach * ROOM_FOR_ROUNDING
}

/// Straight away from a circle, if nothing less would do. Swerving alone fails when the body is slow
/// to turn, or when something else is pushing it in.
fn brake(body: &Body<Vec2>, centre: Vec2, radius: f32) -> Vec2 {
    let stopping_distance = body.velocity.length_squared() / (2.0 * URGENT * body.max_acceleration);
    if is_beyond(body, centre, radius + stopping_distance) {
        return Vec2::ZERO;
    }
    let away = (body.position - centre).normalize_or(Vec2::X);
    let gap = body.position.distance(centre) - radius;
    let closing = (-body.velocity.dot(away)).max(0.0);
    let is_urgent = closing * closing >= 2.0 * URGENT * body.max_acceleration * gap;
    if is_urgent { away * body.max_acceleration } else { Vec2::ZERO }
}

/// Obstacle avoidance: swerves round the first obstacle that it would hit within `horizon` seconds,
/// harder as that nears.
pub fn avoid_obstacles(body: &Body<Vec2>, obstacles: &[Obstacle], horizon: f32) -> Vec2 {
    let brake_for = |obstacle: &Obstacle| brake(body, obstacle.centre, obstacle.radius);
    let braking = obstacles.iter().map(brake_for).sum::<Vec2>().direction();
    if braking != Vec2::ZERO {
        return braking * body.max_acceleration;
    }
    let tip = body.position + body.velocity * horizon;
    let feeler = Ray::between(body.position.extend(0.0), tip.extend(0.0));
    let hits = obstacles.iter().filter_map(|obstacle| {
        let distance = feeler.hit_sphere(obstacle.centre.extend(0.0), obstacle.radius)?;
        Some((obstacle, distance))
    });
    let Some((obstacle, distance)) = hits.min_by(|(_, a), (_, b)| a.total_cmp(b)) else {
        return Vec2::ZERO;
    };
    let side = feeler.direction.truncate().perp();
    let away = side * side.dot(body.position - obstacle.centre).signum();
    away * body.max_acceleration * (1.0 - 0.5 * distance / feeler.range)
}

/// Wall avoidance: pushes off each wall that it would come within `clearance` of in `horizon` seconds.
pub fn avoid_walls(body: &Body<Vec2>, walls: &[[Vec2; 2]], clearance: f32, horizon: f32) -> Vec2 {
    let feet = || walls.iter().map(|&wall| nearest_on(wall, body.position));
    let braking = feet().map(|foot| brake(body, foot, clearance)).sum::<Vec2>().direction();
    if braking != Vec2::ZERO {
        return braking * body.max_acceleration;
    }
    let push = |foot: Vec2| {
        let away = (body.position - foot).normalize_or_zero();
        let gap = body.position.distance(foot) - clearance;
        let reach = -body.velocity.dot(away) * horizon;
        if reach > gap { away * (1.0 - gap / reach) } else { Vec2::ZERO }
    };
    let farthest = clearance + body.velocity.magnitude() * horizon;
    let near = feet().filter(|&foot| !is_beyond(body, foot, farthest));
    near.map(push).sum::<Vec2>().clamp_length_max(1.0) * body.max_acceleration
}

/// Unaligned collision avoidance: steps aside from whichever other body it would first pass within `clearance` of.
///
/// It reacts to where the two will be at their closest, and not to who is nearest now.
pub fn avoid_agents<'a>(
    body: &Body<Vec2>,
    others: impl IntoIterator<Item = &'a Body<Vec2>>,
    clearance: f32,
    horizon: f32,
) -> Vec2 {
    let meeting = |other: &Body<Vec2>| {
        let offset = other.position - body.position;
        let relative = other.velocity - body.velocity;
        let time = closest_approach(offset.extend(0.0), relative.extend(0.0));
        let miss = offset + relative * time;
        // Exactly head-on, each sees the other's approach reversed, so they take opposite sides.
        let away = if miss.length() > clearance * 0.01 { -miss } else { relative.perp() };
        (time < horizon && miss.length() < clearance).then_some((time, away))
    };
    let first = others.into_iter().filter_map(meeting).min_by(|(a, _), (b, _)| a.total_cmp(b));
    first.map_or(Vec2::ZERO, |(_, away)| away.normalize_or(Vec2::X) * body.max_acceleration)
}

/// Separation: pushes away from each place within `radius`. The push grows from nothing at that
/// distance to its full acceleration at no distance.
///
/// From a place at its own position, it pushes the way that it is already going. Bodies that may be
/// alike in every way need [`separate_or`] to part.
pub fn separate(body: &Body<Vec2>, places: impl IntoIterator<Item = Vec2>, radius: f32) -> Vec2 {
    separate_or(body, places, radius, body.velocity.normalize_or(Vec2::X))
}

/// The same as [`separate`], but from a place at its own position it pushes along `own_way`. Give
/// each body a different direction, such as one made from its index.
pub fn separate_or(
    body: &Body<Vec2>,
    places: impl IntoIterator<Item = Vec2>,
    radius: f32,
    own_way: Vec2,
) -> Vec2 {
    let push = |place: Vec2| {
        (body.position - place).normalize_or(own_way)
            * (1.0 - body.position.distance(place) / radius).max(0.0)
    };
    let near = places.into_iter().filter(|&place| !is_beyond(body, place, radius));
    near.map(push).sum::<Vec2>().clamp_length_max(1.0) * body.max_acceleration
}
