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

/// The corners of a block of tiles, both included.
pub type Block = [IVec2; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Museum {
    pub size: IVec2,
    letters: Vec<u8>,
    /// For each tile, the room that it is in or nearest to.
    room_of: Vec<u8>,
    /// What can be reached from the exit without passing the locked door.
    outside_lock: Spread,
    pub rooms: Vec<(String, Block)>,
    pub posts: Vec<Post>,
    pub zones: Vec<ZonePlan>,
    pub triggers: Vec<TriggerPlan>,
}

/// One member of staff's place.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub at: IVec2,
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
    /// Each role's name and place.
    pub roles: Vec<(String, IVec2)>,
    pub timeline: Vec<Beat>,
    pub swaps_posts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub does: String,
    pub seconds: f32,
    /// Where the first role goes meanwhile.
    pub at: Option<IVec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TriggerPlan {
    pub is_beam: bool,
    pub block: Block,
    pub on: Signal,
    /// How many ticks count as staying.
    pub stay: u32,
    /// It is on for this many ticks and then off for as many, unless that is 0.
    pub blink: u32,
}

pub fn middle(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

pub fn tile_of(at: Vec2) -> IVec2 {
    at.as_ivec2()
}

pub fn is_in([min, max]: Block, tile: IVec2) -> bool {
    tile.clamp(min, max) == tile
}

impl Museum {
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

    /// Every tile that has this letter.
    pub fn all(&self, letter: u8) -> Vec<IVec2> {
        self.tiles().filter(|&tile| self.letter(tile) == letter).collect()
    }

    /// The ways to a tile on foot, with every door open.
    pub fn ways_to(&self, tile: IVec2) -> Spread {
        Spread::new(self.size, tile, f32::MAX, &|at| {
            if self.is_solid(at) { f32::INFINITY } else { 1.0 }
        })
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
