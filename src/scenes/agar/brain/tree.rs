//! Running a bot by a behaviour tree. Ours is `levels/agar/brains/tree.toml`.
//!
//! `ai::tree` walks the file's branches, and calls on this for each leaf that it reaches.

use super::leaves::Leaf;
use super::{Activity, Bot};
use crate::ai::tree::{Leaves, Status};

impl Leaves<Leaf> for Bot<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        self.perform(leaf)
    }

    fn halt(&mut self, leaf: Leaf) {
        // Whatever pre-empted this leaf has already run, and may be another `seek_food`.
        let is_still_seeking = self.has_steered && self.blackboard.is_doing(Activity::SeekFood);
        if leaf == Leaf::SeekFood && !is_still_seeking {
            self.blackboard.meal = None;
        }
    }
}
