//! Building a bot, keeping it, and leaving it for others.

use super::*;
use crate::mind::brain::BrainFile;
use PadButton::*;
use tempfile::TempDir;

const ADD_A_CARD: &str = "+  Add a card";

impl Cabinet {
    fn at_the_bench(store: Store) -> Self {
        Self::at(Start::parse("workshop=1").0, store)
    }

    fn built(&self) -> BrainFile {
        assert_eq!(self.screen(), "workshop");
        self.app.screen.launch().guests().next().unwrap().clone()
    }

    /// From 1, once all its rounds have been played.
    fn place_on_the_ladder(&mut self) -> u32 {
        let Screen::Workshop(workshop) = &mut self.app.screen else { panic!("it is not open") };
        workshop.finish_ladder();
        self.wait(0.0);
        self.app
            .status()
            .split(' ')
            .find_map(|word| word.strip_prefix("place="))
            .unwrap()
            .parse()
            .unwrap()
    }

    fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
            self.assert_legible();
        }
    }

    /// The slider runs from just after the words of its last side to just before its number.
    fn slider_at(&self, share: f32) -> Vec2 {
        let is_slider = |action| matches!(action, controls::Action::Pick { item: 3000, .. });
        let (track, _) = self.app.spots.buttons().find(|&(_, action)| is_slider(action)).unwrap();
        vec2(track.x + 14.0 + (track.w - 28.0) * share, track.center().y)
    }
}

#[test]
fn three_changes_by_pad_take_under_40_presses_and_climb_the_ladder_and_a_phone_makes_the_same() {
    let mut cabinet = Cabinet::new(None);
    let open = [Up, A];
    let run_sooner = [A, Right, Right, Right, Right, Right, A];
    let chase = [Up, A, A, A];
    let pounce_first = [Up, Up, A, A, Right, A, LeftBumper];
    cabinet.pad(&open);
    let before = cabinet.place_on_the_ladder();
    let changes = [&run_sooner[..], &chase, &pounce_first].concat();
    for &press in &changes {
        cabinet.pad(&[press]);
        cabinet.assert_legible();
    }
    let after = cabinet.place_on_the_ladder();
    let presses = open.len() + changes.len();
    println!("{presses} presses, from place {before} to {after}:\n{}", cabinet.built().text);
    assert!(presses <= 40 && after < before && cabinet.shows(&format!("up {}", before - after)));

    let mut phone = Cabinet::on_a_phone("");
    for words in ["Workshop", "a bigger cell is closer than 20"] {
        phone.touch(words);
        phone.assert_fit_for_fingers();
    }
    phone.stroke(&[phone.slider_at(0.1), phone.slider_at(70.0 / 320.0)]);
    let [condition, chase, pounce] = ["prey is near", "chase prey", "pounce"];
    for words in ["Done", ADD_A_CARD, condition, pounce, ADD_A_CARD, condition, chase] {
        phone.touch(words);
        phone.assert_fit_for_fingers();
    }
    assert_eq!(phone.built().text, cabinet.built().text);
    assert!(cabinet.shows("it is clearly better now"));
    the_tutorial_goes_on_to_the_twins(cabinet);
}

/// From the beginner's three changes, by the mouse.
fn the_tutorial_goes_on_to_the_twins(mut cabinet: Cabinet) {
    // The words of a tile are on two lines, of which these are one.
    let [soon, go] = ["time to the", "go for the"];
    let move_up = |cabinet: &mut Cabinet, times| cabinet.keys(&vec![KeyCode::Q; times]);
    move_up(&mut cabinet, 1);
    cabinet.click_each(&[ADD_A_CARD, soon, "Done", go]);
    move_up(&mut cabinet, 1);
    cabinet.click_each(&[ADD_A_CARD, soon]);
    cabinet.click_at(cabinet.slider_at(0.05));
    cabinet.click_each(&["Done", go]);
    move_up(&mut cabinet, 4);
    cabinet.click_each(&[ADD_A_CARD, "could eat me", "join my"]);
    move_up(&mut cabinet, 5);
    let file = include_str!("../../../examples/brains/twins.toml").replace('\r', "");
    assert_eq!(cabinet.built().text.replace("My bot", "twins"), file);
}

#[test]
fn a_brain_is_saved_as_it_is_edited_and_is_there_next_time_and_exports_as_a_file() {
    let folder = TempDir::new().unwrap();
    let mut cabinet = Cabinet::at_the_bench(Store::at(folder.path()));
    cabinet.pad(&[A, Right, Right]);
    cabinet.wait(0.6);
    let text = cabinet.built().text;
    assert!(text.contains("threat_distance < 40"));
    let mut later = Cabinet::at_the_bench(Store::at(folder.path()));
    assert_eq!(later.built().text, text);
    later.pad(&[A, Right, Menu]);
    later.click("Save as a file");
    assert_eq!(later.app.shared.download.take().unwrap().text, text.replace("40", "50"));
    later.pad(&[B]);
    assert_eq!(
        (later.screen(), later.app.shared.shelf.own(scenes::ALL[0]).len()),
        ("menu".into(), 1)
    );
    assert!(Cabinet::at_the_bench(Store::at(folder.path())).built().text.contains("< 50"));
}

#[test]
fn a_dropped_brain_opens_with_its_meaning_whole_and_the_one_before_it_is_kept() {
    let folder = TempDir::new().unwrap();
    let mut cabinet = Cabinet::at_the_bench(Store::at(folder.path()));
    cabinet.pad(&[A, Right]);
    let file = include_str!("../../../examples/brains/glutton.toml");
    cabinet.drop_file("glutton.toml", file);
    cabinet.wait(0.6);
    let original = scenes::ALL[0].brain_from("glutton.toml", file).unwrap();
    let built = cabinet.built();
    assert!(built.logic == original.logic && built.text.contains("min_prey = 0"));
    assert_eq!(cabinet.app.shared.shelf.own(scenes::ALL[0]).len(), 2);
}

#[test]
fn an_x_ray_opens_a_copy_of_that_brain_in_each_scene_and_its_round_waits() {
    for scene in scenes::ALL.iter().filter(|scene| scene.kit.is_some()) {
        let query = format!("scene={}&watch=1&bot={}", scene.name, scene.brains[0].0);
        let mut cabinet = Cabinet::at(Start::parse(&query).0, Store::default());
        cabinet.wait(0.5);
        let hash = cabinet.stage().sim().hash();
        let ours = cabinet.stage().launch.brain(cabinet.subject().who.kind).unwrap().clone();
        cabinet.keys(&[KeyCode::B]);
        cabinet.wait(0.5);
        cabinet.assert_legible();
        assert!(cabinet.built().logic == ours.logic && cabinet.built().name != ours.name);
        cabinet.pad(&[Down, RightBumper, B]);
        assert_eq!((cabinet.screen(), cabinet.stage().sim().hash()), ("pause".into(), hash));
        assert!(!cabinet.stage().launch.has_edits());
    }
}

#[test]
fn one_press_plays_against_it_and_leaving_that_round_comes_back_with_undo_intact() {
    let mut cabinet = Cabinet::at_the_bench(Store::default());
    cabinet.pad(&[A, Right, A, Y, A]);
    assert_eq!(cabinet.screen(), "play");
    assert!(cabinet.stage().sim().agents().iter().any(|agent| agent.who.kind == "My bot"));
    cabinet.pad(&[Menu, Up, A]);
    assert!(cabinet.built().text.contains("< 30"));
    cabinet.pad(&[X]);
    assert!(cabinet.built().text.contains("< 20"));
}

#[test]
fn a_breakpoint_stops_in_the_tick_that_its_card_begins_and_going_back_finds_that_tick_again() {
    let mut cabinet = Cabinet::at_the_bench(Store::default());
    let card = "{ sequence = ['seconds_left < 88', 'stop'] }";
    cabinet.drop_file(
        "mine.toml",
        &keeping::BRAIN.replace("'wander'", &format!("{{ selector = [{card}, 'wander'] }}")),
    );
    let tick = |cabinet: &Cabinet| {
        let Screen::Workshop(workshop) = &cabinet.app.screen else { panic!("it is not open") };
        workshop.stage().sim().tick()
    };
    // The last two tiles of a card's handle.
    cabinet.pad(&[Left, A, Left, Left, A]);
    cabinet.wait(4.0);
    let stopped_at = tick(&cabinet);
    assert!((120..140).contains(&stopped_at) && cabinet.shows("STOPPED AT 0:02"), "{stopped_at}");
    cabinet.pad(&[Y]);
    cabinet.wait(2.0);
    assert!(tick(&cabinet) > stopped_at + 100, "it is still running, and has not begun again");
    cabinet.pad(&[A, Left, A]);
    assert!(tick(&cabinet) == stopped_at && cabinet.shows("STOPPED"));
}

#[test]
fn a_visitors_bot_becomes_an_opponent_and_a_star_until_the_presenter_removes_it() {
    use KeyCode::{D, E, Enter, Escape, Z};
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("settings.toml"),
        "format = 1\naddress = 'https://example.org/m/'",
    )
    .unwrap();
    let kiosk = |most| {
        cabinet::kiosk(
            &[("scenes", "agar"), ("idle_seconds", "10"), ("visitor_bots", most)],
            Store::at(folder.path()),
        )
    };
    let enter = |cabinet: &mut Cabinet| {
        cabinet.keys(&[Enter, Enter, Escape]);
        cabinet.click_each(&["Menu", "Workshop"]);
    };
    let mut cabinet = kiosk("30");
    enter(&mut cabinet);
    cabinet.pad(&[A, Right, A, B]);
    assert!(cabinet.shows("Leave it here") && !cabinet.shows("Save as a file"));
    cabinet.click("Leave it here for others to beat");
    cabinet.keys(&[Z, E, D, Enter]);
    assert!(cabinet.app.status().contains("open=code") && cabinet.shows("Point your phone"));
    cabinet.wait(11.0);
    assert!(
        cabinet.screen() == "attract" && cabinet.app.shared.shelf.own(scenes::ALL[0]).is_empty()
    );

    let opponents = |cabinet: &Cabinet| {
        cabinet.app.screen.launch().guests().map(|brain| brain.name).collect::<Vec<_>>()
    };
    assert_eq!(opponents(&cabinet), ["ZED"]);
    enter(&mut cabinet);
    assert_eq!(opponents(&cabinet), ["My bot", "ZED"]);
    assert!(cabinet.built().text.contains("< 20"), "the next visitor starts afresh");
    assert!(opponents(&kiosk("0")).is_empty());

    let mut presenter = Cabinet::at_the_bench(Store::at(folder.path()));
    presenter.keys(&[Escape]);
    presenter.click_each(&["Visitors' bots", "Remove ZED"]);
    assert!(opponents(&kiosk("30")).is_empty());
}

#[test]
fn a_kiosk_can_do_without_the_workshop() {
    let mut cabinet =
        cabinet::kiosk(&[("scenes", "agar"), ("workshop", "false")], Store::default());
    cabinet.keys(&[KeyCode::Enter, KeyCode::Enter, KeyCode::B, KeyCode::Escape]);
    assert!(cabinet.screen() == "pause" && !cabinet.shows("Workshop"));
    cabinet.click("Menu");
    cabinet.keys(&[KeyCode::B]);
    assert!(cabinet.screen() == "menu" && !cabinet.shows("Workshop"));
}

#[test]
fn a_bot_for_which_there_is_no_room_is_not_left_by_one_press_and_can_take_anothers_place() {
    let folder = TempDir::new().unwrap();
    let entry = |number| format!("[[brains]]\nscene = 'agar'\nname = 'b{number}'\ntext = 'x'\n");
    let full = format!("format = 1\n{}", (1..=40).map(entry).collect::<String>());
    std::fs::write(folder.path().join("brains.toml"), full).unwrap();
    let mut cabinet = Cabinet::at_the_bench(Store::at(folder.path()));
    cabinet.pad(&[A, Right, A, B]);
    cabinet.click("Make room for this bot");
    cabinet.click("Delete b40");
    let later = Cabinet::at_the_bench(Store::at(folder.path()));
    assert!(later.built().text.contains("< 30"));
    assert_eq!(later.app.shared.shelf.own(scenes::ALL[0]).len(), 40);
}

#[test]
fn a_bot_that_is_left_again_on_a_later_visit_replaces_itself() {
    let folder = TempDir::new().unwrap();
    for limit in ["< 30", "< 40"] {
        let mut cabinet = Cabinet::at_the_bench(Store::at(folder.path()));
        cabinet.pad(&[A, Right, Menu, Down, A, Down, Menu]);
        cabinet.wait(0.6);
        let visitors = cabinet.app.shared.shelf.visitors(scenes::ALL[0]);
        assert!(visitors.len() == 1 && visitors[0].text.contains(limit), "{visitors:?}");
    }
}
