//! Where to look for a thief who has been lost: by the probability map, or at random to compare.

use super::Context;
use super::blackboard::HUNCH_TICKS;
use crate::scenes::heist::level::{middle, tile_of};
use crate::scenes::heist::params::SearchMethod;
use crate::sim::ticks;
use glam::{IVec2, Vec2};
use rand::RngExt;

/// A noise or a glimpse counts as fresh for this long.
const FRESH_TICKS: u32 = ticks(0.2);
/// On its way somewhere, it looks at the map again this often.
const RETHINK_TICKS: u32 = ticks(0.5);
/// The worth of the place that it is heading for is multiplied by this, so that it does not dither.
const COMMITMENT: f32 = 1.5;
/// A place within this many tiles of another guard's has its worth multiplied by this share.
const CLAIM_RADIUS: f32 = 4.0;
const CLAIMED_SHARE: f32 = 0.1;
/// Looking at a place costs as much as walking this many tiles.
const LOOKING_COST: f32 = 5.0;

/// It `is_free` if it has only just begun to search, or has finished looking at `current`.
pub fn next_place(current: Vec2, is_free: bool, context: &mut Context) -> Vec2 {
    // However it searches, it goes to what it has just heard or glimpsed.
    if let Some(hunch) = fresh_hunch(context) {
        return hunch;
    }
    let tile = match context.params.search {
        SearchMethod::Random if is_free => random_tile(context),
        SearchMethod::ProbabilityMap if is_free => likeliest_tile(None, context),
        SearchMethod::ProbabilityMap if context.senses.now.is_multiple_of(RETHINK_TICKS) => {
            likeliest_tile(Some(tile_of(current)), context)
        }
        _ => None,
    };
    tile.map_or(current, middle)
}

fn fresh_hunch(context: &Context) -> Option<Vec2> {
    let senses = context.senses;
    let mut own = context.blackboard.notes.iter().filter(|note| note.is_private_to(senses.id));
    let hunch = own.rfind(|note| note.until + FRESH_TICKS > senses.now + HUNCH_TICKS)?;
    Some(hunch.position)
}

fn random_tile(context: &mut Context) -> Option<IVec2> {
    let museum = context.senses.museum;
    let is_possible =
        |&tile: &IVec2| context.blackboard.is_unlocked || !museum.is_behind_lock(tile);
    let tiles: Vec<IVec2> = museum.floor().filter(is_possible).collect();
    if tiles.is_empty() {
        return None;
    }
    Some(tiles[context.rng.random_range(0..tiles.len() as u32) as usize])
}

/// The tile with the best chance of finding the thief, for each step that it takes to get there.
fn likeliest_tile(heading_for: Option<IVec2>, context: &Context) -> Option<IVec2> {
    let senses = context.senses;
    let ways = senses.museum.ways_to(tile_of(senses.position));
    let worth = |tile: IVec2| {
        let mut chance = chance_around(tile, context);
        if heading_for == Some(tile) {
            chance *= COMMITMENT;
        }
        let mut claims = senses.colleagues.iter().filter_map(|colleague| colleague.claim);
        if claims.any(|claim| claim.distance(middle(tile)) < CLAIM_RADIUS) {
            chance *= CLAIMED_SHARE;
        }
        chance / (ways.cost(tile).unwrap_or(f32::MAX) + LOOKING_COST)
    };
    let scored = senses.museum.floor().map(|tile| (tile, worth(tile)));
    scored.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(tile, _)| tile)
}

/// From a tile it would see the four beside it too. The tile itself counts double.
fn chance_around(tile: IVec2, context: &Context) -> f32 {
    let belief = &context.blackboard.belief;
    let mut chance = 2.0 * belief.chance(tile);
    for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        chance += belief.chance(tile + step);
    }
    chance
}
