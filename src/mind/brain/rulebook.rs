//! Reading the rules of a production system.

use super::rule_flaws::Audit;
use super::{Leaf, MOST_FLAWS, Role};
use crate::ai::rules::{Memory, Network, Pattern, Rule, RuleError, Symbol, Term};
use crate::common::error::{BadInput, find, quoted};
use crate::files::document::{Table, Value};
use std::sync::Arc;

const MOST_RULES: usize = 200;
const MOST_WORDS: usize = 1000;
/// How many partial matches one bot may hold.
const ROOM: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    pub network: Arc<Network>,
    /// What each symbol stands for: the scene's leaves, and then the file's own words.
    pub words: Vec<String>,
    /// Where the rules start in their file.
    pub place: String,
}

struct Reader<'a> {
    leaves: &'a [Leaf],
    words: Vec<String>,
    /// Each relation that exists, with how many things it is about.
    relations: Vec<(String, usize)>,
    variables: Vec<String>,
}

/// The patterns under `key`, which is a list of them or just one.
fn pattern_values<'a>(rule: &Table<'a>, key: &str) -> Result<&'a [Value<'a>], BadInput> {
    let value = rule.require(key, "[\"intruder\"]")?;
    let is_one = value.get_ref().is_str();
    let list = if is_one { std::slice::from_ref(value) } else { rule.list(key, value)? };
    if list.len() > 12 {
        return Err(rule.fail(value, format!("`{key}` has at most 12 patterns")));
    }
    Ok(list)
}

impl Reader<'_> {
    fn symbol(&mut self, word: &str) -> Result<Symbol, String> {
        let place = self.words.iter().position(|it| it == word).unwrap_or(self.words.len());
        if place == MOST_WORDS {
            return Err("a brain has at most 1,000 different words".into());
        } else if place == self.words.len() {
            self.words.push(word.to_owned());
        }
        Ok(place as Symbol)
    }

    /// `text` is like `not open ?door`, where `_` would stand for anything.
    fn pattern(&mut self, text: &str, is_conclusion: bool) -> Result<Pattern, String> {
        let text = text.to_lowercase();
        let words: Vec<_> = text.split_whitespace().take(8).collect();
        let is_negated = words.first() == Some(&"not");
        let Some((&name, things)) = words[usize::from(is_negated)..].split_first() else {
            return Err("a pattern is like \"open ?door\" or \"not alarm_on\"".into());
        };
        if is_conclusion && self.relations.iter().all(|it| it.0 != name) {
            self.relations.push((name.to_owned(), things.len()));
        }
        let relation = find("fact", name, self.relations.iter().map(|it| it.0.as_str()))?;
        let count = self.relations[relation].1;
        if things.len() != count {
            return Err(format!(
                "{} takes {count} after it, and here has {}",
                quoted(name),
                things.len()
            ));
        } else if is_conclusion
            && matches!(self.leaves.get(relation), Some(Leaf { role: Role::Fact(_), .. }))
        {
            return Err(format!("{} can only be sensed, and not concluded", quoted(name)));
        }
        let mut terms = Vec::new();
        for &word in things {
            let known = self.variables.iter().position(|it| it == word && word != "_");
            terms.push(match known {
                Some(known) => Term::Variable(known as u8),
                None if word.starts_with('?') || word == "_" => {
                    self.variables.push(word.to_owned());
                    Term::Variable((self.variables.len() - 1) as u8)
                }
                None => Term::Is(self.symbol(word)?),
            });
        }
        let pattern = Pattern::new(self.symbol(name)?, &terms);
        Ok(if is_negated { pattern.negated() } else { pattern })
    }

    fn patterns(&mut self, rule: &Table, key: &str) -> Result<Vec<Pattern>, BadInput> {
        let list = pattern_values(rule, key)?;
        let read = |value| {
            self.pattern(rule.text(key, value)?, key == "then")
                .map_err(|cause| rule.fail(value, cause))
        };
        list.iter().map(read).collect()
    }
}

impl Rulebook {
    pub(super) fn read<'a>(
        table: &Table<'a>,
        value: &'a Value<'a>,
        leaves: &[Leaf],
        flaws: &mut Vec<BadInput>,
    ) -> Result<Self, BadInput> {
        let list = table.list("rules", value)?;
        if list.len() > MOST_RULES {
            return Err(table.fail(value, format!("a brain has at most {MOST_RULES} rules")));
        }
        let relations: Vec<_> = leaves
            .iter()
            .map(|leaf| (leaf.name.to_owned(), leaf.role.things().unwrap_or(0)))
            .collect();
        let words = relations.iter().map(|it| it.0.clone()).collect();
        let mut reader = Reader { leaves, words, relations, variables: Vec::new() };
        let mut tables = Vec::new();
        // A rule may use what a later one concludes.
        for value in list {
            let form = "a rule is like { name = \"A\", when = [\"B\"], then = [\"C\"] }";
            let rule = table.nested(value).ok_or_else(|| table.fail(value, form))?;
            rule.allow(&["name", "priority", "when", "then"])?;
            reader.variables.clear();
            reader.patterns(&rule, "then")?;
            tables.push(rule);
        }
        let mut rules = Vec::new();
        for rule in &tables {
            let name = super::short_name(rule, rule.require("name", "\"open door\"")?)?;
            let whole = |value| {
                rule.as_typed(value)
                    .parse()
                    .map_err(|_| rule.fail(value, "`priority` must be a whole number"))
            };
            reader.variables.clear();
            let (when, then) = (reader.patterns(rule, "when")?, reader.patterns(rule, "then")?);
            rules.push(Rule::new(name, rule.get("priority").map_or(Ok(0), whole)?, when, then));
        }
        let audit = Audit { rules: &rules, leaves, words: &reader.words };
        for (rule, table) in rules.iter().zip(&tables) {
            for (key, patterns) in [("when", &rule.when), ("then", &rule.then)] {
                for (pattern, value) in patterns.iter().zip(pattern_values(table, key)?) {
                    let flaw = audit.flaw(pattern, key == "then");
                    let flaw = flaw.filter(|_| flaws.len() < MOST_FLAWS);
                    flaws.extend(flaw.map(|cause| table.fail(value, cause)));
                }
            }
        }
        let fail = |error: RuleError| match error {
            RuleError::Malformed { rule, cause } => table.fail(&list[rule], cause),
            _ => table.fail(value, error.to_string()),
        };
        let network = Network::new(rules).map_err(fail)?.into();
        let book =
            Self { network, words: reader.words, place: table.source.place(value.span().start) };
        // Some loops need no facts to start them.
        book.memory().run().map_err(fail)?;
        Ok(book)
    }

    pub fn memory(&self) -> Memory {
        Memory::new(self.network.clone(), ROOM)
    }
}
