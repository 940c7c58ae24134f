//! Minds from outside: how their answers are read.

use super::*;
use crate::scenes::zombies::SCENE;
use crate::scenes::zombies::brain::outside::{act_of, action_of};
use crate::sim::outside::json;

fn read(line: &str) -> Result<Action, String> {
    json::read(line, SCENE.door.unwrap(), &[0]).map(|answers| action_of(answers[0].act))
}

#[test]
fn an_answer_may_have_keys_in_any_case_and_nulls() {
    let action = read(r#"{"MOVE": [1, 0.5], "use": 2.0, "grab": null}"#).unwrap();
    let hands = Some(Hands::Use(2));
    assert_eq!(action, Action { movement: vec2(1.0, 0.5), hands, ..Action::default() });
}

#[test]
fn a_bad_answer_is_refused_with_its_key() {
    for (line, cause) in [
        (r#"{"run": true, "fase": [1, 0]}"#, "unknown key `fase`; did you mean `face`?"),
        (r#"{"run": 1, "move": [1, 0]}"#, "`run` must be true or false"),
        (
            r#"{"run": true, "towards": [1, 2, 3]}"#,
            "`towards` must be two finite numbers, like [1, 0]",
        ),
        (r#"{"drop": 0.5}"#, "`drop` must be a whole number"),
        (r#"{"move": [NaN, 0]}"#, "that is not a JSON object; its numbers must be finite"),
        (
            r#"{"marks": [{"radios": 1}]}"#,
            "in `marks`, unknown key `radios`; did you mean `radius`?",
        ),
    ] {
        assert_eq!(read(line).unwrap_err(), cause);
    }
}

#[test]
fn a_rust_survivors_action_arrives_unchanged() {
    for hands in [None, Some(Hands::Grab(7)), Some(Hands::Use(2)), Some(Hands::Drop(4))] {
        let action =
            Action { movement: vec2(0.1, -3.0), facing: vec2(1e-9, 2.0), run: true, hands };
        assert_eq!(action_of(act_of(action)), action);
    }
}
