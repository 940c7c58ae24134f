//! Q-learning (Watkins, 1989) and SARSA (Rummery and Niranjan, 1994).

use crate::ai::invalid::{Invalid, require, require_share};
use nalgebra::DMatrix;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// What each action is thought to be worth in each state.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct QTable(
    #[cfg_attr(feature = "serde", serde(with = "crate::ai::saved_matrix"))] DMatrix<f64>,
);

/// One step of experience.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Update {
    /// What the action paid at once.
    pub reward: f64,
    /// The worth of what follows, which is 0 at the end of an episode. Q-learning takes that of the
    /// [best](QTable::best_value) next action. SARSA takes that of the one that it will really do.
    pub next: f64,
    /// How much of that counts, from 0 to 1.
    pub discount: f64,
    /// How far the value moves towards the reward plus that, from 0 to 1.
    pub rate: f64,
}

impl QTable {
    /// All zeros.
    pub fn new(states: usize, actions: usize) -> Self {
        Self::filled(states, actions, 0.0)
    }

    /// Every value starts as `initial`. One that is too hopeful makes a learner try everything.
    #[doc(alias = "optimistic initial values")]
    pub fn filled(states: usize, actions: usize, initial: f64) -> Self {
        Self(DMatrix::from_element(states, actions, initial))
    }

    /// It has a row for each state, and a column for each action.
    pub fn matrix(&self) -> &DMatrix<f64> {
        &self.0
    }

    /// What `action` is thought to be worth in `state`.
    pub fn get(&self, state: usize, action: usize) -> Result<f64, Invalid> {
        require(state < self.0.nrows(), "a state", "less than the number of states")?;
        require(action < self.0.ncols(), "an action", "less than the number of actions")?;
        Ok(self.0[(state, action)])
    }

    /// The value of the best of `actions`, or `None` if there are none.
    pub fn best_value(
        &self,
        state: usize,
        actions: impl IntoIterator<Item = usize>,
    ) -> Result<Option<f64>, Invalid> {
        let mut best = None;
        for action in actions {
            let value = self.get(state, action)?;
            if best.is_none_or(|best| value > best) {
                best = Some(value);
            }
        }
        Ok(best)
    }

    /// The best of `actions`. Ties are broken at random: a new table is all ties, and a learner that
    /// always took the first would never try the rest.
    #[doc(alias = "argmax")]
    pub fn greedy(
        &self,
        state: usize,
        actions: impl IntoIterator<Item = usize> + Clone,
        rng: &mut impl Rng,
    ) -> Result<Option<usize>, Invalid> {
        let best = self.best_value(state, actions.clone())?;
        let is_best = |&action: &usize| self.get(state, action).ok() == best;
        Ok(actions.into_iter().filter(is_best).choose(rng))
    }

    /// Moves one value, and returns what it now is.
    pub fn learn(&mut self, state: usize, action: usize, update: Update) -> Result<f64, Invalid> {
        require_share(update.discount, "the discount")?;
        require_share(update.rate, "the learning rate")?;
        let old = self.get(state, action)?;
        let target = update.reward + update.discount * update.next;
        let new = old + update.rate * (target - old);
        require(new.is_finite(), "each reward and value", "finite")?;
        self.0[(state, action)] = new;
        Ok(new)
    }
}

/// Picks an index, with a chance in proportion to its weight. `None` if no weight is above 0.
pub fn pick(weights: impl IntoIterator<Item = f64> + Clone, rng: &mut impl Rng) -> Option<usize> {
    let possible = || weights.clone().into_iter().enumerate().filter(|&(_, weight)| weight > 0.0);
    let mut left = rng.random::<f64>() * possible().map(|(_, weight)| weight).sum::<f64>();
    let mut picked = None;
    for (index, weight) in possible() {
        picked = Some(index);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}
