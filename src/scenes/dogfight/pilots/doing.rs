//! What a pilot is up to.

use crate::mind::thought::{Decision, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Choose,
    Avoid,
    Dodge,
    Return,
    BreakOff,
    HoldFire,
    Shoot,
    Chase,
    Idle,
}

impl Doing {
    /// Its name in traces, its label, what prompts it, and its colour.
    fn words(self) -> (&'static str, &'static str, &'static str, Tone) {
        match self {
            Self::Choose => ("choose", "Choose", "needed a target", Tone::Quiet),
            Self::Avoid => ("avoid", "Avoid", "about to crash", Tone::Danger),
            Self::Dodge => ("dodge", "Dodge", "under fire", Tone::Danger),
            Self::Return => ("return", "Return", "near the edge", Tone::Quiet),
            Self::BreakOff => ("break_off", "Break", "too close", Tone::Food),
            Self::HoldFire => ("hold_fire", "Hold", "ally in the way", Tone::Warning),
            Self::Shoot => ("shoot", "Shoot", "on target", Tone::Own),
            Self::Chase => ("chase", "Chase", "no shot yet", Tone::Quiet),
            Self::Idle => ("idle", "Idle", "nothing to do", Tone::Quiet),
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn tone(self) -> Tone {
        self.words().3
    }

    pub(super) fn decided(self, tick: u32) -> Decision {
        let (_, label, cause, tone) = self.words();
        Decision { tick, label, cause, tone }
    }
}
