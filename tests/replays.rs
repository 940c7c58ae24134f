//! Recording a round and playing it again, as a script sees them.
#![cfg(all(feature = "arcade", not(target_arch = "wasm32")))]

mod common;

use common::Desk;

const STORED: &str = include_str!("stored/1/replay.toml");

#[test]
fn a_replay_prints_what_sim_printed_without_any_of_the_files_that_made_it() {
    let desk = Desk::with(&[
        ("level.toml", include_bytes!("stored/1/level.toml")),
        ("picky.toml", include_bytes!("stored/1/expressions.toml")),
        ("moves.txt", b"0 1 1 0\n40 set tree.hunt_radius=90\n60 1 0 -1 0 0 a"),
    ]);
    let line =
        "sim agar --level level.toml --brain picky.toml --input moves.txt --set food=300 --json";
    let printed = desk.out(&format!("{line} --ticks 200 --record r.toml"));
    let replay = std::fs::read(desk.path("r.toml")).unwrap();
    let elsewhere = Desk::with(&[("r.toml", &replay)]);
    assert_eq!(elsewhere.out("replay r.toml --json"), printed);
    assert_eq!(
        elsewhere.json("replay r.toml --tick 70 --json"),
        desk.json(&format!("{line} --ticks 70"))
    );
    assert!(elsewhere.out("check r.toml").contains("ok"));
}

#[test]
fn a_replay_of_format_1_opens_under_other_rules_and_says_that_it_may_differ() {
    let (status, out, warning) =
        Desk::with(&[("r.toml", STORED.as_bytes())]).run("replay r.toml --json");
    assert!(status == 0 && out.contains("mass.picky") && out.contains("\"ticks\":120"), "{out}");
    assert!(warning.starts_with("warning: r.toml") && warning.contains("may differ"), "{warning}");
}

#[test]
fn a_bad_replay_or_a_wrong_call_is_refused_with_its_cause() {
    for (old, new, flags, cause) in [
        ("ticks = 120", "ticks = 99999999", "--json", "r.toml:5:9: a replay has at most"),
        ("\"evade\"", "\"evaed\"", "--json", "fsm.toml:9:27: unknown state `evaed`"),
        ("0 1 1 0", "0 9 1 0", "--json", "r.toml: in inputs:"),
        ("format = 1", "format = 99", "--json", "format"),
        ("", "", "--tick 121 --json", "this replay ends at tick 120"),
        ("", "", "--bot pikcy", "did you mean `picky`?"),
    ] {
        let desk = Desk::with(&[("r.toml", STORED.replacen(old, new, 1).as_bytes())]);
        let (status, _, error) = desk.run(&format!("replay r.toml {flags}"));
        assert!(status == 2 && error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_recording_overwrites_only_a_replay_and_a_replay_is_not_taken_for_a_brain() {
    let brain = include_bytes!("stored/1/expressions.toml");
    let desk = Desk::with(&[("mine.toml", brain), ("r.toml", STORED.as_bytes())]);
    desk.out("sim maze --ticks 5 --record r.toml");
    assert_eq!(desk.json("replay r.toml --json")["scene"], "maze");
    for (flags, cause) in
        [("--record mine.toml", "would overwrite it"), ("--brain r.toml", "this is a replay")]
    {
        let (status, _, error) = desk.run(&format!("sim agar {flags}"));
        assert!(status == 2 && error.contains(cause), "{error}");
    }
    assert_eq!(std::fs::read(desk.path("mine.toml")).unwrap(), brain);
}

#[test]
#[cfg(unix)]
fn a_programs_round_plays_again_without_it_and_so_does_its_failure() {
    let loop_of = |answer: &str| format!("while read senses; do echo '{answer}'; done");
    let [good, bad] = [r#"{"move": [1, 0]}"#, "nonsense"].map(loop_of);
    let desk = Desk::with(&[("good.sh", good.as_bytes()), ("bad.sh", bad.as_bytes())]);
    for (program, status) in [("good.sh", 0), ("bad.sh", 1)] {
        let played =
            desk.run(&format!("sim zombies --ticks 90 --json --record r.toml -- sh {program}"));
        std::fs::remove_file(desk.path(program)).unwrap();
        assert_eq!(played.0, status);
        assert_eq!(desk.run("replay r.toml --json"), played);
    }
}
