//! The museum as it stands tonight, and how sight and sound travel through it.

use super::level::{DOOR, HIDE, LOCK, Museum, middle, tile_of};
use crate::ai::sense::{Eyes, Spread, Trigger};
use crate::sim::AgentId;
use glam::{IVec2, Vec2, ivec2};
use serde::Serialize;
use std::sync::Arc;

/// How many tiles of sight one dark tile uses up.
const DARK_TILE_COST: f32 = 2.8;
/// How many tiles of sound one shut door uses up.
const SHUT_DOOR_COST: f32 = 5.0;
/// Nearer than this, a guard notices things outside its cone too.
const ARMS_LENGTH: f32 = 0.9;
/// A guard who is searching sees into a hiding place from this near.
const RUMMAGE_RANGE: f32 = 1.4;
const THROW_RANGE: f32 = 6.0;
/// A coin lands this far short of whatever stops it.
const BOUNCE: f32 = 0.2;

#[derive(Clone, Copy, Serialize)]
pub struct Door {
    pub tile: IVec2,
    pub is_open: bool,
    pub is_locked: bool,
    pub opener: AgentId,
    /// Staff shut doors behind them, after this many ticks. At 0, it stays as it is.
    pub shuts_in: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct Jewel {
    pub tile: IVec2,
    pub is_taken: bool,
}

/// A beam or a pressure plate.
#[derive(Clone, Copy, Serialize)]
pub struct Tripwire {
    pub trigger: Trigger,
    /// The tick at which its bell last rang.
    pub rang_at: Option<u32>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Noise {
    pub position: Vec2,
    /// How many tiles it carries.
    pub loudness: f32,
    pub tick: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct FlyingCoin {
    pub from: Vec2,
    pub to: Vec2,
    pub lands_at: u32,
}

#[derive(Clone, Copy, Serialize)]
pub struct SeenTile {
    pub tile: IVec2,
    /// Above 0, and at most 1.
    pub clarity: f32,
}

/// Doors, lights, jewels and tripwires are in the order of the museum's own lists.
#[derive(Clone, Serialize)]
pub struct House {
    #[serde(skip)]
    pub museum: Arc<Museum>,
    pub doors: Vec<Door>,
    /// For each room.
    pub is_lit: Vec<bool>,
    pub jewels: Vec<Jewel>,
    pub tripwires: Vec<Tripwire>,
    pub key_holder: Option<AgentId>,
    /// The tick at which the alarm stops ringing.
    pub alarm_ends: u32,
    /// Those of the last second, oldest first.
    pub noises: Vec<Noise>,
    /// Oldest first.
    pub coins: Vec<FlyingCoin>,
}

impl House {
    pub fn new(museum: Arc<Museum>) -> Self {
        let shut_door = |&tile| {
            let is_locked = museum.lock == Some(tile);
            Door { tile, is_open: false, is_locked, opener: 0, shuts_in: 0 }
        };
        let tripwires = museum
            .triggers
            .iter()
            .map(|trigger| Tripwire { trigger: Trigger::new(trigger.stay_ticks), rang_at: None });
        Self {
            doors: museum.doors.iter().map(shut_door).collect(),
            is_lit: vec![true; museum.rooms.len()],
            jewels: museum.jewels.iter().map(|&tile| Jewel { tile, is_taken: false }).collect(),
            tripwires: tripwires.collect(),
            key_holder: None,
            alarm_ends: 0,
            noises: Vec::new(),
            coins: Vec::new(),
            museum,
        }
    }

    /// The index of the door on a tile.
    pub fn door_at(&self, tile: IVec2) -> Option<usize> {
        if !matches!(self.museum.letter(tile), DOOR | LOCK) {
            return None;
        }
        self.doors.iter().position(|door| door.tile == tile)
    }

    /// The tile of the door that is still locked, if one is.
    pub fn locked_door(&self) -> Option<IVec2> {
        self.doors.iter().find(|door| door.is_locked).map(|door| door.tile)
    }

    pub fn is_blocked(&self, tile: IVec2) -> bool {
        self.museum.is_solid(tile)
            || self.door_at(tile).is_some_and(|door| !self.doors[door].is_open)
    }

    pub fn jewels_taken(&self) -> u32 {
        self.jewels.iter().filter(|jewel| jewel.is_taken).count() as u32
    }

    pub fn is_emptied(&self) -> bool {
        self.jewels.iter().all(|jewel| jewel.is_taken)
    }

    pub fn is_alarm_ringing(&self, now: u32) -> bool {
        self.alarm_ends > now
    }

    /// How much of the range of a pair of eyes it takes to see across a tile.
    pub fn sight_cost(&self, tile: IVec2) -> f32 {
        if self.is_blocked(tile) {
            f32::INFINITY
        } else if self.is_lit[self.museum.room(tile)] {
            1.0
        } else {
            DARK_TILE_COST
        }
    }

    /// Every tile that can be seen from a place, row by row.
    pub fn visible_tiles(
        &self,
        eyes: Eyes,
        from: Vec2,
        facing: Vec2,
        is_searching: bool,
    ) -> Vec<SeenTile> {
        let low = tile_of((from - eyes.range).max(Vec2::ZERO));
        let high = tile_of(from + eyes.range).min(self.museum.size - 1);
        let mut seen = Vec::new();
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let tile = ivec2(x, y);
                let is_within = |range: f32| middle(tile).distance_squared(from) < range * range;
                let clarity = if self.museum.is_solid(tile) {
                    0.0
                } else if self.museum.letter(tile) == HIDE {
                    if is_searching && is_within(RUMMAGE_RANGE) { 1.0 } else { 0.0 }
                } else if is_within(ARMS_LENGTH) {
                    1.0
                } else {
                    eyes.clarity(from, facing, middle(tile), |crossed| self.sight_cost(crossed))
                };
                if clarity > 0.0 {
                    seen.push(SeenTile { tile, clarity });
                }
            }
        }
        seen
    }

    /// The tiles that a noise reaches. It goes round corners, and is muffled by shut doors.
    pub fn sound(&self, noise: &Noise, hearing: f32) -> Spread {
        let cost = |tile| {
            if self.museum.is_solid(tile) {
                f32::INFINITY
            } else if self.is_blocked(tile) {
                SHUT_DOOR_COST
            } else {
                1.0
            }
        };
        self.museum.spread(tile_of(noise.position), noise.loudness * hearing, &cost)
    }

    pub fn make_noise(&mut self, position: Vec2, loudness: f32, now: u32) {
        self.noises.push(Noise { position, loudness, tick: now });
    }

    /// Where a coin would land.
    pub fn coin_landing(&self, from: Vec2, direction: Vec2) -> Vec2 {
        let cost = |tile| if self.is_blocked(tile) { f32::INFINITY } else { 1.0 };
        let flight = Eyes::new(THROW_RANGE, 0.0).reach(from, direction, cost);
        from + direction * (flight - BOUNCE).max(0.0)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.doors[..])
            + size_of_val(&self.is_lit[..])
            + size_of_val(&self.jewels[..])
            + size_of_val(&self.tripwires[..])
            + size_of_val(&self.noises[..])
            + size_of_val(&self.coins[..])
    }
}
