//! Behaviours that only choose a place. [`arrive`](super::arrive) or seek there, to act on one.

use super::{Body, Obstacle, Vector};
use glam::Vec2;

/// Interpose: where the middle of two others will be by the time that `body` could get there.
pub fn between<V: Vector>(body: &Body<V>, a: &Body<V>, b: &Body<V>, horizon: f32) -> V {
    super::predict(body, (a.position + b.position) * 0.5, (a.velocity + b.velocity) * 0.5, horizon)
}

/// Hide: the nearest place that is `gap` behind an obstacle, as `threat` sees it.
pub fn hiding_place(
    position: Vec2,
    threat: Vec2,
    obstacles: &[Obstacle],
    gap: f32,
) -> Option<Vec2> {
    let behind =
        |it: &Obstacle| it.centre + (it.centre - threat).normalize_or(Vec2::X) * (it.radius + gap);
    obstacles
        .iter()
        .map(behind)
        .min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))
}

/// Offset pursuit: a place in a formation, `ahead` seconds from now. In `offset`, X is the way that
/// the leader faces.
pub fn station(leader: &Body<Vec2>, facing: Vec2, offset: Vec2, ahead: f32) -> Vec2 {
    leader.position + facing.rotate(offset) + leader.velocity * ahead
}

/// Path following: the place on a closed path that is `ahead` further on than the one nearest
/// `position`. Give it where the body is about to be, and it starts its turns in time.
pub fn along_path(position: Vec2, path: &[Vec2], ahead: f32) -> Option<Vec2> {
    let ends = |leg: usize| [path[leg % path.len()], path[(leg + 1) % path.len()]];
    let feet = (0..path.len()).map(|leg| (leg, nearest_on(ends(leg), position)));
    let (first, mut place) =
        feet.min_by(|a, b| a.1.distance(position).total_cmp(&b.1.distance(position)))?;
    let mut left = ahead;
    for [_, end] in (first..=first + path.len()).map(ends) {
        let step = (end - place).clamp_length_max(left.max(0.0));
        (place, left) = (place + step, left - step.length());
    }
    Some(place)
}

/// The point of a line segment that is nearest to `point`.
pub(super) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    from.lerp(to, share.clamp(0.0, 1.0))
}
