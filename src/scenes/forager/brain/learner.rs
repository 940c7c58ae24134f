//! The learner: reinforcement learning with an actor and a critic.
//!
//! At each choice it first learns from the rewards since the last one, and then picks a turn. The
//! policy keeps an eligibility trace of its recent picks, so that each gets some of the credit for
//! a reward that comes later. `systems/rewards.rs` says what is rewarded.

use super::inputs::{INPUTS, encode};
use super::{Senses, Turn};
use crate::ai::learn::{ActorCritic, Tuning};
use crate::sim::Random;
use serde::Serialize;

const FITS: &str = "the policy has a weight for each input, and the parameters are in range";

#[derive(Clone, Copy)]
pub struct Reward {
    pub amount: f32,
    pub cause: &'static str,
    pub tick: u32,
}

/// One update of the weights that a reward led to.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The sum of the rewards between two choices, under the cause and tick of the last of them.
    pub reward: Reward,
    /// The temporal-difference error: how much better things went than the critic expected.
    pub surprise: f32,
}

#[derive(Clone, Serialize)]
pub struct Learner {
    /// The actor's weights, which pick a turn, and the critic's, which judge how it went.
    pub policy: ActorCritic,
    /// It is `None` while learning is off, as it always is for the novice.
    #[serde(skip)]
    pub tuning: Option<Tuning>,
    /// What it saw at its last choice, and what it picked.
    pub senses: Senses,
    pub turn: Turn,
    /// The sum of its rewards since then.
    pending_reward: f32,
    /// It has its own, so that its picks do not change where food appears.
    pub rng: Random,

    /// How it rated each turn at its last choice. This and the rest are kept only to be shown.
    #[serde(skip)]
    pub values: [f32; Turn::COUNT],
    #[serde(skip)]
    pub last_reward: Option<Reward>,
    #[serde(skip)]
    pub last_lesson: Option<Lesson>,
}

/// A policy that knows nothing, and so picks at random.
pub fn blank_policy() -> ActorCritic {
    ActorCritic::new(Turn::COUNT, INPUTS).expect("there are turns to pick from")
}

impl Learner {
    pub fn new(policy: ActorCritic, tuning: Option<Tuning>, rng: Random) -> Self {
        Self {
            policy,
            tuning,
            senses: Senses::BLANK,
            turn: Turn::Ahead,
            pending_reward: 0.0,
            rng,
            values: [0.0; Turn::COUNT],
            last_reward: None,
            last_lesson: None,
        }
    }

    /// `forced` is the turn that a person is making for it, which it then learns from as its own.
    pub fn decide(&mut self, senses: &Senses, forced: Option<Turn>) {
        let inputs = encode(senses);
        self.learn(Some(&inputs));

        self.senses = *senses;
        let values = self.policy.values(&inputs).expect(FITS);
        self.values.copy_from_slice(&values.as_slice()[..Turn::COUNT]);
        self.turn = Turn::ALL[self.policy.choose(&inputs, &mut self.rng).expect(FITS)];

        if let Some(tuning) = &self.tuning {
            let taken = forced.unwrap_or(self.turn);
            self.policy.remember(&inputs, taken as usize, tuning).expect(FITS);
        }
    }

    /// It learns from this at its next choice.
    pub fn reward(&mut self, reward: Reward) {
        self.pending_reward += reward.amount;
        self.last_reward = Some(reward);
    }

    /// After a death there is no next choice to wait for, and no more reward to hope for.
    pub fn end_episode(&mut self) {
        self.learn(None);
    }

    fn learn(&mut self, inputs: Option<&[f32]>) {
        let amount = std::mem::take(&mut self.pending_reward);
        let Some(tuning) = &self.tuning else { return };
        let surprise = self.policy.learn(amount, inputs, tuning).expect(FITS);

        if let Some(latest) = self.last_reward
            && self.last_lesson.is_none_or(|lesson| lesson.reward.tick < latest.tick)
        {
            self.last_lesson = Some(Lesson { reward: Reward { amount, ..latest }, surprise });
        }
    }

    pub fn is_learning(&self) -> bool {
        self.tuning.is_some()
    }

    /// The policy has a trace for each of its weights.
    pub fn heap_bytes(&self) -> usize {
        2 * size_of_val(self.policy.weights().as_slice())
    }
}
