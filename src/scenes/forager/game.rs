//! The rules: a learner and its rival race to eat, and are born again whenever they die.

use super::brain::blank_policy;
use super::components::Brain;
use super::components::Living;
use super::field::Field;
use super::level::{self, Level};
use super::params::Params;
use super::scores;
use super::systems::teaching::Buttons;
use super::systems::{deciding, encounters, hunting, life, motion, rewards, spawning, teaching};
use super::twin::Twin;
use crate::ai::learn::ActorCritic;
use crate::common::identity::Identity;
use crate::mind::trace::NoTrace;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{
    Agent, AgentId, Clock, Game, Random, Revision, Settings, TICKS_PER_SECOND, Tick, ticks,
};
use serde::Serialize;

pub const LEARNER_ID: AgentId = 0;
pub const RIVAL_ID: AgentId = 1;
/// Less training than this is not worth saving.
const WORTHWHILE_TRAINING_TICKS: u32 = ticks(20.0);

#[derive(Clone, Serialize)]
pub struct Forager {
    pub field: Field,
    /// There is one from the first time that a person rewards or scolds the learner.
    pub twin: Option<Twin>,
    /// The player's buttons, as they were in the last tick.
    pub buttons: Buttons,
    /// The tick at which the weights were last wiped, or 0.
    wiped_at: u32,
    /// How often a person has asked for them to be wiped.
    #[serde(skip)]
    wipes: u32,
    #[serde(skip)]
    has_player: bool,
    #[serde(skip)]
    params: Params,
}

/// One tick in one field. Each creature has its whole go before the next one looks.
pub fn play_tick(field: &mut Field, params: &Params, tick: &mut Tick) {
    for id in 0..=field.rivals.len() {
        let creature = field.handles().nth(id).expect("the learner comes before the rivals");
        let world = &mut field.world;
        let turn = deciding::choose_turn(world, creature, params, tick);
        let step = motion::advance(world, creature, turn);
        let met = encounters::resolve(world, step, tick.rng);

        // Finding a component takes longer than any of these rules, so they share one search.
        let mut own = Living::find(world, creature);
        life::update_health(&mut own, &met, params);
        life::count_meals(own.meals, &met, tick.now());
        rewards::give_for_encounters(&mut own, &met, params, tick.now());
        life::announce(&own, &met, tick.out);
        life::revive_if_dead(&mut own, tick.rng);
    }
    hunting::move_hunters(field);
}

fn retune_field(field: &mut Field, params: &Params, rng: &mut Random) {
    spawning::stock(&mut field.world, params, rng);
    field.learner_mut().tuning = params.tuning();
}

impl Game for Forager {
    type Params = Params;
    type Level = Level;
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let wipes = settings.setup.resets;
        let has_player = settings.setup.players > 0;
        let policy = match &settings.level.weights {
            Some(weights) if wipes == 0 => {
                ActorCritic::from_weights(weights.clone()).expect("they were checked on loading")
            }
            _ => blank_policy(),
        };
        Self {
            field: spawning::new_field(policy, settings.setup, &params, rng),
            twin: None,
            buttons: Buttons::default(),
            wiped_at: 0,
            wipes,
            has_player,
            params,
        }
    }

    fn step(&mut self, tick: &mut Tick) {
        teaching::teach(self, tick);
        play_tick(&mut self.field, &self.params, tick);
        if let Some(twin) = &mut self.twin {
            twin.step(&self.params, tick.clock);
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, clock: Clock, rng: &mut Random) {
        self.params = settings.params;
        retune_field(&mut self.field, &self.params, rng);
        if let Some(twin) = &mut self.twin {
            retune_field(&mut twin.field, &self.params, &mut twin.rng);
        }
        if settings.setup.resets > self.wipes {
            self.field.learner_mut().policy = blank_policy();
            self.wiped_at = clock.now;
            self.twin = None;
        }
        self.wipes = settings.setup.resets;
    }

    fn time_limit(&self) -> Option<u32> {
        let params = &self.params;
        let seconds =
            if self.has_player { params.round_seconds } else { 60 * params.watch_minutes };
        Some(seconds * TICKS_PER_SECOND)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.field.creatures().nth(id as usize)?.seat.who)
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        self.field.creatures().map(|creature| scores::agent(&creature)).collect()
    }

    fn sight_of(&self, _: AgentId) -> f32 {
        super::brain::senses::SIGHT_RANGE
    }

    fn favourite(&self, _: Clock) -> Option<AgentId> {
        Some(LEARNER_ID)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn creation(&self) -> Option<String> {
        let brain = self.field.get::<Brain>(self.field.learner);
        Some(level::write(brain.learner.policy.weights(), &self.params))
    }

    fn revision(&self, clock: Clock) -> Revision {
        let changes = (clock.now - self.wiped_at) / WORTHWHILE_TRAINING_TICKS;
        Revision { restarts: self.wipes, changes }
    }

    fn heap_bytes(&self) -> usize {
        self.field.heap_bytes() + self.twin.as_ref().map_or(0, |twin| twin.field.heap_bytes())
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        let position = position.truncate();
        position.clamp(glam::Vec2::ZERO, super::field::FIELD_SIZE) == position
    }
}
