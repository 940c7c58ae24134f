//! The round beside the brain: what its bot is running, for how much of the time, and breakpoints.
//!
//! All of it is read from the bot's own record of each tick, as the X-ray is.

use crate::app::stage::Stage;
use crate::gfx::Rect;
use crate::launch::{Content, Launch};
use crate::mind::brain::blueprint::{Blueprint, Part, Path};
use crate::mind::brain::{BrainFile, Status};
use crate::mind::thought::{Panel, Thought};
use crate::scenes::Framing;
use crate::sim::input::Input;
use crate::sim::{Agent, AgentId, DT};
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};

/// What one part has done since the brain last changed.
#[derive(Default)]
struct Tally {
    ticks: u32,
    /// Each time that it has begun to run in this round, in order.
    beginnings: Vec<Beginning>,
}

#[derive(Clone, Copy)]
struct Beginning {
    tick: u32,
    bot: AgentId,
}

pub struct Live {
    pub stage: Stage,
    /// The name of the brain, and the path of each row of its tree.
    kind: &'static str,
    paths: Vec<Path>,
    bot: Option<AgentId>,
    /// The latest, unless the brain has changed since.
    pub thought: Option<Thought>,
    /// The parts that ran in that thought.
    pub running: BTreeSet<Part>,
    tallies: BTreeMap<Part, Tally>,
    ticks_watched: u32,
    pub breakpoints: BTreeSet<Part>,
    pub is_stopped: bool,
    /// The part that it has just stopped for, until the cursor has gone there.
    pub culprit: Option<Part>,
}

impl Live {
    /// `launch` must have the brain among its guests.
    pub fn new(launch: Launch, brain: &BrainFile, blueprint: &Blueprint, seed: u64) -> Self {
        Self {
            stage: Stage::new(launch, seed, 0),
            kind: brain.name,
            paths: blueprint.paths(),
            bot: None,
            thought: None,
            running: BTreeSet::new(),
            tallies: BTreeMap::new(),
            ticks_watched: 0,
            breakpoints: BTreeSet::new(),
            is_stopped: false,
            culprit: None,
        }
    }

    /// The bots take up the new brain in their next tick.
    pub fn change_brain(&mut self, brain: &BrainFile, old: &Blueprint, new: &Blueprint) {
        self.stage
            .launch
            .load(Content::Brain(brain.clone()))
            .expect("its name is free, and it replaces itself");
        self.kind = brain.name;
        self.paths = new.paths();
        self.breakpoints =
            self.breakpoints.iter().filter_map(|part| old.follow(part, new)).collect();
        self.thought = None;
        self.running.clear();
        self.tallies.clear();
        self.ticks_watched = 0;
    }

    pub fn agent(&self) -> Option<Agent> {
        self.stage.agent(self.bot?)
    }

    /// `size` is that of its picture.
    pub fn update(&mut self, seconds: f32, size: Vec2) {
        let mut played = 0.0;
        // A tick at a time, since each has its own thought and may meet a breakpoint.
        while played < seconds && !self.is_stopped {
            let piece = (seconds - played).min(DT);
            played += DT;
            self.prepare();
            self.stage.run(piece, self.bot, |_| Input::default(), |_, _| {});
            if let Some(thought) = self.stage.output.thought.take() {
                self.note(thought);
            }
        }
        let framing = Framing {
            // A view takes an area that starts at zero for the whole screen, and leaves room for captions.
            area: Rect::new(1.0, 0.0, size.x, size.y),
            subject: self.bot,
            sight: self.thought.as_ref().map(|thought| thought.sight).or(self.stage.framing.sight),
            is_covered: true,
            ..Framing::default()
        };
        self.stage.frame(framing, seconds, played.min(seconds));
    }

    /// Starts another round when this is over, and finds a bot to watch when there is none.
    fn prepare(&mut self) {
        if self.stage.sim().finished() {
            self.stage = Stage::new(self.stage.launch.clone(), self.stage.seed.wrapping_add(1), 0);
            self.bot = None;
            for tally in self.tallies.values_mut() {
                tally.beginnings.clear();
            }
        }
        if self.agent().is_none() {
            let own =
                self.stage.sim().agents().into_iter().find(|agent| agent.who.kind == self.kind);
            self.bot = own.map(|agent| agent.id).or(self.bot);
        }
    }

    fn note(&mut self, thought: Thought) {
        let Some(bot) = self.bot else { return };
        let before = std::mem::replace(&mut self.running, running_parts(&thought, &self.paths));
        self.ticks_watched += 1;
        for part in &self.running {
            let tally = self.tallies.entry(part.clone()).or_default();
            tally.ticks += 1;
            if !before.contains(part) {
                tally.beginnings.push(Beginning { tick: self.stage.sim().tick(), bot });
                if self.breakpoints.contains(part) {
                    self.is_stopped = true;
                    self.culprit = Some(part.clone());
                }
            }
        }
        self.thought = Some(thought);
    }

    /// The share of the ticks since the last change in which a part has run.
    pub fn share(&self, part: &Part) -> Option<f32> {
        let ticks = self.tallies.get(part).map_or(0, |tally| tally.ticks);
        (self.ticks_watched > 0).then(|| ticks as f32 / self.ticks_watched as f32)
    }

    /// What the condition of a part has just read, if it was tested.
    pub fn reading(&self, part: &Part) -> Option<f32> {
        match (part, &self.thought.as_ref()?.panel) {
            (Part::Node(path), Panel::Tree(rows)) => {
                rows.get(self.paths.iter().position(|other| other == path)?)?.reading
            }
            (&Part::Transition(index), Panel::States(graph)) => graph.edges.get(index)?.reading,
            _ => None,
        }
    }

    /// Stops at the tick in which a part last began to run. Returns whether there is one.
    pub fn go_back_to(&mut self, part: &Part) -> bool {
        let past = self.stage.timeline().first_tick()..=self.stage.sim().tick();
        let beginnings = self.tallies.get(part).map_or(&[][..], |tally| &tally.beginnings);
        let Some(&Beginning { tick, bot }) =
            beginnings.iter().rfind(|began| past.contains(&began.tick))
        else {
            return false;
        };
        self.bot = Some(bot);
        self.stage.seek(tick, self.bot);
        self.thought = self.stage.output.thought.take();
        self.running =
            self.thought.iter().flat_map(|thought| running_parts(thought, &self.paths)).collect();
        self.is_stopped = true;
        true
    }

    /// Plays on from the moment on show, which replaces whatever came after.
    pub fn carry_on(&mut self) {
        let now = self.stage.sim().tick();
        for tally in self.tallies.values_mut() {
            tally.beginnings.retain(|began| began.tick <= now);
        }
        self.is_stopped = false;
    }
}

fn running_parts(thought: &Thought, paths: &[Path]) -> BTreeSet<Part> {
    let mut parts = BTreeSet::new();
    match &thought.panel {
        Panel::Tree(rows) => {
            for (row, path) in rows.iter().zip(paths) {
                if matches!(row.status, Some(Status::Running | Status::Success)) {
                    parts.insert(Part::Node(path.clone()));
                }
            }
        }
        Panel::States(graph) => {
            parts.insert(Part::State(graph.states[graph.current].into()));
            parts.extend(
                graph.edges.iter().position(|edge| edge.held == Some(true)).map(Part::Transition),
            );
        }
        _ => {}
    }
    parts
}
