//! Finding the patterns of a rule book that can never match, or never be of use.

use super::vocabulary::Side;
use super::{Leaf, Role};
use crate::ai::rules::{Pattern, Rule, Symbol, Term};
use crate::common::error::{advice, quoted};

pub struct Audit<'a> {
    pub rules: &'a [Rule],
    pub leaves: &'a [Leaf],
    /// What each symbol stands for.
    pub words: &'a [String],
}

impl Audit<'_> {
    /// Why a pattern on this side of a rule is useless, if it is.
    pub fn flaw(&self, pattern: &Pattern, side: Side) -> Option<String> {
        let name = &self.words[pattern.relation as usize];
        let role = self.leaves.get(pattern.relation as usize).map(|leaf| leaf.role);
        if let Some(symbol) = self.stray_word(pattern, role.is_some()) {
            let word = &self.words[symbol as usize];
            return Some(format!(
                "{} is a bare word, which stands for nothing here; for a variable, write {}",
                quoted(word),
                quoted(&format!("?{word}"))
            ));
        }
        let is_same = |other: &Pattern| other.relation == pattern.relation;
        match role {
            None if side == Side::Then && !self.conditions().any(is_same) => {
                let acted_on =
                    self.leaves.iter().filter(|leaf| matches!(leaf.role, Role::Conclusion(_)));
                let known: Vec<_> = acted_on.map(|leaf| leaf.name).collect();
                let advice = advice(name, &known);
                Some(format!("{} is concluded, but nothing reads it; {advice}", quoted(name)))
            }
            Some(Role::Conclusion(_))
                if !pattern.is_negated && !self.conclusions().any(is_same) =>
            {
                Some(format!("no rule concludes {}, so this rule never fires", quoted(name)))
            }
            _ => None,
        }
    }

    /// A bare word is of use only as a label of the file's own, which one rule concludes and another
    /// asks for. The scene's rooms and doors have no names that a file could write.
    fn stray_word(&self, pattern: &Pattern, is_scene_relation: bool) -> Option<Symbol> {
        pattern.terms.iter().find_map(|term| {
            let &Term::Is(symbol) = term else { return None };
            let has_word = |other: &Pattern| other.terms.contains(term);
            let is_a_label = self.conclusions().any(has_word) && self.conditions().any(has_word);
            (is_scene_relation || !is_a_label).then_some(symbol)
        })
    }

    fn conditions(&self) -> impl Iterator<Item = &Pattern> {
        self.rules.iter().flat_map(|rule| &rule.when)
    }

    fn conclusions(&self) -> impl Iterator<Item = &Pattern> {
        self.rules.iter().flat_map(|rule| &rule.then)
    }
}
