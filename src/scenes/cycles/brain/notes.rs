//! What a watched bot writes down while it searches: the futures that it tries, and minimax's tree.

use crate::ai::adversarial::Step;
use glam::IVec2;
use std::collections::VecDeque;

const MOST_FUTURES: usize = 120;
/// The X-ray has room for this many turns of the tree.
const DEEPEST_LINE: usize = 4;

/// A line of play that it has looked at to the end of its sight.
pub struct Future {
    /// Its own and its rival's in turn.
    pub turns: Vec<IVec2>,
    pub went_well: bool,
}

/// A turn in minimax's tree, and all that it tried after that.
#[derive(Default)]
pub struct Line {
    pub way: IVec2,
    /// For the bot. It is `None` while the search is still in there, or if it was pruned.
    pub value: Option<i32>,
    pub is_pruned: bool,
    pub replies: Vec<Line>,
}

#[derive(Default)]
pub struct Notes {
    /// The latest last.
    pub futures: VecDeque<Future>,
    /// The pass that is under way, and the last that was finished.
    pub pass: Line,
    pub finished_pass: Option<Line>,
    /// The turns that lead to where the search is.
    pub path: Vec<IVec2>,
    has_just_gone_down: bool,
}

impl Notes {
    pub fn add_future(&mut self, turns: Vec<IVec2>, went_well: bool) {
        if self.futures.len() == MOST_FUTURES {
            self.futures.pop_front();
        }
        self.futures.push_back(Future { turns, went_well });
    }

    /// The line at the end of `path`, unless that is too deep to keep.
    fn here(&mut self) -> Option<&mut Line> {
        self.path.iter().try_fold(&mut self.pass, |line, _| line.replies.last_mut())
    }

    pub fn follow(&mut self, step: Step<IVec2>) {
        let is_kept = self.path.len() < DEEPEST_LINE;
        match step {
            Step::Deepen(_) => {
                let finished = std::mem::take(&mut self.pass);
                self.finished_pass = finished.value.is_some().then_some(finished);
            }
            Step::Down(way) => {
                if let Some(line) = self.here().filter(|_| is_kept) {
                    line.replies.push(Line { way, ..Line::default() });
                }
                self.path.push(way);
            }
            Step::Up { value, pruned } => {
                let value = if self.path.len().is_multiple_of(2) { value } else { -value };
                if self.has_just_gone_down {
                    self.add_future(self.path.clone(), super::duel::lead_in_squares(value) >= 0);
                }
                if let Some(line) = self.here() {
                    line.value = Some(value);
                    let pruned = pruned.iter().filter(|_| is_kept);
                    line.replies.extend(pruned.map(|&way| Line {
                        way,
                        is_pruned: true,
                        ..Line::default()
                    }));
                }
                self.path.pop();
            }
        }
        self.has_just_gone_down = matches!(step, Step::Down(_));
    }
}
