//! The commands, as a script sees them.
#![cfg(all(feature = "arcade", not(target_arch = "wasm32")))]

mod common;

use common::Desk;
use serde_json::{Value, json};
use std::io::Read;
use std::process::Stdio;

const LEVEL: &str = "format = 1\nscene = \"agar\"\nname = \"Mine\"\n[params]\ndrifters = 0\n";

#[test]
fn list_names_scenes_levels_and_parameters() {
    let desk = Desk::with(&[]);
    let agar = &desk.json("list --json")["scenes"][0];
    assert_eq!(
        json!([agar["name"], agar["title"], agar["levels"]]),
        json!(["agar", "Cell Arena", ["arena", "classic"]])
    );
    let drifters = agar["params"]
        .as_array()
        .unwrap()
        .iter()
        .find(|param| param["name"] == "drifters")
        .unwrap();
    assert_eq!(
        json!([drifters["default"], drifters["min"], drifters["max"]]),
        json!([20, 0, 2000])
    );
    assert!(desk.out("list").contains("easy, normal, hard"));
    assert_eq!(desk.out("--version"), format!("mindcade {}\n", env!("CARGO_PKG_VERSION")));
    assert!(desk.out("--help").contains("Usage: mindcade"));
}

#[test]
fn sim_plays_one_round_and_says_the_same_every_time() {
    let desk = Desk::with(&[]);
    let result = desk.json("sim agar --json");
    assert_eq!(
        result,
        desk.json("sim AGAR --seed 1 --level Arena --threads 2 --ticks 99999 --json")
    );
    let keys: Vec<&str> = result.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(keys, ["scene", "level", "seed", "ticks", "hash", "finished", "winner", "metrics"]);
    assert_eq!((&result["ticks"], &result["finished"]), (&json!(10800), &json!(true)));
    for kind in ["fsm", "tree", "influence", "drifter"] {
        assert!(
            result["metrics"][format!("mass.{kind}")].is_f64()
                && result["metrics"][format!("deaths.{kind}")].is_number()
        );
    }
    assert!(desk.out("sim agar").contains(result["hash"].as_str().unwrap()));

    let early = desk.json("sim agar --ticks 50 --timing --json");
    assert_eq!(
        json!([early["ticks"], early["finished"], early["winner"]]),
        json!([50, false, null])
    );
    let [p50, p99, max] = ["p50", "p99", "max"].map(|key| early["tick_us"][key].as_f64().unwrap());
    assert!(p50 <= p99 && p99 <= max);
    assert_eq!(desk.json("sim agar --ticks 0 --timing --json")["metrics"]["mass.tree"], 20.0);
}

#[test]
fn a_script_moves_its_player_and_the_trace_shows_it() {
    let desk =
        Desk::with(&[("go.txt", b"\xEF\xBB\xBF# right, then up\r\n0 1 1 0\r\n\r\n60 1 0 -1\r\n")]);
    let out = desk.out("sim agar --input go.txt --ticks 120 --trace 60");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let velocity =
        |line: usize, axis: usize| lines[line]["agents"][0]["vel"][axis].as_f64().unwrap();
    assert_eq!(
        json!([lines[0]["tick"], lines[1]["tick"], lines[2]["ticks"]]),
        json!([60, 120, 120])
    );
    assert_eq!(lines[0]["agents"][0]["kind"], "player");
    assert!(velocity(0, 0) > 150.0 && velocity(0, 1) == 0.0 && velocity(1, 1) < -150.0);
}

#[test]
fn a_level_file_sets_parameters_and_flags_override_it() {
    let desk = Desk::with(&[("mine.toml", LEVEL.as_bytes())]);
    let has_drifters = |flags| {
        !desk.json(&format!("sim agar --ticks 1 --json {flags}"))["metrics"]["mass.drifter"]
            .is_null()
    };
    assert!(
        !has_drifters("--level mine.toml") && has_drifters("--level mine.toml --set drifters=1")
    );
    assert_eq!(desk.out("check mine.toml"), "mine.toml: ok, agar level \"Mine\"\n");
}

#[test]
fn wrong_calls_and_bad_files_exit_with_2_and_name_the_place_and_cause() {
    let desk = Desk::with(&[
        ("typo.toml", LEVEL.replace("drifters", "driftres").as_bytes()),
        ("new.toml", LEVEL.replace("= 1", "= 2").as_bytes()),
        ("broken.toml", b"format = 1\nname = \"open\n"),
        ("huge.toml", &vec![b' '; (32 << 20) + 1]),
        ("bad.txt", b"0 1 0 0\n5 1 2 0\n"),
    ]);
    for (line, message) in [
        ("sim agr", "unknown scene `agr`; did you mean `agar`?"),
        ("play agar --level clasic", "--level: unknown level `clasic`; did you mean `classic`?"),
        ("sim agar --set dirfters=1", "did you mean `drifters`?"),
        ("sim agar --set drifters=2001", "--set: `drifters` must be from 0 to 2000"),
        ("sim agar --set eat_ratio=inf", "must be a finite number"),
        ("sim agar --set drifters", "`drifters` is not KEY=VALUE"),
        ("sim agar --sed 1", "--seed"),
        ("sim agar --seed -1", "--seed"),
        ("sim agar --trace 0", "--trace"),
        ("sim agar --level typo.toml", "typo.toml:5:1: unknown parameter `driftres`"),
        ("sim agar --level gone.toml", "gone.toml: cannot read it"),
        ("sim agar --input bad.txt", "bad.txt:2: an axis must be a number from -1 to 1"),
        ("check new.toml typo.toml", "new.toml:1:10: this file has format 2"),
        ("check new.toml typo.toml", "typo.toml:5:1"),
        ("check broken.toml", "broken.toml:2:"),
        ("check huge.toml", "huge.toml: it is over the limit of 32 MB"),
        ("check .", ".: cannot read it"),
        ("shot mneu --tick 0 --out a.png", "did you mean `menu`?"),
        ("shot agar --tick 0 --size 0x9 --out a.png", "from 64 to 8192"),
        ("shot agar --tick 0 --bot tre --out a.png", "did you mean `tree`?"),
    ] {
        let (status, out, error) = desk.run(line);
        assert!(
            status == 2 && out.is_empty() && error.contains(message),
            "{line}: {status} {error}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_commands_say_so_and_name_sim() {
    for line in ["", "play agar", "shot agar --tick 1 --out a.png"] {
        let (status, _, error) = Desk::with(&[]).run(line);
        assert!(
            status == 1 && error.contains("needs a display") && error.contains("mindcade sim"),
            "{error}"
        );
        assert!(!error.contains("panicked"), "{error}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::with(&[]);
    let mut child = desk
        .command("sim agar --trace 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_reference_is_what_list_prints() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
    let list = Desk::with(&[]).out("list");
    let page = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let wanted = format!("{}```text\n{list}```\n", page.split("```").next().unwrap());
    if std::env::var_os("MINDCADE_REPIN").is_some() {
        return std::fs::write(path, wanted).unwrap();
    }
    assert!(page == wanted, "after a deliberate change, run scripts/repin");
}

#[test]
fn levels_brains_and_weights_of_format_1_open_and_take_effect() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1");
    let read = |name| std::fs::read(format!("{folder}/{name}.toml")).unwrap();
    let names = "level tiles polygons museum tree machine rules weights kiosk";
    let files: Vec<_> = names.split(' ').map(|name| (format!("{name}.toml"), read(name))).collect();
    let desk = Desk::with(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
    let number = |line: &str, key| desk.json(&format!("{line} --json")).pointer(key)?.as_f64();

    assert!(desk.out("check kiosk.toml").contains("2 scenes"));
    let arena = "sim agar --level level.toml --brain tree.toml --brain machine.toml --ticks 60";
    assert!(number(arena, "/metrics/mass.every node") > Some(0.0));
    assert!(number(arena, "/metrics/mass.shy") > Some(0.0));
    let heist = "sim heist --level museum.toml --brain rules.toml --ticks 60";
    assert_eq!(number(heist, "/ticks"), Some(60.0));
    // Round the end of the wall, and round two corners of the box.
    let ford = number("path tiles.toml --from 3,2 --to 5,0", "/cost").unwrap();
    assert!((ford - (2.0 + 2f64.sqrt())).abs() < 1e-4, "{ford}");
    let yard = number("path polygons.toml --from 1,5 --to 9,5", "/cost").unwrap();
    assert!((yard - (2.0 + 2.0 * 10f64.sqrt())).abs() < 1e-4, "{yard}");
    // These weights turn it towards food.
    let [trained, born] = ["weights.toml", "meadow"].map(|level| {
        let line = format!("sim forager --level {level} --set learning=false --ticks 900");
        number(&line, "/metrics/meals").unwrap()
    });
    assert!(trained > 2.0 * born, "{trained} and {born}");
}
