//! A linear actor and critic with eligibility traces (Barto, Sutton and Anderson, 1983).

use super::pick;
use crate::ai::invalid::{Invalid, require, require_share};
use nalgebra::{DMatrix, DVector, DVectorView};
use rand::Rng;

/// Weaker traces are dropped, or they would fade for ever through slow subnormal numbers.
const FAINTEST_TRACE: f32 = 1e-6;

/// Weights that turn what is sensed into a choice, and learn from what comes of it.
///
/// The actor gives each action a value, and picks the higher ones more often. The critic guesses the
/// reward to come. When things turn out better than it guessed, recent choices are made more likely.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(remote = "Self"))]
pub struct ActorCritic {
    #[cfg_attr(feature = "serde", serde(with = "crate::ai::saved_matrix"))]
    weights: DMatrix<f32>,
    /// How much each weight had to do with recent choices.
    #[cfg_attr(feature = "serde", serde(with = "crate::ai::saved_matrix"))]
    traces: DMatrix<f32>,
    /// What the critic guessed at the last choice.
    expected: f32,
}

#[cfg(feature = "serde")]
crate::ai::invalid::checked_when_loaded!(ActorCritic);

/// How an [`ActorCritic`] learns.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Tuning {
    /// How far a surprise moves the actor.
    pub actor_rate: f32,
    /// How far it moves the critic.
    pub critic_rate: f32,
    /// What a reward is worth if it comes one choice later, from 0 to 1.
    pub discount: f32,
    /// The share of its credit that a choice keeps as each new one is made, from 0 to 1.
    pub trace: f32,
    /// No weight grows beyond this. That keeps them finite, and keeps it able to change its mind.
    pub limit: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { actor_rate: 1.2, critic_rate: 0.1, discount: 0.9, trace: 0.8, limit: 4.0 }
    }
}

impl Tuning {
    fn check(&self) -> Result<(), Invalid> {
        require_share(self.discount, "the discount")?;
        require_share(self.trace, "the share of a trace that is kept")?;
        for number in [self.actor_rate, self.critic_rate, self.limit] {
            let is_usable = number >= 0.0 && number.is_finite();
            require(is_usable, "each rate, and the limit", "finite, and at least 0")?;
        }
        Ok(())
    }
}

impl ActorCritic {
    /// One that knows nothing.
    pub fn new(actions: usize, inputs: usize) -> Result<Self, Invalid> {
        Self::from_weights(DMatrix::zeros(actions + 1, inputs))
    }

    /// One that starts from the [`weights`](Self::weights) of another.
    pub fn from_weights(weights: DMatrix<f32>) -> Result<Self, Invalid> {
        let traces = DMatrix::zeros(weights.nrows(), weights.ncols());
        let learner = Self { traces, weights, expected: 0.0 };
        learner.check()?;
        Ok(learner)
    }

    fn check(&self) -> Result<(), Invalid> {
        require(self.weights.nrows() > 1, "the number of actions", "at least 1")?;
        require(self.weights.iter().all(|weight| weight.is_finite()), "each weight", "finite")?;
        require(self.traces.shape() == self.weights.shape(), "the traces", "one for each weight")
    }

    /// A row for each action and a last for the critic, with a column for each input.
    pub fn weights(&self) -> &DMatrix<f32> {
        &self.weights
    }

    fn actions(&self) -> usize {
        self.weights.nrows() - 1
    }

    /// The value of each action, and last the critic's guess.
    pub fn values(&self, inputs: &[f32]) -> Result<DVector<f32>, Invalid> {
        require(inputs.len() == self.weights.ncols(), "the inputs", "one for each column")?;
        // This is weights × inputs. The loop adds in the same order on every processor, where `*` may
        // not, and it skips the inputs that are zero, which are usually most of them.
        let mut values = DVector::zeros(self.weights.nrows());
        for (column, &input) in inputs.iter().enumerate() {
            if input != 0.0 {
                values.axpy(input, &self.weights.column(column), 1.0);
            }
        }
        require(values.iter().all(|value| value.is_finite()), "each input", "finite")?;
        Ok(values)
    }

    /// The chance that each action is picked: the softmax of their values.
    pub fn chances(&self, inputs: &[f32]) -> Result<DVector<f32>, Invalid> {
        let values = self.values(inputs)?.remove_row(self.actions());
        let best = values.max();
        let odds = values.map(|value| libm::expf(value - best));
        Ok(&odds / odds.sum())
    }

    /// Picks an action by its chance. Call [`remember`](Self::remember) with what is really done.
    pub fn choose(&self, inputs: &[f32], rng: &mut impl Rng) -> Result<usize, Invalid> {
        let chances = self.chances(inputs)?;
        Ok(pick(chances.iter().map(|&chance| f64::from(chance)), rng).unwrap_or(0))
    }

    /// Notes a choice in the eligibility traces, so that later rewards can be credited to it.
    pub fn remember(
        &mut self,
        inputs: &[f32],
        action: usize,
        tuning: &Tuning,
    ) -> Result<(), Invalid> {
        tuning.check()?;
        require(action < self.actions(), "an action", "less than the number of actions")?;
        // An action's credit is 1 if it was taken, less its chance. That is the gradient of the
        // logarithm of the softmax. The critic's row, which is the last, always has full credit.
        let mut credit = (-self.chances(inputs)?).insert_row(self.actions(), 1.0);
        credit[action] += 1.0;

        // traces = fading × traces + credit × inputsᵀ. nalgebra calls that `ger`, as BLAS does.
        let fading = tuning.discount * tuning.trace;
        self.traces.ger(1.0, &credit, &DVectorView::from(inputs), fading);
        for trace in self.traces.as_mut_slice() {
            *trace = if trace.abs() < FAINTEST_TRACE { 0.0 } else { *trace };
        }
        self.expected = self.values(inputs)?[self.actions()];
        Ok(())
    }

    /// Learns from the reward since the last choice, and from what it senses now, which is `None` if
    /// the episode has ended. Returns the surprise: how much better things went than it expected.
    pub fn learn(
        &mut self,
        reward: f32,
        inputs: Option<&[f32]>,
        tuning: &Tuning,
    ) -> Result<f32, Invalid> {
        tuning.check()?;
        require(reward.is_finite(), "a reward", "finite")?;
        let actions = self.actions();
        let ahead = match inputs {
            Some(inputs) => self.values(inputs)?[actions],
            None => 0.0,
        };
        // This is the temporal-difference error.
        let surprise = reward + tuning.discount * ahead - self.expected;
        // Each weight moves by as much as it had to do with recent choices. Matrices are stored
        // column by column.
        let columns = self.weights.as_mut_slice().chunks_exact_mut(actions + 1);
        for (weights, traces) in columns.zip(self.traces.as_slice().chunks_exact(actions + 1)) {
            for (row, (weight, trace)) in weights.iter_mut().zip(traces).enumerate() {
                let rate = if row < actions { tuning.actor_rate } else { tuning.critic_rate };
                *weight = (*weight + surprise * rate * trace).clamp(-tuning.limit, tuning.limit);
            }
        }
        if inputs.is_none() {
            self.traces.fill(0.0);
            self.expected = 0.0;
        }
        Ok(surprise)
    }
}
