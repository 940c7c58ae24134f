//! Reading a state machine.

use super::leaf::find_leaf;
use super::{Leaf, Role};
use crate::common::error::BadInput;
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::missing_key;
use serde::Deserialize;

/// A state machine whose states and conditions are indices among the scene's leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub start: usize,
    /// Of those from one state, the first whose condition holds is taken.
    pub transitions: Vec<Transition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    pub from: usize,
    pub when: usize,
    pub to: usize,
}

/// All three keys are needed. They are options so that a message can suggest the scene's own words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ from = "A", to = "B", when = "C" }"#)]
pub struct TransitionEntry {
    from: Option<Spanned<String>>,
    to: Option<Spanned<String>>,
    when: Option<Spanned<String>>,
}

impl Diagram {
    pub(super) fn read(
        start: Option<&Spanned<String>>,
        entries: Option<&[Spanned<TransitionEntry>]>,
        leaves: &[Leaf],
        source: &Source,
    ) -> Result<Self, BadInput> {
        let top_of_file = Words { leaves, source, table_offset: 0 };
        let start = top_of_file.leaf("start", start, Role::State)?;
        let entries =
            entries.ok_or_else(|| source.error_at(0, missing_key("transitions", "[]")))?;

        let mut diagram = Self { start, transitions: Vec::new() };
        for entry in entries {
            let words = Words { leaves, source, table_offset: entry.span().start };
            let transition = words.transition(entry.get_ref())?;
            diagram.add(transition, leaves).map_err(|cause| source.blame(entry, cause))?;
        }

        let reachable = diagram.states();
        for (transition, entry) in diagram.transitions.iter().zip(entries) {
            if !reachable.contains(&transition.from) {
                let lost = leaves[transition.from].name;
                let start = leaves[start].name;
                let cause =
                    format!("state `{lost}` is unreachable: nothing leads to it from `{start}`");
                return Err(source.blame(entry, cause));
            }
        }
        Ok(diagram)
    }

    /// Refuses a transition that an earlier one would always beat.
    fn add(&mut self, new: Transition, leaves: &[Leaf]) -> Result<(), String> {
        if self.transitions.iter().any(|old| old.from == new.from && old.when == new.when) {
            let from = leaves[new.from].name;
            let when = leaves[new.when].name;
            return Err(format!("`{from}` already has a way out on `{when}`, so this never fires"));
        }
        self.transitions.push(new);
        Ok(())
    }

    /// Every state that can be reached from the start, in the order of the scene's leaves.
    pub fn states(&self) -> Vec<usize> {
        let mut reached = vec![self.start];
        let mut frontier = vec![self.start];
        while let Some(state) = frontier.pop() {
            for transition in &self.transitions {
                if transition.from == state && !reached.contains(&transition.to) {
                    reached.push(transition.to);
                    frontier.push(transition.to);
                }
            }
        }
        reached.sort_unstable();
        reached
    }
}

/// Looks up the words in one table of the file.
struct Words<'a> {
    leaves: &'a [Leaf],
    source: &'a Source,
    /// Where the table starts, which is the place to blame for a missing key.
    table_offset: usize,
}

impl Words<'_> {
    fn transition(&self, entry: &TransitionEntry) -> Result<Transition, BadInput> {
        Ok(Transition {
            from: self.leaf("from", entry.from.as_ref(), Role::State)?,
            to: self.leaf("to", entry.to.as_ref(), Role::State)?,
            when: self.leaf("when", entry.when.as_ref(), Role::Condition)?,
        })
    }

    /// The index of the leaf that the `word` under `key` names.
    fn leaf(
        &self,
        key: &str,
        word: Option<&Spanned<String>>,
        role: Role,
    ) -> Result<usize, BadInput> {
        let Some(word) = word else {
            let example = self.leaves.iter().find(|leaf| leaf.role == role);
            let example = format!("\"{}\"", example.map_or("", |leaf| leaf.name));
            return Err(self.source.error_at(self.table_offset, missing_key(key, &example)));
        };
        let what = if role == Role::State { "state" } else { "condition" };
        find_leaf(what, word.get_ref(), self.leaves, &[role])
            .map_err(|cause| self.source.blame(word, cause))
    }
}
