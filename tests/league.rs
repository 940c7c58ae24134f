//! `mindcade league`, as a lecturer would run it on a class's files.

#![cfg(all(feature = "arcade", unix))]

mod common;

use base64::Engine;
use common::Desk;
use serde_json::Value;
use std::fs;
use std::process::Stdio;

const SHORT: &str = "--set round_seconds=8";
const HOSTILE_NAME: &str = "=<script>alert('x')</script>";

fn brain(name: &str, tree: &str) -> String {
    format!("format = 1\nscene = \"agar\"\nname = {name:?}\ntree = {tree}\n")
}

/// Thirty entries, of which four cannot play and one fails in each round.
fn class() -> Desk {
    let desk = Desk::with(&[]);
    fs::create_dir(desk.path("class")).unwrap();
    let hand_in = |file: &str, text: &str| fs::write(desk.path("class").join(file), text).unwrap();
    let grazing = r#"{ selector = ["seek_food", "wander"] }"#;
    for number in 0..12 {
        hand_in(&format!("grazer{number}.toml"), &brain(&format!("grazer{number}"), grazing));
        hand_in(&format!("still{number}.toml"), &brain(&format!("still{number}"), "'stop'"));
    }
    hand_in("hostile.toml", &brain(HOSTILE_NAME, grazing));
    hand_in("typo.toml", &brain("typo", "'wnader'"));
    hand_in("twin.toml", &brain("Grazer3", grazing));
    hand_in("crash.sh", "echo 'no module named numpy' >&2; exit 1");
    hand_in("silent.sh", "sleep 900");
    hand_in("tired.sh", "for n in $(seq 70); do read -r line; echo '{}'; done; echo '<b>bye' >&2");
    hand_in("._typo.toml", "\0\0");
    desk
}

fn league(flags: &str) -> String {
    format!("league agar {SHORT} --run sh=sh --patience 2 {flags}")
}

fn texts<'a>(rows: &'a Value, key: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()).collect()
}

#[test]
fn a_class_is_ranked_without_its_broken_entries_and_the_report_holds_its_replays() {
    let desk = class();
    let (status, out, _) = desk.run(&league("class --seeds 1..12 --out results --json"));
    let result: Value = out.parse().unwrap();
    let files = ["class/crash.sh", "class/silent.sh", "class/twin.toml", "class/typo.toml"];
    assert_eq!((status, texts(&result["set_aside"], "file")), (0, files.to_vec()));
    let reasons =
        ["no module named numpy", "gave no answer", "already taken", "class/typo.toml:4:8"];
    for (error, reason) in texts(&result["set_aside"], "error").iter().zip(reasons) {
        assert!(error.contains(reason), "{error}");
    }

    let names = texts(&result["ranking"], "name");
    assert!(names[13..25].iter().all(|name| name.starts_with("still")), "{names:?}");
    assert_eq!((names.len(), names[25]), (26, "tired"));
    for row in result["ranking"].as_array().unwrap() {
        let placings = result["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|round| round["entries"].as_array().unwrap());
        let own = placings.filter(|placing| placing["name"] == row["name"]);
        let ranks: Vec<_> = own.map(|placing| placing["rank"].as_f64().unwrap()).collect();
        assert!(row["rounds"] == 12 && ranks.len() == 12);
        assert!(
            (ranks.iter().sum::<f64>() / 12.0 - row["mean_rank"].as_f64().unwrap()).abs() < 1e-3
        );
    }

    let read = |name: &str| fs::read_to_string(desk.path("results").join(name)).unwrap();
    let report = read("report.html");
    assert!(
        report.contains("&lt;script&gt;")
            && !report.contains("<script")
            && !report.contains("<b>bye")
    );
    assert!(read("ranking.csv").contains(&format!(",'{HOSTILE_NAME},")));
    assert_eq!(report.matches("href=\"#round-").count(), 2 * 26);
    let embedded: Vec<_> =
        report.split("base64,").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(embedded.len(), fs::read_dir(desk.path("results/replays")).unwrap().count());

    fs::remove_dir_all(desk.path("class")).unwrap();
    fs::write(
        desk.path("saved.toml"),
        base64::engine::general_purpose::STANDARD.decode(embedded[0]).unwrap(),
    )
    .unwrap();
    let replayed: Value = desk.run("replay saved.toml --json").1.parse().unwrap();
    let number: usize = report
        .split("<section id=round-")
        .nth(1)
        .unwrap()
        .split('>')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    for placing in result["rounds"][number - 1]["entries"].as_array().unwrap() {
        let mass =
            &replayed["metrics"][format!("final_mass.{}", placing["name"].as_str().unwrap())];
        assert!(*mass == placing["score"] || placing["name"] == "tired", "{placing} {replayed}");
    }
}

#[test]
fn it_comes_out_the_same_in_any_order_on_any_threads_and_after_being_killed() {
    let desk = class();
    fs::remove_file(desk.path("class/silent.sh")).unwrap();
    let whole = desk.run(&league("class --seeds 1..10 --json --out whole")).1;
    let mut files: Vec<_> =
        fs::read_dir(desk.path("class")).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.retain(|name| !name.to_string_lossy().starts_with('.'));
    files.sort_by(|a, b| b.cmp(a));
    let files: String = files.iter().map(|name| format!(" class/{}", name.display())).collect();
    assert_eq!(desk.out(&league(&format!("{files} --seeds 1..10 --json --threads 1"))), whole);

    // With far more seeds than it will reach, it cannot finish before it is killed.
    let mut first = desk
        .command(&league("class --seeds 1..1000 --out parts"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let journal = desk.path("parts/league.jsonl");
    let lines = || fs::read_to_string(&journal).unwrap_or_default();
    while lines().lines().count() < 20 {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(lines().lines().count() < 50);
    fs::write(&journal, lines() + r#"{"round":3,"sea"#).unwrap();
    assert_eq!(desk.run(&league("class --seeds 1..10 --json --out parts")).1, whole);
    assert_eq!(lines().lines().count(), 51, "no round is played twice");
    let [one, other] =
        ["whole", "parts"].map(|folder| fs::read(desk.path(folder).join("report.html")).unwrap());
    assert!(one == other);

    let flagged = league("class/still1.toml --seeds 1 --out flagged -- sh class/tired.sh");
    assert_eq!(desk.run(&flagged).0, 0);
    fs::write(desk.path("class/tired.sh"), "exit").unwrap();
    assert!(desk.run(&flagged).2.contains("`entrant` has been added, changed or removed"));

    fs::write(desk.path("class/still0.toml"), brain("still0", "'wander'")).unwrap();
    let (status, _, error) = desk.run(&league("class --seeds 1..10 --out parts"));
    assert!(
        status == 2 && error.contains("`still0` has been added, changed or removed"),
        "{error}"
    );
}

#[test]
fn duels_are_played_from_both_sides_and_lone_rounds_are_compared_by_seed() {
    let ladder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/ladder/dogfight");
    let pilot = |level: u32| fs::read(format!("{ladder}/level-{level}.toml")).unwrap();
    let runner = |name: &str, tree: &str| brain(name, tree).replace("agar", "maze").into_bytes();
    let desk = Desk::with(&[
        ("1.toml", &pilot(1)),
        ("5.toml", &pilot(5)),
        ("busy.toml", &runner("busy", "'towards_spark'")),
        ("rash.toml", &runner("rash", "'towards_chaser'")),
    ]);
    let duels = desk.json(
        "league dogfight 1.toml 5.toml --set ships=6 --set round_seconds=20 --seeds 1..2 --json",
    );
    assert_eq!(texts(&duels["ranking"], "name"), ["level-5", "level-1"]);
    let [first, second] = [0, 1].map(|round| texts(&duels["rounds"][round]["entries"], "name"));
    assert_eq!([first[0], first[1]], [second[1], second[0]]);

    let alone = desk
        .json("league maze rash.toml --brain busy.toml --set round_seconds=30 --seeds 4..5 --json");
    assert_eq!(texts(&alone["ranking"], "name"), ["busy", "rash"]);
    let own = desk.json("sim maze --brain busy.toml --set round_seconds=30 --seed 5 --json");
    assert_eq!(alone["rounds"][1]["entries"][0]["score"], own["metrics"]["score"]);
}

#[test]
fn a_wrong_call_is_refused_and_no_program_starts_without_its_flag() {
    let desk = Desk::with(&[
        ("a.toml", brain("a", "'stop'").as_bytes()),
        ("b.toml", brain("b", "'stop'").as_bytes()),
        ("report.html", b"mine"),
        ("bot.sh", b"touch started"),
    ]);
    fs::create_dir(desk.path("crowd")).unwrap();
    for number in 0..501 {
        fs::write(desk.path(&format!("crowd/{number}.toml")), "").unwrap();
    }
    for (line, wanted) in [
        ("league flock a.toml b.toml --seeds 1", "has no league"),
        ("league agar a.toml bot.sh --seeds 1", "add --run sh=COMMAND"),
        ("league agar a.toml clas --seeds 1", "clas: cannot read it"),
        ("league agar crowd --seeds 1", "at most 500 entries"),
        ("league agar . --seeds 1..9999999999", "the limit is 1000000"),
        ("league agar . --seeds 1 --run sh", "is not EXT=COMMAND"),
        ("league agar . --seeds 1 --set guests=0", "no bots"),
        ("league agar . --seeds 1 --out .", "would overwrite"),
    ] {
        let (status, _, error) = desk.run(line);
        assert!(status == 2 && error.contains(wanted), "{line}: {error}");
    }
    assert!(!desk.path("started").exists());
    assert_eq!(fs::read(desk.path("report.html")).unwrap(), b"mine");
}
