//! Outside programs: good ones, and silent, crashing and babbling ones.
#![cfg(all(feature = "arcade", unix))]

mod common;

use common::Desk;
use serde_json::json;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

const PYTHON_BOT: &[u8] = include_bytes!("../examples/survivor.py");
const STARTERS: [(&str, &str, &[u8]); 6] = [
    ("racers", "--set round_seconds=25", include_bytes!("../examples/programs/racers.py")),
    ("cycles", "--set wins=1", include_bytes!("../examples/programs/cycles.py")),
    ("agar", "--set round_seconds=20", include_bytes!("../examples/programs/agar.py")),
    (
        "dogfight",
        "--set ships=4 --set round_seconds=20",
        include_bytes!("../examples/programs/dogfight.py"),
    ),
    ("maze", "--set round_seconds=20", include_bytes!("../examples/programs/maze.py")),
    ("forager", "--set watch_minutes=1", include_bytes!("../examples/programs/forager.py")),
];
const IDLE: &[u8] = b"while read -r line; do echo '{}'; done";
const SHORT: &str = "--set round_seconds=5";

fn shell(script: &str) -> Desk {
    Desk::with(&[("bot.sh", script.as_bytes())])
}

/// Reads a named pipe to its end, which comes only when the program and every `sleep` have gone.
fn watch_for_the_end(desk: &Desk) -> std::thread::JoinHandle<String> {
    let pipe = desk.path("witness");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap())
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
fn each_starter_beats_doing_nothing_and_its_replay_plays_without_it() {
    for (scene, settings, starter) in STARTERS {
        let desk = Desk::with(&[("bot.py", starter), ("idle.sh", IDLE)]);
        let mut command = desk.command(&format!("sim {scene} {settings} --json --record r.toml"));
        command.args(["--program", "mine=python3 bot.py", "--program", "idle=sh 'idle.sh'"]);
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let round: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let figure = |kind: &str| {
            let names = ["mass", "hull", "score", "meals", "squares", "speed"]
                .map(|name| format!("{name}.{kind}"));
            names.iter().find_map(|name| round["metrics"][name].as_f64()).unwrap()
        };
        assert!(figure("mine") > figure("idle"), "{round}");

        std::fs::remove_file(desk.path("bot.py")).unwrap();
        assert_eq!(desk.json("replay r.toml --json"), round);
        assert!(!std::fs::read_to_string(desk.path("r.toml")).unwrap().contains("python"));
    }
}

#[test]
fn a_program_that_fails_forfeits_with_its_last_words_and_the_others_play_on() {
    let crash = b"for n in 1 2 3; do read -r line; echo '{}'; done; seq 20 >&2; exit 3";
    let desk = Desk::with(&[("crash.sh", crash), ("idle.sh", IDLE)]);
    let run = |line: &str| {
        let programs = ["--program", "bad=sh crash.sh", "--program", "idle=sh idle.sh"];
        let output = desk.command(line).args(programs).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let round = run(&format!("sim dogfight --set ships=2 {SHORT} --json --record r.toml"));
    let cause = "`sh` exited before it answered (exit status: 3)";
    let last_words = ["15", "16", "17", "18", "19", "20"];
    assert_eq!(
        round["forfeits"],
        json!({"bad": {"tick": 3, "cause": cause, "stderr": last_words}})
    );
    assert_eq!(json!([round["ticks"], round["winner"]]), json!([300, "idle"]));
    assert_eq!(desk.run("replay r.toml --json").1.trim(), round.to_string());

    let all = run(&format!("tournament dogfight --set ships=2 {SHORT} --seeds 1..3 --json"));
    assert_eq!(json!([all["wins"], all["forfeits"]]), json!([{"idle": 3, "bad": 0}, {"bad": 3}]));
}

#[test]
fn a_wrong_flag_is_refused_before_any_program_starts() {
    let desk = shell("touch started");
    for (line, wanted) in [
        ("sim flock -- sh bot.sh", "takes no programs; these do: agar"),
        ("sim agar --program sh", "is not NAME=COMMAND"),
        ("sim agar --program mine=", "the command is empty"),
        ("sim agar --program mine='sh", "never closed"),
        ("sim agar --program tree=sh", "taken by one of ours"),
        ("sim agar --program a=sh --program A=sh", "already taken"),
        ("sim dogfight --program a=sh --program b=sh -- sh bot.sh", "at most 2"),
        ("sim zombies --player still --program a=sh -- sh bot.sh", "has 2 seats"),
    ] {
        let (status, _, error) = desk.run(line);
        assert!(status == 2 && error.contains(wanted), "{line}: {error}");
    }
    assert!(!desk.path("started").exists());
}

#[test]
fn the_stored_replay_of_a_program_opens_whole() {
    let desk = Desk::with(&[("r.toml", include_bytes!("stored/1/program-replay.toml"))]);
    let (_, out, _) = desk.run("replay r.toml --json");
    let round: serde_json::Value = out.parse().unwrap();
    assert_eq!(round["forfeits"]["sample"]["tick"], 3);
    assert_eq!(round["forfeits"]["sample"]["stderr"], json!(["goodbye"]));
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
        let desk = shell(&format!("exec 3>witness; {THREE}; {script}"));
        let witness = watch_for_the_end(&desk);
        let (status, out, error) = desk.run("sim zombies --patience 2 -- sh bot.sh");
        assert!(status == 1 && error.contains(wanted), "{script}: {error}");
        assert!(out.contains("winner             tree"), "{out}");
        assert_eq!(witness.join().unwrap(), "");
    }
    let (status, _, error) = shell("").run("tournament zombies --seeds 4..4 -- ./missing");
    assert!(status == 1 && error.contains("seed 4: at tick 0, `./missing` could not be started"));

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
    let desk = shell("exec 3>witness; echo started >&2; sleep 900; echo survived >&3");
    let witness = watch_for_the_end(&desk);
    let mut command = desk.command("sim zombies --patience 900 -- sh bot.sh");
    let mut game = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut text) = (BufReader::new(game.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!((&*text, &*witness.join().unwrap()), ("started\n", ""));
}
