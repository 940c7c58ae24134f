//! What can be tuned.

use crate::ai::learn::Tuning;
use crate::common::typed_params::params;

params! {
    pub struct Params {
        /// Length of a round with a player
        round_seconds: u32 = 180, 10..=3600;
        /// Length of a round with none
        watch_minutes: u32 = 30, 1..=6000;
        /// Foods in the field. Each that is eaten comes back elsewhere
        foods: u32 = 250, 0..=1000;
        /// Poisons, which each take 25 health
        poisons: u32 = 0, 0..=300;
        /// Hunters, whose bite takes 35 health
        hunters: u32 = 0, 0..=30;
        /// Health lost in a tick, of 100
        hunger: f32 = 0.1, 0.0..=1.0;
        /// Health gained from each food
        meal: f32 = 30.0, 0.0..=100.0;
        /// Whether rewards change its weights
        learning: bool = true;
        /// How far each surprise moves them
        learning_rate: f32 = 1.2, 0.0..=10.0;
        /// The share of credit that passes back to each earlier choice
        credit: f32 = 0.8, 0.0..=1.0;
        /// Its reward for eating
        food_reward as "reward.food": f32 = 1.0, -2.0..=2.0;
        /// Its reward for passing close by food
        miss_reward as "reward.miss": f32 = -0.2, -2.0..=2.0;
        /// Its reward for a poison, a bite or death
        harm_reward as "reward.harm": f32 = -1.0, -2.0..=2.0;
    }
}

impl Params {
    /// How the learner learns, unless learning is off.
    pub fn tuning(&self) -> Option<Tuning> {
        self.learning.then(|| Tuning {
            actor_rate: self.learning_rate,
            trace: self.credit,
            ..Tuning::default()
        })
    }
}
