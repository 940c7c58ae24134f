//! Rewinding, tuning, taking over and reloading.

use super::*;

fn rewind_tune_resume_and_take_over(pad: bool) {
    use KeyCode as K;
    use PadButton as P;
    let mut cabinet = Cabinet::with(&[], 1);
    let press = |cabinet: &mut Cabinet, key, button, screen: &str| {
        cabinet.tap(if pad { Button::Pad(0, button) } else { Button::Key(key) });
        assert_eq!(cabinet.screen(), screen);
    };
    press(&mut cabinet, K::Space, P::A, "play");
    cabinet.wait(6.0);
    let end = cabinet.tick();
    let hash = cabinet.stage().sim().hash();
    press(&mut cabinet, K::R, P::View, "rewind");
    cabinet.push(K::Left, pad, 0.1);
    assert_eq!(cabinet.tick(), end - 1);
    cabinet.push(K::Left, pad, 1.2);
    let branch = cabinet.tick();
    assert!((100..end - 60).contains(&branch), "{branch}");
    press(&mut cabinet, K::F, P::B, "replay");
    cabinet.wait(6.0);
    assert_eq!((cabinet.stage().sim().hash(), cabinet.stage().is_practice()), (hash, false));
    cabinet.push(K::Left, pad, 1.2);

    press(&mut cabinet, K::G, P::Right, "tune");
    cabinet.push(K::Down, pad, 0.0);
    cabinet.push(K::Right, pad, 0.0);
    assert!(
        cabinet.shows("mindcade play agar --seed 1 --set tree=3")
            && cabinet.shows("Behaviour-tree bots.")
    );
    press(&mut cabinet, K::F, P::B, "rewind");
    press(&mut cabinet, K::Space, P::A, "play");
    cabinet.wait(0.5);
    let trees = cabinet.stage().sim().agents().into_iter().filter(|bot| bot.who.kind == "tree");
    assert!(trees.count() == 3 && cabinet.tick() < end && cabinet.shows("Practice"));
    assert!(!cabinet.stage().timeline().story().ghost.is_empty());

    press(&mut cabinet, K::T, P::X, "driving");
    press(&mut cabinet, K::Tab, P::Y, "driving");
    cabinet.push(K::Up, pad, 0.5);
    let bot = cabinet.subject();
    assert!(bot.player.is_none() && bot.velocity.normalize().y < -0.95, "{bot:?}");
    assert!(cabinet.shows("You drive. It would be") && cabinet.player().doing != "play");
    press(&mut cabinet, K::T, P::X, "xray");
    cabinet.wait(0.1);
    assert!(cabinet.subject().doing != "play" && cabinet.player().doing == "play");
}

#[test]
fn keys_alone_rewind_tune_resume_and_take_over() {
    rewind_tune_resume_and_take_over(false);
}

#[test]
fn a_pad_alone_does_the_same() {
    rewind_tune_resume_and_take_over(true);
}

#[test]
fn the_results_offer_a_replay_whose_marks_lead_up_to_each_catch() {
    let mut cabinet = Cabinet::with(&[("round_seconds", "60")], 0);
    cabinet.wait(62.0);
    let hash = cabinet.stage().sim().hash();
    cabinet.click("Replay");
    assert!(cabinet.screen() == "replay" && cabinet.tick() < 3);
    let caught = (0..20).any(|_| {
        cabinet.keys(&[KeyCode::Down]);
        cabinet.shows("1.0 s later") && cabinet.shows(" ate ")
    });
    let victim = cabinet.subject().id;
    for _ in 0..59 {
        cabinet.keys(&[KeyCode::Right]);
    }
    assert!(caught && cabinet.stage().agent(victim).is_some());
    cabinet.keys(&[KeyCode::Right]);
    assert!(cabinet.stage().agent(victim).is_none());
    cabinet.keys(&[KeyCode::R]);
    assert_eq!((cabinet.screen(), cabinet.stage().sim().hash()), ("results".into(), hash));
}

#[test]
fn a_mouse_drags_scrolls_and_resets_the_sliders_and_only_a_change_makes_it_practice() {
    let mut cabinet = Cabinet::with(&[], 1);
    cabinet.keys(&[KeyCode::Space, KeyCode::G]);
    let start = cabinet.tick();
    cabinet.wait(1.0);
    assert!(cabinet.tick() == start && !cabinet.stage().is_practice());
    for _ in 0..20 {
        cabinet.send(Event::Wheel(1.0));
    }
    cabinet.wait(0.0);
    let row = cabinet.find("influence.momentum").unwrap().center().y;
    cabinet.send(Event::Pointer(vec2(1450.0, row)));
    cabinet.send(Event::Pressed(Button::Mouse(MouseButton::Left)));
    cabinet.send(Event::Pointer(vec2(1600.0, row)));
    cabinet.send(Event::Released(Button::Mouse(MouseButton::Left)));
    cabinet.wait(1.0);
    assert!(cabinet.shows("--set influence.momentum=1") && cabinet.tick() > start);
    cabinet.click("Reset");
    assert!(!cabinet.shows("--set") && cabinet.stage().is_practice());
    cabinet.click("Done");
    cabinet.wait(182.0);
    assert!(cabinet.shows("This was a practice round.") && cabinet.screen() == "results");
}

#[test]
fn a_saved_file_is_reloaded_and_a_broken_save_keeps_the_last_good_one() {
    let folder = tempfile::TempDir::new().unwrap();
    let [brain, level] = ["mine.toml", "level.toml"].map(|name| folder.path().join(name));
    let save = |path, body: &str| {
        std::fs::write(path, format!("format = 1\nscene = 'agar'\nname = 'mine'\n{body}")).unwrap()
    };
    save(&brain, "tree = 'wander'");
    save(&level, "");
    let mut launch = Launch::new(scenes::ALL[0]);
    launch.add_brain(&Source::read(&brain).unwrap()).unwrap();
    launch.choose_level(level.to_str().unwrap()).unwrap();
    let mut cabinet = Cabinet::new(Some((launch, 0)));
    let doing_after_a_while = |cabinet: &mut Cabinet| {
        cabinet.wait(1.0);
        cabinet.stage().sim().agents().into_iter().find(|bot| bot.who.kind == "mine").unwrap().doing
    };
    assert_eq!(doing_after_a_while(&mut cabinet), "wander");
    save(&brain, "tree = 'is_big' # fails");
    assert_eq!(doing_after_a_while(&mut cabinet), "idle");
    save(&brain, "\ntree = 'wnader'");
    assert_eq!(doing_after_a_while(&mut cabinet), "idle");
    assert!(cabinet.shows("mine.toml:5:8: unknown leaf `wnader`"));
    save(&brain, "start = 'wander'\ntransitions = []");
    assert_eq!(doing_after_a_while(&mut cabinet), "wander");
    assert!(!cabinet.shows("unknown leaf"));

    save(&level, "[params]\ndrifters = 0");
    cabinet.wait(1.0);
    assert!(cabinet.tick() < 60 && cabinet.stage().sim().agents().len() == 8);
}

#[test]
fn the_contest_fills_over_many_frames_and_leaves_the_round_as_it_was() {
    use PadButton::*;
    let mut cabinet = Cabinet::with(&[("round_seconds", "20")], 0);
    cabinet.pad(&[Menu, Down, Down, Down, Down, A]);
    let tick = cabinet.tick();
    assert!(cabinet.screen() == "contest" && !cabinet.shows("100/100"));
    while !cabinet.shows("100/100 rounds") {
        cabinet.wait(0.5);
        cabinet.assert_legible();
    }
    assert!(cabinet.shows("mindcade tournament agar --seeds 1..100 --set round_seconds=20"));
    cabinet.pad(&[B]);
    assert_eq!((cabinet.screen(), cabinet.tick()), ("pause".into(), tick));
}

#[test]
fn every_guide_has_words_and_a_live_picture_for_each_mind_and_names_files_that_exist() {
    for scene in scenes::ALL {
        let mut cabinet = Cabinet::new(None);
        cabinet.app.go(Go::Page(Page::Guide(pages::Guide::new(scene).into())));
        cabinet.wait(1.0);
        cabinet.assert_legible();
        let pictures = cabinet.canvas.printed.iter().filter(|(_, text)| text == "LIVE").count();
        let is_live = |topic: &&scenes::Topic| matches!(topic.picture, scenes::Picture::Mind(_));
        assert_eq!(pictures, scene.guide.topics.iter().filter(is_live).count());
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        assert!(scene.guide.topics.iter().all(|topic| root.join(topic.file).is_file()));
    }
}
