//! The learner: when it chooses, and what it is rewarded and punished for.

use super::eyes::{INPUTS, RANGE, SECTORS, SENSES, Sight};
use super::field::{Creature, Encounters, Field, TURNS};
use crate::ai::learn::{ActorCritic, Tuning};
use crate::common::params::ParamValues;
use crate::sim::Random;
use glam::Vec2;

/// It chooses a turn once in this many ticks.
const CHOICE_TICKS: u32 = 6;
/// Food that comes this near, and then goes from sight uneaten, is a near miss.
const NEAR: f32 = 60.0;
/// A tick against a wall counts as this share of a harm.
const SCRAPE: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Schooling {
    pub is_on: bool,
    pub tuning: Tuning,
    /// The rewards.
    food: f32,
    miss: f32,
    harm: f32,
}

impl Schooling {
    pub fn new(params: &ParamValues) -> Self {
        let [food, miss, harm] =
            ["reward.food", "reward.miss", "reward.harm"].map(|it| params.number(it));
        let tuning = Tuning {
            actor_rate: params.number("learning_rate"),
            trace: params.number("credit"),
            ..Tuning::default()
        };
        Self { is_on: params.switch("learning"), tuning, food, miss, harm }
    }
}

#[derive(Clone, Copy)]
pub struct Reward {
    pub amount: f32,
    pub cause: &'static str,
    pub tick: u32,
}

#[derive(Clone)]
pub struct Learner {
    pub brain: ActorCritic,
    pub schooling: Schooling,
    /// At its last choice: the way that it faced, what it saw, how it rated each turn, and its pick.
    pub faced: Vec2,
    pub sight: Sight,
    pub values: [f32; TURNS.len()],
    pub turn: usize,
    /// Its latest reward, and the latest that it has learned from with the surprise that that was.
    pub last_reward: Option<Reward>,
    pub last_lesson: Option<(Reward, f32)>,
    /// Since its last choice.
    earned: f32,
    has_eaten: bool,
    rng: Random,
}

pub fn blank() -> ActorCritic {
    ActorCritic::new(TURNS.len(), INPUTS)
}

fn is_near_food(sight: &Sight) -> bool {
    sight.nearest(0).is_some_and(|(_, distance)| distance < NEAR)
}

impl Learner {
    pub fn new(brain: ActorCritic, schooling: Schooling, rng: Random) -> Self {
        let (sight, values) = (Sight([[RANGE; SECTORS]; SENSES.len()]), [0.0; TURNS.len()]);
        let (last_reward, last_lesson) = (None, None);
        Self {
            brain,
            schooling,
            faced: Vec2::X,
            sight,
            values,
            turn: 2,
            last_reward,
            last_lesson,
            earned: 0.0,
            has_eaten: false,
            rng,
        }
    }

    pub fn reward(&mut self, amount: f32, cause: &'static str, tick: u32) {
        self.earned += amount;
        self.last_reward = Some(Reward { amount, cause, tick });
    }

    /// `forced` is the turn that a person is making for it, which it then learns from as its own.
    pub fn think(&mut self, field: &Field, creature: &Creature, forced: Option<usize>, tick: u32) {
        if !creature.age.is_multiple_of(CHOICE_TICKS) {
            return;
        }
        let sight = Sight::of(field, creature);
        if is_near_food(&self.sight) && !is_near_food(&sight) && !self.has_eaten && creature.age > 0
        {
            self.reward(self.schooling.miss, "near miss", tick);
        }

        let inputs = sight.inputs();
        self.learn(Some(&inputs));
        (self.faced, self.sight, self.has_eaten) = (creature.heading, sight, false);
        self.values.copy_from_slice(&self.brain.values(&inputs).as_slice()[..TURNS.len()]);
        self.turn = self.brain.choose(&inputs, &mut self.rng);
        if self.schooling.is_on {
            self.brain.remember(&inputs, forced.unwrap_or(self.turn), &self.schooling.tuning);
        }
    }

    pub fn feel(&mut self, met: Encounters, has_died: bool, tick: u32) {
        let Schooling { food, harm, .. } = self.schooling;
        let all = [
            (met.wall, SCRAPE * harm, "wall"),
            (met.food.is_some(), food, "food"),
            (met.poison, harm, "poison"),
            (met.bite, harm, "bite"),
            (has_died, harm, "death"),
        ];
        for (_, amount, cause) in all.into_iter().filter(|it| it.0) {
            self.reward(amount, cause, tick);
        }
        self.has_eaten |= met.food.is_some();
        if has_died {
            self.learn(None);
        }
    }

    fn learn(&mut self, inputs: Option<&[f32]>) {
        let amount = std::mem::take(&mut self.earned);
        if self.schooling.is_on {
            let surprise = self.brain.learn(amount, inputs, &self.schooling.tuning);
            let reward = self
                .last_reward
                .filter(|it| self.last_lesson.is_none_or(|old| old.0.tick < it.tick));
            self.last_lesson =
                reward.map(|it| (Reward { amount, ..it }, surprise)).or(self.last_lesson);
        }
    }
}
