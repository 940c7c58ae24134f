//! Running a bot by a state machine. Ours is `levels/agar/brains/fsm.toml`.
//!
//! `ai::fsm` follows the file's transitions, and calls on this for what each state does.

use super::Bot;
use super::leaves::Leaf;
use crate::ai::fsm::States;
use crate::ai::tree::Status;

impl States<Leaf, Leaf> for Bot<'_> {
    fn holds(&mut self, condition: Leaf) -> bool {
        self.perform(condition) == Status::Success
    }

    fn enter(&mut self, state: Leaf) {
        if state == Leaf::SeekFood {
            self.blackboard.meal = self.blackboard.nearest_food;
        }
    }

    /// A state that has nothing to act on wanders, until a transition takes the bot out of it.
    fn update(&mut self, state: Leaf) {
        if state == Leaf::Evade
            && let Some(threat) = self.blackboard.threat
        {
            self.try_dash(threat);
            self.evade(threat);
        } else if state == Leaf::Pursue
            && let Some(prey) = self.blackboard.prey
        {
            self.try_pounce(prey);
            self.pursue(prey);
        } else if state == Leaf::SeekFood
            && let Some(meal) = self.blackboard.meal.or(self.blackboard.nearest_food)
        {
            self.blackboard.meal = Some(meal);
            self.seek_food(meal);
        } else if self.perform(state) == Status::Failure {
            self.wander();
        }
    }

    fn exit(&mut self, state: Leaf) {
        if state == Leaf::SeekFood {
            self.blackboard.meal = None;
        }
    }
}
