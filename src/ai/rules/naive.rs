//! Matching a rule from nothing, by nested loops. The tests and the benchmark hold Rete to it.

use super::{Fact, Pattern, Rule, Symbol, Term};

type Bindings = [Option<Symbol>; 8];

fn unify(pattern: &Pattern, fact: &Fact, mut bindings: Bindings) -> Option<Bindings> {
    let fits = fact.things().len() == pattern.terms.len()
        && pattern.terms.iter().zip(fact.things()).all(|(term, &thing)| match *term {
            Term::Is(symbol) => symbol == thing,
            Term::Variable(name) => *bindings[usize::from(name)].get_or_insert(thing) == thing,
        });
    fits.then_some(bindings)
}

/// The first conclusion of each match. `facts` has a list for each relation.
pub fn conclusions(rule: &Rule, facts: &[Vec<Fact>]) -> Vec<Fact> {
    let mut matches = vec![Bindings::default()];
    // Negations come last, when every variable that can have a value has one.
    let with =
        |is_negated| rule.when.iter().filter(move |pattern| pattern.is_negated == is_negated);
    for pattern in with(false).chain(with(true)) {
        let ways = |bindings| {
            facts[pattern.relation as usize]
                .iter()
                .filter_map(move |fact| unify(pattern, fact, bindings))
        };
        if pattern.is_negated {
            matches.retain(|&bindings| ways(bindings).next().is_none());
        } else {
            matches = matches.into_iter().flat_map(ways).collect();
        }
    }
    let conclude = |bindings: Bindings| {
        let thing = |term: &Term| match *term {
            Term::Is(symbol) => symbol,
            Term::Variable(name) => bindings[usize::from(name)].expect("it is bound"),
        };
        let things: Vec<_> = rule.then[0].terms.iter().map(thing).collect();
        Fact::from_slice(rule.then[0].relation, &things).expect("the rule is well formed")
    };
    matches.into_iter().map(conclude).collect()
}
