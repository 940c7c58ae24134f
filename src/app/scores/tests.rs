//! Stored files, under the worst that can happen to them.

use super::*;
use crate::app::settings::Settings;
use crate::app::storage::Stored;
use crate::app::storage::tests::confirmed_before_200_kills;
use crate::platform::host::Store;
use crate::platform::{Button, KeyCode, PadButton};
use std::path::Path;

use tempfile::TempDir;

fn open(folder: &Path) -> (Scores, Storage) {
    let mut scores = Scores::default();
    let mut storage = Storage { store: Store::at(folder), troubles: Vec::new() };
    scores.refresh(&mut storage);
    (scores, storage)
}

fn entry(table: &str, score: u32) -> Entry {
    Entry { table: table.into(), initials: "ABC".into(), score, day: host::today() }
}

#[test]
#[ignore = "it is the program that the next test kills"]
fn save_for_ever() {
    let Some(folder) = std::env::var_os("VICTIM_HOME") else { return };
    let (mut scores, mut storage) = open(folder.as_ref());
    for number in 0..1000 {
        let table = format!("{}-{number}", std::process::id());
        if scores.add(entry(&table, 1), &mut storage) {
            println!("\nconfirmed {table}");
        }
    }
}

#[test]
fn two_copies_at_once_killed_200_times_while_saving_lose_no_confirmed_score() {
    let folder = TempDir::new().unwrap();
    let confirmed = confirmed_before_200_kills("save_for_ever", folder.path());
    let (scores, storage) = open(folder.path());
    assert!(storage.troubles.is_empty(), "{:?}", storage.troubles);
    assert!(confirmed.iter().all(|table| scores.best(table) == Some(1)));
}

#[test]
fn today_has_its_own_table_and_all_time_keeps_the_best() {
    let folder = TempDir::new().unwrap();
    let (mut scores, mut storage) = open(folder.path());
    for score in 1..=20 {
        scores.add(Entry { day: "2001-01-01".into(), ..entry("t", 100 + score) }, &mut storage);
        scores.add(entry("t", score), &mut storage);
    }
    let (scores, _) = open(folder.path());
    let ranked = |day| scores.book.ranked("t", day).map(|entry| entry.score).collect::<Vec<_>>();
    assert_eq!(ranked(None), [120, 119, 118, 117, 116, 115, 114, 113]);
    assert_eq!(ranked(Some(&scores.today)), [20, 19, 18, 17, 16, 15, 14, 13]);
    assert_eq!(
        [21, 20, 14, 13].map(|score| scores.place("t", score)),
        [Some(0), Some(1), Some(7), None]
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("scores.toml");
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    for (bytes, aside) in [
        (&b"format = 1\nscores = [{ tab"[..], "damaged-1-scores.toml"),
        (b"\0\xff", "damaged-2-scores.toml"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let (mut scores, mut storage) = open(folder.path());
        assert!(
            storage.troubles[0].to_string().ends_with(aside)
                && scores.add(entry("t", 1), &mut storage)
        );
        assert_eq!(read(aside), bytes);
    }
    std::fs::write(&file, "format = 2\nleagues = 1").unwrap();
    let (mut scores, mut storage) = open(folder.path());
    assert!(!scores.add(entry("t", 1), &mut storage) && scores.best("t") == Some(1));
    assert!(storage.troubles[0].to_string().contains("has format 2"));
    assert_eq!(read("scores.toml"), b"format = 2\nleagues = 1");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_or_unwritable_disk_costs_only_the_saving() {
    let folder = TempDir::new().unwrap();
    let (mut scores, mut storage) = open(folder.path());
    assert!(scores.add(entry("old", 1), &mut storage));
    std::os::unix::fs::symlink("/dev/full", folder.path().join("scores.toml.new")).unwrap();
    assert!(!scores.add(entry("new", 2), &mut storage));
    assert!(storage.troubles[0].to_string().contains("No space left"));
    assert_eq!((scores.best("new"), open(folder.path()).0.best("old")), (Some(2), Some(1)));
    scores.add_win(true, &mut storage);
    assert_eq!(open(folder.path()).0.best("new"), Some(2), "there is room again");

    let (mut scores, mut storage) = open(&folder.path().join("scores.toml/below a file"));
    assert!(storage.troubles.is_empty() && !scores.add(entry("t", 3), &mut storage));
    assert_eq!((scores.best("t"), storage.troubles.len()), (Some(3), 1));
}

#[test]
fn the_files_of_format_1_open_whole_and_are_written_back_alike() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1");
    let source = |name| crate::files::text::Source::read(&folder.join(name)).unwrap();
    let book = Book::parse(&source(Book::NAME)).unwrap();
    let settings = Settings::parse(&source(Settings::NAME)).unwrap();
    let first = Entry {
        table: "maze neon players=2".into(),
        initials: "ZO3".into(),
        score: 4210,
        day: "2026-12-26".into(),
    };
    assert_eq!(
        (&book.entries[0], book.entries.len(), book.wins["2026-12-26"]),
        (&first, 2, [12, 31])
    );
    let mut wanted = Settings { music: 0.25, quality: 3, invert_y: true, ..Settings::default() };
    wanted.bindings.bind(0, Button::Key(KeyCode::Z));
    wanted.bindings.bind(4, Button::Pad(0, PadButton::B));
    assert_eq!(settings, wanted);
    assert_eq!(
        [book.text(), settings.text()],
        [Book::NAME, Settings::NAME].map(|name| source(name).text)
    );
}
