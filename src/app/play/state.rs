//! The states that the round's screen can be in. Each enum is one question, with all of its answers.

use super::debrief::Defeat;
use super::intro::Intro;
use super::pause::Pause;
use super::results::Results;
use crate::app::lab::Scrubber;
use crate::sim::AgentId;

/// What is in front?
pub enum Mode {
    Intro(Intro),
    Live,
    Paused(Box<Pause>),
    Results(Box<Results>),
}

/// Has a bot been picked, for the camera, the X-ray and the controls?
#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    /// The camera is on the player, or with none, on whoever the director likes.
    Unpicked,
    Watching(AgentId),
    /// The player has taken this bot over.
    Driving(AgentId),
}

impl Attention {
    pub fn watching(bot: Option<AgentId>) -> Self {
        bot.map_or(Self::Unpicked, Self::Watching)
    }

    pub fn bot(self) -> Option<AgentId> {
        match self {
            Self::Unpicked => None,
            Self::Watching(bot) | Self::Driving(bot) => Some(bot),
        }
    }

    pub fn is_driving(self) -> bool {
        matches!(self, Self::Driving(_))
    }

    /// A driver goes on driving, in the new bot.
    pub fn move_to(&mut self, bot: AgentId) {
        *self = if self.is_driving() { Self::Driving(bot) } else { Self::Watching(bot) };
    }

    pub fn hand_back(&mut self) {
        *self = Self::watching(self.bot());
    }
}

/// Is it showing the present, or the past?
pub enum History {
    Present,
    Rewinding(Scrubber),
    /// Replaying the moments before a defeat.
    Debriefing(Scrubber, Defeat),
}

impl History {
    pub fn is_present(&self) -> bool {
        matches!(self, Self::Present)
    }

    pub fn is_debriefing(&self) -> bool {
        matches!(self, Self::Debriefing(..))
    }

    /// Whether the past is playing by itself.
    pub fn is_replaying(&self) -> bool {
        self.scrubber().is_some_and(Scrubber::is_replaying)
    }

    pub fn scrubber(&self) -> Option<&Scrubber> {
        match self {
            Self::Present => None,
            Self::Rewinding(scrubber) | Self::Debriefing(scrubber, _) => Some(scrubber),
        }
    }

    pub fn scrubber_mut(&mut self) -> Option<&mut Scrubber> {
        match self {
            Self::Present => None,
            Self::Rewinding(scrubber) | Self::Debriefing(scrubber, _) => Some(scrubber),
        }
    }

    /// The tick at which a replay must stop, if that is before the end of history.
    pub fn last_tick(&self) -> u32 {
        match self {
            Self::Debriefing(_, defeat) => defeat.last_tick(),
            Self::Present | Self::Rewinding(_) => u32::MAX,
        }
    }
}

/// In the present, is time passing?
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Running,
    /// It moves only by single steps, of which this many are waiting to be taken.
    Frozen {
        steps: u32,
    },
    /// It waits for a player who has just been put back into the round.
    GettingReady {
        seconds_left: f32,
    },
}

impl Flow {
    pub fn is_frozen(self) -> bool {
        matches!(self, Self::Frozen { .. })
    }

    pub fn unfreeze(&mut self) {
        if self.is_frozen() {
            *self = Self::Running;
        }
    }

    pub fn toggle_freeze(&mut self) {
        *self = if self.is_frozen() { Self::Running } else { Self::Frozen { steps: 0 } };
    }

    /// Freezes it, and asks for one more tick.
    pub fn step(&mut self) {
        let waiting = if let Self::Frozen { steps } = *self { steps } else { 0 };
        *self = Self::Frozen { steps: waiting + 1 };
    }

    /// Lets a frame go by, and returns how many single steps are due in it.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        match self {
            Self::Running => {}
            Self::Frozen { steps } => return std::mem::take(steps),
            Self::GettingReady { seconds_left } if *seconds_left > seconds => {
                *seconds_left -= seconds
            }
            Self::GettingReady { .. } => *self = Self::Running,
        }
        0
    }
}

/// How many times faster than usual the round runs.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Speed {
    pub factor: f32,
}

impl Speed {
    const STEPS: [f32; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0];
    pub const NORMAL: Self = Self { factor: 1.0 };
    pub const SLOW_MOTION: Self = Self { factor: 0.5 };
    /// X-ray slows a played round to this, so that looking away from your own cell is not fatal.
    pub const READING: Self = Self { factor: 0.25 };

    pub fn slower(self) -> Self {
        let next = Self::STEPS.into_iter().rfind(|&factor| factor < self.factor);
        Self { factor: next.unwrap_or(self.factor) }
    }

    pub fn faster(self, top_speed: f32) -> Self {
        let next = Self::STEPS.into_iter().find(|&factor| factor > self.factor);
        Self { factor: next.unwrap_or(self.factor).min(top_speed) }
    }
}
