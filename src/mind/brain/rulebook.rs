//! Reading the rules of a production system.

use super::file::short_name;
use super::rule_flaws::Audit;
use super::vocabulary::{Side, Vocabulary};
use super::{Leaf, MOST_FLAWS};
use crate::ai::rules::{Memory, Network, Pattern, Rule, RuleError};
use crate::common::error::BadInput;
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::OneOrMany;
use serde::Deserialize;
use std::sync::Arc;

const MOST_RULES: usize = 200;
/// On each side of one rule.
const MOST_PATTERNS: usize = 12;
/// For one bot.
const MOST_PARTIAL_MATCHES: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    pub network: Arc<Network>,
    /// What each symbol stands for: the scene's leaves, and then the file's own words.
    pub words: Vec<String>,
    /// Where the rules start in their file.
    pub place: String,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"{ name = "open door", when = ["intruder"], then = ["intruder"] }"#
)]
pub struct RuleEntry {
    name: Spanned<String>,
    #[serde(default)]
    priority: i32,
    when: Spanned<OneOrMany<Spanned<String>>>,
    then: Spanned<OneOrMany<Spanned<String>>>,
}

impl Rulebook {
    pub(super) fn read(
        list: &Spanned<Vec<Spanned<RuleEntry>>>,
        leaves: &[Leaf],
        source: &Source,
        flaws: &mut Vec<BadInput>,
    ) -> Result<Self, BadInput> {
        let entries = list.get_ref();
        if entries.len() > MOST_RULES {
            return Err(source.blame(list, format!("a brain has at most {MOST_RULES} rules")));
        }
        let mut vocabulary = Vocabulary::new(leaves);
        // A rule may use what a later one concludes, so all the conclusions are learned first.
        for entry in entries {
            vocabulary.start_rule();
            entry.get_ref().patterns(Side::Then, &mut vocabulary, source)?;
        }
        let mut rules = Vec::new();
        for entry in entries {
            rules.push(entry.get_ref().rule(&mut vocabulary, source)?);
        }

        let audit = Audit { rules: &rules, leaves, words: &vocabulary.words };
        for (rule, entry) in rules.iter().zip(entries) {
            entry.get_ref().add_flaws(rule, &audit, source, flaws);
        }

        let blame = |error: RuleError| match error {
            RuleError::Malformed { rule, cause } => source.blame(&entries[rule], cause),
            _ => source.blame(list, error.to_string()),
        };
        let book = Self {
            network: Arc::new(Network::new(rules).map_err(blame)?),
            words: vocabulary.words,
            place: source.place(list.span().start),
        };
        // Some endless loops need no facts to start them, and a trial run finds those.
        book.memory().run().map_err(blame)?;
        Ok(book)
    }

    /// An empty working memory, for one bot.
    pub fn memory(&self) -> Memory {
        Memory::new(self.network.clone(), MOST_PARTIAL_MATCHES)
    }
}

impl RuleEntry {
    fn rule(&self, vocabulary: &mut Vocabulary, source: &Source) -> Result<Rule, BadInput> {
        let name = short_name(&self.name, source)?;
        vocabulary.start_rule();
        let when = self.patterns(Side::When, vocabulary, source)?;
        let then = self.patterns(Side::Then, vocabulary, source)?;
        Ok(Rule::new(name, self.priority, when, then))
    }

    fn texts(&self, side: Side) -> &Spanned<OneOrMany<Spanned<String>>> {
        match side {
            Side::When => &self.when,
            Side::Then => &self.then,
        }
    }

    fn patterns(
        &self,
        side: Side,
        vocabulary: &mut Vocabulary,
        source: &Source,
    ) -> Result<Vec<Pattern>, BadInput> {
        let texts = self.texts(side);
        if texts.get_ref().as_slice().len() > MOST_PATTERNS {
            let key = if side == Side::When { "when" } else { "then" };
            let cause = format!("`{key}` has at most {MOST_PATTERNS} patterns");
            return Err(source.blame(texts, cause));
        }
        let mut patterns = Vec::new();
        for text in texts.get_ref().as_slice() {
            let pattern = vocabulary.pattern(text.get_ref(), side);
            patterns.push(pattern.map_err(|cause| source.blame(text, cause))?);
        }
        Ok(patterns)
    }

    /// `rule` is what this entry was read as.
    fn add_flaws(&self, rule: &Rule, audit: &Audit, source: &Source, flaws: &mut Vec<BadInput>) {
        for (side, patterns) in [(Side::When, &rule.when), (Side::Then, &rule.then)] {
            for (pattern, text) in patterns.iter().zip(self.texts(side).get_ref().as_slice()) {
                if flaws.len() < MOST_FLAWS
                    && let Some(cause) = audit.flaw(pattern, side)
                {
                    flaws.push(source.blame(text, cause));
                }
            }
        }
    }
}
