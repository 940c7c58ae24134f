//! When each part of a round ends, and what happens then.

use super::{Expedition, PLAYER};
use crate::scenes::qgraph::cave::BOARD;
use crate::scenes::qgraph::player::Spot;
use crate::sim::{Happening, Output, seconds, ticks};

/// How long a player has for all their tries, and how long the learners have with no player.
const PLAYERS_TRYING_TICKS: u32 = ticks(600.0);
const LEARNERS_TRYING_TICKS: u32 = ticks(40.0);
/// No round outlasts this.
const MOST_TICKS: u32 = ticks(900.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Tries,
    Practice,
    Changes,
    Over,
}

/// How fast and how long the learners practise, and whether the exit then moves.
#[derive(Clone, Copy)]
pub(super) struct Tempo {
    pub pace: u32,
    pub practice_ticks: u32,
    pub shifts: bool,
}

impl Tempo {
    pub fn new(params: &crate::common::params::ParamValues) -> Self {
        Self {
            pace: params.count("pace"),
            practice_ticks: crate::sim::ticks(params.number("practice_seconds")),
            shifts: params.switch("shift"),
        }
    }
}

impl Expedition {
    /// Until the phase ends by itself.
    pub(in crate::scenes::qgraph) fn seconds_left(&self) -> f32 {
        let length = match (self.phase, &self.player) {
            (Phase::Tries, Some(_)) => PLAYERS_TRYING_TICKS,
            (Phase::Tries, None) => LEARNERS_TRYING_TICKS + 1,
            _ => self.tempo.practice_ticks,
        };
        seconds((self.since + length).min(MOST_TICKS).saturating_sub(self.tick))
    }
    fn has_finished_trying(&self) -> bool {
        let all = self.schooling.tries;
        match &self.player {
            Some(player) => player.tries >= all || player.tries > 0 && self.hand.presses[1],
            None => self.pupils.iter().all(|it| it.learner.episodes >= all),
        }
    }

    pub(super) fn next_phase(&mut self, out: &mut Output) -> Option<Phase> {
        let (is_due, has_player) = (self.seconds_left() == 0.0, self.player.is_some());
        match self.phase {
            _ if self.tick >= MOST_TICKS => Some(Phase::Over),
            Phase::Tries => (is_due || self.has_finished_trying()).then_some(Phase::Practice),
            Phase::Practice if is_due => {
                (0..self.pupils.len())
                    .for_each(|id| self.pupils[id].result = Some(self.result(&self.pupils[id])));
                if has_player {
                    self.hand.cursor = BOARD / 2.0;
                } else if self.tempo.shifts && self.has_way_out {
                    let (cave, count) = (&self.cave, self.cave.chambers.len());
                    let is_free = |it: &usize| *it != cave.start && !cave.is_harmful(*it);
                    let farthest =
                        (count / 2..count).filter(is_free).max_by_key(|&it| cave.distances[it])?;
                    self.alter(Spot::Chamber(farthest), out);
                } else {
                    return Some(Phase::Over);
                }
                Some(Phase::Changes)
            }
            Phase::Changes if is_due || has_player && self.hand.presses[1] => Some(Phase::Over),
            _ => None,
        }
    }

    pub(super) fn alter(&mut self, spot: Spot, out: &mut Output) {
        self.change(|cave| spot.change(cave));
        self.since = self.tick;
        out.emit(Happening::Spawned, PLAYER, spot.place(&self.cave), 0.0);
    }
}
