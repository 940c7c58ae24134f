//! Keeps 200 rules matched against 10,000 facts, one change at a time: by Rete, and naively.

use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use mindcade::ai::rules::{Fact, Memory, Network, Pattern, Rule, Symbol, Term};
use std::hint::black_box;
use std::time::Instant;

#[path = "../src/ai/rules/naive.rs"]
mod naive;

const RELATIONS: u32 = 50;
const THINGS: u32 = 200;

fn microseconds(times: u32, mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    for _ in 0..times {
        work();
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(times)
}

fn main() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    // Each is like "a of x and y, b of y and z, and not c of z and x".
    let rule = |n| {
        let [a, b, c] = [[0, 1], [1, 2], [2, 0]].map(|variables| {
            Pattern::new(rng.random_range(0..RELATIONS), &variables.map(Term::Variable))
        });
        Rule::new(
            "",
            0,
            vec![a, b, c.negated()],
            vec![Pattern::new(RELATIONS + n, &[0, 1, 2].map(Term::Variable))],
        )
    };
    let rules: Vec<_> = (0..200).map(rule).collect();
    let mut memory = Memory::new(Network::new(rules.clone()).expect("rules").into(), 1 << 24);
    let mut facts = vec![Vec::new(); RELATIONS as usize];
    // It adds a new fact, or with `removes` takes away an old one.
    let mut change = |memory: &mut Memory, facts: &mut [Vec<Fact>], removes: bool| {
        let relation = rng.random_range(0..RELATIONS);
        let list = &mut facts[relation as usize];
        if removes {
            memory.retract(list.swap_remove(rng.random_range(0..list.len())));
        } else {
            let fresh = std::iter::repeat_with(|| {
                Fact::new(relation, &[(); 2].map(|()| rng.random_range(0..THINGS)))
            });
            list.extend(fresh.filter(|&fact| !memory.holds(fact)).take(1));
            memory.assert(list[list.len() - 1]);
        }
        memory.run().expect("no loop");
        relation
    };
    for _ in 0..10_000 {
        change(&mut memory, &mut facts, false);
    }

    let mut turn = (0..).map(|n| n % 2 == 0);
    let mut next = |facts: &mut [Vec<Fact>]| change(&mut memory, facts, turn.next() == Some(true));
    let rete = microseconds(10_000, || _ = next(&mut facts));
    let mut rematch = |times, is_choosy: bool| {
        microseconds(times, || {
            let relation = next(&mut facts);
            let touched = rules.iter().filter(|rule| {
                !is_choosy || rule.when.iter().any(|pattern| pattern.relation == relation)
            });
            for rule in touched {
                black_box(naive::conclusions(rule, &facts));
            }
        })
    };
    let all = rematch(20, false);
    let touched = rematch(200, true);
    for (rule, relation) in rules.iter().zip(RELATIONS..) {
        let mut truth = naive::conclusions(rule, &facts);
        truth.sort();
        assert!(memory.facts(relation).eq(truth));
    }
    println!("Rete, with firing            {rete:10.1} us a change");
    println!("naive, every rule            {all:10.1} us  {:6.0}x", all / rete);
    println!("naive, the rules it touches  {touched:10.1} us  {:6.0}x", touched / rete);
}
