//! Running a bot by a state machine. Ours is `levels/agar/brains/fsm.toml`.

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
            self.board.meal = self.board.nearest_food;
        }
    }

    fn update(&mut self, state: Leaf) {
        let meal = self.board.meal.or(self.board.nearest_food);
        match (state, self.board.threat, self.board.prey, meal) {
            (Leaf::Evade, Some(threat), ..) => {
                self.dash(threat);
                self.evade(threat);
            }
            (Leaf::Pursue, _, Some(prey), _) => {
                self.pounce(prey);
                self.pursue(prey);
            }
            (Leaf::SeekFood, .., Some(meal)) => {
                self.board.meal = Some(meal);
                self.seek_food(meal);
            }
            _ => self.wander(),
        }
    }

    fn exit(&mut self, state: Leaf) {
        if state == Leaf::SeekFood {
            self.board.meal = None;
        }
    }
}
