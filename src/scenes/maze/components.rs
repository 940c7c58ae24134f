//! What runners and chasers are made of. Each has all of these, and is either a `Runner` or a `Chaser`.

use super::brain::Plan;
use crate::common::identity::Identity;
use crate::sim::AgentId;
use crate::sim::world::World;
use glam::{IVec2, Vec2};
use serde::Serialize;

pub fn empty_world() -> World {
    World::default()
        .with::<Seat>()
        .with::<Body>()
        .with::<Brain>()
        .with::<Controls>()
        .with::<Motion>()
        .with::<Score>()
        .with::<Runner>()
        .with::<Chaser>()
}

#[derive(Clone, Copy, Serialize)]
pub struct Seat {
    pub id: AgentId,
    pub who: Identity,
}

/// The runners share their lives, and those who are players share their points.
#[derive(Clone, Copy, Serialize)]
pub struct Runner;

#[derive(Clone, Copy, Serialize)]
pub struct Chaser {
    pub kind: ChaserKind,
    /// Its place among the chasers, from 0. It decides its home, and when it sets out.
    pub order: u32,
    /// Whether a runner has power, and so can catch it.
    pub is_afraid: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum ChaserKind {
    Bumper,
    Greedy,
    Pathfinder,
    Ambusher,
}

#[derive(Clone, Default, Serialize)]
pub struct Brain {
    pub plan: Plan,
    /// It is tossed at each square, so that a choice holds until the turn has been made.
    pub coin: bool,
}

/// The stick, which a brain pushes just as a player does.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Controls {
    pub push: Vec2,
    /// Whether a person is pushing it.
    pub is_held: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Motion {
    /// Ticks until it may move.
    pub wait_ticks: u32,
    /// How far it moved in the last tick, in squares.
    pub distance: f32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Score {
    pub points: u32,
    pub catches: u32,
}

/// A place on the lines between the middles of squares.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    /// The last square whose middle it was at.
    pub square: IVec2,
    /// How far it has gone from there, from 0 to 1.
    pub progress: f32,
    pub heading: IVec2,
    pub buffered_turn: Option<BufferedTurn>,
}

/// A turn that has been asked for, and is waiting for an opening.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct BufferedTurn {
    pub direction: IVec2,
    pub ticks_left: u32,
}

impl Body {
    pub fn new(square: IVec2) -> Self {
        Self { square, progress: 0.0, heading: IVec2::NEG_Y, buffered_turn: None }
    }

    pub fn position(&self) -> Vec2 {
        self.square.as_vec2() + self.heading.as_vec2() * self.progress
    }

    pub fn nearest_square(&self) -> IVec2 {
        if self.progress > 0.5 { self.square + self.heading } else { self.square }
    }

    /// The square at which it can next turn.
    pub fn next_square(&self) -> IVec2 {
        if self.progress > 0.0 { self.square + self.heading } else { self.square }
    }

    /// Whether it will be able to turn in a tick in which it moves `stride` of a square.
    pub fn can_turn(&self, stride: f32) -> bool {
        self.progress == 0.0 || self.progress + stride >= 1.0
    }
}
