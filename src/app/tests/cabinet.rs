//! The kiosk, its attract mode, the guided tour and scores.

use super::*;
use crate::launch::lessons::LESSONS;
use crate::platform::Delivery;

pub fn kiosk(settings: &[(&str, &str)], store: Store) -> Cabinet {
    let mut kiosk = Kiosk::default();
    for (key, value) in settings.iter() {
        kiosk.set(key, value).unwrap();
    }
    Cabinet::at(Start::Kiosk(kiosk), store)
}

#[test]
fn the_attract_mode_plays_and_explains_every_scene_legibly_and_with_sound() {
    let mut cabinet =
        kiosk(&[("banner", "Open day"), ("link", "https://example.org")], Store::default());
    let mut seen = std::collections::BTreeSet::new();
    let mut heard = std::collections::BTreeSet::new();
    cabinet.pixels = vec2(1024.0, 768.0);
    while cabinet.app.turn < scenes::ALL.len() {
        cabinet.wait(0.5);
        cabinet.assert_legible();
        assert!(cabinet.shows("Open day") && cabinet.shows("Humans 0, Bots 0"));
        let sounds = cabinet.app.take_sounds();
        heard.extend(sounds.cues.first().map(|_| sounds.tune));
        seen.insert(cabinet.app.status());
    }
    for (index, scene) in scenes::ALL.iter().enumerate() {
        assert!(
            seen.contains(&format!("attract scene={} act=explaining", scene.name)),
            "{}",
            scene.name
        );
        assert!(heard.contains(&index), "{} is silent", scene.name);
    }
}

#[test]
fn any_press_drops_into_the_scene_on_show_and_an_abandoned_round_comes_back_untuned() {
    let mut cabinet = kiosk(&[("scenes", "steering"), ("idle_seconds", "10")], Store::default());
    cabinet.keys(&[KeyCode::F5]);
    assert_eq!((cabinet.screen(), cabinet.stage().launch.scene.name), ("intro".into(), "steering"));
    cabinet.keys(&[KeyCode::Space, KeyCode::G, KeyCode::Right]);
    cabinet.wait(7.0);
    assert!(cabinet.stage().is_practice() && cabinet.shows("Still there?"));
    cabinet.tilt(0, vec2(0.25, 0.0));
    cabinet.wait(3.1);
    assert_eq!(cabinet.screen(), "attract", "a trembling stick is nobody");
    cabinet.pad(&[PadButton::Y]);
    assert!(!cabinet.stage().is_practice());
}

#[test]
fn the_idle_timer_keeps_time_at_two_frames_a_second_but_does_not_count_a_sleep() {
    let mut cabinet = kiosk(&[("scenes", "steering"), ("idle_seconds", "10")], Store::default());
    cabinet.keys(&[KeyCode::Space, KeyCode::Space]);
    cabinet.app.update(3600.0, &cabinet.canvas);
    for _ in 0..17 {
        cabinet.app.update(0.5, &cabinet.canvas);
    }
    assert_ne!(cabinet.screen(), "attract");
    for _ in 0..2 {
        cabinet.app.update(0.5, &cabinet.canvas);
    }
    assert_eq!(cabinet.screen(), "attract");
}

#[test]
fn a_visitor_cannot_quit_save_wipe_or_load_and_the_chord_lets_the_presenter_out() {
    use KeyCode::*;
    use PadButton::*;
    let pad = [LeftBumper, RightBumper, View].map(|button| Button::Pad(1, button));
    for chord in [&pad[..], &[Escape, K].map(Button::Key)] {
        let mut cabinet = kiosk(&[("scenes", "forager")], Store::default());
        cabinet.keys(&[Space, Space, F11, M, Escape]);
        assert!(
            cabinet.shows("Resume")
                && ["Save", "Wipe", "Copy", "Settings"].iter().all(|word| !cabinet.shows(word))
        );
        assert!(cabinet.app.handle(Event::Pressed(Button::Key(F12))).is_none());
        cabinet.keys(&[KeyCode::Up, Enter, Escape]);
        let level = Source::decode("f", b"format = 1\nscene = 'agar'\nname = 'x'");
        cabinet.app.receive(Delivery::File("f".into(), level));
        assert_eq!(
            (cabinet.screen(), cabinet.app.screen.launch().scene.name),
            ("menu".into(), "forager")
        );
        assert_eq!(cabinet.app.shared.settings, Settings::default());

        for &button in chord.iter() {
            cabinet.send(Event::Pressed(button));
        }
        cabinet.wait(2.9);
        assert!(cabinet.app.shared.kiosk.is_some());
        cabinet.wait(0.2);
        cabinet.keys(&[Escape]);
        assert!(cabinet.shows("Quit"));
    }
}

#[test]
fn a_round_counts_once_and_practice_never_and_a_visitor_who_walks_off_keeps_their_score() {
    use KeyCode::*;
    let folder = tempfile::TempDir::new().unwrap();
    let open = || {
        kiosk(
            &[("scenes", "agar"), ("round_seconds", "10"), ("idle_seconds", "20")],
            Store::at(folder.path()),
        )
    };
    let scores = || std::fs::read_to_string(folder.path().join("scores.toml")).unwrap();
    let mut cabinet = open();
    cabinet.keys(&[Space, Space]);
    cabinet.push(Up, false, 11.0);
    cabinet.wait(1.0);
    cabinet.keys(&[W, Key2, F, Enter, R, R]);
    cabinet.wait(1.0);
    cabinet.keys(&[Space, T, T]);
    cabinet.wait(11.0);
    assert!(
        cabinet.shows("practice round")
            && scores().contains("\"W2F\"")
            && scores().matches("table").count() == 1
    );
    cabinet.wait(1.0);
    cabinet.click("Again");
    cabinet.push(Up, false, 11.0);
    cabinet.wait(21.0);
    assert_eq!(
        (cabinet.screen(), scores().matches("agar arena round_seconds=10").count()),
        ("attract".into(), 2)
    );
    let [humans, bots] = cabinet.app.shared.scores.wins();
    let next_run = open();
    assert!(humans + bots == 2 && next_run.shows(&format!("Humans {humans}, Bots {bots}")));
}

#[test]
fn the_tour_takes_one_press_a_step_and_opens_the_mind_that_it_speaks_of() {
    let mut cabinet = Cabinet::at(Start::Tour, Store::default());
    for lesson in LESSONS {
        cabinet.wait(1.0);
        cabinet.assert_legible();
        let Screen::Tour(tour) = &cabinet.app.screen else { panic!("it ended early") };
        let open = tour.play.status().split_once(" bot=").map(|(_, kind)| kind.to_owned());
        assert!(cabinet.shows(lesson.title) && open.as_deref() == lesson.mind, "{}", lesson.title);
        cabinet.pad(&[PadButton::A]);
    }
    assert_eq!(cabinet.screen(), "menu");
    assert!(scenes::ALL.iter().all(|scene| LESSONS.iter().any(|lesson| lesson.is_of(scene))));
}

#[test]
fn after_a_panic_the_kiosk_tours_again_and_its_report_replays_mouse_tuning_rewind_and_take_over() {
    use KeyCode::*;
    for scene in ["agar", "navmesh"] {
        let folder = tempfile::TempDir::new().unwrap();
        let mut cabinet = kiosk(&[("scenes", scene)], Store::at(folder.path()));
        cabinet.keys(&[Space, Space]);
        for keys in [&[][..], &[G, Down, Right, F], &[R, Left, Left, Space], &[T], &[T]] {
            cabinet.keys(keys);
            cabinet.click_at(vec2(300.0 + cabinet.tick() as f32, 400.0));
            cabinet.wait(0.5);
            cabinet.push(Up, true, 0.5);
        }
        let tick = cabinet.tick();
        let hash = cabinet.stage().sim().hash();
        cabinet.app.guarded(|_| panic!("injected"));
        assert_eq!(cabinet.screen(), "attract");

        let report = Source::read(&folder.path().join("fault-1.toml")).unwrap();
        assert!(
            [&format!("{hash:016x}"), " set ", " bot "]
                .iter()
                .all(|words| report.text.contains(words))
        );
        let mut stage = stage::Stage::from_replay(crate::launch::Replay::parse(&report).unwrap());
        stage.feed(tick, f64::MAX);
        stage.seek(tick, None);
        assert_eq!(stage.sim().hash(), hash, "{scene}");
    }
}

#[test]
fn a_round_that_is_left_to_end_by_itself_leaves_no_score_and_no_win_in_any_scene() {
    for scene in scenes::ALL {
        let folder = tempfile::TempDir::new().unwrap();
        let settings = [("scenes", scene.name), ("round_seconds", "10"), ("idle_seconds", "30")];
        let mut cabinet = kiosk(&settings, Store::at(folder.path()));
        cabinet.keys(&[KeyCode::Space, KeyCode::Space]);
        cabinet.wait(31.0);
        assert_eq!(cabinet.screen(), "attract", "{}", scene.name);
        assert!(!folder.path().join("scores.toml").exists(), "{}", scene.name);
    }
}

#[test]
fn a_held_key_or_stick_is_not_idle_until_it_must_have_jammed() {
    for is_pad in [false, true] {
        let settings = [("scenes", "agar"), ("idle_seconds", "10"), ("round_seconds", "400")];
        let mut cabinet = kiosk(&settings, Store::default());
        cabinet.keys(&[KeyCode::Space, KeyCode::Space]);
        assert_eq!(cabinet.stage().sim().length(), Some(400 * 60), "that is longer than its own");
        assert!(!cabinet.stage().is_practice());
        cabinet.push(KeyCode::Right, is_pad, 25.0);
        assert_eq!(cabinet.screen(), "play");
        cabinet.push(KeyCode::Left, is_pad, 135.0);
        assert_eq!(cabinet.screen(), "attract");
    }
}

#[test]
fn playing_a_step_of_the_tour_comes_back_to_that_step() {
    use KeyCode::*;
    let mut cabinet = Cabinet::at(Start::Tour, Store::default());
    cabinet.keys(&[Space, Space, Space, T, Space, Escape]);
    cabinet.click("Tour");
    assert!(cabinet.screen() == "tour" && cabinet.shows(LESSONS[3].title));
}
