//! What a bot is up to, whichever kind of mind chose it.

use super::{Blackboard, Landmark};
use crate::mind::thought::{Decision, Tone};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Activity {
    #[default]
    Wander,
    SeekFood,
    Pursue,
    Evade,
    /// Its brain chose no action.
    Idle,
    Approach(Landmark),
    Avoid(Landmark),
    KeepCourse,
    Stop,
}

impl Activity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wander => "wander",
            Self::SeekFood => "seek_food",
            Self::Pursue => "pursue",
            Self::Evade => "evade",
            Self::Idle => "idle",
            Self::Approach(_) => "approach",
            Self::Avoid(_) => "avoid",
            Self::KeepCourse => "keep_course",
            Self::Stop => "stop",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::SeekFood | Self::Approach(Landmark::Food) => Tone::Food,
            Self::Pursue | Self::Approach(Landmark::Prey | Landmark::Catch) => Tone::Own,
            Self::Evade | Self::Avoid(Landmark::Threat) => Tone::Danger,
            Self::Approach(_) => Tone::Reward,
            Self::Avoid(_) => Tone::Warning,
            Self::Wander | Self::Idle | Self::KeepCourse | Self::Stop => Tone::Quiet,
        }
    }

    /// The X-ray's record of taking this up in place of `previous`.
    pub(super) fn as_decision(
        self,
        tick: u32,
        previous: Option<Self>,
        blackboard: &Blackboard,
    ) -> Decision {
        Decision {
            tick,
            label: self.label(),
            cause: self.cause(previous, blackboard),
            tone: self.tone(),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Wander => "Wander",
            Self::SeekFood => "Eat",
            Self::Pursue => "Hunt",
            Self::Evade => "Evade",
            Self::Idle => "Idle",
            Self::Approach(_) => "Approach",
            Self::Avoid(_) => "Avoid",
            Self::KeepCourse => "Go on",
            Self::Stop => "Stop",
        }
    }

    fn cause(self, previous: Option<Self>, blackboard: &Blackboard) -> &'static str {
        match (previous, self) {
            (None, _) => "spawned",
            (_, Self::Approach(landmark) | Self::Avoid(landmark)) => landmark.words(),
            (_, Self::KeepCourse | Self::Stop) => "its brain chose to",
            (Some(Self::Evade), _) if blackboard.threat.is_none() => "got away",
            (Some(Self::Evade), _) => "stopped running",
            (Some(Self::Pursue), Self::Wander | Self::SeekFood) => "chase over",
            (_, Self::Wander) if blackboard.noticed().is_some() => "changed its mind",
            (_, Self::Wander) => "saw nothing",
            (_, Self::SeekFood) => "saw food",
            (_, Self::Pursue) => "saw prey",
            (_, Self::Evade) => "saw a threat",
            (_, Self::Idle) => "chose nothing",
        }
    }
}
