//! A round on screen: its timeline, its view, and the clock that drives both.

use super::Link;
use super::director::Director;
use super::playback::Playback;
use crate::gfx::{Canvas, Rect};
use crate::launch::{Launch, Moment, Recording, Replay};
use crate::scenes::{AnyView, Framing};
use crate::sim::input::Input;

use crate::platform::now;
use crate::sim::outside::{Programs, Replies, Wait};
use crate::sim::timeline::Timeline;
use crate::sim::{Agent, AgentId, DT, Event, Output, Setup, Sim};
use std::sync::Arc;
use std::task::Poll;

/// The seconds of each frame that may go to waiting for programs. A slow one slows the round, and
/// never the window.
const PROGRAM_SLICE: f64 = 0.009;
/// The seconds that a frame tries to play, when only a program is left and nobody can see it.
const HASTY_SECONDS: f32 = 2.0;

/// The least and the most of a body's radius that labels keep off, on the canvas.
const LEAST_SPARED: f32 = 8.0;
const MOST_SPARED: f32 = 40.0;

pub struct Pane {
    pub view: Box<dyn AnyView>,
    pub framing: Framing,
    /// On the canvas. It is empty while the screen is not split.
    pub place: Rect,
}

pub struct Stage {
    /// The set-up for each new tick. It is no part of history, so tuning outlasts a rewind.
    pub launch: Launch,
    pub seed: u64,
    pub players: usize,
    /// The events and the thought of the latest call that moved time.
    pub output: Output,
    pub view: Box<dyn AnyView>,
    pub framing: Framing,
    /// Views of the same round for a split screen.
    pub panes: Vec<Pane>,
    pub recording: Recording,
    /// If it came from a replay, until a new tick is played.
    pub playback: Option<Playback>,
    /// How it waits for programs. A picture has to have every tick that it asks for.
    pub wait: Wait,
    programs: Programs,
    is_from_replay: bool,
    timeline: Timeline,
    setup: Arc<Setup>,
    /// Seconds that have passed and are not yet a whole tick.
    banked: f32,
    director: Director,
}

impl Stage {
    pub fn new(launch: Launch, seed: u64, players: usize) -> Self {
        let (timeline, setup) = launch.start(seed, players);
        Self {
            output: Output::default(),
            view: launch.scene.view(),
            framing: Framing::default(),
            panes: Vec::new(),
            recording: Recording::new(launch.clone(), seed, players),
            playback: None,
            wait: Wait::Briefly,
            programs: launch.programs(),
            is_from_replay: false,
            timeline,
            setup,
            banked: 0.0,
            director: Director::default(),
            launch,
            seed,
            players,
        }
    }

    /// At its first tick. [`feed`](Self::feed) brings the rest.
    pub fn from_replay(replay: Replay) -> Self {
        let recording = replay.recording.clone();
        let stage =
            Self::new(recording.opening.clone(), recording.seed, recording.script.players());
        let playback = Some(Playback::new(replay, Arc::clone(&stage.setup)));
        Self { recording, playback, is_from_replay: true, ..stage }
    }

    /// Takes in more of its replay, for at most `seconds`, and at least as far as `goal` if time allows.
    pub fn feed(&mut self, goal: u32, seconds: f64) {
        let Some(playback) = &mut self.playback else { return };
        let Self { timeline, recording, programs, .. } = self;
        playback.feed(timeline, goal, seconds, |sim| {
            // A round that has not been played before has yet to ask its programs.
            if recording.opening.can_run_programs() {
                let replies = std::task::ready!(programs.poll(sim, Wait::Briefly));
                recording.note_replies(sim.tick(), replies.as_ref());
            }
            Poll::Ready(recording.input_at(sim.tick()))
        });
        // Playing on should start from the set-up of the moment on show, unless that has been tuned here.
        if self.launch.setup(self.seed, self.players) == *self.setup {
            self.launch = self.recording.launch_at(self.sim().tick());
            self.setup = Arc::new(self.launch.setup(self.seed, self.players));
        }
    }

    /// Whether its replay has more ticks to bring.
    pub fn is_loading(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.final_hash.is_none())
    }

    /// The whole round so far.
    pub fn as_replay(&self) -> Replay {
        match &self.playback {
            Some(playback) if playback.replay.witness.is_some() => playback.replay.clone(),
            _ => Replay::of(self.recording.clone(), &*self.timeline.latest()),
        }
    }

    /// A round of bots, past its first seconds, when little has happened yet.
    pub fn under_way(mut launch: Launch, seed: u64) -> Self {
        // A preview is no reason to start someone's program.
        launch.drop_programs();
        let seconds = launch.scene.warm_up_seconds;
        let mut stage = Self::new(launch, seed, 0);
        stage.watch(
            stage.sim().length().map_or(seconds, |all| seconds.min(crate::sim::seconds(all / 4))),
        );
        stage
    }

    pub fn sim(&self) -> &dyn Sim {
        self.timeline.sim()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Whether the round's score should not count.
    pub fn is_practice(&self) -> bool {
        self.timeline.is_altered() || self.launch.is_tuned() || self.is_from_replay
    }

    /// The way into a new round that starts as this one is now set up.
    pub fn link(&self, xray: bool) -> Link {
        Link {
            launch: self.launch.clone(),
            seed: Some(self.seed),
            watch: self.players == 0,
            xray,
            moment: Moment::default(),
        }
    }

    /// What that new round would lack of this one's history.
    pub fn left_out(&self) -> Vec<&'static str> {
        let mut parts = Vec::new();
        let Recording { opening, script, .. } = &self.recording;
        let was_tuned = !opening.params().plays_like(&self.launch.params())
            || script.changes().any(|changes| changes[0].tick > 0 && self.is_practice());
        if was_tuned && self.timeline.last_tick() > 0 {
            parts.push("the moments at which you tuned");
        }
        if self.recording.has_brain_changes() {
            parts.push("the moments at which brains changed");
        }
        parts.extend((self.players > 1).then_some("the other players"));
        parts
    }

    pub fn has_cursor(&self) -> bool {
        (self.launch.scene.has_cursor)(self.timeline.setup())
    }

    pub fn agent(&self, id: AgentId) -> Option<Agent> {
        self.sim().agents().into_iter().find(|agent| agent.id == id)
    }

    pub fn player(&self) -> Option<Agent> {
        self.sim().agents().into_iter().find(|agent| agent.player == Some(0))
    }

    /// Plays the ticks that fit in `seconds` with no player.
    pub fn watch(&mut self, seconds: f32) {
        self.run(seconds, None, |_| Input::default(), |_, _| {});
    }

    /// Plays the ticks that fit in `seconds`, watching a bot. It asks `input` before each, and
    /// tells `played` after.
    pub fn run(
        &mut self,
        seconds: f32,
        watch: Option<AgentId>,
        mut input: impl FnMut(&Self) -> Input,
        mut played: impl FnMut(&dyn Sim, &[Event]),
    ) {
        let setup = self.launch.setup(self.seed, self.players);
        if *self.setup != setup {
            self.setup = Arc::new(setup);
        }
        let is_hasty = self.sim().wants_haste() && seconds > 0.0 && self.wait == Wait::Briefly;
        let began = now();
        self.each_tick(if is_hasty { HASTY_SECONDS } else { seconds }, watch, u32::MAX, |stage| {
            let replies = std::task::ready!(stage.replies(began));
            let input = Input { replies, ..input(stage) };
            let earlier = stage.output.events.len();
            let setups = [stage.timeline.setup(), &stage.setup];
            stage.recording.note(stage.timeline.sim().tick(), &input, setups, &stage.launch);
            stage.playback = None;
            stage.timeline.step(&input, &stage.setup, &mut stage.output);
            played(stage.sim(), &stage.output.events[earlier..]);
            Poll::Ready(())
        });
    }

    /// The programs' replies for the next tick, unless the slice that `began` is over first.
    fn replies(&mut self, began: f64) -> Poll<Option<Arc<Replies>>> {
        let sim = self.timeline.sim();
        if sim.roll().is_empty() || self.wait == Wait::Fully {
            return Poll::Ready(self.programs.wait_for(sim));
        }
        while (now() - began).abs() < PROGRAM_SLICE {
            if let Poll::Ready(replies) = self.programs.poll(sim, Wait::Briefly) {
                return Poll::Ready(replies);
            }
        }
        Poll::Pending
    }

    /// Plays those ticks as they were played before, as far as `end` or as history goes.
    pub fn replay(&mut self, seconds: f32, watch: Option<AgentId>, end: u32) {
        let end = end.min(self.timeline.last_tick());
        // A tick that was waiting for a program is no longer wanted.
        self.banked = self.banked.min(DT * 0.999);
        self.each_tick(seconds, watch, end, |stage| {
            stage.timeline.replay(&mut stage.output);
            Poll::Ready(())
        });
    }

    fn each_tick(
        &mut self,
        seconds: f32,
        watch: Option<AgentId>,
        end: u32,
        mut step: impl FnMut(&mut Self) -> Poll<()>,
    ) {
        self.output = Output::watching(watch);
        self.banked += seconds;
        while self.banked >= DT && !self.sim().finished() && self.sim().tick() < end {
            let earlier = self.output.events.len();
            if step(self).is_pending() {
                // That one tick is still owed, even if time is then stopped.
                self.banked = DT;
                return;
            }
            self.banked -= DT;
            for view in self.panes.iter_mut().map(|pane| &mut pane.view).chain([&mut self.view]) {
                view.react(self.timeline.sim(), &self.output.events[earlier..]);
            }
        }
        self.banked = self.banked.min(DT * 0.999);
    }

    pub fn seek(&mut self, tick: u32, watch: Option<AgentId>) {
        self.output = Output::watching(watch);
        self.output.thought = self.timeline.seek(tick, watch);
        // The picture is then of that very tick, and not on its way there.
        self.banked = DT * 0.999;
        self.view.forget();
        for pane in &mut self.panes {
            pane.view.forget();
        }
    }

    /// Moves the camera and effects on by `real` seconds, of which `played` passed in the game.
    pub fn frame(&mut self, framing: Framing, real: f32, played: f32) {
        self.framing = Framing { blend: (self.banked / DT).min(1.0), ..framing };
        self.view.update(self.timeline.sim(), &self.framing, real, played);
        for pane in self.panes.iter_mut().filter(|pane| pane.place.w > 0.0) {
            pane.framing.blend = self.framing.blend;
            pane.view.update(self.timeline.sim(), &pane.framing, real, played);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.light = self.framing.area.center();
        for agent in self.sim().agents() {
            if let Some((centre, scale)) = self.view.lens().project(agent.position) {
                canvas.spare(centre, (agent.radius * scale).clamp(LEAST_SPARED, MOST_SPARED));
            }
        }
        self.view.draw(self.sim(), &self.framing, canvas);
    }

    /// A bot worth watching.
    pub fn star(&mut self) -> Option<AgentId> {
        self.director.star(self.timeline.sim())
    }
}
