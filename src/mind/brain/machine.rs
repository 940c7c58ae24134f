//! Reading a state machine.

use super::expression::Expression;
use super::leaf::find_leaf;
use super::lexicon::{Quotation, WordReader};
use super::{Leaf, Role, Word};
use crate::common::error::{BadInput, quoted};
use crate::files::Spanned;

use crate::files::values::missing_key;
use serde::Deserialize;

const MOST_TRANSITIONS: usize = 1000;
/// What `from` says for a transition that may be taken from every state.
const ANY: &str = "any";

/// A state machine whose states are indices among the scene's leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub start: usize,
    /// The first whose condition holds is taken. Those from any state are tested before the rest.
    pub transitions: Vec<Transition>,
    pub(super) expressions: Vec<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    /// `None` for any state.
    pub from: Option<usize>,
    pub when: Word,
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
        mut words: WordReader,
    ) -> Result<Self, BadInput> {
        let source = words.source;
        let leaves = words.lexicon.leaves;
        let start = state(&words, needed(&words, "start", start, 0)?)?;
        let entries =
            entries.ok_or_else(|| source.error_at(0, missing_key("transitions", "[]")))?;
        if let Some(extra) = entries.get(MOST_TRANSITIONS) {
            return Err(source.blame(extra, "a state machine has at most 1,000 transitions"));
        }
        let mut transitions = Vec::new();
        for entry in entries {
            transitions.push(read_transition(&mut words, entry)?);
        }

        let diagram = Self { start, transitions, expressions: words.expressions };
        let reachable = diagram.states();
        for (index, entry) in entries.iter().enumerate() {
            diagram.check_can_fire(index, leaves).map_err(|cause| source.blame(entry, cause))?;
        }
        for (transition, entry) in diagram.transitions.iter().zip(entries) {
            if let Some(from) = transition.from.filter(|from| !reachable.contains(from)) {
                let lost = leaves[from].name;
                let start = leaves[start].name;
                let cause =
                    format!("state `{lost}` is unreachable: nothing leads to it from `{start}`");
                return Err(source.blame(entry, cause));
            }
        }
        Ok(diagram)
    }

    /// Refuses a transition that another, which is tested before it, would always beat.
    fn check_can_fire(&self, index: usize, leaves: &[Leaf]) -> Result<(), String> {
        let own = self.transitions[index];
        for (other_index, other) in self.transitions.iter().enumerate() {
            let is_tested_first = match (other.from, own.from) {
                // One from any state is not tested in the state that it leads to.
                (None, Some(from)) => other.to != from,
                (None, None) => other_index < index && other.to == own.to,
                _ => other_index < index && other.from == own.from,
            };
            if is_tested_first && self.are_alike(other.when, own.when) {
                let from = other.from.map_or(ANY, |from| leaves[from].name);
                let when = quoted(&self.text_of(own.when, leaves));
                return Err(format!(
                    "`{from}` already has a way out on {when}, so this never fires"
                ));
            }
        }
        Ok(())
    }

    fn are_alike(&self, one: Word, other: Word) -> bool {
        match (one, other) {
            (Word::Expression(one), Word::Expression(other)) => {
                self.expressions[one] == self.expressions[other]
            }
            _ => one == other,
        }
    }

    pub(super) fn text_of(&self, condition: Word, leaves: &[Leaf]) -> String {
        match condition {
            Word::Leaf(leaf) => leaves[leaf].name.into(),
            Word::Expression(index) => self.expressions[index].text(),
        }
    }

    /// Every state that can be reached from the start, in the order of the scene's leaves.
    pub fn states(&self) -> Vec<usize> {
        let mut reached = vec![self.start];
        let mut frontier = vec![self.start];
        while let Some(state) = frontier.pop() {
            for transition in &self.transitions {
                if transition.from.is_none_or(|from| from == state)
                    && !reached.contains(&transition.to)
                {
                    reached.push(transition.to);
                    frontier.push(transition.to);
                }
            }
        }
        reached.sort_unstable();
        reached
    }
}

fn read_transition(
    words: &mut WordReader,
    entry: &Spanned<TransitionEntry>,
) -> Result<Transition, BadInput> {
    let TransitionEntry { from, to, when } = entry.get_ref();
    let table_offset = entry.span().start;
    let from = needed(words, "from", from.as_ref(), table_offset)?;
    let is_from_any = from.get_ref().trim().eq_ignore_ascii_case(ANY);
    let from = if is_from_any { None } else { Some(state(words, from)?) };
    let to = state(words, needed(words, "to", to.as_ref(), table_offset)?)?;
    let when = needed(words, "when", when.as_ref(), table_offset)?;
    let quotation = Quotation { text: when.get_ref(), span: when.span() };
    Ok(Transition { from, to, when: words.word("condition", quotation, &[Role::Condition])? })
}

/// The value of a key that the table at `table_offset` must have.
fn needed<'a>(
    words: &WordReader,
    key: &str,
    value: Option<&'a Spanned<String>>,
    table_offset: usize,
) -> Result<&'a Spanned<String>, BadInput> {
    value.ok_or_else(|| {
        let role = if key == "when" { Role::Condition } else { Role::State };
        let example = words.lexicon.leaves.iter().find(|leaf| leaf.role == role);
        let example = format!("\"{}\"", example.map_or("", |leaf| leaf.name));
        words.source.error_at(table_offset, missing_key(key, &example))
    })
}

fn state(words: &WordReader, name: &Spanned<String>) -> Result<usize, BadInput> {
    find_leaf("state", name.get_ref(), words.lexicon.leaves, &[Role::State])
        .map_err(|cause| words.source.blame(name, cause))
}
