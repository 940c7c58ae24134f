//! A behaviour tree as an indented list, which is how the X-ray shows it.

use super::expression::Expression;
use super::{Leaf, Role, Word};
use crate::ai::tree::Kind;
use crate::common::time::seconds;
use crate::mind::thought::{Score, TreeRow};
use std::ops::Range;

/// Weights may be fractions, and tickets in a draw are whole.
pub const TICKETS_A_WEIGHT: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub kind: Kind<Word>,
    pub label: String,
    /// Whether the file gave it that label.
    pub is_named: bool,
    pub depth: usize,
    pub is_condition: bool,
    /// A branch that is switched off is left out of the tree that runs.
    pub off: bool,
    /// Whether it stands behind a sibling that their parent never gets past.
    pub is_unreachable: bool,
    /// Under a utility selector: the index of the expression that scores it.
    pub score: Option<usize>,
    /// Under a random selector: how many tickets it has in the draw.
    pub tickets: u32,
}

impl Row {
    pub fn new(
        kind: Kind<Word>,
        depth: usize,
        leaves: &[Leaf],
        expressions: &[Expression],
    ) -> Self {
        let timed = |word, time| format!("{word} {} s", (seconds(time) * 100.0).round() / 100.0);
        let label = match kind {
            Kind::Leaf(Word::Leaf(leaf)) => leaves[leaf].name.into(),
            Kind::Leaf(Word::Expression(index)) => expressions[index].text(),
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
        let is_condition = match kind {
            Kind::Leaf(Word::Leaf(leaf)) => leaves[leaf].role == Role::Condition,
            Kind::Leaf(Word::Expression(_)) => true,
            _ => false,
        };
        Self {
            kind,
            label,
            is_named: false,
            depth,
            is_condition,
            off: false,
            is_unreachable: false,
            score: None,
            tickets: TICKETS_A_WEIGHT,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// In reading order, with the root first. It is never empty.
    rows: Vec<Row>,
    expressions: Vec<Expression>,
}

impl Outline {
    pub(super) fn new(rows: Vec<Row>, expressions: Vec<Expression>) -> Self {
        Self { rows, expressions }
    }

    pub(super) fn expressions(&self) -> &[Expression] {
        &self.expressions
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

    /// The rows of the nodes just below this one.
    pub fn children(&self, row: usize) -> impl Iterator<Item = usize> {
        self.branch(row).filter(move |&child| self.rows[child].depth == self.rows[row].depth + 1)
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
            let text = |index: usize| self.expressions[index].text();
            shown.push(TreeRow {
                label: row.label.clone(),
                depth: row.depth,
                is_condition: row.is_condition,
                off: off_depth.is_some(),
                status: None,
                reading: None,
                test: match row.kind {
                    Kind::Leaf(Word::Expression(index)) => Some(text(index)),
                    _ => None,
                },
                score: row.score.map(|index| Score { working: text(index), value: None }),
            });
        }
        shown
    }
}
