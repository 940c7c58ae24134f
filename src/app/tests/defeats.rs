//! "Why did I lose?", and what the screen tells a newcomer.

use super::boards::playing;
use super::*;
use crate::launch::lessons::LESSONS;
use KeyCode::*;

/// A player who does nothing, until the screen offers to explain what has happened to them.
fn just_beaten(scene: &str) -> Cabinet {
    let mut cabinet = playing(scene, scenes::by_name(scene).unwrap().default_level);
    if scene == "zombies" {
        // A shot is heard.
        cabinet.push(Right, true, 2.0);
        cabinet.send(Event::Sticks { pad: 0, sticks: [Vec2::ZERO, Vec2::X] });
        cabinet.send(Event::Pressed(Button::Pad(0, PadButton::A)));
    } else if scene == "heist" {
        // Running about is heard.
        cabinet.send(Event::Pressed(Button::Key(Space)));
    }
    for step in 0.. {
        if cabinet.shows("Why did I lose?") {
            break;
        }
        assert!(step < 2000, "{scene}");
        let way = [Right, Up, Right, Down, Left, Up][step / 8 % 6];
        if scene == "heist" {
            cabinet.push(way, true, 0.2)
        } else {
            cabinet.wait(0.2)
        }
        assert!(!cabinet.is_over(), "nothing caught the player in {scene}");
    }
    cabinet
}

const CATCHING_SCENES: [&str; 7] =
    ["agar", "dogfight", "zombies", "heist", "steering", "maze", "rooftops"];

#[test]
fn one_press_replays_a_defeat_inside_the_mind_that_did_it_and_the_round_still_counts() {
    for scene in CATCHING_SCENES {
        let mut cabinet = just_beaten(scene);
        cabinet.assert_legible();
        let now = cabinet.tick();
        let hash = cabinet.stage().sim().hash();
        cabinet.pad(&[PadButton::Y]);
        assert!(cabinet.screen() == "debrief" && cabinet.tick() + 200 < now, "{scene}");
        let culprit = cabinet.subject().id;
        cabinet.wait(9.0);
        cabinet.assert_legible();
        assert!(!cabinet.app.status().contains("bot=none"), "{scene}");

        // The very next tick is the one in which that bot gets the player.
        let Screen::Play(play) = &mut cabinet.app.screen else { panic!() };
        play.stage.replay(DT, None, u32::MAX);
        let is_its_doing = |event: &crate::sim::Event| {
            event.victim().is_some() && event.culprit.unwrap_or(event.agent) == culprit
        };
        assert!(play.stage.output.events.iter().any(is_its_doing), "{scene}");

        cabinet.pad(&[PadButton::A]);
        assert_eq!((&*cabinet.screen(), cabinet.stage().sim().hash()), ("play", hash), "{scene}");
        cabinet.wait(2.0);
        assert!(cabinet.tick() > now && !cabinet.stage().is_practice(), "{scene}");
    }
}

#[test]
fn another_press_tries_again_from_just_before_as_practice() {
    for scene in CATCHING_SCENES {
        let mut cabinet = just_beaten(scene);
        let now = cabinet.tick();
        cabinet.click("Try again");
        let before = cabinet.tick();
        cabinet.wait(0.9);
        assert!(
            before + 200 < now && cabinet.tick() == before && cabinet.shows("Get ready"),
            "{scene}"
        );
        cabinet.wait(0.5);
        assert!(cabinet.screen() == "play" && cabinet.stage().is_practice(), "{scene}");
        assert_eq!(cabinet.subject().player, Some(0), "{scene}");
    }
}

#[test]
fn after_a_lost_round_of_any_scene_the_first_button_opens_a_mind_and_then_leads_back() {
    for scene in scenes::ALL {
        let mut launch = Launch::new(scene);
        // The station is lost only over a whole round, and its races much sooner.
        if scene.name == "crowd" {
            launch.choose_level("lanes").unwrap();
        }
        _ = launch.set("round_seconds", "40");
        let mut cabinet = Cabinet::new(Some((launch, 1)));
        cabinet.keys(&[Space]);
        cabinet.wait_for_the_results();
        while cabinet.screen() != "debrief" {
            assert!(
                cabinet.screen() == "initials" || cabinet.shows("Why did I lose?"),
                "{}",
                scene.name
            );
            cabinet.assert_legible();
            cabinet.keys(&[if cabinet.screen() == "initials" { Escape } else { Space }]);
            cabinet.wait(1.0);
        }
        assert!(
            cabinet.shows("X-RAY") && !cabinet.app.status().contains("bot=none"),
            "{}",
            scene.name
        );
        cabinet.keys(&[Space]);
        cabinet.wait(1.0);
        assert_eq!(cabinet.screen(), "results", "{}", scene.name);
    }
}

#[test]
fn each_card_says_how_to_win_and_a_clock_shows_whenever_time_is_limited() {
    let has_a_countdown = |cabinet: &Cabinet| {
        let mut texts = cabinet.canvas.printed.iter().map(|(_, text)| text);
        texts.any(|text| text.starts_with('-') && text.contains(':'))
    };
    for scene in scenes::ALL {
        for level in scene.levels() {
            let mut launch = Launch::new(scene);
            launch.level = level.clone();
            let victory = (scene.victory)(&launch.setup(0, 1));
            let mut cabinet = Cabinet::new(Some((launch, 1)));
            // A level with nobody to play has no card.
            let is_told = cabinet.shows(&victory) || cabinet.stage().player().is_none();
            assert!(victory.contains("win") && is_told, "{}", level.id);
            cabinet.assert_legible();
            for key in [Space, Tab] {
                cabinet.keys(&[key]);
                let is_limited = cabinet.stage().sim().length().is_some();
                assert!(has_a_countdown(&cabinet) || !is_limited, "{} {key:?}", level.id);
            }
        }
    }
}

#[test]
fn tune_opens_on_the_sliders_of_the_mind_that_is_being_watched() {
    for lesson in LESSONS.iter().filter(|lesson| lesson.mind.is_some()) {
        let launch = lesson.launch();
        let kind = lesson.mind.unwrap();
        let params = launch.scene.params();
        let own = params.iter().find(|param| param.name.starts_with(&format!("{kind}.")));
        let wanted = own.or(params.iter().find(|param| param.name == launch.scene.first_slider));
        let mut cabinet = Cabinet::new(Some((launch, 0)));
        cabinet.keys(&[Tab]);
        while cabinet.subject().who.kind != kind {
            cabinet.keys(&[E]);
        }
        cabinet.keys(&[G]);
        let help = wanted.unwrap().help.split_whitespace().take(4).collect::<Vec<_>>().join(" ");
        assert!(cabinet.shows(&help), "{kind}: {help}");
    }
    for scene in scenes::ALL {
        assert!(
            scene.params().iter().any(|param| param.name == scene.first_slider),
            "{}",
            scene.name
        );
    }
}
