//! Walking along a line of tiles.

use crate::ai::geometry::Towards;
use crate::scenes::heist::level::{DOOR, LOCK, Museum, middle, tile_of};
use crate::scenes::heist::params::BODY_RADIUS;
use glam::{IVec2, Vec2};

/// The stick is pushed this much for each tile that is left, so a walker slows as it arrives.
const ARRIVAL_GAIN: f32 = 3.0;

/// The way to push to follow `tiles`, which start beside `from`. It cuts to the second if there is room.
pub fn follow(museum: &Museum, from: Vec2, mut tiles: impl Iterator<Item = IVec2>) -> Option<Vec2> {
    let first = tiles.next()?;
    let is_doorway = matches!(museum.letter(first), DOOR | LOCK);
    let next = match tiles.next() {
        Some(second) if !is_doorway && has_room(museum, from, middle(second)) => second,
        _ => first,
    };
    (middle(next) - from).try_normalize()
}

/// The way to push to come to rest at a place that is in plain view.
pub fn arrive(from: Vec2, to: Vec2) -> Vec2 {
    ((to - from) * ARRIVAL_GAIN).clamp_length_max(1.0)
}

/// Whether both shoulders are clear of walls, at four points along the way.
fn has_room(museum: &Museum, from: Vec2, to: Vec2) -> bool {
    let shoulder = (to - from).normalize_or_zero().perp() * BODY_RADIUS;
    [0.2, 0.4, 0.6, 0.8].into_iter().all(|share| {
        let centre = from.towards(to, share);
        !museum.is_solid(tile_of(centre + shoulder)) && !museum.is_solid(tile_of(centre - shoulder))
    })
}
