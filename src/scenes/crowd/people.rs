//! Everyone in the hall. Travellers live in a flat array and not in hecs, since ORCA wants them in one.

use super::brain::MasterBrain;
use crate::ai::crowd::Walker;
use crate::sim::AgentId;
use crate::sim::cursor::{BOARD, Cursor};
use glam::{Vec2, vec2};
use serde::Serialize;

/// The stationmaster or the first runner. It is the player's seat, if there is a player.
pub const LEAD: AgentId = 0;
/// The second runner.
pub const SECOND_RUNNER: AgentId = 1;
pub const FIRST_TRAVELLER: AgentId = 2;
pub const FLAG_POINTS: f32 = 100.0;

/// Those who are going the same way, and so share a flow field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stream {
    /// In the station, these have trains to catch.
    Blue,
    Orange,
}

impl Stream {
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        match self {
            Self::Blue => Self::Orange,
            Self::Orange => Self::Blue,
        }
    }
}

/// Anyone on foot.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Traveller {
    pub id: AgentId,
    pub walker: Walker,
    pub stream: Stream,
    /// Its speed when nothing is in the way.
    pub pace: f32,
    /// Where it is going, if no flow field leads there.
    pub target: Option<Vec2>,
    /// The crowd's age when its train leaves. It matters only to the station's blue stream.
    pub train_leaves: u32,
}

impl Traveller {
    pub fn is_runner(&self) -> bool {
        self.id < FIRST_TRAVELLER
    }
}

/// What one of the two who race from flag to flag has, besides its [`Traveller`].
#[derive(Clone, Copy, Serialize)]
pub struct Runner {
    pub flags: u32,
    /// The most of the way to its next flag that it has come, from 0 to 1.
    pub progress: f32,
    /// Barging uses it up. It runs from 0 to 1.
    pub breath: f32,
    pub is_barging: bool,
}

impl Runner {
    pub const FRESH: Self = Self { flags: 0, progress: 0.0, breath: 1.0, is_barging: false };

    pub fn score(&self) -> f32 {
        (FLAG_POINTS * (self.flags as f32 + self.progress)).floor()
    }
}

/// What a drag with the second button does to barriers.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stroke {
    Draw,
    Erase,
}

/// It has no body, and works with a cursor.
#[derive(Clone, Serialize)]
pub struct Stationmaster {
    pub cursor: Cursor,
    /// `None` while the second button is up.
    pub stroke: Option<Stroke>,
    pub brain: MasterBrain,
}

impl Stationmaster {
    pub fn new() -> Self {
        let start = vec2(BOARD.x - 200.0, 232.0);
        Self { cursor: Cursor::new(start), stroke: None, brain: MasterBrain::new(start) }
    }
}
