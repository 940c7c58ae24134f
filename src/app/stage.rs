//! A round on screen: its simulation, its view, and the clock that drives both.

use super::chart::History;
use crate::gfx::Canvas;
use crate::scenes::{Framing, Launch, View};
use crate::sim::input::Input;
use crate::sim::replay::Replay;
use crate::sim::thought::Thought;
use crate::sim::{Agent, AgentId, DT, Output, Sim, ticks};

/// How long the camera stays with one bot, when nobody is choosing for it.
const DIRECTOR_TICKS: u32 = ticks(5.0);

pub struct Stage {
    pub launch: Launch,
    pub seed: u64,
    pub players: usize,
    pub history: History,
    /// The events and the thought of the latest call to `run`.
    pub output: Output,
    pub view: Box<dyn View>,
    pub framing: Framing,
    replay: Replay,
    /// Seconds that have passed and are not yet a whole tick.
    banked: f32,
    /// The bot that the director is on, and the tick at which it was chosen.
    star: Option<(AgentId, u32)>,
}

impl Stage {
    pub fn new(launch: Launch, seed: u64, players: usize) -> Self {
        let sim = (launch.scene.start)(&launch.setup(seed, players));
        Self {
            history: History::new(&*sim),
            output: Output::default(),
            view: (launch.scene.view)(),
            framing: Framing::default(),
            replay: Replay::new(sim),
            banked: 0.0,
            star: None,
            launch,
            seed,
            players,
        }
    }

    pub fn sim(&self) -> &dyn Sim {
        self.replay.sim()
    }

    pub fn player(&self) -> Option<Agent> {
        self.sim().agents().into_iter().find(|agent| agent.player == Some(0))
    }

    /// Plays the ticks that fit in `seconds`, watching a bot, and asks `input` for each.
    pub fn run(
        &mut self,
        seconds: f32,
        watch: Option<AgentId>,
        mut input: impl FnMut(&Self) -> Input,
    ) {
        self.output = Output::watching(watch);
        self.banked += seconds;
        while self.banked >= DT && !self.sim().finished() {
            self.banked -= DT;
            let (input, earlier) = (input(self), self.output.events.len());
            self.replay.step(&input, &mut self.output);
            let (sim, events) = (self.replay.sim(), &self.output.events[earlier..]);
            self.view.react(sim, events);
            self.history.record(sim, events);
        }
    }

    pub fn recall(&self, bot: AgentId) -> Option<Thought> {
        self.replay.recall(bot)
    }

    /// Moves the camera and effects on by `real` seconds, of which `played` passed in the game.
    pub fn frame(&mut self, framing: Framing, real: f32, played: f32) {
        self.framing = Framing { blend: (self.banked / DT).min(1.0), ..framing };
        self.view.update(self.replay.sim(), &self.framing, real, played);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.light = self.framing.area.center();
        self.view.draw(self.sim(), &self.framing, canvas);
    }

    /// A bot worth watching: the mind with the most company, chosen anew every so often.
    pub fn star(&mut self) -> Option<AgentId> {
        let (tick, agents) = (self.sim().tick(), self.sim().agents());
        let stale = |(id, since)| {
            tick >= since + DIRECTOR_TICKS || agents.iter().all(|agent| agent.id != id)
        };
        if self.star.is_none_or(stale) {
            let minds = || agents.iter().filter(|agent| agent.who.is_mind());
            let company = |agent: &Agent| -> f32 {
                let rivals = minds().filter(|other| other.who != agent.who);
                rivals
                    .map(|other| {
                        1.0 / (1.0 + other.position.distance(agent.position) / (8.0 * agent.radius))
                    })
                    .sum()
            };
            let best = minds().max_by(|a, b| company(a).total_cmp(&company(b)));
            self.star = best.or(agents.first()).map(|agent| (agent.id, tick));
        }
        self.star.map(|star| star.0)
    }
}
