//! How far a round has got, and how long it may last.

use super::ticks;

/// However short a round is tuned to be, it still has this long to run.
const GRACE_TICKS: u32 = ticks(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// How many ticks have been played.
    pub now: u32,
    /// The tick at which time is up, unless the round is endless.
    pub limit: Option<u32>,
}

impl Clock {
    pub fn is_up(self) -> bool {
        self.limit.is_some_and(|limit| self.now >= limit)
    }

    /// It is 0 in an endless round.
    pub fn ticks_left(self) -> u32 {
        self.limit.map_or(0, |limit| limit.saturating_sub(self.now))
    }

    /// Takes a new limit, but never so near that dragging a slider would end the round.
    pub(super) fn change_limit(&mut self, wanted: Option<u32>) {
        let soonest = (self.now + GRACE_TICKS).min(self.limit.unwrap_or(u32::MAX));
        self.limit = wanted.map(|wanted| wanted.max(soonest));
    }
}
