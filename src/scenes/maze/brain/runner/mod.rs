//! The bot that plays your part. A brain file, such as `levels/maze/brains/runner.toml`, chooses its
//! goal at each square, from what `survey.rs` has found and in the words of `words.rs`.

mod survey;
mod words;

pub use words::{LEAVES, READINGS};

use super::{Action, Basis, Plan, Senses};
use crate::ai::tree::Status;
use crate::mind::brain::{BrainFile, Progress, Runnable};
use crate::mind::senses::{NamedReadings, read_all};
use crate::mind::thought::Panel;
use crate::scenes::maze::layout::Reached;
use crate::sim::Random;
use glam::IVec2;
use rand::SeedableRng;
use serde::Serialize;
use std::sync::Arc;
use survey::{Survey, route_to};
use words::Leaf;

/// A chaser is near when it is within this many steps.
const WARY_STEPS: u32 = 2;

#[derive(Clone, Serialize)]
pub struct RunnerMind {
    #[serde(skip)]
    file: Arc<BrainFile>,
    #[serde(skip)]
    logic: Arc<Runnable<Leaf>>,
    progress: Progress<Leaf>,
    /// How its last decision was reached. That stands until the next square, so it is always kept.
    #[serde(skip)]
    pub panel: Option<Arc<Panel>>,
}

/// All that a runner has to work with in one decision, and what it has chosen so far.
struct Bot<'a> {
    survey: &'a Survey<'a>,
    rng: &'a mut Random,
    action: Action,
    direction: IVec2,
    route: Vec<IVec2>,
    searched: Vec<IVec2>,
}

impl RunnerMind {
    pub fn new(file: &Arc<BrainFile>) -> Self {
        let logic = Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at));
        Self { file: Arc::clone(file), logic, progress: Progress::default(), panel: None }
    }

    /// Starts afresh if the file's logic has changed.
    pub fn retune(&mut self, file: &Arc<BrainFile>) {
        if file.logic != self.file.logic {
            *self = Self::new(file);
        }
    }

    /// Whether a program decides for it.
    pub fn is_outside(&self) -> bool {
        self.file.is_outside()
    }

    pub fn decide(&mut self, senses: &Senses, rng: &mut Random) -> Plan {
        let survey = Survey::new(senses);
        let mut bot = Bot::new(&survey, rng);
        self.panel = self.logic.tick(&mut self.progress, &mut bot, senses.now, true).map(Arc::new);
        Plan {
            basis: Basis::Runner { action: bot.action, is_chaser_near: bot.is_chaser_near() },
            direction: bot.direction,
            from: survey.from,
            target: bot.route.last().copied(),
            route: bot.route,
            searched: bot.searched,
            ..Plan::default()
        }
    }

    /// Each keyframe keeps a panel alive, which takes several times what its progress does.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 8 * self.logic.progress_bytes()
    }
}

/// For a program: what a brain file's expressions could read.
pub fn readings_of(senses: &Senses) -> NamedReadings {
    read_all(READINGS, &mut Bot::new(&Survey::new(senses), &mut Random::seed_from_u64(0)))
}

impl<'a> Bot<'a> {
    fn new(survey: &'a Survey<'a>, rng: &'a mut Random) -> Self {
        Self {
            survey,
            rng,
            action: Action::Coast,
            direction: IVec2::ZERO,
            route: Vec::new(),
            searched: Vec::new(),
        }
    }
    fn is_chaser_near(&self) -> bool {
        self.survey.clearance(self.survey.from) <= WARY_STEPS
    }

    /// Sets out for `goal`, which is a place in `reached`. It fails if there is none.
    fn go(&mut self, action: Action, reached: &[Reached], goal: Option<usize>) -> Status {
        let Some(goal) = goal else { return Status::Failure };
        self.action = action;
        self.route = route_to(goal, reached);
        self.direction = self.route[1] - self.survey.from;
        self.searched = reached.iter().map(|reached| reached.square).collect();
        Status::Running
    }

    fn flee(&mut self) -> Status {
        let Survey { senses, from, safe, .. } = self.survey;
        let clearance = |square| self.survey.clearance(square);
        let farthest = (1..safe.len()).max_by_key(|&place| clearance(safe[place].square));
        if farthest.is_some() {
            return self.go(Action::Flee, safe, farthest);
        }
        // No square is safe, so it takes the exit that leaves it longest.
        self.direction =
            senses.maze.exits(*from).max_by_key(|&exit| clearance(from + exit)).unwrap_or_default();
        self.action = Action::Flee;
        self.route.clear();
        self.searched = vec![*from];
        Status::Running
    }
}
