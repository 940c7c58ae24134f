//! Running a bot by a behaviour tree. Ours is `levels/agar/brains/tree.toml`.
//!
//! `ai::tree` walks the file's branches, and calls on this for each leaf that it reaches.

use super::leaves::Leaf;
use super::{Activity, Bot};
use crate::ai::tree::{Actions, Exit, Status};

/// Its actions keep what they need on the blackboard, and start in the very tick of their choosing.
impl Actions<Leaf> for Bot<'_> {
    type State = ();

    fn check(&mut self, _: usize, &leaf: &Leaf) -> Status {
        self.perform(leaf)
    }

    fn enter(&mut self, _: usize, _: &Leaf) {}

    fn update(&mut self, _: usize, &leaf: &Leaf, (): &mut ()) -> Status {
        self.perform(leaf)
    }

    fn exit(&mut self, _: usize, &leaf: &Leaf, (): (), how: Exit) {
        // Whatever pre-empted this leaf has already been checked, and may be another `seek_food`.
        let is_still_seeking = self.has_steered && self.blackboard.is_doing(Activity::SeekFood);
        if how == Exit::Halted && leaf == Leaf::SeekFood && !is_still_seeking {
            self.blackboard.meal = None;
        }
    }
}
