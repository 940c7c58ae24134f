//! The things that a survivor can see. Their `serde` names are the keys that an outside program reads.

use crate::scenes::zombies::town::Area;
use glam::Vec2;
use serde::Serialize;

/// What an item is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// Each round takes 1 from the health of the first zombie in line.
    Gun,
    /// It restores health.
    Medkit,
    /// It restores energy. Left lying, it turns to garbage.
    Food,
    /// It is useless, and until it is destroyed, nothing better can appear in its place.
    Garbage,
}

impl ItemKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gun => "gun",
            Self::Medkit => "medkit",
            Self::Food => "food",
            Self::Garbage => "garbage",
        }
    }
}

/// Something that can be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// No other item in the round has it.
    pub id: u32,
    /// What it is.
    pub kind: ItemKind,
    /// Its rounds, or the health or energy that it gives.
    pub strength: u32,
}

/// An item on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Loot {
    /// What it is.
    #[serde(flatten)]
    pub item: Item,
    /// Where it lies.
    #[serde(rename = "pos")]
    pub position: Vec2,
}

/// A kind of zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "snake_case")]
pub enum Breed {
    /// Slower than a walk, at first.
    Normal,
    /// Faster than a walk, and frail.
    Runner,
    /// Slow and tough, with a deep bite.
    Heavy,
}

impl Breed {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Runner => "runner",
            Self::Heavy => "heavy",
        }
    }

    pub(crate) fn stats(self) -> BreedStats {
        match self {
            Self::Normal => BreedStats { speed: 3.0, radius: 0.55, health: 2, bite: 1.0 },
            Self::Runner => BreedStats { speed: 5.4, radius: 0.45, health: 1, bite: 1.0 },
            Self::Heavy => BreedStats { speed: 2.2, radius: 0.75, health: 5, bite: 2.5 },
        }
    }
}

/// What every zombie of one breed is like. The manual tells this to anyone who writes a mind.
pub(crate) struct BreedStats {
    /// In metres a second, while it hunts in the first stage.
    pub speed: f32,
    pub radius: f32,
    /// The hits that it takes to kill.
    pub health: u32,
    /// The health that one bite costs.
    pub bite: f32,
}

/// A zombie, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Zombie {
    /// No other zombie in the round has it.
    pub id: u32,
    /// What kind it is.
    #[serde(rename = "kind")]
    pub breed: Breed,
    /// Its middle.
    #[serde(rename = "pos")]
    pub position: Vec2,
    /// In metres a second.
    #[serde(rename = "vel")]
    pub velocity: Vec2,
    /// Half its size.
    pub radius: f32,
    /// The hits that it would take to kill.
    pub health: u32,
}

/// A house, as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct House {
    /// The ground that it covers.
    #[serde(flatten)]
    pub area: Area,
    /// No other house in the town has it.
    pub id: u32,
}

/// A circle in which all will soon be destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Purge {
    /// Its middle.
    #[serde(rename = "pos")]
    pub centre: Vec2,
    /// How far it reaches.
    pub radius: f32,
    /// The tick in which it strikes.
    pub at_tick: u32,
}
