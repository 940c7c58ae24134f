//! The five things that a creature can do. It cannot stop.

use crate::sim::angle;
use glam::Vec2;
use serde::Serialize;

/// Radians turned in a tick.
const GENTLE_RADIANS: f32 = 0.02;
const HARD_RADIANS: f32 = 0.06;
/// A stick that points more than this many radians off the heading asks for a hard turn.
const HARD_STICK_RADIANS: f32 = 0.12;

/// In the order of the rows of the learner's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Turn {
    HardLeft,
    Left,
    Ahead,
    Right,
    HardRight,
}

impl Turn {
    pub const COUNT: usize = 5;
    pub const ALL: [Self; Self::COUNT] =
        [Self::HardLeft, Self::Left, Self::Ahead, Self::Right, Self::HardRight];

    /// The turn that brings a creature round to where a stick points.
    pub fn towards(heading: Vec2, stick: Vec2) -> Self {
        let radians = angle(heading, stick);
        if radians > HARD_STICK_RADIANS {
            Self::HardRight
        } else if radians > GENTLE_RADIANS {
            Self::Right
        } else if radians > -GENTLE_RADIANS {
            Self::Ahead
        } else if radians > -HARD_STICK_RADIANS {
            Self::Left
        } else {
            Self::HardLeft
        }
    }

    /// The other way round: where to point a stick for this turn.
    pub fn stick(self, heading: Vec2) -> Vec2 {
        // Three and a half times each turn is well inside its band of the stick.
        Vec2::from_angle(3.5 * self.radians()).rotate(heading)
    }

    /// How far it turns a creature in a tick.
    pub fn radians(self) -> f32 {
        match self {
            Self::HardLeft => -HARD_RADIANS,
            Self::Left => -GENTLE_RADIANS,
            Self::Ahead => 0.0,
            Self::Right => GENTLE_RADIANS,
            Self::HardRight => HARD_RADIANS,
        }
    }
}

#[test]
fn each_turns_stick_asks_for_that_turn_whatever_the_heading() {
    for degrees in 0..360 {
        let heading = Vec2::from_angle((degrees as f32).to_radians());
        for turn in Turn::ALL {
            let stick = crate::sim::input::Stick::new(turn.stick(heading));
            assert_eq!(Turn::towards(heading, stick.get()), turn);
        }
    }
}
