//! Every parser that we wrote, on good files that have been mangled at random. With `FUZZ_SECONDS`, each
//! goes on for that long.

use super::*;
use crate::app::scores::Book;
use crate::app::storage::Stored;
use crate::files::movingai;
use crate::launch::SceneFile;
use crate::sim::script::Script;
use crate::sim::{Output, Random, level};
use rand::{RngExt, SeedableRng};
use std::time::Instant;

const CASES: u64 = 400;
const NUMBERS: &str = "0 1 -1 2 3 7 64 255 0.5 -0.0 1e-40 1e9 1e39 4097 65536 2147483648 -2147483648 18446744073709551616 nan inf 0x10";
const SCRAPS: [&str; 16] = [
    "[", "]", "{", "}", "\"", "\"\"\"", "=", ",", "\n", " ", "#", "é", "\u{feff}", "\\u0000", "%",
    "\r",
];

fn mangle(samples: &[String], rng: &mut Random) -> Vec<u8> {
    let mut pick = |count: usize| rng.random_range(0..count as u32) as usize;
    let mut bytes = samples[pick(samples.len())].clone().into_bytes();
    for _ in 0..=pick(3) {
        let from = pick(bytes.len() + 1);
        let other = samples[pick(samples.len())].as_bytes();
        let to = (from + pick(12)).min(bytes.len());
        let start = pick(other.len());
        let run = |from: usize, is: fn(&u8) -> bool| {
            let start = from + bytes[from..].iter().take_while(|byte| !is(byte)).count();
            start..start + bytes[start..].iter().take_while(|byte| is(byte)).count()
        };
        let (place, new) = match pick(10) {
            0..4 => {
                (run(from, u8::is_ascii_digit), NUMBERS.split(' ').nth(pick(21)).unwrap().into())
            }
            4 => (
                run(from, u8::is_ascii_alphabetic),
                other[start..].iter().copied().take_while(u8::is_ascii_alphabetic).collect(),
            ),
            5 => (from..to, SCRAPS[pick(SCRAPS.len())].repeat(pick(3)).into()),
            6 => (from..from, bytes[from..to].repeat(1 << pick(9))),
            7 => (from..to, other[start..(start + pick(90)).min(other.len())].to_vec()),
            8 => (run(from, |&byte| byte != b'\n'), Vec::new()),
            _ => (
                from..to.min(from + 1),
                vec![if pick(4) == 0 { pick(256) as u8 } else { other[start] }],
            ),
        };
        bytes.splice(place, new);
    }
    bytes
}

/// `read` says whether it took the text.
fn fuzz(samples: &[String], read: impl Fn(&Source) -> bool) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let began = Instant::now();
    let mut taken = 0;
    let mut seed = 0;
    while seed < CASES || began.elapsed().as_secs() < seconds {
        let bytes = mangle(samples, &mut Random::seed_from_u64(seed));
        let attempt = || Source::decode("f", &bytes).is_ok_and(|source| read(&source));
        let was_taken = std::panic::catch_unwind(std::panic::AssertUnwindSafe(attempt));
        let blame = |_| panic!("case {seed}:\n{}", String::from_utf8_lossy(&bytes));
        taken += u64::from(was_taken.unwrap_or_else(blame));
        seed += 1;
        if seconds > 0 && seed.is_multiple_of(10_000) {
            println!("{seed} cases, of which {taken} were taken");
        }
    }
    assert!((1..seed).contains(&taken), "{taken} of {seed} were taken");
}

fn shipped(folder: &str) -> Vec<String> {
    let files = |scene: &&Scene| {
        level::shipped(&format!("{}{folder}", scene.name))
            .map(|(_, source)| source.text)
            .collect::<Vec<_>>()
    };
    // A scene of many small levels must not crowd out the rest.
    scenes::ALL.iter().flat_map(|scene| files(scene).into_iter().take(4)).collect()
}

/// What is taken must also play.
fn plays(source: &Source) -> bool {
    let Ok(file) = SceneFile::parse(source) else { return false };
    let mut launch = Launch::new(file.scene);
    if file.playable().and_then(|content| launch.load(content)).is_ok() {
        let mut sim = launch.scene.start(&launch.setup(1, 0));
        let mut out = Output::watching(sim.agents().last().map(|agent| agent.id));
        for _ in 0..7 {
            sim.step(&Default::default(), &mut out);
        }
    }
    true
}

#[test]
fn levels() {
    let weights = (scenes::ALL.iter())
        .filter_map(|scene| scene.start(&Launch::new(scene).setup(1, 0)).creation());
    let drawn = include_str!("../../../tests/stored/1/champion.toml").to_owned();
    fuzz(&shipped("").into_iter().chain(weights).chain([drawn]).collect::<Vec<_>>(), plays);
}

#[test]
fn brains() {
    let newer_forms = include_str!("../../../tests/stored/1/expressions.toml").to_owned();
    fuzz(&shipped("/brains"), plays);
    fuzz(&[newer_forms], plays);
}

#[test]
fn replays() {
    fuzz(&[include_str!("../../../tests/stored/1/replay.toml").into()], |source| {
        let Ok(replay) = crate::launch::Replay::parse(source) else { return false };
        stage::Stage::from_replay(replay).feed(12, f64::MAX);
        true
    });
}

#[test]
fn shelves() {
    let sample = include_str!("../../../tests/stored/1/brains.toml");
    fuzz(&[sample.into()], round_trip::<crate::app::workshop::ShelfFile>);
}

#[test]
fn maps_and_scenarios() {
    let samples = [
        "type octile\nheight 3\nwidth 4\nmap\n.@..\n.T.W\n..SG\n",
        "version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t4.41\n1 a.map 4 3 2 0 0 2 4\n",
    ];
    fuzz(&samples.map(String::from), |source| {
        plays(source) || movingai::read_queries(source, None).is_ok()
    });
}

#[test]
fn scripts() {
    let sample = "players 2\n0 1 1 0\n3 set drifters=30\n4 wipe\n5 2 0 -1 0.5 0.5 a b bot 3\n9 1 0 0 at 5 7 away # end\n";
    let again = |script: Script| {
        Script::parse(
            &Source::decode("f", script.to_string().as_bytes()).unwrap(),
            scenes::ALL[0].params(),
        )
        .unwrap()
        .at(9)
            == script.at(9)
    };
    fuzz(&[sample.into()], |source| {
        Script::parse(source, scenes::ALL[0].params()).map(|script| assert!(again(script))).is_ok()
    });
}

#[test]
fn links() {
    let samples = [
        "scene=agar&level=classic&seed=7&xray=1&drifters=5",
        "kiosk=1&scenes=maze,agar&idle_seconds=20&banner=Hi%20there&link=a.b",
    ];
    let is_taken = |source: &Source| Start::parse(&source.text).1.mistake.is_none();
    fuzz(&samples.map(String::from), is_taken);
    let brain = crate::launch::packing::pack(keeping::BRAIN).unwrap();
    fuzz(
        &[format!("scene=agar&tick=60&bot=mine&mine.min_prey=0&workshop=1&brain={brain}")],
        is_taken,
    );
}

/// What is read must come back whole from what is written.
fn round_trip<T: Stored + PartialEq + std::fmt::Debug>(source: &Source) -> bool {
    let again =
        |stored: &T| T::parse(&Source::decode("f", stored.text().as_bytes()).unwrap()).unwrap();
    T::parse(source).map(|stored| assert_eq!(again(&stored), stored)).is_ok()
}

#[test]
fn settings() {
    fuzz(&[include_str!("../../../tests/stored/1/settings.toml").into()], round_trip::<Settings>);
}

#[test]
fn scores() {
    fuzz(&[include_str!("../../../tests/stored/1/scores.toml").into()], round_trip::<Book>);
}

#[test]
fn drafts() {
    fuzz(&[include_str!("../../../tests/stored/1/drafts.toml").into()], round_trip::<Drafts>);
}

#[test]
fn kiosks() {
    fuzz(&[include_str!("../../../examples/kiosk.toml").into()], |source| {
        Kiosk::parse(source).is_ok()
    });
}

#[test]
fn pad_layouts() {
    use crate::platform::pads::{Layout, Reading, mistakes};
    let reading = Reading { buttons: vec![true; 4], axes: vec![-1.0; 2], hat: 3 };
    fuzz(&[include_str!("../../../tests/stored/1/gamecontrollerdb.txt").into()], |source| {
        let layout = Layout::find(&source.text, "03000000790000000600000010010000");
        layout.map(|layout| layout.apply(&reading, &Default::default())).is_some()
            & mistakes(source).is_empty()
    });
}

#[test]
fn answers() {
    let notes = r#""say": "Hm", "values": {"a": [1.5, null]}, "marks": [{"at": [1, 2], "radius": 3, "line": true, "tone": "food"}]"#;
    let survivors = r#""move": [1, 0.5], "face": [0, 1], "towards": [30, 4], "run": true, "grab": 3, "use": null"#;
    let pilots = r#""a": true, "ships": [{"id": 1, "move": [0.5, 1], "target": 4, "say": "Mine"}]"#;
    for (scene, keys) in [("zombies", survivors), ("dogfight", pilots)] {
        let door = crate::scenes::by_name(scene).unwrap().door.unwrap();
        fuzz(&[format!("{{{keys}, {notes}}}")], |source| {
            let answers = crate::sim::outside::json::read(&source.text, door, &[1, 2]);
            // Whatever is taken from a program must be taken from its replay too.
            let mut notes = answers.iter().flatten().filter_map(|answer| answer.notes.as_ref());
            assert!(notes.all(|notes| notes.is_within_limits()));
            answers.is_ok()
        });
    }
}
