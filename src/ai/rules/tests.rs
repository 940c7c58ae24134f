use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const RELATIONS: u32 = 7;

fn atom(relation: u32) -> Pattern {
    Pattern::new(relation, &[])
}

fn memory(rules: Vec<Rule>) -> Memory {
    Memory::new(Network::new(rules).unwrap().into(), 5000)
}

/// It may use its own conclusion, but negates only lower relations, so it has one right answer.
fn random_rule(rng: &mut Xoshiro256PlusPlus) -> Rule {
    let concluded = rng.random_range(2..RELATIONS);
    let mut bound = vec![Term::Is(0)];
    let mut condition = |_| {
        let relation = rng.random_range(0..=concluded);
        let terms = [(); 2].map(|()| match rng.random_range(0..5) {
            4 => Term::Is(rng.random_range(0..3)),
            name => Term::Variable(name),
        });
        if relation < concluded && rng.random_bool(0.3) {
            return Pattern::new(relation, &terms).negated();
        }
        bound.extend(terms);
        Pattern::new(relation, &terms)
    };
    let when = (0..=concluded % 3).map(&mut condition).collect();
    let terms = [(); 2].map(|()| bound[rng.random_range(0..bound.len() as u32) as usize]);
    Rule::new("random", rng.random_range(-2..3), when, vec![Pattern::new(concluded, &terms)])
}

#[test]
fn rete_has_the_matches_and_conclusions_that_a_naive_matcher_finds_from_nothing() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut matched = 0;
    for _ in 0..150 {
        let rules: Vec<_> = (0..8).map(|_| random_rule(rng)).collect();
        let mut memory = memory(rules.clone());
        let mut given = Vec::new();
        for _ in 0..80 {
            let fact = Fact::from_slice(
                rng.random_range(0..4),
                &[rng.random_range(0..3), rng.random_range(0..3)],
            )
            .unwrap();
            if let Some(place) = given.iter().position(|&it| it == fact) {
                memory.retract(given.swap_remove(place));
            } else {
                given.push(fact);
                memory.assert(fact);
            }
            memory.run().unwrap();

            let mut truth = vec![Vec::new(); RELATIONS as usize];
            for it in given.iter() {
                truth[it.relation() as usize].push(*it);
            }
            for relation in 0..RELATIONS {
                let own = || rules.iter().filter(|rule| rule.then[0].relation == relation);
                while let Some(new) = {
                    let mut all = own().flat_map(|rule| naive::conclusions(rule, &truth));
                    all.find(|it| !truth[relation as usize].contains(it))
                } {
                    truth[relation as usize].push(new);
                }
                truth[relation as usize].sort();
                assert_eq!(
                    memory.facts(relation).collect::<Vec<_>>(),
                    truth[relation as usize],
                    "{rules:#?}"
                );
            }
            for (index, rule) in rules.iter().enumerate() {
                let count = memory.traffic(index).last().unwrap().matches;
                assert_eq!(count as usize, naive::conclusions(rule, &truth).len());
                matched += count;
            }
            for ground in truth.concat().into_iter().filter_map(|fact| memory.why(fact)) {
                assert!(
                    ground
                        .premises
                        .iter()
                        .all(|premise| premise.is_negated || memory.holds(premise.fact))
                );
            }
        }
    }
    assert!(matched > 100_000);
}

#[test]
fn two_conclusions_cannot_hold_each_other_up() {
    let implies = |from, to| Rule::new("", 0, vec![atom(from)], vec![atom(to)]);
    let mut memory = memory(vec![implies(0, 1), implies(1, 2), implies(2, 1)]);
    memory.assert(Fact::new(0, &[]));
    let mut fired = Vec::new();
    memory.run_observed(|firing| fired.push((firing.rule, firing.fact.relation()))).unwrap();
    assert_eq!(fired, [(0, 1), (1, 2), (2, 1)]);
    assert!(memory.holds(Fact::new(2, &[])) && memory.given().eq([Fact::new(0, &[])]));
    memory.retract(Fact::new(0, &[]));
    assert!(memory.run().is_ok() && (0..3).all(|relation| memory.facts(relation).count() == 0));
}

#[test]
fn of_two_rules_that_shut_each_other_out_the_higher_priority_wins() {
    for winner in [0, 1] {
        let rule = |own: u32| {
            Rule::new("", i32::from(own == winner), vec![atom(1 - own).negated()], vec![atom(own)])
        };
        let mut memory = memory(vec![rule(0), rule(1)]);
        memory.run().unwrap();
        assert!(memory.holds(Fact::new(winner, &[])) && !memory.holds(Fact::new(1 - winner, &[])));
    }
}

#[test]
fn rules_that_loop_or_explode_are_stopped_and_named() {
    let rule = |name, when, then| Rule::new(name, 0, vec![when], vec![atom(then)]);
    let looping = vec![
        rule("calm", atom(9).negated(), 5),
        rule("flip", atom(1).negated(), 0),
        rule("flop", atom(0), 1),
    ];
    assert_eq!(
        memory(looping).run().unwrap_err().to_string(),
        "these rules loop for ever: `flip`, `flop`"
    );

    let when = (0..6).map(|name| Pattern::new(0, &[Term::Variable(name)])).collect();
    let mut memory = memory(vec![Rule::new("everything", 0, when, vec![atom(1)])]);
    for thing in 0..100 {
        memory.assert(Fact::new(0, &[thing]));
    }
    assert_eq!(memory.run(), Err(RuleError::Overflow(vec!["everything".into()])));
}

#[test]
fn a_negation_means_the_same_before_the_condition_that_binds_its_variable_as_after() {
    let [a, b, c] = [0, 1, 2];
    let x = [Term::Variable(0)];
    let has_a = Pattern::new(a, &x);
    let lacks_b = Pattern::new(b, &x).negated();
    for when in [vec![lacks_b.clone(), has_a.clone()], vec![has_a, lacks_b]] {
        let mut memory = memory(vec![Rule::new("", 0, when, vec![Pattern::new(c, &x)])]);
        for (relation, thing) in [(a, 4), (a, 5), (b, 4)] {
            memory.assert(Fact::new(relation, &[thing]));
        }
        memory.run().unwrap();
        assert_eq!(memory.facts(c).collect::<Vec<_>>(), [Fact::new(c, &[5])]);
    }
}
