use super::*;
use crate::mind::brain::tests::LEXICON;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// It is afraid and not calm, has a `speed` of 6, and senses no `fox_distance`.
fn rabbit(question: Question) -> Value {
    match question {
        Question::Condition(leaf) => truth(LEXICON.leaves[leaf].name == "afraid"),
        Question::Reading(index) => (LEXICON.readings[index].name == "speed").then_some(6.0),
    }
}

fn parsed(text: &str) -> Expression {
    Expression::parse(text, Wanted::Number, LEXICON).unwrap()
}

#[test]
fn operators_bind_as_they_do_at_school() {
    for (text, value) in [
        ("1 + 2 * 3", 7.0),
        ("(1 + 2) * 3", 9.0),
        ("12 / speed / 2 - 3 - 4", -6.0),
        ("-speed * -.5", 3.0),
        ("min(speed, 2) + max(1,5) + abs(1 - 3)", 9.0),
        ("afraid * 10 + calm", 10.0),
        ("afraid or calm and calm", 1.0),
        ("not calm and calm", 0.0),
        ("not speed < 2 + 3", 1.0),
        ("NOT Calm && Speed ≥ 6 && 2 × 3 = 6 && !(1_000 != 1e3)", 1.0),
    ] {
        assert_eq!(parsed(text).evaluate(rabbit), Some(value), "{text}");
    }
}

#[test]
fn a_comparison_with_what_is_not_sensed_is_false_and_a_sum_with_it_has_no_value() {
    for sign in ["<", "<=", ">", ">=", "==", "!="] {
        assert_eq!(parsed(&format!("fox_distance + 1 {sign} 5")).evaluate(rabbit), truth(false));
        assert_eq!(parsed(&format!("not 5 {sign} fox_distance")).evaluate(rabbit), truth(true));
    }
    for text in ["0 * fox_distance", "max(1, fox_distance)", "-abs(fox_distance)", "0 / 0"] {
        assert_eq!(parsed(text).evaluate(rabbit), None, "{text}");
    }
}

#[test]
fn the_working_shows_just_what_was_asked() {
    let expression = parsed("(fox_distance<9 or speed>5)\n  and (afraid or calm)");
    let working = "(fox_distance [none]<9 or speed [6]>5) and (afraid [yes] or calm)";
    assert_eq!(expression.evaluate_aloud(rabbit), (truth(true), working.into()));
}

#[test]
fn working_one_out_allocates_nothing() {
    let expression = parsed("afraid and max(speed, 2) / 3 > 1 or fox_distance < 9");
    let mut value = None;
    let measured = allocation_counter::measure(|| value = expression.evaluate(rabbit));
    assert_eq!((value, measured.count_total), (truth(true), 0));
}

/// Some arithmetic with only the brackets that it needs, its value, and how tightly it binds.
fn random_sum(rng: &mut Xoshiro256PlusPlus, depth: u32) -> (String, f32, u8) {
    if depth == 0 || rng.random_bool(0.2) {
        let number = rng.random_range(1..10u8);
        return (if number == 6 { "speed".into() } else { number.to_string() }, number.into(), 3);
    }
    let (left, a, left_binding) = random_sum(rng, depth - 1);
    let (right, b, right_binding) = random_sum(rng, depth - 1);
    let choices = [("+", a + b, 1), ("-", a - b, 1), ("*", a * b, 2), ("/", a / b, 2)];
    let (sign, value, binding) = choices[rng.random_range(0..4u32) as usize];
    let left = if left_binding < binding { format!("({left})") } else { left };
    let right = if right_binding <= binding { format!("({right})") } else { right };
    (format!("{left} {sign} {right}"), value, binding)
}

#[test]
fn random_arithmetic_comes_to_what_rust_makes_of_it() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..3000 {
        let (text, value, _) = random_sum(rng, 4);
        assert_eq!(
            parsed(&text).evaluate(rabbit),
            Some(value).filter(|value| !value.is_nan()),
            "{text}"
        );
    }
}

#[test]
fn any_jumble_of_tokens_is_refused_at_a_place_or_else_works() {
    let pieces = "speed afraid run min abs ( ( ) ) , not and or < ≤ = + - * / 1 .5 1e99 é $ _";
    let pieces: Vec<_> = pieces.split(' ').chain([" ", " ", ""]).collect();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut taken = 0;
    for case in 0..60_000 {
        let piece = |_| pieces[rng.random_range(0..pieces.len() as u32) as usize];
        let text = (0..case % 7).map(piece).collect::<Vec<_>>().join(["", " "][case % 2]);
        match Expression::parse(&text, Wanted::Number, LEXICON) {
            Ok(expression) => {
                let (value, _) = expression.evaluate_aloud(rabbit);
                assert_eq!(value, expression.evaluate(rabbit), "{text}");
                taken += 1;
            }
            Err(mistake) => assert!(text.is_char_boundary(mistake.offset), "{text}"),
        }
    }
    assert!(taken > 1000, "{taken}");
}

#[test]
fn each_mistake_has_its_place_and_its_cause() {
    for (text, offset, cause) in [
        ("afraid and sped < 3", 11, "unknown sense `sped`; did you mean `speed`?"),
        ("calm or afriad", 8, "unknown sense `afriad`; did you mean `afraid`?"),
        ("not run", 4, "`run` is an action"),
        ("calm and speed + 1 or calm", 9, "`speed + 1` is a number"),
        ("speed * 2", 0, "`speed * 2` is a number"),
        ("1 < speed < 5", 10, "compare two things at a time"),
        ("speed < 1,5", 9, "write decimals with a point"),
        ("speed < 9m", 8, "`9m` is not a number"),
        ("speed < 1e99", 8, "`1e99` is too large"),
        ("speed <  ", 7, "this stops short"),
        ("(calm or afraid", 15, "this stops short; it needs `)`"),
        ("calm)", 4, "this `)` closes no bracket"),
        ("speed 5", 6, "`5` cannot stand here"),
        ("speed % 2 < 1", 6, "`%` means nothing here"),
        ("sqrt(speed) < 1", 0, "unknown function `sqrt`; use one of min, max, abs"),
        ("min(speed) < 1", 9, "`)` cannot stand here; it needs a comma"),
        (&"(".repeat(99), 32, "this is nested too deep"),
        (&"1+".repeat(999), 0, "an expression has at most 400 characters"),
    ] {
        let found = Expression::parse(text, Wanted::Condition, LEXICON).unwrap_err();
        assert!(found.offset == offset && found.cause.starts_with(cause), "{text}: {found:?}");
    }
}
