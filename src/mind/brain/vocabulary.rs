//! Turning the text of a pattern, such as `not open ?door`, into the symbols that rules match on.

use super::{Leaf, Role};
use crate::ai::rules::{Pattern, Symbol, Term};
use crate::common::error::{find, quoted};

const MOST_WORDS: usize = 1000;
/// Even the longest pattern has fewer words than this, so a huge one need not be read to its end.
const WORDS_READ: usize = 8;

/// Which half of a rule a pattern is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    When,
    Then,
}

/// The first word of a pattern.
struct Relation {
    name: String,
    /// How many things it is about.
    arity: usize,
}

/// All the words that a file has used so far.
pub struct Vocabulary<'a> {
    leaves: &'a [Leaf],
    /// What each symbol stands for: the scene's leaves, and then the file's own words.
    pub words: Vec<String>,
    /// The scene's leaves, and then what the file's rules conclude.
    relations: Vec<Relation>,
    /// The variables of the rule that is being read.
    variables: Vec<String>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(leaves: &'a [Leaf]) -> Self {
        let relation = |leaf: &Leaf| Relation {
            name: leaf.name.to_owned(),
            arity: leaf.role.things().unwrap_or(0),
        };
        Self {
            leaves,
            words: leaves.iter().map(|leaf| leaf.name.to_owned()).collect(),
            relations: leaves.iter().map(relation).collect(),
            variables: Vec::new(),
        }
    }

    /// Each rule has variables of its own.
    pub fn start_rule(&mut self) {
        self.variables.clear();
    }

    pub fn pattern(&mut self, text: &str, side: Side) -> Result<Pattern, String> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().take(WORDS_READ).collect();
        let is_negated = words.first() == Some(&"not");
        let unnegated = if is_negated { &words[1..] } else { &words[..] };
        let [name, things @ ..] = unnegated else {
            return Err("a pattern is like \"open ?door\" or \"not alarm_on\"".into());
        };
        self.check_relation(name, things.len(), side)?;
        let mut terms = Vec::new();
        for word in things {
            terms.push(self.term(word)?);
        }
        let pattern = Pattern::new(self.symbol(name)?, &terms);
        Ok(if is_negated { pattern.negated() } else { pattern })
    }

    /// A rule brings a new relation into being by concluding it.
    fn check_relation(&mut self, name: &str, arity: usize, side: Side) -> Result<(), String> {
        if side == Side::Then && self.relations.iter().all(|relation| relation.name != name) {
            self.relations.push(Relation { name: name.to_owned(), arity });
        }
        let index = find("fact", name, self.relations.iter().map(|known| known.name.as_str()))?;
        let wanted = self.relations[index].arity;
        if arity != wanted {
            return Err(format!("{} takes {wanted} after it, and here has {arity}", quoted(name)));
        }
        let is_sensed = matches!(self.leaves.get(index), Some(Leaf { role: Role::Fact(_), .. }));
        if side == Side::Then && is_sensed {
            return Err(format!("{} can only be sensed, and not concluded", quoted(name)));
        }
        Ok(())
    }

    /// `?door` is a variable. `_` is a new variable each time, and so stands for anything.
    fn term(&mut self, word: &str) -> Result<Term, String> {
        if !word.starts_with('?') && word != "_" {
            return Ok(Term::Is(self.symbol(word)?));
        }
        if word != "_"
            && let Some(known) = self.variables.iter().position(|variable| variable == word)
        {
            return Ok(Term::Variable(known as u8));
        }
        self.variables.push(word.to_owned());
        Ok(Term::Variable((self.variables.len() - 1) as u8))
    }

    fn symbol(&mut self, word: &str) -> Result<Symbol, String> {
        if let Some(known) = self.words.iter().position(|known| known == word) {
            return Ok(known as Symbol);
        }
        if self.words.len() == MOST_WORDS {
            return Err("a brain has at most 1,000 different words".into());
        }
        self.words.push(word.to_owned());
        Ok((self.words.len() - 1) as Symbol)
    }
}
