//! The rules: a few tries each, then the learners' practice, and then changes for them to learn.

use super::brain::{Learner, Method};
use super::cave::Cave;
use super::contestants::{Bot, PLAYER, Player};
use super::controls::Controls;
use super::dig::{Layout, dig};
use super::params::Params;
use super::systems::{changes, learning, phases, playing};
use super::{scores, xray};
use crate::common::identity::Identity;
use crate::mind::trace::NoTrace;
use crate::sim::cursor::Handling;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, Tick};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Phase {
    /// Everyone walks the dark cave a few times.
    Tries,
    /// The bots go on alone, ever faster. The scores are fixed at its end.
    Practice,
    /// The exit moves or tunnels are cut, and the bots learn again.
    Changes,
    Over,
}

#[derive(Clone, Serialize)]
pub struct Expedition {
    /// Forks share it until it changes.
    pub cave: Arc<Cave>,
    /// Q-learning, and then perhaps SARSA.
    pub bots: Vec<Bot>,
    pub player: Option<Player>,
    /// They work the player's own walker, or a bot that has been taken over.
    pub controls: Controls,
    /// Whether anyone has been in each chamber.
    pub visited: Vec<bool>,
    pub phase: Phase,
    /// The tick at which the phase began. A change to the cave begins it again.
    pub phase_began: u32,
    #[serde(skip)]
    pub params: Params,
}

impl Game for Expedition {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let cave = dig(Layout::of(settings.setup), &params, rng);
        let bot = |method| Bot::new(Learner::new(method, settings.setup.seed, &cave, &params));
        let mut bots = vec![bot(Method::QLearning)];
        if params.has_sarsa {
            bots.push(bot(Method::Sarsa));
        }
        Self {
            bots,
            player: (settings.setup.players > 0).then(|| Player::new(&cave)),
            controls: Controls::default(),
            visited: (0..cave.chambers.len()).map(|chamber| chamber == cave.start).collect(),
            cave: Arc::new(cave),
            phase: Phase::Tries,
            phase_began: 0,
            params,
        }
    }

    fn step(&mut self, tick: &mut Tick) {
        self.controls.update(Handling::of(tick.input, 0));
        playing::act(self, tick);
        learning::run_bots(self, tick);
        learning::plot_curves(self, tick.now());
        xray::record(self, tick.out);
        phases::move_on_if_done(self, tick);
    }

    fn retune(&mut self, settings: &Settings<Self>, clock: Clock, rng: &mut Random) {
        if !settings.params.has_same_world_as(&self.params) {
            *rng = settings.seeded_rng();
            *self = Self { phase_began: clock.now, ..Self::new(settings, rng) };
        }
        self.params = settings.params;
        if self.cave.has_costs != settings.params.has_costs {
            changes::edit_cave(self, |cave| cave.has_costs = settings.params.has_costs);
        }
    }

    /// Each phase has its own, so the round as a whole has none.
    fn time_limit(&self) -> Option<u32> {
        None
    }

    fn is_over(&self, _: Clock) -> bool {
        self.phase == Phase::Over
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        if id == PLAYER && self.player.is_some() {
            return Some(Identity::PLAYER);
        }
        self.bots.get(id as usize).map(|bot| bot.learner.who())
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(self)
    }

    /// It is the Q-learner.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        Some(0)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn heap_bytes(&self) -> usize {
        let bots: usize = self.bots.iter().map(|bot| size_of::<Bot>() + bot.heap_bytes()).sum();
        let player = self.player.as_ref().map_or(0, Player::heap_bytes);
        // Each change makes a new cave, so a keyframe may be the only one to hold it.
        self.cave.heap_bytes() + self.visited.len() + bots + player
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.truncate().clamp(glam::Vec2::ZERO, super::cave::BOARD) == position.truncate()
    }
}
