//! The rules: bouts in which all move at once, a square at a time, until one rider is left.

use super::board::Squares;
use super::brain::{Rival, Senses};
use super::params::Params;
use super::riders::{self, Kind, Rider};
use super::scores;
use super::systems::{bouts, deciding, moving};
use super::xray::SearchTree;
use crate::common::identity::Identity;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, TICKS_PER_SECOND, Tick};
use glam::Vec2;
use serde::Serialize;

/// The first move of a bout takes this many ticks longer, and each after it one fewer.
const PULLING_AWAY_TICKS: u32 = 10;
/// Between these two moves of a bout, the speed rises by this share.
const SPEEDING_UP: [f32; 2] = [70.0, 170.0];
const EXTRA_SPEED: f32 = 0.8;
/// Players who have crashed would rather not wait for the bots.
const HURRIED_MOVE_TICKS: u32 = 2;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Phase {
    Riding,
    /// The bout is over. `winner` is `None` if the last riders crashed together.
    Resting {
        winner: Option<AgentId>,
    },
    MatchOver,
}

#[derive(Clone, Serialize)]
pub struct LightCycles {
    /// By id.
    pub riders: Vec<Rider>,
    pub free: Squares,
    pub blocks: Squares,
    pub phase: Phase,
    /// From 1.
    pub bout: u32,
    /// How many moves the bout has had.
    pub moves: u32,
    /// Ticks since the last move.
    pub waited: u32,
    /// Riders start this many places along, so that each has its turn at every start.
    pub rotation: u32,
    #[serde(skip)]
    pub params: Params,
}

impl LightCycles {
    pub fn riding(&self) -> impl Iterator<Item = (AgentId, &Rider)> {
        (0..).zip(&self.riders).filter(|(_, rider)| !rider.has_crashed)
    }

    /// All that a rider knows. Nobody's next move is in it.
    pub fn senses_of(&self, id: AgentId) -> Senses {
        let own = &self.riders[id as usize];
        let rival = |(id, rider): (AgentId, &Rider)| Rival {
            id,
            head: rider.head(),
            heading: rider.heading,
        };
        let rivals = self.riding().filter(|&(other, _)| other != id).map(rival).collect();
        Senses { free: self.free, head: own.head(), heading: own.heading, rivals }
    }

    /// How long this move takes.
    pub fn move_ticks(&self) -> u32 {
        let [from, to] = SPEEDING_UP;
        let lateness = ((self.moves as f32 - from) / (to - from)).clamp(0.0, 1.0);
        let speed = self.params.speed * (1.0 + EXTRA_SPEED * lateness);
        let usual = (TICKS_PER_SECOND as f32 / speed).round() as u32
            + PULLING_AWAY_TICKS.saturating_sub(self.moves);

        let has_players = self.riders.iter().any(|rider| rider.kind == Kind::Player);
        let is_anyone_steering =
            self.riding().any(|(_, rider)| rider.kind == Kind::Player || rider.is_held);
        if self.params.node_by_node {
            self.riding().map(|(_, rider)| rider.budget).fold(usual, u32::max)
        } else if has_players && !is_anyone_steering {
            HURRIED_MOVE_TICKS
        } else {
            usual
        }
    }

    /// Whether the cycles move in the next tick.
    pub fn is_about_to_move(&self) -> bool {
        self.phase == Phase::Riding && self.waited + 1 >= self.move_ticks()
    }

    /// A cycle glides into its square while it decides on the next. `ahead` is a share of a tick.
    pub fn place_of(&self, rider: &Rider, ahead: f32) -> Vec2 {
        let is_gliding = self.phase == Phase::Riding && !rider.has_crashed && rider.trail.len() > 1;
        let share =
            if is_gliding { (self.waited as f32 + ahead) / self.move_ticks() as f32 } else { 1.0 };
        rider.head().as_vec2() - rider.heading.as_vec2() * (1.0 - share.min(1.0))
    }
}

impl Game for LightCycles {
    type Params = Params;
    type Level = ();
    type Trace = SearchTree;
    const TIE_BREAK: Option<&'static str> = Some("squares ridden");

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let roster = riders::roster(settings.setup, &params).into_iter();
        let mut game = Self {
            riders: roster.map(|(who, kind)| Rider::new(who, kind, &params)).collect(),
            free: Squares::ALL,
            blocks: Squares::default(),
            phase: Phase::Riding,
            bout: 0,
            moves: 0,
            waited: 0,
            // So neighbouring seeds swap the seats of a duel.
            rotation: (settings.setup.seed % 720) as u32,
            params,
        };
        bouts::begin(&mut game, rng);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        let is_moving = self.is_about_to_move();
        deciding::steer(self, is_moving, tick);
        self.waited += 1;
        if is_moving {
            moving::move_all(self, tick);
            bouts::end_if_decided(self, tick);
        } else {
            bouts::go_on_after_rest(self, tick);
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, rng: &mut Random) {
        let seated = self.riders.iter().map(|rider| (rider.who, rider.kind));
        if !seated.eq(riders::roster(settings.setup, &settings.params)) {
            *self = Self::new(settings, rng);
        }
        self.params = settings.params;
        for rider in &mut self.riders {
            rider.budget = rider.kind.budget(&self.params);
            *rider.thinking = None;
        }
    }

    fn time_limit(&self) -> Option<u32> {
        None
    }

    fn is_over(&self, _: Clock) -> bool {
        self.phase == Phase::MatchOver
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        self.riders.get(id as usize).map(|rider| rider.who)
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        (0..).zip(&self.riders).map(|(id, rider)| scores::agent(self, id, rider)).collect()
    }

    /// The searchers come last, and have the most to show.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        self.riding().filter(|(_, rider)| rider.kind != Kind::Player).map(|(id, _)| id).last()
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(&self.riders)
    }

    fn tie_break(&self, who: Identity) -> f32 {
        scores::mean_squares(&self.riders, who)
    }

    fn player_score(&self) -> Option<f32> {
        scores::best_players_points(&self.riders).map(|points| points as f32)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn heap_bytes(&self) -> usize {
        let own = |rider: &Rider| size_of_val(&rider.trail[..]) + rider.handlebars.heap_bytes();
        size_of_val(&self.riders[..]) + self.riders.iter().map(own).sum::<usize>()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        Squares::ALL.has(position.truncate().round().as_ivec2())
    }
}
