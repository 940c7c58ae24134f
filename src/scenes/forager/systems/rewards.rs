//! The reward function: what a learner is rewarded and punished for.

use super::deciding::CHOICE_TICKS;
use super::encounters::Encounters;
use crate::scenes::forager::brain::{Learner, Reward, Senses, Thing};
use crate::scenes::forager::components::{Living, Meals};
use crate::scenes::forager::params::Params;

/// Food that comes this near, and then goes from sight uneaten, is a near miss.
const NEAR_MISS_DISTANCE: f32 = 60.0;
/// A tick against a wall counts as this share of a harm.
const WALL_SHARE_OF_HARM: f32 = 0.05;

pub fn give_for_encounters(creature: &mut Living, met: &Encounters, params: &Params, now: u32) {
    // A player has no brain to reward.
    let Some(brain) = &mut creature.brain else { return };
    let mut give = |amount, cause| brain.learner.reward(Reward { amount, cause, tick: now });
    if met.hit_wall {
        give(WALL_SHARE_OF_HARM * params.harm_reward, "wall");
    }
    if met.food.is_some() {
        give(params.food_reward, "food");
    }
    if met.ate_poison {
        give(params.harm_reward, "poison");
    }
    if met.was_bitten {
        give(params.harm_reward, "bite");
    }
    if creature.health.is_gone() {
        give(params.harm_reward, "death");
        brain.learner.end_episode();
    }
}

/// Compares what a learner sees now with what it saw at its last choice.
pub fn give_for_near_miss(
    learner: &mut Learner,
    senses: &Senses,
    meals: &Meals,
    params: &Params,
    now: u32,
) {
    let has_eaten = meals.ticks_since_last(now).is_some_and(|ticks| ticks <= CHOICE_TICKS);
    if is_near_food(&learner.senses) && !is_near_food(senses) && !has_eaten {
        learner.reward(Reward { amount: params.miss_reward, cause: "near miss", tick: now });
    }
}

fn is_near_food(senses: &Senses) -> bool {
    senses.nearest(Thing::Food).is_some_and(|food| food.distance < NEAR_MISS_DISTANCE)
}
