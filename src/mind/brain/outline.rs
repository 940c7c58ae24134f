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
            Kind::RandomSelector => "random".into(),
            Kind::UtilitySelector => "utility".into(),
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
            Kind::RandomSelector => "Tries its children in a random order",
            Kind::UtilitySelector => "Tries its children in order of their scores",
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

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// In reading order, with the root first. It is never empty.
    rows: Vec<Row>,
}

impl Outline {
    pub(super) fn new(rows: Vec<Row>) -> Self {
        Self { rows }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows of a node and of all the nodes below it.
    pub fn branch(&self, row: usize) -> Range<usize> {
        let depth = self.rows[row].depth;
        let below = self.rows[row + 1..].iter().take_while(|next| next.depth > depth);
        row..row + 1 + below.count()
    }

    /// Edits the branch at `row`, and says where that is now. An impossible move does nothing.
    pub fn edit(&mut self, row: usize, edit: Edit) -> usize {
        let branch = self.branch(row);
        match edit {
            Edit::Toggle => {
                self.rows[row].off = !self.rows[row].off;
                row
            }
            Edit::Up => {
                let Some(above) = self.previous_sibling(row) else { return row };
                self.rows[above..branch.end].rotate_right(branch.len());
                above
            }
            Edit::Down => {
                let Some(below) = self.next_sibling(row) else { return row };
                let below = self.branch(below);
                self.rows[row..below.end].rotate_left(branch.len());
                row + below.len()
            }
        }
    }

    fn previous_sibling(&self, row: usize) -> Option<usize> {
        let depth = self.rows[row].depth;
        let above = self.rows[..row].iter().rposition(|other| other.depth <= depth)?;
        (self.rows[above].depth == depth).then_some(above)
    }

    fn next_sibling(&self, row: usize) -> Option<usize> {
        let below = self.branch(row).end;
        (self.rows.get(below)?.depth == self.rows[row].depth).then_some(below)
    }

    /// The rows as the X-ray shows them, with none yet tried.
    pub fn untried(&self) -> Vec<TreeRow> {
        let mut shown = Vec::with_capacity(self.rows.len());
        // The depth of the switched-off node whose branch this row is in, if it is in one.
        let mut off_depth = None;
        for row in &self.rows {
            if off_depth.is_none_or(|depth| row.depth <= depth) {
                off_depth = row.off.then_some(row.depth);
            }
            shown.push(TreeRow {
                label: row.label.clone(),
                depth: row.depth,
                is_condition: row.is_condition,
                off: off_depth.is_some(),
                status: None,
            });
        }
        shown
    }
}
