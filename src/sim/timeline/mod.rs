//! A round with its past. Going back is restoring a keyframe, and replaying the inputs since.

mod log;
mod story;
#[cfg(test)]
mod tests;

pub use log::Log;
pub use story::{FRAME_TICKS, Frame, Landmark, Moment, Story};

use super::input::{Hold, Input};
use super::{AgentId, Output, Setup, Sim, ticks};
use crate::mind::thought::Thought;
use log::Dated;
use std::sync::Arc;

/// History is cut short to stay within this many bytes. The rest of 64 MB is for error.
const BUDGET: usize = 56_000_000;
/// How much of a round without an end is kept.
const ENDLESS_TICKS: u32 = ticks(600.0);
/// Ticks between keyframes: this many, or more if that keeps a long round to `KEYFRAMES`.
const KEYFRAME_TICKS: u32 = ticks(2.0);
const KEYFRAMES: u32 = 360;

/// A simulation, and the set-up that it was last tuned to.
struct State {
    sim: Box<dyn Sim>,
    setup: Arc<Setup>,
}

impl State {
    fn fork(&self) -> Self {
        Self { sim: self.sim.fork(), setup: Arc::clone(&self.setup) }
    }

    fn step(&mut self, turn: &Turn, out: &mut Output) {
        if !Arc::ptr_eq(&self.setup, &turn.setup) {
            self.setup = Arc::clone(&turn.setup);
            self.sim.retune(&self.setup);
        }
        self.sim.step(&turn.input, out);
    }

    /// Replays up to `tick`, and returns what `watch` thought in the last step.
    fn replay_to(
        &mut self,
        tick: u32,
        turns: &Log<Turn>,
        watch: Option<AgentId>,
    ) -> Option<Thought> {
        let mut out = Output::default();
        for now in self.sim.tick()..tick {
            out.events.clear();
            out.watch = watch.filter(|_| now + 1 == tick);
            self.step(turns.at(now)?, &mut out);
        }
        out.thought
    }
}

struct Keyframe {
    state: State,
    bytes: usize,
}

impl Dated for Keyframe {
    fn tick(&self) -> u32 {
        self.state.sim.tick()
    }

    fn heap_bytes(&self) -> usize {
        self.bytes
    }
}

/// All that came from outside, for the step from `tick` and each after it until the next turn.
struct Turn {
    tick: u32,
    input: Input,
    setup: Arc<Setup>,
    /// The memory of a set-up is charged to the turn that brings it in.
    bytes: usize,
}

impl Dated for Turn {
    fn tick(&self) -> u32 {
        self.tick
    }

    fn heap_bytes(&self) -> usize {
        self.bytes
    }
}

pub struct Timeline {
    now: State,
    /// The latest tick that has been played.
    end: u32,
    /// The round at that tick, while history is being added to from a moment in its past.
    front: Option<State>,
    keyframes: Log<Keyframe>,
    turns: Log<Turn>,
    story: Story,
    cut_short: bool,
    altered: bool,
}

impl Timeline {
    /// `sim` must be new, and made from `setup`.
    pub fn new(sim: Box<dyn Sim>, setup: Arc<Setup>) -> Self {
        let mut timeline = Self {
            now: State { sim, setup },
            end: 0,
            front: None,
            keyframes: Log::default(),
            turns: Log::default(),
            story: Story::default(),
            cut_short: false,
            altered: false,
        };
        timeline.story.record(&*timeline.now.sim, &[]);
        timeline.keep_keyframe();
        timeline
    }

    pub fn sim(&self) -> &dyn Sim {
        &*self.now.sim
    }

    /// The set-up of the last step.
    pub fn setup(&self) -> &Setup {
        &self.now.setup
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The first and the last tick that can be gone to.
    pub fn span(&self) -> [u32; 2] {
        [self.first_tick(), self.last_tick()]
    }

    pub fn first_tick(&self) -> u32 {
        // A thought is recalled by playing its tick again, so a keyframe's own tick has none.
        match self.keyframes[0].tick() {
            0 => 0,
            oldest => (oldest + 1).min(self.end),
        }
    }

    pub fn last_tick(&self) -> u32 {
        self.end
    }

    /// Whether some of the past has been let go to save memory.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// Whether the round has been tuned or branched, or anyone has left their own seat.
    pub fn is_altered(&self) -> bool {
        self.altered
    }

    pub fn bytes(&self) -> usize {
        self.keyframes.bytes() + self.turns.bytes() + self.story.bytes()
    }

    /// Plays a new tick under `setup`. In the past, that replaces the future.
    pub fn step(&mut self, input: &Input, setup: &Arc<Setup>, out: &mut Output) {
        if self.sim().finished() {
            return;
        }
        let tick = self.sim().tick();
        self.front = None;
        if tick < self.end {
            self.keyframes.split_off(tick + 1);
            self.turns.split_off(tick);
            self.story.branch(tick, BUDGET / 4);
            self.altered = true;
        }
        self.note_turn(tick, input, setup);
        let earlier = out.events.len();
        self.now.step(self.turns.back().expect("one was just noted"), out);
        self.end = tick + 1;
        self.story.record(&*self.now.sim, &out.events[earlier..]);

        let spacing = (self.sim().length().unwrap_or(0) / KEYFRAMES).max(KEYFRAME_TICKS);
        if self.keyframes.back().is_some_and(|last| self.end >= last.tick() + spacing) {
            self.keep_keyframe();
        }
        self.forget_the_oldest();
    }

    /// Plays a new tick at the end of history, and leaves the present where it is. Returns the round
    /// as it then stands at that end.
    pub fn extend(&mut self, input: &Input, setup: &Arc<Setup>) -> &dyn Sim {
        let front = self.front.take().unwrap_or_else(|| self.latest_state());
        let present = std::mem::replace(&mut self.now, front);
        self.step(input, setup, &mut Output::default());
        let front = std::mem::replace(&mut self.now, present);
        &*self.front.insert(front).sim
    }

    /// The round at the end of history, from which [`extend`](Self::extend) would go on.
    pub fn front(&mut self) -> &dyn Sim {
        let front = self.front.take().unwrap_or_else(|| self.latest_state());
        &*self.front.insert(front).sim
    }

    /// Whether history can grow by a good deal before the present would have to be forgotten.
    pub fn has_room_ahead(&self) -> bool {
        self.bytes() < BUDGET / 2 && self.end < self.sim().tick() + ENDLESS_TICKS / 2
    }

    /// Plays the next tick as it was played before. Does nothing at the end.
    pub fn replay(&mut self, out: &mut Output) {
        let tick = self.sim().tick();
        if let Some(turn) = self.turns.at(tick).filter(|_| tick < self.end) {
            self.now.step(turn, out);
        }
    }

    /// Goes to `tick`, or as near as history reaches, and returns what `watch` thought there.
    pub fn seek(&mut self, tick: u32, watch: Option<AgentId>) -> Option<Thought> {
        let [first, last] = self.span();
        let tick = tick.clamp(first, last);
        let keyframe = self.keyframes.at(tick.saturating_sub(1)).unwrap_or(&self.keyframes[0]);
        if !(keyframe.tick()..tick).contains(&self.now.sim.tick()) {
            self.now = keyframe.state.fork();
        }
        self.now.replay_to(tick, &self.turns, watch)
    }

    /// What `bot` thought in the last tick, found by playing that tick again while watching it.
    pub fn recall(&self, bot: AgentId) -> Option<Thought> {
        let tick = self.sim().tick();
        let mut state = self.keyframes.at(tick.checked_sub(1)?)?.state.fork();
        state.replay_to(tick, &self.turns, Some(bot))
    }

    /// What had been made by the latest tick, wherever in the past the round now is.
    pub fn creation(&self) -> Option<String> {
        let now = self.sim().creation()?;
        if self.sim().tick() == self.end {
            return Some(now);
        }
        self.latest().creation()
    }

    /// The round at the latest tick. It is played again, so a step that was cut short leaves no trace.
    pub fn latest(&self) -> Box<dyn Sim> {
        self.latest_state().sim
    }

    fn latest_state(&self) -> State {
        let mut latest = self.keyframes.back().expect("there is always one").state.fork();
        latest.replay_to(self.end, &self.turns, None);
        latest
    }

    fn note_turn(&mut self, tick: u32, input: &Input, wanted: &Arc<Setup>) {
        let old = &self.now.setup;
        let last = self.turns.back();
        let retuned = !Arc::ptr_eq(old, wanted) && old != wanted;
        if !retuned && last.is_some_and(|last| last.input == *input) {
            return;
        }
        for (player, &hold) in input.holds.iter().enumerate() {
            self.altered |= hold != Hold::Own;
            if let Hold::Bot(bot) = hold
                && last.is_none_or(|last| last.input.holds[player] != hold)
            {
                self.story.mark(tick + 1, Landmark::TakenOver(bot));
            }
        }
        let mut setup = old;
        let mut bytes = 0;
        if retuned {
            if !old.plays_like(wanted) {
                let is_tuning = old.params != wanted.params;
                let what = if is_tuning { Landmark::Tuned } else { Landmark::BrainChanged };
                self.story.mark(tick + 1, what);
                self.altered = true;
            }
            setup = wanted;
            bytes = wanted.bytes();
        }
        bytes += input.replies.as_ref().map_or(0, |replies| replies.bytes());
        self.turns.push(Turn { tick, input: input.clone(), setup: Arc::clone(setup), bytes });
    }

    fn keep_keyframe(&mut self) {
        let state = self.now.fork();
        self.keyframes.push(Keyframe { bytes: state.sim.bytes(), state });
    }

    fn forget_the_oldest(&mut self) {
        // The step that led to the present must stay, for `recall`.
        while let Some(next) = self.keyframes.get(1).map(Dated::tick).filter(|&at| at < self.end) {
            let stale = self.sim().length().is_none() && next + ENDLESS_TICKS < self.end;
            // The present and the next keyframe need room too.
            let headroom = 3 * self.keyframes.back().map_or(0, |last| last.bytes);
            if !stale && self.bytes() + headroom <= BUDGET {
                return;
            }
            self.cut_short |= !stale;
            self.keyframes.forget_before(next);
            self.turns.forget_before(next);
            self.story.forget_before(next);
        }
    }
}
