//! What a bot is up to, whichever kind of mind chose it.

use super::board::Board;
use crate::mind::thought::{Decision, Tone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doing {
    #[default]
    Wander,
    SeekFood,
    Pursue,
    Evade,
    /// Its brain chose no action.
    Idle,
}

impl Doing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wander => "wander",
            Self::SeekFood => "seek_food",
            Self::Pursue => "pursue",
            Self::Evade => "evade",
            Self::Idle => "idle",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Wander | Self::Idle => Tone::Quiet,
            Self::SeekFood => Tone::Food,
            Self::Pursue => Tone::Own,
            Self::Evade => Tone::Danger,
        }
    }

    pub(super) fn decided(self, tick: u32, after: Option<Self>, board: &Board) -> Decision {
        let (label, cause) = match self {
            Self::Wander if board.noticed().is_some() => ("Wander", "changed its mind"),
            Self::Wander => ("Wander", "saw nothing"),
            Self::SeekFood => ("Eat", "saw food"),
            Self::Pursue => ("Hunt", "saw prey"),
            Self::Evade => ("Evade", "saw a threat"),
            Self::Idle => ("Idle", "chose nothing"),
        };
        let cause = match (after, self) {
            (None, _) => "spawned",
            (Some(Self::Evade), _) if board.threat.is_none() => "got away",
            (Some(Self::Evade), _) => "stopped running",
            (Some(Self::Pursue), Self::Wander | Self::SeekFood) => "chase over",
            _ => cause,
        };
        Decision { tick, label, cause, tone: self.tone() }
    }
}
