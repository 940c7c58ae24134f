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
    let (away, gap) =
        ((body.position - centre).normalize_or(Vec2::X), body.position.distance(centre) - radius);
    let closing = (-body.velocity.dot(away)).max(0.0);
    let is_urgent = closing * closing >= 2.0 * URGENT * body.max_acceleration * gap;
    if is_urgent { away * body.max_acceleration } else { Vec2::ZERO }
}

fn or_else(body: &Body<Vec2>, brakes: Vec2, gentle: impl FnOnce() -> Vec2) -> Vec2 {
    let way = brakes.direction();
    if way == Vec2::ZERO { gentle() } else { way * body.max_acceleration }
}

/// Swerves round the first obstacle that it would hit within `horizon` seconds, harder as that nears.
pub fn avoid_obstacles(body: &Body<Vec2>, obstacles: &[Obstacle], horizon: f32) -> Vec2 {
    or_else(body, obstacles.iter().map(|it| brake(body, it.centre, it.radius)).sum(), || {
        let feeler = Ray::between(
            body.position.extend(0.0),
            (body.position + body.velocity * horizon).extend(0.0),
        );
        let hits = obstacles
            .iter()
            .filter_map(|it| Some((it, feeler.hit_sphere(it.centre.extend(0.0), it.radius)?)));
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(obstacle, distance)| {
            let side = feeler.direction.truncate().perp();
            side * side.dot(body.position - obstacle.centre).signum()
                * body.max_acceleration
                * (1.0 - 0.5 * distance / feeler.range)
        })
    })
}

/// Pushes off each wall that it would come within `clearance` of in `horizon` seconds.
pub fn avoid_walls(body: &Body<Vec2>, walls: &[[Vec2; 2]], clearance: f32, horizon: f32) -> Vec2 {
    let feet = || walls.iter().map(|&wall| nearest_on(wall, body.position));
    or_else(body, feet().map(|foot| brake(body, foot, clearance)).sum(), || {
        let push = |foot: Vec2| {
            let (away, gap) = (
                (body.position - foot).normalize_or_zero(),
                body.position.distance(foot) - clearance,
            );
            let reach = -body.velocity.dot(away) * horizon;
            if reach > gap { away * (1.0 - gap / reach) } else { Vec2::ZERO }
        };
        let farthest = clearance + body.velocity.magnitude() * horizon;
        let near = feet().filter(|&foot| !is_beyond(body, foot, farthest));
        near.map(push).sum::<Vec2>().clamp_length_max(1.0) * body.max_acceleration
    })
}

/// Steps aside from whichever other body it would first pass within `clearance` of.
///
/// It reacts to where the two will be at their closest, and not to who is nearest now.
pub fn avoid_agents<'a>(
    body: &Body<Vec2>,
    others: impl IntoIterator<Item = &'a Body<Vec2>>,
    clearance: f32,
    horizon: f32,
) -> Vec2 {
    let meeting = |other: &Body<Vec2>| {
        let (offset, relative) = (other.position - body.position, other.velocity - body.velocity);
        let time = closest_approach(offset.extend(0.0), relative.extend(0.0));
        let miss = offset + relative * time;
        // Exactly head-on, each sees the other's approach reversed, so they take opposite sides.
        let away = if miss.length() > clearance * 0.01 { -miss } else { relative.perp() };
        (time < horizon && miss.length() < clearance).then_some((time, away))
    };
    let first = others.into_iter().filter_map(meeting).min_by(|a, b| a.0.total_cmp(&b.0));
    first.map_or(Vec2::ZERO, |(_, away)| away.normalize_or(Vec2::X) * body.max_acceleration)
}

/// Pushes away from each place within `radius`, from nothing at that distance to all it has at none.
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
