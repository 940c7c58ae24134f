//! The shelf, under the worst that can happen to it.

use super::*;
use crate::app::storage::tests::confirmed_before_200_kills;
use crate::app::storage::{Storage, Stored};
use crate::app::workshop::shelf::{Change, Kept};
use crate::platform::host::Store;
use std::path::Path;
use tempfile::TempDir;

fn shelf_in(folder: &Path) -> (Shelf, Storage) {
    let mut shelf = Shelf::default();
    let mut storage = Storage { store: Store::at(folder), troubles: Vec::new() };
    shelf.refresh(&mut storage);
    (shelf, storage)
}

fn kept(name: &str) -> Kept {
    let text = format!("format = 1\nscene = \"agar\"\nname = \"{name}\"\ntree = \"wander\"\n");
    Kept { scene: "agar".into(), name: name.into(), day: None, rating: None, text }
}

fn names(brains: Vec<&Kept>) -> Vec<&str> {
    brains.into_iter().map(|kept| kept.name.as_str()).collect()
}

#[test]
#[ignore = "it is the program that the next test kills"]
fn keep_brains_for_ever() {
    let Some(folder) = std::env::var_os("VICTIM_HOME") else { return };
    let (mut shelf, mut storage) = shelf_in(folder.as_ref());
    for number in 0..1000 {
        let name = format!("{}-{number}", std::process::id());
        if shelf
            .change(Change { old: None, new: Some(kept(&name)), most_visitors: 0 }, &mut storage)
        {
            println!("\nconfirmed {name}");
        }
    }
}

#[test]
fn two_copies_at_once_killed_200_times_while_saving_lose_no_confirmed_brain() {
    let folder = TempDir::new().unwrap();
    let confirmed = confirmed_before_200_kills("keep_brains_for_ever", folder.path());
    let (shelf, storage) = shelf_in(folder.path());
    assert!(storage.troubles.is_empty(), "{:?}", storage.troubles);
    let own = shelf.own(arena());
    assert!(confirmed.iter().all(|name| own.contains(&&kept(name))));
}

#[test]
fn two_tabs_that_change_one_brain_keep_both_versions() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut storage) = shelf_in(folder.path());
    first.change(Change { old: None, new: Some(kept("a")), most_visitors: 0 }, &mut storage);
    let (mut second, _) = shelf_in(folder.path());
    for (shelf, name) in [(&mut first, "b"), (&mut second, "c")] {
        shelf.change(
            Change { old: Some(kept("a")), new: Some(kept(name)), most_visitors: 0 },
            &mut storage,
        );
    }
    assert_eq!(names(shelf_in(folder.path()).0.own(arena())), ["c", "b"]);
}

#[test]
fn a_full_list_of_visitors_loses_an_earlier_day_first_and_then_the_lowest_rating() {
    let folder = TempDir::new().unwrap();
    let (mut shelf, mut storage) = shelf_in(folder.path());
    shelf.change(Change { old: None, new: Some(kept("own")), most_visitors: 0 }, &mut storage);
    for (name, day, rating) in
        [("OLD", 1, 1900), ("B", 2, 1500), ("C", 2, 1200), ("A", 2, 1600), ("D", 2, 900)]
    {
        let new = Kept { day: Some(format!("2030-01-0{day}")), rating: Some(rating), ..kept(name) };
        shelf.change(Change { old: None, new: Some(new), most_visitors: 3 }, &mut storage);
    }
    assert_eq!(names(shelf.visitors(arena())), ["A", "B", "C"]);
    assert_eq!(names(shelf.own(arena())), ["own"]);
}

#[test]
fn a_shelf_of_format_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../../../../tests/stored/1/brains.toml");
    std::fs::write(folder.path().join(ShelfFile::NAME), sample).unwrap();
    let (shelf, _) = shelf_in(folder.path());
    let [own, visitor] = [shelf.own(arena())[0], shelf.visitors(arena())[0]];
    assert_eq!(arena().brain_from("own", &own.text).unwrap().name, "My bot");
    assert_eq!(arena().brain_from("visitor", &visitor.text).unwrap().name, "ZED");
    assert_eq!((visitor.day.as_deref(), visitor.rating), (Some("2026-12-31"), Some(1571)));
}
