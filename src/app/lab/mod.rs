//! The tools for asking "what if?". They know no scene: only its timeline, parameters and brains.

mod editor;
pub mod ghost;
mod scale;
mod scroll;
mod scrubber;
mod strip;
mod tuner;

pub use editor::Editor;
pub use scrubber::Scrubber;
pub use tuner::Tuner;

use super::controls::Action;
use crate::launch::Launch;

/// A panel that takes the controls while the round goes on beside it.
pub enum Tool {
    Tune(Tuner),
    Edit(Editor),
}

impl Tool {
    /// Returns whether the panel should close.
    pub fn act(&mut self, action: Action, launch: &mut Launch) -> bool {
        match (self, action) {
            (_, Action::Back | Action::Pause)
            | (Self::Tune(_), Action::Tune)
            | (Self::Edit(_), Action::EditTree) => return true,
            (Self::Tune(tuner), _) => tuner.act(action, launch),
            (Self::Edit(editor), _) => editor.act(action, launch),
        }
        false
    }
}
