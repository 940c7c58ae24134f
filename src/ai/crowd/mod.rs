//! Crowds: a [`FlowField`] says which way to go, and ORCA how to go that way without colliding.
//!
//! ORCA is from van den Berg, Guy, Lin and Manocha, "Reciprocal n-Body Collision Avoidance" (2011).
//! [`plain`] has it as in that paper. Read that first.
//! Pricing congestion into the field is from Treuille, Cooper and Popović, "Continuum Crowds" (2006).
//!
//! ```
//! use mindcade::ai::crowd::{Crowd, Rules, Walker, Walls};
//! use mindcade::ai::glam::{Vec2, vec2};
//!
//! let (size, rules, seconds) = (vec2(20.0, 10.0), Rules::default(), 0.05);
//! let (mut crowd, walls) = (Crowd::default(), Walls::default());
//! let mut pair = [5.0, 15.0].map(|x| Walker::new(vec2(x, 5.0), Vec2::ZERO));
//! for _ in 0..150 {
//!     crowd.gather(size, &rules, pair.into_iter())?;
//!     for (index, wanted) in [Vec2::X, Vec2::NEG_X].into_iter().enumerate() {
//!         let velocity = crowd.choose(index, wanted, &walls, &rules, seconds)?.velocity;
//!         pair[index] = Walker::new(pair[index].position + velocity * seconds, velocity);
//!     }
//! }
//! assert!(pair[0].position.x > pair[1].position.x + 4.0, "they have passed");
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

mod field;
mod neighbours;
mod orca;
pub mod plain;
mod program;
mod queue;
#[cfg(test)]
mod tests;
mod walls;

pub use field::FlowField;
pub use neighbours::Crowd;
pub use orca::{Cause, Choice, Limit};
pub use program::HalfPlane;
pub use walls::{Wall, Walls};

use super::invalid::{Invalid, require};
use glam::Vec2;

/// A walker heeds at most this many others: the nearest.
pub const MOST_NEIGHBOURS: usize = 10;

/// One member of a crowd.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Walker {
    /// Where it is.
    pub position: Vec2,
    /// Units a second.
    pub velocity: Vec2,
}

impl Walker {
    /// A walker.
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        Self { position, velocity }
    }
}

/// What the walkers of a crowd have in common. The defaults are for people, in metres and seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// Of a body. Bodies never overlap while a step is at most a third of this.
    pub radius: f32,
    /// The room that it would like round its body, and gives up in a crush.
    pub margin: f32,
    /// The fastest that it may go.
    pub max_speed: f32,
    /// How far away it notices others.
    pub range: f32,
    /// For how many seconds its velocity must be safe from others.
    pub horizon: f32,
    /// And from walls.
    pub wall_horizon: f32,
    /// How hard one that is held up bears right. It turns a standoff into a roundabout.
    pub keep_right: f32,
    /// Whether it stops behind those who have got to its goal first, so that a crowd comes to rest
    /// there. It takes a slow wish to mean that it is nearly there, so ease off near a goal.
    pub queues: bool,
    /// Whether it plans ahead for others. If not, it barges, and stops only when it touches them.
    pub gives_way: bool,
    /// Whether others stop it at all.
    pub is_solid: bool,
}

impl Rules {
    /// Finds any number that a crowd could not walk by.
    pub fn check(&self) -> Result<(), Invalid> {
        let positive = [
            (self.radius, "the radius"),
            (self.max_speed, "the top speed"),
            (self.horizon, "the horizon"),
        ];
        for (number, what) in positive {
            require(number > 0.0 && number.is_finite(), what, "finite, and above 0")?;
        }
        let not_negative = [(self.margin, "the margin"), (self.wall_horizon, "the wall horizon")];
        for (number, what) in not_negative {
            require(number >= 0.0 && number.is_finite(), what, "finite, and at least 0")?;
        }
        require(self.keep_right.is_finite(), "how hard it keeps right", "finite")?;
        let sees_in_time = self.range >= 3.0 * self.radius && self.range.is_finite();
        require(sees_in_time, "the range", "finite, and at least three times the radius")
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            radius: 0.25,
            margin: 0.03,
            max_speed: 1.65,
            range: 2.0,
            horizon: 1.5,
            wall_horizon: 0.4,
            keep_right: 1.0,
            queues: true,
            gives_way: true,
            is_solid: true,
        }
    }
}
