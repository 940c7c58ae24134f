//! Running a bot by a behaviour tree. Ours is `levels/agar/brains/tree.toml`.

use super::Bot;
use super::leaves::Leaf;
use crate::ai::tree::{Leaves, Status};

impl Leaves<Leaf> for Bot<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        self.perform(leaf)
    }

    fn halt(&mut self, leaf: Leaf) {
        // Whatever pre-empted this has already run, and may be another `seek_food`.
        if leaf == Leaf::SeekFood && !(self.has_steered && self.board.is(super::Doing::SeekFood)) {
            self.board.meal = None;
        }
    }
}
