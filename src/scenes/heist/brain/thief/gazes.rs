//! The thief's map of where the guards look.

use super::{SeenGuard, Senses};
use crate::scenes::heist::house::{House, SeenTile};
use crate::scenes::heist::level::{Museum, tile_of};
use serde::Serialize;

/// How much of the map each look replaces.
const LEARNING_RATE: f32 = 0.01;
/// It allows for a guard's turning its head, by taking this much off the cosine of its cone.
const CONE_MARGIN: f32 = 0.15;

/// Both lists are by `Museum::index`.
#[derive(Clone, Serialize)]
pub struct GazeMap {
    /// The share of the time for which each tile has lately been watched.
    pub share: Vec<f32>,
    /// Whether it is watched now, or will be in a second if the guards keep going.
    pub is_watched: Vec<bool>,
}

impl GazeMap {
    pub fn new(museum: &Museum) -> Self {
        Self { share: vec![0.0; museum.tile_count()], is_watched: vec![false; museum.tile_count()] }
    }

    pub fn watch(&mut self, senses: &Senses) {
        let museum = &senses.house.museum;
        for share in &mut self.share {
            *share *= 1.0 - LEARNING_RATE;
        }
        self.is_watched.fill(false);
        for guard in senses.guards {
            for seen in &guard.vision.tiles {
                self.share[museum.index(seen.tile)] += LEARNING_RATE;
                self.is_watched[museum.index(seen.tile)] = true;
            }
            for seen in sight_in_a_second(guard, senses.house) {
                self.is_watched[museum.index(seen.tile)] = true;
            }
        }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.share[..]) + size_of_val(&self.is_watched[..])
    }
}

fn sight_in_a_second(guard: &SeenGuard, house: &House) -> Vec<SeenTile> {
    let ahead = guard.body.position + guard.body.velocity;
    let from = if house.museum.is_solid(tile_of(ahead)) { guard.body.position } else { ahead };
    let mut eyes = guard.eyes;
    eyes.cosine -= CONE_MARGIN;
    house.visible_tiles(eyes, from, guard.body.facing, guard.is_searching())
}
