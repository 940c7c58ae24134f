//! The two minds, and what they sense.

pub mod driver;
pub mod evolved;
pub mod racing_line;
pub mod stand_in;

use super::car::Car;
use super::track::{METRE, Track};
use crate::mind::senses::senses;
use glam::{Vec2, vec2};

pub const RAYS: usize = 7;
/// A wall that is farther than this reads as this far.
pub const SIGHT_METRES: f32 = 60.0;

/// Each ray's name, and its direction for a car that faces along x.
pub const FAN: [(&str, Vec2); RAYS] = [
    ("left 75°", vec2(0.258_819, -0.965_926)),
    ("left 40°", vec2(0.766_044, -0.642_788)),
    ("left 15°", vec2(0.965_926, -0.258_819)),
    ("ahead", vec2(1.0, 0.0)),
    ("right 15°", vec2(0.965_926, 0.258_819)),
    ("right 40°", vec2(0.766_044, 0.642_788)),
    ("right 75°", vec2(0.258_819, 0.965_926)),
];

senses! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Senses {
        /// Metres to the wall, up to 60, at 75°, 40° and 15° to the left, ahead, and 15°, 40° and 75° to the right
        pub rays: [f32; RAYS],
        /// Metres a second
        pub speed: f32,
    }
}

impl Senses {
    pub fn of(car: &Car, track: &Track) -> Self {
        let mut rays = [0.0; RAYS];
        for (metres, (_, way)) in rays.iter_mut().zip(FAN) {
            let distance = track.ray(car.cell, car.position, car.heading.rotate(way));
            *metres = (distance / METRE).min(SIGHT_METRES);
        }
        Self { rays, speed: car.velocity.length() / METRE }
    }
}
