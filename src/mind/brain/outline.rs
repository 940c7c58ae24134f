//! A behaviour tree as an indented list, which is easy to show and to rearrange.

use super::{Leaf, Role};
use crate::ai::tree::Kind;
use crate::common::time::seconds;
use crate::mind::thought::TreeRow;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub kind: Kind<usize>,
    pub label: String,
    pub depth: usize,
    pub is_condition: bool,
    /// A branch that is switched off is left out of the tree that runs.
    pub off: bool,
}

impl Row {
    pub fn new(kind: Kind<usize>, name: Option<&str>, depth: usize, leaves: &[Leaf]) -> Self {
        let timed = |word, time| format!("{word} {} s", (seconds(time) * 100.0).round() / 100.0);
        let label = match kind {
            Kind::Leaf(leaf) => leaves[leaf].name.into(),
            Kind::Selector => "selector".into(),
            Kind::Sequence => "sequence".into(),
            Kind::MemorySelector => "selector*".into(),
            Kind::MemorySequence => "sequence*".into(),
            Kind::Parallel(need) => format!("parallel {need}"),
            Kind::Invert => "invert".into(),
            Kind::Cooldown(time) => timed("cooldown", time),
            Kind::Timeout(time) => timed("timeout", time),
            Kind::Repeat(times) => format!("repeat {times}"),
        };
        let is_condition = matches!(kind, Kind::Leaf(leaf) if leaves[leaf].role == Role::Condition);
        Self { kind, label: name.map_or(label, String::from), depth, is_condition, off: false }
    }

    /// A line about what it does.
    pub fn help(&self, leaves: &[Leaf]) -> &'static str {
        match self.kind {
            Kind::Leaf(leaf) => leaves[leaf].help,
            Kind::Selector => "Tries its children from the top, until one does not fail",
            Kind::Sequence => "Runs its children from the top, until one does not succeed",
            Kind::MemorySelector => "A selector that carries on with its running child",
            Kind::MemorySequence => "A sequence that carries on with its running child",
            Kind::Parallel(_) => "Runs all its children, until this many have succeeded",
            Kind::Invert => "Swaps its child's success and failure",
            Kind::Cooldown(_) => "Once its child has succeeded, fails for this long",
            Kind::Timeout(_) => "Gives up on its child after this long",
            Kind::Repeat(_) => "Runs its child until it has succeeded this many times",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Switches a branch off, or on again.
    Toggle,
    /// Swaps a branch with the sibling above it, or below it.
    Up,
    Down,
}

/// Rows in reading order, with the root first. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline(Vec<Row>);

impl Outline {
    pub(super) fn new(rows: Vec<Row>) -> Self {
        Self(rows)
    }

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    /// The rows of a node and all below it.
    pub fn branch(&self, row: usize) -> Range<usize> {
        let below = self.0[row + 1..].iter().take_while(|next| next.depth > self.0[row].depth);
        row..row + 1 + below.count()
    }

    /// Edits the branch at `row`, and says where that is now. An impossible move does nothing.
    pub fn edit(&mut self, row: usize, edit: Edit) -> usize {
        let (own, depth) = (self.branch(row), self.0[row].depth);
        let above = self.0[..row].iter().rposition(|other| other.depth <= depth);
        let is_sibling = |other: &usize| self.0.get(*other).is_some_and(|row| row.depth == depth);
        match (edit, above.filter(is_sibling), Some(own.end).filter(is_sibling)) {
            (Edit::Toggle, ..) => self.0[row].off ^= true,
            (Edit::Up, Some(above), _) => {
                self.0[above..own.end].rotate_right(own.len());
                return above;
            }
            (Edit::Down, _, Some(below)) => {
                let below = self.branch(below);
                self.0[row..below.end].rotate_left(own.len());
                return row + below.len();
            }
            _ => {}
        }
        row
    }

    /// The rows as the X-ray shows them, with none yet tried.
    pub fn untried(&self) -> Vec<TreeRow> {
        let mut off_below = usize::MAX;
        let show = |row: &Row| {
            if row.depth <= off_below {
                off_below = if row.off { row.depth } else { usize::MAX };
            }
            let Row { depth, is_condition, .. } = *row;
            let off = off_below != usize::MAX;
            TreeRow { label: row.label.clone(), depth, is_condition, off, status: None }
        };
        self.0.iter().map(show).collect()
    }
}
