//! Looking up what a brain file says in quotes: one of the scene's leaves, or an expression.

use super::expression::{Expression, Mistake, Wanted};
use super::leaf::find_leaf;
use super::{Leaf, Role};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::mind::senses::Sense;
use std::ops::Range;

/// All the words that a scene offers to its brain files.
#[derive(Clone, Copy)]
pub struct Lexicon<'a> {
    pub leaves: &'a [Leaf],
    /// The numbers that expressions can use.
    pub readings: &'a [Sense],
}

/// What a leaf of a tree, or a transition's `when`, stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Word<L = usize> {
    /// In a file, it is an index among the scene's leaves.
    Leaf(L),
    /// An index among the brain's expressions.
    Expression(usize),
}

impl Word {
    pub fn map<L>(self, leaf: impl Fn(usize) -> L) -> Word<L> {
        match self {
            Self::Leaf(index) => Word::Leaf(leaf(index)),
            Self::Expression(index) => Word::Expression(index),
        }
    }
}

/// Some text from a file, and where it stands there, with its quotation marks.
pub struct Quotation<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

/// Reads the words of one brain, and gathers its expressions.
pub struct WordReader<'a> {
    pub lexicon: Lexicon<'a>,
    pub source: &'a Source,
    pub expressions: Vec<Expression>,
}

impl WordReader<'_> {
    /// A leaf that has one of `roles`, or else a condition. `what` is the name for it in a message.
    pub fn word(
        &mut self,
        what: &str,
        quotation: Quotation,
        roles: &[Role],
    ) -> Result<Word, BadInput> {
        if !self.is_meant_as_a_name(quotation.text) {
            return self.expression(quotation, Wanted::Condition).map(Word::Expression);
        }
        let found = find_leaf(what, quotation.text, self.lexicon.leaves, roles);
        found.map(Word::Leaf).map_err(|cause| self.source.error_at(quotation.span.start, cause))
    }

    /// Returns its index in `expressions`.
    pub fn expression(&mut self, quotation: Quotation, wanted: Wanted) -> Result<usize, BadInput> {
        let Quotation { text, span } = quotation;
        match Expression::parse(text, wanted, self.lexicon) {
            Ok(expression) => {
                self.expressions.push(expression);
                Ok(self.expressions.len() - 1)
            }
            Err(Mistake { offset, cause }) => {
                // Text with escapes in it is not in the file as it is here, so then its start is blamed.
                let inside = self.source.text[span.clone()].find(text).filter(|_| !text.is_empty());
                let place = span.start + inside.map_or(0, |start| start + offset);
                Err(self.source.error_at(place, cause))
            }
        }
    }

    /// `seek food` and `seek-food` are slips for a leaf, and should be told so.
    fn is_meant_as_a_name(&self, text: &str) -> bool {
        let has_no_sign =
            text.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter));
        let readings = self.lexicon.readings.iter().map(|reading| reading.name);
        let is_of_expressions = |word: &str| {
            let mut known = readings.clone().chain(["and", "or", "not"]);
            known.any(|name| name.eq_ignore_ascii_case(word))
        };
        has_no_sign && !text.split(' ').any(is_of_expressions)
    }
}
