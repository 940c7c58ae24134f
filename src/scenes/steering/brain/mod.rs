//! The bots. Each tick, one asks for a few forces, most urgent first, and combines them into one.
//!
//! `avoidance.rs` has the forces that keep it from crashing, and `goals.rs` those of its role. The
//! behaviours themselves are in `ai::steering`.

mod avoidance;
mod goals;
mod plan;
mod senses;

pub use plan::{Behaviour, Marker, Plan};
pub use senses::{Seen, Senses, Sight};

use super::field::SIZE;
use super::params::Params;
use super::roles::Role;
use crate::ai::steering::{self, Body, Wander};
use crate::mind::decisions::Decisions;
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Random};
use glam::{Vec2, vec2};
use serde::Serialize;

/// A body that is any slower has no heading worth turning to. In units a second.
pub const MIN_SPEED_TO_TURN: f32 = 10.0;
/// Priority steering obeys the first force that is more than this share of all that a body has.
const PRIORITY_THRESHOLD: f32 = 0.6;

#[derive(Clone, Serialize)]
pub struct Brain {
    pub memory: Memory,
    /// What it worked out in its last tick.
    #[serde(skip)]
    pub plan: Plan,
    #[serde(skip)]
    pub decisions: Decisions,
}

/// What a bot remembers between ticks. Each role uses only a part of it, or none.
#[derive(Clone, Serialize)]
pub struct Memory {
    pub wander: Wander,
    /// The end of its present crossing of the field.
    pub destination: Vec2,
    /// Which leg of its route it is on.
    pub leg: usize,
}

/// All that a bot has to work with in one tick.
struct Bot<'a> {
    senses: &'a Senses<'a>,
    body: &'a Body<Vec2>,
    role: Role,
    memory: &'a mut Memory,
    plan: &'a mut Plan,
    params: &'a Params,
    rng: &'a mut Random,
}

impl Brain {
    pub fn new(start: Vec2, params: &Params) -> Self {
        let wander = Wander::new(params.wander_offset, params.wander_radius, params.wander_rate);
        let memory = Memory { wander, destination: SIZE - start, leg: 0 };
        Self { memory, plan: Plan::default(), decisions: Decisions::default() }
    }

    pub fn think(&mut self, senses: &Senses, params: &Params, rng: &mut Random) -> Intent {
        let me = senses.me;
        let hero = senses.nearest_hero();
        self.plan.clear();
        let mut bot = Bot {
            senses,
            body: me.body,
            role: me.actor.role,
            memory: &mut self.memory,
            plan: &mut self.plan,
            params,
            rng,
        };
        bot.avoid_collisions();
        match &hero {
            Some(hero) => bot.play_role(hero),
            None => bot.wander(),
        }
        bot.combine_forces();

        let turn = angular_acceleration(&me, hero);
        Intent {
            movement: Stick::new(self.plan.total / me.body.max_acceleration),
            aim: Stick::new(vec2(turn / me.facing.max_acceleration, 0.0)),
            ..Intent::default()
        }
    }

    /// Its wander point stays where it is on the circle.
    pub fn retune(&mut self, params: &Params) {
        self.memory.wander.offset = params.wander_offset;
        self.memory.wander.radius = params.wander_radius;
        self.memory.wander.rate = params.wander_rate;
    }

    pub fn heap_bytes(&self) -> usize {
        self.plan.heap_bytes() + self.decisions.heap_bytes()
    }
}

impl Bot<'_> {
    /// A body has only so much acceleration. Each combiner cuts the forces down to fit, in its own way.
    fn combine_forces(&mut self) {
        let budget = self.body.max_acceleration;
        let mut forces: Vec<Vec2> =
            self.plan.requests.iter().map(|request| request.wanted).collect();
        self.plan.total = match self.role {
            Role::Blend => steering::blend(&mut forces, &[self.params.blend_weight, 1.0], budget),
            Role::Priority => steering::priority(&mut forces, PRIORITY_THRESHOLD * budget),
            _ => steering::truncated_sum(&mut forces, budget),
        };
        for (request, used) in self.plan.requests.iter_mut().zip(forces) {
            request.used = used;
        }
    }
}

/// Turning is steered apart from moving, so a body can go one way and point another.
fn angular_acceleration(me: &Seen, hero: Option<Seen>) -> f32 {
    match (me.actor.role, hero) {
        (Role::Align, Some(hero)) => steering::align(me.facing, hero.facing.angle, DT),
        (Role::Face, Some(hero)) => {
            steering::face(me.facing, hero.body.position - me.body.position, DT)
        }
        (Role::Blind, _) => 0.0,
        _ => steering::look_where_going(me.facing, me.body.velocity, MIN_SPEED_TO_TURN, DT),
    }
}
