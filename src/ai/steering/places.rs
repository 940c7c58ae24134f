//! Behaviours that only choose a place. [`arrive`](super::arrive) or seek there, to act on one.

use super::{Body, Obstacle, Vector};
use crate::ai::geometry::Towards;
use glam::Vec2;

/// Interpose: where the middle of two others will be by the time that `body` could get there.
pub fn interpose<V: Vector>(body: &Body<V>, a: &Body<V>, b: &Body<V>, horizon: f32) -> V {
    super::predict(body, (a.position + b.position) * 0.5, (a.velocity + b.velocity) * 0.5, horizon)
}

/// Hide: the nearest place that is `gap` behind an obstacle, as `threat` sees it.
#[doc(alias = "hide")]
pub fn hiding_place(
    position: Vec2,
    threat: Vec2,
    obstacles: &[Obstacle],
    gap: f32,
) -> Option<Vec2> {
    let behind = |obstacle: &Obstacle| {
        let away = (obstacle.centre - threat).normalize_or(Vec2::X);
        obstacle.centre + away * (obstacle.radius + gap)
    };
    obstacles
        .iter()
        .map(behind)
        .min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))
}

/// Offset pursuit: a place in a formation, `ahead` seconds from now. In `offset`, X is the way that
/// the leader faces.
pub fn offset_pursuit(leader: &Body<Vec2>, facing: Vec2, offset: Vec2, ahead: f32) -> Vec2 {
    leader.position + facing.rotate(offset) + leader.velocity * ahead
}

/// Path following: the place on a closed path that is `ahead` further on than the one nearest
/// `position`. Give it where the body is about to be, and it starts its turns in time.
pub fn follow_path(position: Vec2, path: &[Vec2], ahead: f32) -> Option<Vec2> {
    let ends = |leg: usize| [path[leg % path.len()], path[(leg + 1) % path.len()]];
    let distance_to = |leg: usize| nearest_on(ends(leg), position).distance(position);
    let nearest_leg = (0..path.len()).min_by(|&a, &b| distance_to(a).total_cmp(&distance_to(b)))?;
    let mut place = nearest_on(ends(nearest_leg), position);
    let mut distance_left = ahead;
    for leg in nearest_leg..=nearest_leg + path.len() {
        let [_, end] = ends(leg);
        let step = (end - place).clamp_length_max(distance_left.max(0.0));
        place += step;
        distance_left -= step.length();
    }
    Some(place)
}

/// The point of a line segment that is nearest to `point`.
pub(super) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    from.towards(to, share.clamp(0.0, 1.0))
}
