//! Outside programs as the survivor: good ones, and silent, crashing and babbling ones.
#![cfg(all(feature = "arcade", unix))]

mod common;

use common::Desk;
use serde_json::json;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

const PYTHON_BOT: &[u8] = include_bytes!("../examples/survivor.py");
const SHORT: &str = "--set round_seconds=5";

fn shell(script: &str) -> Desk {
    Desk::with(&[("bot.sh", script.as_bytes())])
}

#[test]
fn the_python_bot_plays_a_round_and_a_tournament() {
    let desk = Desk::with(&[("bot.py", PYTHON_BOT)]);
    let round = desk.json("sim zombies --json -- python3 bot.py");
    let metric = |name: &str| round["metrics"][name].as_f64().unwrap();
    assert!(
        round["finished"] == true && metric("pickups") > 2.0 && metric("hits") > 0.0,
        "{round}"
    );
    assert_eq!(metric("illegal_actions"), 0.0);
    let line = format!("tournament zombies --seeds 1..3 {SHORT} --json -- python3 bot.py");
    assert_eq!(desk.json(&line)["metrics"]["survived_s"]["mean"], 5.0);
}

#[test]
fn it_is_told_the_way_that_it_asked_and_its_illegal_actions_are_counted() {
    let desk = shell(
        r#"read -r first; echo "$first" >&2; printf '\357\273\277{"Towards": [75, 52], "use": 4}\r\n'
        read -r second; echo "$second" >&2; echo '{"grab": -1, "drop": 0, "move": null}'
        while read -r line; do echo '{}'; done"#,
    );
    let (status, out, told) = desk.run(&format!("sim zombies {SHORT} --json -- sh bot.sh"));
    let lines: Vec<serde_json::Value> =
        told.lines().chain([&*out]).map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        json!([
            status,
            lines[0]["next_point"],
            lines[1]["next_point"],
            lines[1]["pos"],
            lines[2]["metrics"]["illegal_actions"]
        ]),
        json!([0, null, [75.0, 52.0], [70.0, 52.0], 2.0])
    );
    let manual = include_str!("../docs/survivor.md");
    for key in lines[0].as_object().unwrap().keys() {
        assert!(manual.contains(&format!("`{key}`")), "{key} is not in the manual");
    }
}

#[test]
fn each_fault_is_named_with_its_tick_and_nothing_is_left_running() {
    const THREE: &str = "for n in 1 2 3; do read -r line; echo '{}'; done";
    // Standard error is read to its end, which comes only when every `sleep` has gone too.
    for (script, wanted) in [
        ("sleep 900 & sleep 900", "at tick 3, `sh` gave no answer in 2 s"),
        ("exit 7", "at tick 3, `sh` exited before it answered (exit status: 7)"),
        ("exec >&-; sleep 900", "at tick 3, `sh` closed its output"),
        ("sleep 900 & yes hello", "at tick 3, `sh` wrote `hello`: that is not a JSON object"),
        ("tr '\\0' x </dev/zero", "at tick 3, `sh` wrote a line over the limit"),
        (r#"echo '{"mvoe": [1, 0]}'"#, "unknown key `mvoe`; did you mean `move`?"),
        (r#"echo '{"move": [1e99, 0]}'"#, "`move` must be two finite numbers"),
        (r#"echo '{"use": "gun"}'"#, "`use` must be a whole number"),
    ] {
        let desk = shell(&format!("{THREE}; {script}"));
        let (status, out, error) = desk.run("sim zombies --patience 2 -- sh bot.sh");
        assert!((status, &*out) == (1, "") && error.contains(wanted), "{script}: {error}");
    }
    let (status, _, error) = shell("").run("tournament zombies --seeds 4..4 -- ./missing");
    assert!(status == 1 && error.contains("seed 4: at tick 0, `./missing` could not be started"));
    assert_eq!(shell("").run("sim agar -- sh bot.sh").0, 2);
    let stubborn = shell("while read -r line; do echo '{}'; done; trap '' TERM; sleep 900");
    assert_eq!(stubborn.json("sim zombies --ticks 9 --json -- sh bot.sh")["ticks"], 9);
}

#[test]
fn a_program_that_writes_two_lines_a_tick_is_stopped() {
    for twice in ["printf '{}\\n{}\\n'", "echo '{}'; echo '{}'"] {
        let desk = shell(&format!("while read -r line; do {twice}; done"));
        let (status, _, error) = desk.run("sim zombies -- sh bot.sh");
        assert!(status == 1 && error.contains("exactly one line for each"), "{error}");
    }
}

#[test]
fn a_program_does_not_outlive_us_even_if_we_are_killed() {
    let desk = shell("echo started >&2; sleep 900; echo survived >&2");
    let mut command = desk.command("sim zombies --patience 900 -- sh bot.sh");
    let mut game = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut text) = (BufReader::new(game.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!(text, "started\n");
}
