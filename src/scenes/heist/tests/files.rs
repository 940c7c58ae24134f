//! Levels and rule files with mistakes in them.

use super::{ANNEX, launch, played, source};
use crate::launch::SceneFile;
use crate::sim::{Round, Sim};

#[test]
fn rules_that_loop_once_they_have_a_fact_stop_the_round_and_are_named() {
    let mut launch = launch(ANNEX);
    let rules = r#"[{ name = "ditherer", when = ["in ?a ?b", "not chase"], then = ["chase"] }]"#;
    let brain = format!("format = 1\nscene = \"heist\"\nname = \"mine\"\nrules = {rules}");
    launch.add_brain(&source(&brain)).unwrap();
    let night = played(Round::new(&launch.setup(1, 0)));
    let failure = night.failure().unwrap();
    assert!(failure.contains("f:4:9") && failure.contains("ditherer"), "{failure}");
}

#[test]
fn each_mistake_in_a_level_or_its_rules_is_named_with_its_place() {
    let rules = include_str!("../../../../levels/heist/brains/guard.toml");
    for (text, old, new, error) in [
        (ANNEX, "#E.#", "#..#", "there is no `E`"),
        (ANNEX, "#..D", "...D", "f:7:1: the edge must be all wall"),
        (ANNEX, "#..D", "#..#", "f:6:5: this tile cannot be reached"),
        (ANNEX, "at = [7, 2]", "at = [13, 2]", "f:12:17: 13,2 is not floor that can be reached"),
        (ANNEX, "\"left\"", "\"lefr\"", "did you mean `left`?"),
        (rules, "[\"heard ?room\"]", "[\"herd ?room\"]", "did you mean `heard`?"),
        (rules, "[\"heard ?room\"]", "[\"heard\"]", "`heard` takes 1 after it"),
        (rules, "[\"raise_alarm\"]", "[\"alarm_on\"]", "can only be sensed"),
    ] {
        let found = SceneFile::parse(&source(&text.replacen(old, new, 1))).err().unwrap();
        assert!(found.to_string().contains(error), "{found}");
    }
}
