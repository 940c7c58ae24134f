//! Whatever a person has made outlives a timer, a menu and a closed page.

use super::boards::take_tool;
use super::*;
use crate::app::storage::Stored;
use KeyCode::*;
use tempfile::TempDir;

pub const BRAIN: &str = "format = 1\nscene = 'agar'\nname = 'mine'\ntree = 'wander'";

impl Cabinet {
    fn work(&self) -> String {
        self.stage().timeline().creation().unwrap()
    }
}

/// Each level in which something can be made, just after something has been.
fn each_piece_of_work(check: impl Fn(Cabinet, &TempDir, [&str; 2])) {
    let mut count = 0;
    for scene in scenes::ALL {
        for level in scene.levels() {
            let folder = TempDir::new().unwrap();
            let mut cabinet = Cabinet::in_round(scene.name, &level.id, &folder);
            let Some(blank) = cabinet.stage().sim().creation() else { continue };
            cabinet.wait(2.0);
            match scene.name {
                "paths" => take_tool(&mut cabinet, 2),
                "navmesh" => take_tool(&mut cabinet, 5),
                _ => cabinet.push(Up, true, 25.0),
            }
            if scene.creation == Some(scenes::Creation::Map) {
                cabinet.push(Up, true, 0.3);
                cabinet.pad(&[PadButton::A]);
                cabinet.wait(0.1);
            }
            assert_ne!(cabinet.work(), blank, "{}", level.id);
            check(cabinet, &folder, [scene.name, &level.id]);
            count += 1;
        }
    }
    assert!(count >= 3);
}

/// The text of the latest draft, once a later run has started from it.
fn reopened(folder: &TempDir, [scene, level]: [&str; 2]) -> String {
    let query = format!("scene={scene}&level={level}");
    let mut cabinet = Cabinet::at(Start::parse(&query).0, Store::at(folder.path()));
    cabinet.keys(&[R]);
    assert!(cabinet.shows("Draft 1"), "{level}");
    cabinet.work()
}

#[test]
fn work_outlives_leaving_for_the_menu() {
    each_piece_of_work(|mut cabinet, folder, place| {
        cabinet.keys(&[Escape]);
        let work = cabinet.work();
        cabinet.click("Menu");
        assert_eq!(reopened(folder, place), work);
    });
}

#[test]
fn work_outlives_a_page_that_is_closed_without_warning() {
    each_piece_of_work(|mut cabinet, folder, place| {
        cabinet.wait(1.1);
        let is_weights = cabinet.stage().launch.scene.creation == Some(scenes::Creation::Weights);
        // Weights never stop changing, so theirs is a little older.
        assert!(reopened(folder, place) == cabinet.work() || is_weights);
    });
}

#[test]
fn work_outlives_the_clock_and_a_replay_and_a_map_carries_on_into_the_next_round() {
    each_piece_of_work(|mut cabinet, folder, place| {
        cabinet.wait_for_the_results();
        if cabinet.screen() == "initials" {
            cabinet.keys(&[Escape]);
        }
        let text = cabinet.stage().sim().creation().unwrap();
        let is_weights = cabinet.stage().launch.scene.creation == Some(scenes::Creation::Weights);
        cabinet.click("Save");
        assert_eq!(cabinet.app.shared.download.take().map(|file| file.text).as_ref(), Some(&text));
        cabinet.click("Replay");
        cabinet.keys(&[Escape]);
        cabinet.click(if is_weights { "Save its weights" } else { "Save the map" });
        assert_eq!(
            cabinet.app.shared.download.take().map(|file| file.text).as_ref(),
            Some(&text),
            "not as it was at tick 0"
        );
        assert_eq!(reopened(folder, place), text);
        cabinet.click("Restart");
        assert_eq!(cabinet.work() == text, !is_weights);
    });
}

#[test]
fn loading_weights_leaves_the_level_as_it_is() {
    let forager = scenes::by_name("forager").unwrap();
    let level = forager.levels().pop().unwrap();
    let mut cabinet = Cabinet::in_round("forager", &level.id, &TempDir::new().unwrap());
    cabinet.drop_file("weights.toml", include_str!("../../../tests/stored/1/weights.toml"));
    let launch = &cabinet.stage().launch;
    assert!(launch.level == level && launch.work.is_some());
}

#[test]
fn drafts_of_format_1_open_whole_and_the_oldest_makes_room_for_a_new_one() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../../../tests/stored/1/drafts.toml");
    std::fs::write(folder.path().join(Drafts::NAME), sample).unwrap();
    let storage = &mut Storage { store: Store::at(folder.path()), troubles: Vec::new() };
    let paths = scenes::by_name("paths").unwrap();
    let text = "format = 1\nscene = 'paths'\nname = 'x'\ntiles = '''\n..%#..\n..~#..\n......\n'''";
    let drafts = Drafts::of(storage, paths);
    assert!(drafts.len() == 1 && drafts[0].name == "Draft 3");
    assert_eq!(drafts[0].data, crate::launch::Work::read("", text).unwrap().data);

    for _ in 0..drafts::MOST_DRAFTS {
        Drafts::keep(storage, paths, None, text);
    }
    let names: Vec<_> = Drafts::of(storage, paths).into_iter().map(|work| work.name).collect();
    assert_eq!((names.len(), &*names[0], &*names[11]), (12, "Draft 15", "Draft 4"));
}

pub fn at_the_initials(folder: &TempDir) -> Cabinet {
    let settings = [("scenes", "agar"), ("round_seconds", "10")];
    let mut cabinet = cabinet::kiosk(&settings, Store::at(folder.path()));
    cabinet.keys(&[Space, Space]);
    cabinet.push(Up, false, 9.0);
    while !cabinet.is_over() {
        cabinet.wait(0.1);
    }
    assert_eq!(cabinet.screen(), "initials");
    cabinet
}

pub fn stored_initials(folder: &TempDir) -> String {
    let later = Cabinet::at(Start::Menu, Store::at(folder.path()));
    later.app.shared.scores.best_today("agar").unwrap().initials.clone()
}

#[test]
fn a_score_is_stored_before_its_initials_and_again_with_each_of_them() {
    let folder = TempDir::new().unwrap();
    let mut cabinet = at_the_initials(&folder);
    assert_eq!(stored_initials(&folder), "---");
    cabinet.wait(1.0);
    cabinet.keys(&[J, O]);
    assert_eq!(stored_initials(&folder), "JO-");
}

#[test]
fn two_tabs_each_keep_the_settings_that_the_other_changed() {
    let folder = TempDir::new().unwrap();
    let open = || Cabinet::at(Start::Menu, Store::at(folder.path()));
    let [mut first, mut second] = [open(), open()];
    first.app.shared.settings.music = 0.25;
    first.app.shared.settings.bindings.bind(0, Button::Key(Z));
    first.wait(0.0);
    second.keys(&[M]);
    let wanted = Settings { mute: true, ..first.app.shared.settings };
    assert_eq!(open().app.shared.settings, wanted);
}

#[test]
fn the_menu_keeps_a_dropped_brain_with_its_scene_shows_it_and_lets_it_be_replaced_or_removed() {
    let mut cabinet = Cabinet::new(None);
    cabinet.drop_file("mine.toml", BRAIN);
    cabinet.keys(&[Right, Down, Up, Left]);
    cabinet.drop_file("better.toml", BRAIN);
    assert!(cabinet.shows("LOADED") && cabinet.shows("in place of mine.toml"));
    assert_eq!(cabinet.app.screen.launch().files().collect::<Vec<_>>(), ["better.toml"]);
    cabinet.keys(&[Escape, Down, Down, Enter]);
    assert!(cabinet.app.screen.launch().loaded().is_empty() && !cabinet.shows("LOADED"));
}

#[test]
fn a_brain_that_is_dropped_on_the_contest_joins_it_and_every_entrant_has_a_row() {
    let mut cabinet = Cabinet::new(None);
    cabinet.keys(&[R]);
    let names: Vec<_> = (0..scenes::ALL[0].most_guests).map(|n| format!("entrant{n}")).collect();
    for name in &names {
        cabinet.drop_file(name, &BRAIN.replace("mine", name));
    }
    cabinet.app.notices = Notices::default();
    cabinet.wait(0.0);
    assert!(cabinet.screen() == "contest" && names.iter().all(|name| cabinet.find(name).is_some()));
    cabinet.assert_legible();
}

#[test]
fn a_file_for_another_scene_waits_in_the_menu_and_ends_no_round() {
    let mut cabinet = Cabinet::in_round("maze", "neon", &TempDir::new().unwrap());
    cabinet.wait(1.0);
    cabinet.drop_file("mine.toml", BRAIN);
    assert!(cabinet.screen() == "play" && cabinet.tick() > 60);
    assert_eq!(cabinet.app.shared.launch_of(scenes::ALL[0]).loaded(), ["mine"]);
}
