//! One way of working the controls, and playing it out in the head to see where it ends.

use crate::scenes::rooftops::physics::{Body, Physics, Stance};
use crate::scenes::rooftops::skyline::Skyline;
use crate::sim::input::{Intent, Stick};
use crate::sim::ticks;
use glam::Vec2;
use serde::Serialize;

/// A maneuver that takes longer than this is given up.
const LONGEST_TICKS: u32 = ticks(8.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Maneuver {
    /// 1 for right, or -1 for left.
    pub direction: f32,
    /// How long the jump button is held. At 0, it just runs off the edge.
    pub jump_ticks: u32,
    /// How long the stick is pushed. Letting go early makes a shorter jump.
    pub steer_ticks: u32,
}

/// What a maneuver turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum LinkKind {
    Drop,
    Jump,
    Ledge,
    Ladder,
}

#[derive(Clone, Serialize)]
pub struct Flight {
    pub kind: LinkKind,
    /// Where the feet are after each tick.
    pub arc: Vec<Vec2>,
    /// The roof that it ends on.
    pub lands_on: usize,
}

impl LinkKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Drop => "drop",
            Self::Jump => "jump",
            Self::Ledge => "ledge",
            Self::Ladder => "ladder",
        }
    }
}

impl Maneuver {
    /// As `steer_ticks`, it never lets go of the stick.
    pub const THROUGHOUT: u32 = u32::MAX;

    /// The controls, that many ticks after it begins.
    pub fn intent(&self, tick: u32) -> Intent {
        let push = if tick < self.steer_ticks { self.direction } else { 0.0 };
        Intent {
            movement: Stick::new(Vec2::X * push),
            a: tick < self.jump_ticks,
            ..Intent::default()
        }
    }

    /// Plays it on a copy of a body, until that has left the ground and is back on it.
    pub fn simulate(&self, mut body: Body, physics: Physics, skyline: &Skyline) -> Option<Flight> {
        let mut kind = if self.jump_ticks > 0 { LinkKind::Jump } else { LinkKind::Drop };
        let mut arc = Vec::new();
        let mut has_left_ground = false;
        for tick in 0..LONGEST_TICKS {
            body.step(self.intent(tick), physics, skyline);
            arc.push(body.feet);
            match body.stance {
                Stance::Ground if has_left_ground => {
                    return Some(Flight { kind, arc, lands_on: body.roof(skyline) });
                }
                // It has come to a stop without ever leaving the roof.
                Stance::Ground if body.velocity.x == 0.0 && tick > 0 => return None,
                Stance::Ladder => kind = LinkKind::Ladder,
                // A ladder ends in a mantle too.
                Stance::Mantle { .. } if kind != LinkKind::Ladder => kind = LinkKind::Ledge,
                _ => {}
            }
            has_left_ground |= body.stance != Stance::Ground;
        }
        None
    }
}
