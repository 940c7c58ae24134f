//! All that a creature senses: how near each kind of thing is, in each sector of a fan.
//!
//! `systems/sensing.rs` fills it in, and `inputs.rs` turns it into the learner's inputs.

use crate::mind::senses::senses;
use glam::Vec2;

pub const SECTORS: usize = 16;
/// The width of the whole fan.
pub const FAN_RADIANS: f32 = std::f32::consts::FRAC_PI_3;
pub const SIGHT_RANGE: f32 = 300.0;

/// The distance to the nearest thing in each sector, from left to right, or else [`SIGHT_RANGE`].
pub type Distances = [f32; SECTORS];

pub const NOTHING_SEEN: Distances = [SIGHT_RANGE; SECTORS];

senses! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Senses {
        /// The distance to the nearest food in each of 16 sectors, from left to right, or else 300
        pub food: Distances,
        /// The same for the wall
        pub wall: Distances,
        /// The same for poison
        pub poison: Distances,
        /// The same for hunters
        pub hunter: Distances,
        /// The way that it faces, as a unit vector. A stick is pushed to one side of this to turn
        pub heading: Vec2,
    }
}

/// The kinds of thing that can be seen, in the order of the fields of [`Senses`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Food,
    Wall,
    Poison,
    Hunter,
}

impl Thing {
    pub const ALL: [Self; 4] = [Self::Food, Self::Wall, Self::Poison, Self::Hunter];

    /// The name of its sense, which is also its key in a file of weights.
    pub fn name(self) -> &'static str {
        Senses::DECLARED[self as usize].name
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub sector: usize,
    pub distance: f32,
}

impl Senses {
    pub const BLANK: Self = Self {
        food: NOTHING_SEEN,
        wall: NOTHING_SEEN,
        poison: NOTHING_SEEN,
        hunter: NOTHING_SEEN,
        heading: Vec2::X,
    };

    pub fn distances(&self, thing: Thing) -> &Distances {
        match thing {
            Thing::Food => &self.food,
            Thing::Wall => &self.wall,
            Thing::Poison => &self.poison,
            Thing::Hunter => &self.hunter,
        }
    }

    /// The sectors that have this kind of thing in them, from left to right.
    pub fn sightings(&self, thing: Thing) -> impl Iterator<Item = Sighting> {
        let sectors = self.distances(thing).iter().enumerate();
        sectors
            .map(|(sector, &distance)| Sighting { sector, distance })
            .filter(|sighting| sighting.distance < SIGHT_RANGE)
    }

    pub fn nearest(&self, thing: Thing) -> Option<Sighting> {
        self.sightings(thing).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

/// The way that the middle of a sector points, for a creature that heads along +x.
pub fn bearing(sector: usize) -> Vec2 {
    Vec2::from_angle(FAN_RADIANS * ((sector as f32 + 0.5) / SECTORS as f32 - 0.5))
}
