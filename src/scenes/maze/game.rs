//! The rules: runners clear one maze after another, until the chasers have taken all their lives.

use super::brain::runner::RunnerMind;
use super::components::{Brain, Seat};
use super::layout::Board;
use super::level::{Drawing, Level};
use super::params::Params;
use super::systems::{catching, decisions, motion, pickups, spawning};
use super::{components, scores};
use crate::common::identity::Identity;
use crate::mind::trace::NoTrace;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, Tick, seconds, ticks};

use hecs::Entity;
use serde::Serialize;
use std::sync::Arc;

/// A chaser never goes faster than this many times the runner's speed.
const TOP_PACE: f32 = 1.2;

#[derive(Clone, Serialize)]
pub struct MazeChase {
    pub world: World,
    /// Both in order of id. The runners have the first ids.
    pub runners: Vec<Entity>,
    pub chasers: Vec<Entity>,
    /// One for each runner.
    pub runner_minds: Vec<RunnerMind>,
    pub board: Board,
    pub lives: u32,
    pub mazes_cleared: u32,
    /// How much longer the runners can catch the chasers.
    pub power_ticks: u32,
    /// The ticks at which a runner was first and last caught.
    pub first_catch: Option<u32>,
    pub last_catch: Option<u32>,
    #[serde(skip)]
    pub params: Params,
    /// The level's own maze, in place of random ones.
    #[serde(skip)]
    pub drawing: Option<Arc<Drawing>>,
}

impl MazeChase {
    /// The chasers' speed, as a share of the runners'. It creeps up, so that no chase lasts for ever.
    pub fn chaser_pace(&self, now: u32) -> f32 {
        let chased_seconds = seconds(now - self.last_catch.unwrap_or(0));
        (self.params.starting_pace() + self.params.hurry * chased_seconds).min(TOP_PACE)
    }
}

impl Game for MazeChase {
    type Params = Params;
    type Level = Level;
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let drawing = settings.level.drawing.clone();
        let board = Board::new(drawing.as_deref(), &params, rng);
        let mut world = components::empty_world();
        let runners = spawning::spawn_runners(&mut world, settings.setup);
        let brains = spawning::runners(settings.setup).into_iter();
        let chasers = spawning::spawn_chasers(&mut world, &params);
        spawning::line_up(&mut world, &board.maze, 0);
        Self {
            world,
            runners,
            chasers,
            runner_minds: brains.map(|(_, file)| RunnerMind::new(file)).collect(),
            board,
            lives: params.lives,
            mazes_cleared: 0,
            power_ticks: 0,
            first_catch: None,
            last_catch: None,
            params,
            drawing,
        }
    }

    fn step(&mut self, tick: &mut Tick) {
        let pace = self.chaser_pace(tick.now());
        decisions::steer_runners(self, pace, tick);
        motion::move_runners(&mut self.world, &self.board.maze);
        decisions::steer_chasers(self, pace, tick);
        motion::move_chasers(&mut self.world, &self.board.maze, pace);
        pickups::collect(self, tick);
        pickups::run_down_power(&mut self.world, &mut self.power_ticks);
        catching::resolve(self, tick);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, rng: &mut Random) {
        let runners = spawning::runners(settings.setup);
        if !settings.params.has_same_world_as(&self.params) || runners.len() != self.runners.len() {
            *rng = settings.seeded_rng();
            let fresh = Self::new(settings, rng);
            *self = Self { first_catch: self.first_catch, last_catch: self.last_catch, ..fresh };
        }
        self.params = settings.params;
        for (index, (who, file)) in runners.into_iter().enumerate() {
            self.runner_minds[index].retune(file);
            self.world
                .query_one_mut::<&mut Seat>(self.runners[index])
                .expect("a runner has a seat")
                .who = who;
        }
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.params.round_seconds as f32))
    }

    fn is_over(&self, clock: Clock) -> bool {
        self.lives == 0 || clock.is_up()
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        let &entity = self.runners.iter().chain(&self.chasers).nth(id as usize)?;
        Some(self.world.get::<&Seat>(entity).ok()?.who)
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(&self.world)
    }

    /// The last chaser is the cleverest. With none, it is the runner's bot.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        let mut seats = self.world.query::<&Seat>();
        seats.iter().filter(|seat| !seat.who.is_player()).map(|seat| seat.id).max()
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(&self.world)
    }

    fn metrics(&self, clock: Clock) -> Vec<Metric> {
        scores::metrics(self, clock)
    }

    fn heap_bytes(&self) -> usize {
        let plans: usize =
            self.world.query::<&Brain>().iter().map(|brain| brain.plan.heap_bytes()).sum();
        let handles = size_of_val(&self.runners[..]) + size_of_val(&self.chasers[..]);
        let minds: usize = self.runner_minds.iter().map(RunnerMind::bytes).sum();
        self.world.bytes() + handles + minds + plans + self.board.heap_bytes()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        let last_square = (self.board.maze.size - 1).as_vec2();
        position.truncate().clamp(glam::Vec2::ZERO, last_square) == position.truncate()
    }
}
