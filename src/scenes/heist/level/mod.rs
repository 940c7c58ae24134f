//! Levels that are a building, with its staff, its smart zones and its triggers.

mod build;
mod file;

use crate::ai::sense::{Signal, Spread};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::sim::level::LevelData;
use file::MuseumFile;
use glam::{IVec2, Vec2};
use std::sync::Arc;

pub const WALL: u8 = b'#';
/// Blocks feet and sight, like a wall.
pub const EXHIBIT: u8 = b'O';
pub const COFFEE: u8 = b'C';
pub const DOOR: u8 = b'D';
pub const LOCK: u8 = b'L';
pub const KEY: u8 = b'K';
pub const JEWEL: u8 = b'J';
/// Where the thief comes in, and must get out.
pub const EXIT: u8 = b'E';
pub const HIDE: u8 = b'H';
pub const SWITCH: u8 = b'S';
pub const ALARM: u8 = b'A';

/// A rectangle of tiles. Both corners are in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub min: IVec2,
    pub max: IVec2,
}

impl Block {
    pub fn nearest_to(self, tile: IVec2) -> IVec2 {
        tile.clamp(self.min, self.max)
    }

    pub fn contains(self, tile: IVec2) -> bool {
        self.nearest_to(tile) == tile
    }

    pub fn centre(self) -> IVec2 {
        (self.min + self.max) / 2
    }
}

/// The floor plan, which never changes. `House` has the state of the things in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Museum {
    pub size: IVec2,
    letters: Vec<u8>,
    /// For each tile, the room that it is in or nearest to.
    room_of: Vec<u8>,
    /// What can be reached from the exit without passing the locked door.
    outside_lock: Spread,
    pub exit: IVec2,
    /// The locked door comes first, if there is one.
    pub doors: Vec<IVec2>,
    pub lock: Option<IVec2>,
    /// The hook that the key hangs on.
    pub key: Option<IVec2>,
    pub alarm: Option<IVec2>,
    pub jewels: Vec<IVec2>,
    pub switches: Vec<IVec2>,
    pub rooms: Vec<Room>,
    pub posts: Vec<Post>,
    pub zones: Vec<ZonePlan>,
    pub triggers: Vec<TriggerPlan>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub name: String,
    pub block: Block,
}

/// One member of staff's place.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub tile: IVec2,
    pub facing: Vec2,
    pub patrol: Vec<IVec2>,
    pub is_porter: bool,
}

/// What brings actors to a zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    /// A guard's roll for coffee.
    Odds,
    /// Each time that this many ticks have passed.
    Clock(u32),
    Porter,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ZonePlan {
    pub name: String,
    pub call: Call,
    pub roles: Vec<Role>,
    pub timeline: Vec<Beat>,
    pub swaps_posts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    pub name: String,
    pub tile: IVec2,
}

/// One stretch of a zone's timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub does: String,
    pub seconds: f32,
    /// Where the first role goes meanwhile.
    pub lead_moves_to: Option<IVec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TriggerPlan {
    pub is_beam: bool,
    pub block: Block,
    pub fires_on: Signal,
    /// How many ticks count as staying.
    pub stay_ticks: u32,
    /// It is on for this many ticks and then off for as many, unless that is 0.
    blink_ticks: u32,
}

impl TriggerPlan {
    pub fn blinks(&self) -> bool {
        self.blink_ticks > 0
    }

    /// Whether it is switched on at some tick.
    pub fn is_armed(&self, tick: u32) -> bool {
        !self.blinks() || (tick / self.blink_ticks).is_multiple_of(2)
    }
}

pub fn middle(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

pub fn tile_of(position: Vec2) -> IVec2 {
    position.as_ivec2()
}

impl Museum {
    pub fn tile_count(&self) -> usize {
        self.size.element_product() as usize
    }
    pub fn index(&self, tile: IVec2) -> usize {
        let tile = tile.clamp(IVec2::ZERO, self.size - 1);
        (tile.y * self.size.x + tile.x) as usize
    }

    /// The edge is all wall, and so is all beyond it.
    pub fn letter(&self, tile: IVec2) -> u8 {
        self.letters[self.index(tile)]
    }

    pub fn is_solid(&self, tile: IVec2) -> bool {
        matches!(self.letter(tile), WALL | EXHIBIT | COFFEE)
    }

    pub fn room(&self, tile: IVec2) -> usize {
        self.room_of[self.index(tile)].into()
    }

    pub fn is_behind_lock(&self, tile: IVec2) -> bool {
        self.outside_lock.cost(tile).is_none()
    }

    pub fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let width = self.size.x;
        (0..self.size.element_product()).map(move |index| IVec2::new(index % width, index / width))
    }

    /// Every tile that can be stood on.
    pub fn floor(&self) -> impl Iterator<Item = IVec2> {
        self.tiles().filter(|&tile| !self.is_solid(tile))
    }

    pub fn switch_in(&self, room: usize) -> Option<IVec2> {
        self.switches.iter().copied().find(|&switch| self.room(switch) == room)
    }

    /// Every tile that has this letter.
    fn all(&self, letter: u8) -> Vec<IVec2> {
        self.tiles().filter(|&tile| self.letter(tile) == letter).collect()
    }

    /// The ways to a tile on foot, with every door open.
    pub fn ways_to(&self, tile: IVec2) -> Spread {
        self.spread(tile, f32::MAX, &|crossed| {
            if self.is_solid(crossed) { f32::INFINITY } else { 1.0 }
        })
    }

    /// A Dijkstra map of the building.
    pub fn spread(&self, source: IVec2, limit: f32, price: &dyn Fn(IVec2) -> f32) -> Spread {
        Spread::new(self.size, source, limit, price).expect("no tile has a negative price")
    }
}

#[derive(Debug, PartialEq)]
pub struct Level {
    pub museum: Arc<Museum>,
}

impl LevelData for Level {
    type File = MuseumFile;

    fn from_file(file: &MuseumFile, source: &Source) -> Result<Self, BadInput> {
        Ok(Self { museum: Arc::new(build::museum(file, source)?) })
    }
}
