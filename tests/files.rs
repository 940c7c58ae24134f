//! Files as people type them: each reads as it was meant, or gets a message that names the cause.
#![cfg(all(feature = "arcade", not(target_arch = "wasm32")))]

mod common;

use common::Desk;

fn case(name: &str) -> Desk {
    let path = format!("{}/tests/cases/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Desk::with(&[("f.toml", &std::fs::read(path).unwrap())])
}

fn file(scene: &str, body: &str) -> Desk {
    let text = format!("format = 1\nscene = '{scene}'\nname = 'mine'\n{body}\n");
    Desk::with(&[("f.toml", text.as_bytes())])
}

fn assert_refused(desk: &Desk, line: &str, cause: &str) {
    let (status, _, error) = desk.run(line);
    assert!(status == 2 && error.contains(cause), "wanted `{cause}`, and got: {error}");
}

#[test]
fn each_slip_is_named_with_its_place() {
    for (name, cause) in [
        ("curly-quotes", "f.toml:3:8: “ is a word processor's curly quotation mark"),
        ("decimal-comma", "f.toml:10:15: `0,01` is not a number; write decimals with a point"),
        (
            "no-params-line",
            "f.toml:6:1: `food` sets a parameter, so it goes under a line `[params]`",
        ),
        ("no-kiosk-line", "f.toml:3:1: the settings go under a line `[kiosk]`"),
        ("tiles-below-params", "f.toml:6:1: `tiles` stands below the heading `[params]`"),
        (
            "misspelt-conclusion",
            "`chace` is concluded, but nothing reads it; did you mean `chase`?",
        ),
        ("start-in-wall", "f.toml:4:9: the start, 3,0, is on a blocked tile"),
    ] {
        assert_refused(&case(name), "check f.toml", cause);
    }
    assert!(case("three-scripts").out("check f.toml").contains("ok"));
}

#[test]
fn a_level_that_its_units_do_not_fit_is_refused_with_a_radius_that_would() {
    let desk = case("warehouse");
    let line = "sim navmesh --level f.toml --ticks 60";
    assert_refused(&desk, line, "with a `radius` of 13, a unit fits nowhere");
    assert_refused(&desk, line, "set `radius` to 12 or less");
    assert_eq!(desk.json(&format!("{line} --set radius=12 --json"))["ticks"], 60);
}

#[test]
fn no_search_walks_round_a_pebble_that_is_not_in_its_way() {
    for algo in ["", "--algo funnel"] {
        let answer = case("pebble").json(&format!("path f.toml --from 8,1 --to 7,7 {algo} --json"));
        assert!((answer["cost"].as_f64().unwrap() - 37f64.sqrt()).abs() < 1e-6, "{answer}");
    }
}

#[test]
fn a_suggestion_is_near_or_else_the_valid_words_are_listed() {
    let desk = Desk::with(&[]);
    assert_refused(&desk, "sim agar --set drifers=1", "did you mean `drifters`?");
    assert_refused(&desk, "sim agar --set radius=1", "use one of fsm, tree, ");
    for body in
        ["tree = { radius = ['wander'] }", "tree = { sequence = ['never_is_big', 'wander'] }"]
    {
        let (status, _, error) = file("agar", body).run("check f.toml");
        assert!(status == 2 && !error.contains("did you mean"), "{error}");
    }
}

#[test]
fn check_catches_what_can_never_work_and_a_round_plays_it_with_a_warning() {
    let rule =
        |when, then| format!("rules = [{{ name = 'r', when = ['{when}'], then = ['{then}'] }}]");
    for (scene, body, cause) in [
        ("agar", "tree = { selector = ['wander', 'evade'] }".into(), "never"),
        ("agar", "tree = { sequence = ['wander', 'evade'] }".into(), "never"),
        ("heist", rule("sees_thief room", "chase"), "for a variable, write `?room`"),
        ("heist", rule("sees_thief _", "worried"), "nothing reads it"),
    ] {
        let desk = file(scene, &body);
        assert_refused(&desk, "check f.toml", cause);
        let (status, _, error) = desk.run(&format!("sim {scene} --brain f.toml --ticks 5"));
        assert!(status == 0 && error.starts_with("warning: f.toml:4:"), "{error}");
    }
}

#[test]
fn a_script_may_not_move_a_player_that_it_does_not_have() {
    let desk = Desk::with(&[("s.txt", b"players 2\n0 1 1 0\n5 3 0 1\n")]);
    assert_refused(&desk, "sim agar --input s.txt --ticks 9", "s.txt:3:");
}

#[test]
fn drawn_mazes_and_skylines_of_format_1_open_and_are_played_as_drawn() {
    let [maze, skyline] =
        [&include_bytes!("stored/1/maze.toml")[..], include_bytes!("stored/1/skyline.toml")];
    let desk =
        Desk::with(&[("maze.toml", maze), ("skyline.toml", skyline), ("right.txt", b"0 1 1 0")]);
    // Three sparks and a diamond lie to the right of the start.
    let round = desk.json("sim maze --level maze.toml --input right.txt --ticks 120 --json");
    assert_eq!(round["metrics"]["score"], 80.0);
    let round = desk.json("sim rooftops --level skyline.toml --json");
    assert!(round["metrics"]["flags"].as_f64() > Some(10.0), "{round}");
}

#[test]
fn a_drawn_level_that_cannot_be_played_is_refused_with_the_place_and_the_cause() {
    for (rows, cause) in [
        ("P.C\n###\n#.#", "f.toml:7:2: this tile cannot be reached from the start"),
        ("P.C\n.P.", "f.toml:6:2: this is a second start"),
        ("..C", "needs a start, `P`"),
        ("P..", "needs a home for the chasers, `C`"),
        ("P_C", "needs a spark"),
        ("P.C\n.x.", "f.toml:6:2: unknown tile `x`"),
    ] {
        let desk = file("maze", &format!("tiles = '''\n{rows}\n'''"));
        assert_refused(&desk, "sim maze --level f.toml", cause);
    }
    for (last, cause) in [
        (
            "{ width = 6, height = 20 }",
            "no jump or climb leads from entry 1 of `skyline` to entry 4; add a ladder",
        ),
        (
            "{ width = 6, height = 4, ladder = 'left' }",
            "f.toml:8:1: a ladder on the left needs something lower",
        ),
        ("{ width = 1, height = 4 }", "f.toml:8:11: `width` must be from 3 to 20 metres"),
        ("{ width = 6, height = 4, alley = true }", "at least 4 buildings"),
        ("{ width = 6, height = 5 }", "level with the one before it"),
    ] {
        let first =
            "{ width = 6, height = 5 },\n{ width = 6, height = 6 },\n{ width = 6, height = 5 },";
        let desk = file("rooftops", &format!("skyline = [\n{first}\n{last}]"));
        assert_refused(&desk, "sim rooftops --level f.toml", cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn check_warns_of_a_character_that_no_font_has_and_of_no_other() {
    let kiosk = |banner| format!("format = 1\n# \u{10fffc}\n[kiosk]\nbanner = \"{banner}\"");
    let [good, bad] = ["Добро пожаловать 欢迎 Καλώς Việt よう", "Hi \\U0010FFFD"].map(kiosk);
    let desk = Desk::with(&[("good.toml", good.as_bytes()), ("bad.toml", bad.as_bytes())]);
    assert_eq!(desk.run("check good.toml").2, "");
    let (status, _, errors) = desk.run("check bad.toml");
    assert!(errors.starts_with("warning: bad.toml:4:10: no font on this computer has"), "{errors}");
    assert!(status == 0 && errors.contains("U+10FFFD") && errors.lines().count() == 1);
}

#[test]
fn check_reads_layouts_for_pads() {
    let desk = Desk::with(&[("gamecontrollerdb.txt", b"# Ours\nMy pad,a:b0,b:b1")]);
    let (status, _, errors) = desk.run("check gamecontrollerdb.txt");
    assert!(status == 2 && errors.contains(".txt:2:1: a line starts with a pad's 32 hex digits"));
}
