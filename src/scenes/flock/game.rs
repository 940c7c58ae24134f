//! The rules: boids flock, while a hawk catches them or a leader takes them through gates.
//!
//! Boids live in flat arrays and not in hecs. They never come or go in a tick, and copying them out
//! and back would cost more than sorting them does.

use super::hero::Hero;
use super::params::{GameMode, Params, Tuning};
use super::systems::{flight, piloting, population, scoring};
use super::{BOID, HAWK, LEADER, scores};
use crate::ai::flock::{Boid, Flock};
use crate::common::identity::Identity;
use crate::mind::trace::NoTrace;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Scratch, Settings, Tick};
use glam::Vec2;
use serde::Serialize;

/// Boids count from 1.
pub const HERO_ID: AgentId = 0;
/// The first few boids wear a ring, and are the ones that can be picked, followed and taken over.
pub const RINGED_BOIDS: AgentId = 24;

#[derive(Clone, Serialize)]
pub struct Flocking {
    pub flock: Flock,
    /// The boids' next states, by slot. They are written here while the flock is being read.
    pub next: Scratch<Vec<Boid>>,
    /// In order of id.
    pub ringed: [RingedBoid; RINGED_BOIDS as usize],
    pub hero: Option<Hero>,
    pub points: u32,
    /// By all the boids together, in the last tick.
    #[serde(skip)]
    pub neighbours_seen: u64,
    #[serde(skip)]
    pub tuning: Tuning,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct RingedBoid {
    /// Where it is in the flock's arrays, which changes as it moves.
    pub slot: usize,
    /// Whether a person is steering it.
    pub is_held: bool,
}

impl Flocking {
    /// How many distances all the boids together must test in a tick.
    pub fn distance_tests(&self) -> u64 {
        let of_slot = |slot| self.flock.distance_tests(slot, &self.tuning.rules);
        (0..self.flock.len()).filter_map(of_slot).map(|tests| tests as u64).sum()
    }

    /// `None` unless `id` is that of a ringed boid.
    pub fn ringed(&self, id: AgentId) -> Option<RingedBoid> {
        self.ringed.get((id as usize).checked_sub(1)?).copied()
    }

    /// The place and velocity of the hero or of a ringed boid.
    pub fn bird(&self, id: AgentId) -> Option<Boid> {
        if id == HERO_ID {
            let body = self.hero.as_ref()?.body;
            return Some(Boid::new(id, body.position, body.velocity));
        }
        self.flock.boid(self.ringed(id)?.slot)
    }

    /// Who has the score when no player does.
    pub fn bot_identity(&self) -> Identity {
        match self.tuning.mode {
            GameMode::Hawk => HAWK,
            GameMode::Gates => LEADER,
            GameMode::Open => BOID,
        }
    }

    pub fn scorer(&self) -> Identity {
        if self.tuning.has_player { Identity::PLAYER } else { self.bot_identity() }
    }
}

impl Game for Flocking {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let tuning = Tuning::new(settings.setup);
        let mut game = Self {
            flock: Flock::new(tuning.world_size, tuning.rules.radius),
            next: Scratch::default(),
            ringed: Default::default(),
            hero: Hero::new(tuning.mode, tuning.world_size),
            points: 0,
            neighbours_seen: 0,
            tuning,
        };
        population::fit_to_tuning(&mut game, rng);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        flight::fly_boids(self, tick);
        flight::steer_held_boids(self, tick.input);
        piloting::fly_hero(self, tick);
        match self.tuning.mode {
            GameMode::Hawk => scoring::catch_boid(self, tick),
            GameMode::Gates => scoring::pass_gate(self, tick),
            GameMode::Open => {}
        }
        population::sort_into_grid(self);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, rng: &mut Random) {
        self.tuning = Tuning::new(settings.setup);
        population::fit_to_tuning(self, rng);
    }

    fn check_params(params: &Params) -> Result<(), String> {
        params.check()
    }

    fn time_limit(&self) -> Option<u32> {
        Some(self.tuning.round_ticks)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        if id == HERO_ID { Some(self.scorer()) } else { (id <= self.tuning.boids).then_some(BOID) }
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self, self.ringed.iter().filter_map(|ringed| self.flock.boid(ringed.slot)))
    }

    fn everyone(&self, _: Clock) -> Vec<Agent> {
        let mut everyone = scores::agents(self, self.flock.boids());
        everyone.sort_unstable_by_key(|agent| agent.id);
        everyone
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn heap_bytes(&self) -> usize {
        /// An allowance for rounding.
        const SPARE_BOIDS: usize = 4;
        let (_, cell_size, _) = self.flock.cells_round(Vec2::ZERO);
        let cells = (self.tuning.world_size / cell_size + 1.0).element_product() as usize;
        // Each boid's cell is kept too.
        (self.flock.len() + SPARE_BOIDS) * (size_of::<Boid>() + size_of::<u32>())
            + cells * size_of::<u32>()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, self.tuning.world_size.extend(0.0)) == position
    }
}
