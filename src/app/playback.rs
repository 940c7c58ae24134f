//! Feeding a replay into a timeline, a slice at a time, so that a long one never holds up a frame.

use crate::launch::{Launch, Replay};
use crate::platform::now;
use crate::sim::input::Input;
use crate::sim::timeline::Timeline;
use crate::sim::{Setup, Sim, ticks};
use std::sync::Arc;
use std::task::Poll;

/// However large the world is, this much of the future is kept ready.
const LEAST_AHEAD_TICKS: u32 = ticks(1.0);

pub struct Playback {
    pub replay: Replay,
    /// As they stand at the end of the timeline.
    launch: Launch,
    setup: Arc<Setup>,
    /// Once all of it has been played: the hash at its end.
    pub final_hash: Option<u64>,
    /// Why the player should not trust it, once that is known.
    pub warning: Option<&'static str>,
}

impl Playback {
    /// `setup` is the one that the timeline starts with.
    pub fn new(replay: Replay, setup: Arc<Setup>) -> Self {
        Self {
            launch: replay.recording.opening.clone(),
            replay,
            setup,
            final_hash: None,
            warning: None,
        }
    }

    /// Adds to the timeline for at most `seconds`: as far as `goal`, and beyond that while there is room.
    /// It asks for the `input` of each tick, which may not be ready.
    pub fn feed(
        &mut self,
        timeline: &mut Timeline,
        goal: u32,
        seconds: f64,
        mut input: impl FnMut(&dyn Sim) -> Poll<Input>,
    ) {
        let began = now();
        let recording = &self.replay.recording;
        while self.final_hash.is_none() && (now() - began).abs() < seconds {
            let tick = timeline.last_tick();
            if tick >= goal + LEAST_AHEAD_TICKS && !timeline.has_room_ahead() {
                return;
            }
            if tick >= self.replay.ticks {
                return self.finish(timeline);
            }
            let Poll::Ready(input) = input(timeline.front()) else { continue };
            if recording.follow(tick, &mut self.launch) {
                self.setup = Arc::new(self.launch.setup(self.setup.seed, self.setup.players));
            }
            if timeline.extend(&input, &self.setup).finished() {
                return self.finish(timeline);
            }
            if timeline.last_tick() == goal {
                // The present must move there before anything that leads up to it can be forgotten.
                return;
            }
        }
    }

    fn finish(&mut self, timeline: &Timeline) {
        let end = timeline.latest();
        self.final_hash = Some(end.hash());
        self.warning = self.replay.mismatch(&*end);
    }
}
