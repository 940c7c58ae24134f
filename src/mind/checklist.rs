//! A list of rules that a bot goes down until one holds.
//!
//! The bot's choice is read from the list, and so is the X-ray's panel. So the two cannot differ.

use super::thought::Rule;

#[derive(Clone, Debug)]
struct Entry<T> {
    outcome: T,
    condition: &'static str,
    /// `None` if an earlier rule held, so that this one was not tested.
    held: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Checklist<T>(Vec<Entry<T>>);

impl<T> Default for Checklist<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Checklist<T> {
    /// Adds a rule, and tests it unless an earlier one has held.
    pub fn rule(&mut self, outcome: T, condition: &'static str, holds: impl FnOnce() -> bool) {
        let held = self.reason().is_none().then(holds);
        self.0.push(Entry { outcome, condition, held });
    }

    /// Ends the list with what to do if no rule has held, and returns the choice.
    pub fn otherwise(&mut self, outcome: T) -> T {
        self.rule(outcome, "otherwise", || true);
        self.taken().map_or(outcome, |entry| entry.outcome)
    }

    /// The condition that held.
    pub fn reason(&self) -> Option<&'static str> {
        self.taken().map(|entry| entry.condition)
    }

    fn taken(&self) -> Option<&Entry<T>> {
        self.0.iter().find(|entry| entry.held == Some(true))
    }

    /// For the X-ray. `name` gives the word for an outcome.
    pub fn rules(&self, name: impl Fn(T) -> &'static str) -> Vec<Rule> {
        let rule = |entry: &Entry<T>| Rule::new(name(entry.outcome), entry.condition, entry.held);
        self.0.iter().map(rule).collect()
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

#[test]
fn rules_after_the_one_that_holds_are_not_tested() {
    let mut list = Checklist::default();
    list.rule("flee", "it is seen", || false);
    list.rule("hide", "it is hunted", || true);
    list.rule("wait", "the way is watched", || unreachable!());
    assert_eq!((list.otherwise("sneak"), list.reason()), ("hide", Some("it is hunted")));
    let verdicts: Vec<_> = list.rules(|name| name).into_iter().map(|rule| rule.held).collect();
    assert_eq!(verdicts, [Some(false), Some(true), None, None]);
}
