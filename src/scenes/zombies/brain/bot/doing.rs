//! What a survivor is up to.

use crate::mind::thought::{Decision, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Doing {
    Escape,
    Heal,
    Eat,
    Discard,
    Turn,
    Shoot,
    Flee,
    Fetch,
    Search,
    Explore,
    Revisit,
    Aside,
    Wander,
    Idle,
    Approach,
    Retreat,
}

pub struct Words {
    /// For traces, and the strip of decisions.
    pub name: &'static str,
    pub headline: &'static str,
    cause: &'static str,
    pub tone: Tone,
}

impl Doing {
    pub fn words(self) -> Words {
        let (name, headline, cause, tone) = match self {
            Self::Escape => ("escape", "Escaping", "purge zone", Tone::Danger),
            Self::Heal => ("heal", "Healing", "hurt", Tone::Reward),
            Self::Eat => ("eat", "Eating", "hungry", Tone::Reward),
            Self::Discard => ("tidy", "Tidying", "has garbage", Tone::Quiet),
            Self::Turn => ("turn", "Turning round", "bitten", Tone::Danger),
            Self::Shoot => ("shoot", "Shooting", "cornered", Tone::Own),
            Self::Flee => ("flee", "Fleeing", "chased", Tone::Danger),
            Self::Fetch => ("fetch", "Fetching", "wants an item", Tone::Reward),
            Self::Search => ("search", "Searching", "a house is due", Tone::Food),
            Self::Explore => ("explore", "Exploring", "unmapped", Tone::Quiet),
            Self::Revisit => ("revisit", "Revisiting", "its round", Tone::Quiet),
            Self::Aside => ("step_aside", "Stepping aside", "stuck", Tone::Quiet),
            Self::Wander => ("wander", "Wandering", "nothing in sight", Tone::Quiet),
            Self::Approach => ("approach", "Approaching", "its brain chose to", Tone::Reward),
            Self::Retreat => ("retreat", "Retreating", "its brain chose to", Tone::Warning),
            Self::Idle => ("wait", "Waiting", "nothing to do", Tone::Quiet),
        };
        Words { name, headline, cause, tone }
    }

    pub(super) fn decision(self, tick: u32) -> Decision {
        let Words { name, cause, tone, .. } = self.words();
        Decision { tick, label: name, cause, tone }
    }
}
