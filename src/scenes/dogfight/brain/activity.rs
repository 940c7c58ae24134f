//! What a pilot is up to.

use crate::mind::thought::{Decision, Tone};
use crate::scenes::dogfight::team::Team;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Activity {
    Choose,
    Avoid,
    Dodge,
    Return,
    BreakOff,
    HoldFire,
    Shoot,
    Chase,
    Idle,
    /// Turning to the nearest ship of this team, or from it.
    Approach(Team),
    Retreat(Team),
    Boost,
}

impl Activity {
    /// Its name in traces.
    pub fn name(self) -> &'static str {
        match self {
            Self::Choose => "choose",
            Self::Avoid => "avoid",
            Self::Dodge => "dodge",
            Self::Return => "return",
            Self::BreakOff => "break_off",
            Self::HoldFire => "hold_fire",
            Self::Shoot => "shoot",
            Self::Chase => "chase",
            Self::Idle => "idle",
            Self::Approach(_) => "approach",
            Self::Retreat(_) => "retreat",
            Self::Boost => "boost",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Avoid | Self::Dodge => Tone::Danger,
            Self::BreakOff | Self::Approach(_) | Self::Retreat(_) | Self::Boost => Tone::Food,
            Self::HoldFire => Tone::Warning,
            Self::Shoot => Tone::Own,
            Self::Choose | Self::Return | Self::Chase | Self::Idle => Tone::Quiet,
        }
    }

    /// The X-ray's record of taking this up.
    pub(super) fn as_decision(self, tick: u32) -> Decision {
        let decision = |label, cause| Decision { tick, label, cause, tone: self.tone() };
        match self {
            Self::Choose => decision("Choose", "needed a target"),
            Self::Avoid => decision("Avoid", "about to crash"),
            Self::Dodge => decision("Dodge", "under fire"),
            Self::Return => decision("Return", "near the edge"),
            Self::BreakOff => decision("Break", "too close"),
            Self::HoldFire => decision("Hold", "ally in the way"),
            Self::Shoot => decision("Shoot", "on target"),
            Self::Chase => decision("Chase", "no shot yet"),
            Self::Idle => decision("Idle", "nothing to do"),
            Self::Approach(_) => decision("Approach", "its brain chose to"),
            Self::Retreat(_) => decision("Retreat", "its brain chose to"),
            Self::Boost => decision("Boost", "its brain chose to"),
        }
    }
}
