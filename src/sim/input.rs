//! The only way into a running simulation.

use super::AgentId;
use super::outside::{Act, Replies};
use glam::{IVec2, Vec2};
use std::sync::Arc;

pub const MAX_PLAYERS: usize = 4;

/// A stick's position, quantised so that a recording replays exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Stick([i8; 2]);

impl Stick {
    /// `x` runs right and `y` down. A push beyond the rim counts as the rim.
    pub fn new(push: Vec2) -> Self {
        Self::written(push.clamp_length_max(1.0))
    }

    /// Rounding can leave a stick just beyond the rim, and as text it must stay there.
    pub fn written(push: Vec2) -> Self {
        let push = if push.length() > 1.006 { push.normalize() } else { push };
        Self((push * 127.0).round().to_array().map(|axis| axis as i8))
    }

    pub fn get(self) -> Vec2 {
        (Vec2::from_array(self.0.map(f32::from)) / 127.0).clamp_length_max(1.0)
    }
}

impl std::fmt::Display for Stick {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [x, y] = self.0.map(|axis| (f32::from(axis) / 0.0127).round() / 1e4);
        write!(out, "{x} {y}")
    }
}

/// What a player or a bot asks for in a tick. Bots have no other way to act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Intent {
    pub movement: Stick,
    /// At rest, it means "where I am moving".
    pub aim: Stick,
    /// The two buttons. Each scene gives them its own meanings, which its card names: in Cell Arena,
    /// `a` splits and `b` ejects mass.
    pub a: bool,
    pub b: bool,
}

/// What a player's controls are connected to. A seat that nobody holds is played by a brain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub enum Hold {
    #[default]
    Own,
    Bot(AgentId),
    Nothing,
}

/// What the players and the programs do in one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub players: [Intent; MAX_PLAYERS],
    pub holds: [Hold; MAX_PLAYERS],
    /// Where in the world the first player's mouse is, in a scene that has a cursor.
    pub pointer: Option<IVec2>,
    pub replies: Option<Arc<Replies>>,
}

impl Input {
    /// What the program that steers this bot has answered. With no answer, the bot does nothing.
    pub fn act_of(&self, bot: AgentId) -> Act {
        let answer = self.replies.as_ref().and_then(|replies| replies.answer_of(bot));
        answer.map(|answer| answer.act).unwrap_or_default()
    }
    /// The player who holds agent `id`, which is the own seat of `owner` if it has one.
    pub fn holder(&self, id: AgentId, owner: Option<usize>) -> Option<usize> {
        let owner = owner.filter(|&owner| self.holds[owner] == Hold::Own);
        owner.or_else(|| self.holds.iter().position(|&hold| hold == Hold::Bot(id)))
    }
}
