//! All that it takes to play a round again: how it opened, and what came into it from outside.

use super::{Launch, answers};
use crate::mind::brain::BrainFile;
use crate::sim::Setup;
use crate::sim::input::Input;
use crate::sim::outside::Replies;
use crate::sim::script::{Script, Timed};
use std::sync::Arc;

#[derive(Clone)]
pub struct Recording {
    pub opening: Launch,
    pub seed: u64,
    /// The players' controls, and the tuning.
    pub script: Script,
    /// In order of tick.
    pub(super) brain_changes: Vec<Timed<BrainChange>>,
    /// What its programs answered.
    pub(super) tape: answers::Tape,
}

/// A guest that has joined the round, or a brain that has been replaced.
#[derive(Clone)]
pub(super) struct BrainChange {
    /// Its place among the launch's brains.
    pub index: usize,
    pub brain: Arc<BrainFile>,
}

impl Recording {
    /// Of a round in which nothing has happened yet.
    pub fn new(opening: Launch, seed: u64, players: usize) -> Self {
        let script = Script::new(opening.scene.params(), players);
        Self::of_script(opening, seed, script)
    }

    pub fn of_script(opening: Launch, seed: u64, script: Script) -> Self {
        Self { opening, seed, script, brain_changes: Vec::new(), tape: Vec::new() }
    }

    /// The input for the step that starts when `tick` ticks have been played.
    pub fn input_at(&self, tick: u32) -> Input {
        let so_far = &self.tape[..self.tape.partition_point(|entry| entry.tick <= tick)];
        Input { replies: so_far.last().map(|last| Arc::clone(&last.what)), ..self.script.at(tick) }
    }

    /// In the past, that replaces the future.
    pub fn note_replies(&mut self, tick: u32, replies: Option<&Arc<Replies>>) {
        self.tape.truncate(self.tape.partition_point(|entry| entry.tick < tick));
        if let Some(replies) = replies
            && self.tape.last().is_none_or(|last| last.what != *replies)
        {
            self.tape.push(Timed { tick, what: Arc::clone(replies) });
        }
    }

    /// Whether its programs have answered more than a replay can hold.
    pub fn is_too_large(&self) -> bool {
        self.tape.iter().map(|entry| entry.what.bytes()).sum::<usize>() > answers::MOST_BYTES
    }

    /// Notes a step, with the set-ups before it and for it. `launch` is what made the second of those.
    /// In the past, that replaces the future.
    pub fn note(&mut self, tick: u32, input: &Input, [old, new]: [&Setup; 2], launch: &Launch) {
        self.script.record(tick, input, [old, new]);
        self.note_replies(tick, input.replies.as_ref());
        self.brain_changes
            .truncate(self.brain_changes.partition_point(|change| change.tick < tick));
        for (index, brain) in new.brains.iter().enumerate() {
            if old.brains.get(index).is_none_or(|old| !Arc::ptr_eq(old, brain) && old != brain) {
                let what = BrainChange { index, brain: Arc::clone(launch.brain_at(index)) };
                self.brain_changes.push(Timed { tick, what });
            }
        }
    }

    /// Makes the changes that come before the step from `tick`, and says whether there were any.
    pub fn follow(&self, tick: u32, launch: &mut Launch) -> bool {
        let first = self.brain_changes.partition_point(|change| change.tick < tick);
        let mut has_changed = launch.follow(self.script.changes_at(tick));
        for change in self.brain_changes[first..].iter().take_while(|change| change.tick == tick) {
            launch.take_brain(&change.what);
            has_changed = true;
        }
        has_changed
    }

    /// As it stood once `tick` ticks had been played.
    pub fn launch_at(&self, tick: u32) -> Launch {
        let mut launch = self.opening.clone();
        for changes in self.script.changes().take_while(|changes| changes[0].tick < tick) {
            launch.follow(changes);
        }
        for change in self.brain_changes.iter().take_while(|change| change.tick < tick) {
            launch.take_brain(&change.what);
        }
        launch
    }

    pub fn has_brain_changes(&self) -> bool {
        !self.brain_changes.is_empty()
    }
}

impl Launch {
    /// It has been seated once already, when it was recorded or read, so it is not checked again.
    fn take_brain(&mut self, BrainChange { index, brain }: &BrainChange) {
        match self.brains.get_mut(*index) {
            Some(_) if brain.shipped => _ = self.edit(brain.name, BrainFile::clone(brain)),
            Some(guest) => *guest = Arc::clone(brain),
            None => self.brains.push(Arc::clone(brain)),
        }
    }
}
