//! Brain files and tournaments, as a script sees them.
#![cfg(all(feature = "arcade", not(target_arch = "wasm32")))]

mod common;

use common::Desk;
use serde_json::{Value, json};

const SHORT: &str = "--set round_seconds=10";

fn brain(name: &str, body: &str) -> Vec<u8> {
    format!("format = 1\nscene = 'agar'\nname = '{name}'\n{body}\n").into()
}

#[test]
fn a_tournament_sums_up_what_sim_says_of_each_seed() {
    let desk = Desk::with(&[]);
    let rounds: Vec<Value> =
        (4..=8).map(|seed| desk.json(&format!("sim agar {SHORT} --seed {seed} --json"))).collect();
    let result = desk.json(&format!("tournament agar {SHORT} --seeds 4..8 --json"));
    assert_eq!(result["runs"], 5);
    for kind in ["fsm", "tree", "influence", "drifter"] {
        assert_eq!(
            result["wins"][kind],
            rounds.iter().filter(|round| round["winner"] == kind).count()
        );
        let name = format!("mass.{kind}");
        let mut masses: Vec<f64> =
            rounds.iter().map(|round| round["metrics"][&name].as_f64().unwrap()).collect();
        masses.sort_by(f64::total_cmp);
        let mean = masses.iter().sum::<f64>() / 5.0;
        let reach = 2.7764
            * (masses.iter().map(|mass| (mass - mean) * (mass - mean)).sum::<f64>() / 20.0).sqrt();
        let metric = &result["metrics"][&name];
        let found = [&metric["mean"], &metric["median"], &metric["ci95"][0], &metric["ci95"][1]];
        let wanted = [mean, masses[2], mean - reach, mean + reach];
        assert!(
            found.iter().zip(wanted).all(|(a, b)| (a.as_f64().unwrap() - b).abs() < 0.01),
            "{metric}"
        );
    }
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let desk = Desk::with(&[]);
    for format in ["", "--json", "--csv"] {
        let line = format!("tournament agar {SHORT} --seeds 1..9 --sweep food=0,900 {format}");
        let [one, others @ ..] = ["--threads 1", "--threads 2", "--threads 64", ""]
            .map(|threads| desk.out(&format!("{line} {threads}")));
        assert!(one.contains("drifter") && others.iter().all(|other| *other == one));
    }
}

#[test]
fn a_sweep_plays_each_value_on_the_same_seeds() {
    let desk = Desk::with(&[]);
    let line = format!("tournament agar {SHORT} --seeds 1..4 --json");
    let results = &desk.json(&format!("{line} --sweep food=900,0,900"))["results"];
    let alone = desk.json(&format!("{line} --set food=0"));
    let mass = |result: &Value, key: &str| result["metrics"]["mass.tree"][key].clone();
    assert_eq!(
        (&results[1]["value"], mass(&results[1], "ci95")),
        (&json!(0), mass(&alone, "ci95"))
    );
    assert!(mass(&results[1], "change")["mean"].as_f64().unwrap() < 0.0);
    assert_eq!(mass(&results[2], "change")["ci95"], json!([0.0, 0.0]));
}

#[test]
fn the_tutorials_brains_place_as_it_says() {
    let tutorial = include_str!("../docs/tutorial.md").replace('\r', "");
    for (name, text, seeds, wins_wanted) in [
        ("coward", include_str!("../examples/brains/coward.toml"), "1..40", 0..=4),
        ("twins", include_str!("../examples/brains/twins.toml"), "5001..5160", 80..=160),
    ] {
        let line = format!("tournament agar --brain {name}.toml --seeds {seeds}");
        let table = Desk::with(&[(&format!("{name}.toml"), text.as_bytes())]).out(&line);
        let wins = table.split("\n\n").nth(1).unwrap();
        let row = wins.lines().find(|row| row.starts_with(name)).unwrap();
        assert!(
            wins_wanted.contains(&row.split_whitespace().nth(1).unwrap().parse().unwrap()),
            "{wins}"
        );
        for quoted in [&text.replace('\r', ""), &line, wins] {
            assert!(tutorial.contains(quoted), "the tutorial should say:\n{quoted}");
        }
    }
}

#[test]
fn a_bad_brain_gets_its_file_and_line() {
    let deep = format!("tree = {}'wander'{}", "{ sequence = [\n".repeat(64), "] }".repeat(64));
    let way = |from: &str, to: &str| {
        format!(
            "start = 'wander'\ntransitions = [\n{{ from = '{from}', to = '{to}', when = 'safe' }}]"
        )
    };
    for (name, body, error) in [
        (
            "b",
            "tree = { selector = [\n'evaed'] }",
            "5:1: unknown leaf `evaed`; did you mean `evade`?",
        ),
        ("b", &way("evade", "wander"), "6:1: state `evade` is unreachable"),
        ("b", &way("wander", "sleep"), "6:25: unknown state `sleep`"),
        ("b", "transitions = []", "1:1: `start` is missing"),
        ("b", "tree = { selector = [] }", "4:21: this selector is empty"),
        ("b", &deep, "68:1: the tree is more than 64 deep"),
        ("Tree", "tree = 'wander'", "3:8: the name `Tree` is taken"),
    ] {
        let desk = Desk::with(&[("b.toml", &brain(name, body))]);
        for line in
            ["check b.toml", "sim agar --brain b.toml", "tournament agar --seeds 1 --brain b.toml"]
        {
            let (status, _, said) = desk.run(line);
            assert!(
                status == 2 && said.starts_with(&format!("error: b.toml:{error}")),
                "{line}: {said}"
            );
        }
    }
    let desk =
        Desk::with(&[("a", &brain("x", "tree = 'wander'")), ("b", &brain("X", "tree = 'evade'"))]);
    let (status, _, said) = desk.run("sim agar --brain a --brain b");
    assert_eq!((status, &*said), (2, "error: b:3:8: the name `X` is already taken, at a:3:8\n"));
}

#[test]
fn a_wrong_call_says_what_is_wrong() {
    for (flags, cause) in [
        ("--seeds 9..1", "the lower first"),
        ("--seeds -1..4", "whole numbers from 0"),
        ("--seeds 0..18446744073709551615", "the limit is 1000000"),
        ("--seeds 1..2 --seed 1", "takes its seeds from --seeds"),
        ("--seeds 1..2 --sweep fod=1", "did you mean `food`?"),
        ("--seeds 1..2 --sweep food=1,,2", "`food` must be a number"),
        ("--seeds 1..2 --json --csv", "cannot be used with"),
    ] {
        let (status, out, said) = Desk::with(&[]).run(&format!("tournament agar {flags}"));
        assert!(status == 2 && out.is_empty() && said.contains(cause), "{flags}: {said}");
    }
}

#[test]
fn a_brains_name_stays_text_in_the_csv_and_whole_in_the_json() {
    for (name, cell) in
        [("=1+1", "'=1+1"), ("a,\"b", "a,\"b"), ("@x;-1", "'@x;'-1"), ("1.5", "'1.5")]
    {
        let desk = Desk::with(&[("b", &brain(name, "tree = 'wander'"))]);
        let line = "tournament agar --seeds 1..2 --ticks 5 --brain b";
        let text = desk.out(&format!("{line} --csv"));
        let rows: Result<Vec<_>, _> = csv::Reader::from_reader(text.as_bytes()).records().collect();
        let metrics: Vec<_> = rows
            .unwrap()
            .iter()
            .filter(|row| &row[1] == cell)
            .map(|row| row[0].to_owned())
            .collect();
        assert_eq!(metrics, ["wins", "mass", "deaths", "final_mass"], "{text}");
        assert_eq!(desk.json(&format!("{line} --json"))["wins"][name], 0);
    }
}

#[test]
fn a_copy_of_a_shipped_brain_plays_exactly_as_the_original_does() {
    for (kind, text) in [
        ("fsm", include_str!("../levels/agar/brains/fsm.toml")),
        ("tree", include_str!("../levels/agar/brains/tree.toml")),
    ] {
        let copy = text.replace(&format!("name = \"{kind}\""), "name = \"copy\"");
        let desk = Desk::with(&[("copy", copy.as_bytes()), ("ours", text.as_bytes())]);
        assert!(desk.out("check copy ours").contains("copy: ok, agar brain \"copy\""));
        // Both runs list the copy, so that both open alike, and each seats only one of the two.
        let line =
            "sim agar --ticks 900 --json --brain copy --set fsm=0 --set tree=0 --set influence=0";
        let our_line = format!("{line} --set guests=0 --set {kind}=2");
        // Where everyone is in every tick, and what they are doing.
        let trace = |line: &str| {
            let text = desk.out(&format!("{line} --trace 1")).replace("copy", kind);
            text.lines().take(900).map(String::from).collect::<Vec<_>>()
        };
        assert_eq!(trace(line).len(), 900);
        assert!(trace(line) == trace(&our_line));
        let theirs = desk.json(line);
        let ours = desk.json(&our_line);
        assert_eq!(theirs["metrics"]["mass.copy"], ours["metrics"][format!("mass.{kind}")]);
    }
}

#[test]
fn a_brains_own_parameter_is_swept_by_its_name_and_the_shared_name_says_that_it_misses() {
    let glutton = include_bytes!("../examples/brains/glutton.toml");
    let desk = Desk::with(&[("glutton.toml", glutton)]);
    let line = "tournament agar --brain glutton.toml --seeds 1..3 --set round_seconds=30 --json";
    let (status, _, warning) = desk.run(&format!("{line} --sweep tree.hunt_radius=0,320"));
    assert!(status == 0 && warning.contains("use `glutton.hunt_radius`"), "{warning}");

    let results = &desk.json(&format!("{line} --sweep glutton.hunt_radius=0,320"))["results"];
    let [blind, usual, alone] = [&results[0], &results[1], &desk.json(line)]
        .map(|result| result["metrics"]["mass.glutton"]["mean"].clone());
    assert!(blind != usual && usual == alone, "{blind} {usual} {alone}");
}

#[test]
fn a_model_player_takes_the_players_seat_and_the_beginner_only_where_there_is_steering() {
    let desk = Desk::with(&[]);
    let round = desk.json(&format!("sim maze {SHORT} --player beginner --seed 3 --json"));
    let all = desk.json(&format!("tournament maze {SHORT} --player beginner --seeds 3..3 --json"));
    assert!(round["metrics"]["score.player"].as_f64() > Some(50.0), "{round}");
    assert_eq!(all["metrics"]["score.player"]["mean"], round["metrics"]["score.player"]);
    let (status, _, error) = desk.run("sim navmesh --player beginner");
    assert!(status == 2 && error.contains("played by pointing"), "{error}");
}
