//! All that came from programs for one tick. Replays store these, so their fields keep their order.

use super::Act;
use crate::mind::notes::{Notes, one_line};
use crate::sim::AgentId;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const LAST_LINES: usize = 6;
const LONGEST_LINE: usize = 300;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Answer {
    pub agent: AgentId,
    pub act: Act,
    pub notes: Option<Arc<Notes>>,
}

/// What went wrong with a program.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Fault {
    pub cause: String,
    /// The last lines that it wrote to standard error.
    pub last_words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Forfeit {
    /// One of the program's bots.
    pub agent: AgentId,
    pub fault: Fault,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replies {
    /// In order of id.
    pub answers: Vec<Answer>,
    pub forfeits: Vec<Forfeit>,
}

impl Answer {
    /// With no notes.
    pub fn plain(agent: AgentId, act: Act) -> Self {
        Self { agent, act, notes: None }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.notes.as_ref().map_or(0, |notes| notes.bytes())
    }
}

impl Fault {
    /// It keeps only the end of `errors`, and nothing in it that could garble a terminal.
    pub fn new(cause: &str, errors: &str) -> Self {
        let lines = errors.lines().map(|line| one_line(line, LONGEST_LINE));
        let mut last_words: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
        last_words.drain(..last_words.len().saturating_sub(LAST_LINES));
        Self { cause: one_line(cause, LONGEST_LINE), last_words }
    }

    /// A replay may have been edited, so what it holds is checked.
    pub fn is_within_limits(&self) -> bool {
        *self == Self::new(&self.cause, &self.last_words.join("\n"))
    }

    pub fn bytes(&self) -> usize {
        let lines: usize = self.last_words.iter().map(|line| size_of_val(line) + line.len()).sum();
        size_of::<Forfeit>() + self.cause.len() + lines
    }
}

impl Replies {
    pub fn answer_of(&self, agent: AgentId) -> Option<&Answer> {
        let place = self.answers.binary_search_by_key(&agent, |answer| answer.agent).ok()?;
        Some(&self.answers[place])
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.answers.iter().map(Answer::bytes).sum::<usize>()
    }
}
