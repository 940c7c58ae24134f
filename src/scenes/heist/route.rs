//! Walking along a line of tiles.

use super::level::{DOOR, LOCK, Museum, middle, tile_of};
use super::rules::RADIUS;
use glam::{IVec2, Vec2};

/// The way to push to follow `tiles`, which start beside `from`. It cuts to the second if there is room.
pub fn follow(plan: &Museum, from: Vec2, mut tiles: impl Iterator<Item = IVec2>) -> Option<Vec2> {
    let (first, second) = (tiles.next()?, tiles.next());
    let is_clear = |tile: IVec2| {
        let side = (middle(tile) - from).normalize_or_zero().perp() * RADIUS;
        let points = [0.2, 0.4, 0.6, 0.8].map(|share| from.lerp(middle(tile), share));
        points
            .iter()
            .all(|&at| !plan.is_solid(tile_of(at + side)) && !plan.is_solid(tile_of(at - side)))
    };
    let next = second
        .filter(|&it| !matches!(plan.letter(first), DOOR | LOCK) && is_clear(it))
        .unwrap_or(first);
    (middle(next) - from).try_normalize()
}
