//! What the screen says is so, and what it offers works.

use super::boards::playing;
use super::*;
use crate::launch::lessons::LESSONS;
use crate::scenes::tests::truthfulness::has_one_of_a_plural;
use KeyCode::*;

impl Cabinet {
    fn texts(&self) -> Vec<String> {
        self.canvas.printed.iter().map(|(_, text)| text.clone()).collect()
    }

    /// The pause menu's command line, and the notice that copying it gives.
    fn copy_command(&mut self) -> [String; 2] {
        self.keys(&[Escape]);
        self.click("Copy command");
        let notice = self.texts().into_iter().rfind(|text| text.starts_with("Copied")).unwrap();
        self.keys(&[Escape]);
        [self.app.shared.clipboard.take().unwrap(), notice]
    }
}

#[test]
fn a_player_who_does_nothing_gets_results_in_plain_words_and_no_win_for_nothing() {
    for scene in scenes::ALL {
        for level in scene.levels().into_iter().filter(|level| level.id != "armada") {
            let mut launch = Launch::new(scene);
            launch.level = level.clone();
            // Some scenes have no such parameter.
            _ = launch.set("round_seconds", "20");
            let mut cabinet = Cabinet::new(Some((launch, 1)));
            cabinet.keys(&[Space]);
            cabinet.wait_for_the_results();
            cabinet.assert_legible();
            for text in cabinet.texts() {
                let is_raw = text.contains('_') || text.ends_with(" S");
                let is_empty_boast = text.contains(" by 0 ") || text.contains("WINS");
                assert!(!is_raw && !is_empty_boast && !has_one_of_a_plural(&text), "{text}");
            }
            let has_scored = cabinet.stage().sim().player_score() > Some(0.0);
            assert!(has_scored || !cabinet.shows("YOU WIN"), "{}", level.id);
            if level.id == "lab" {
                assert!(!has_scored, "nothing was edited");
            }
        }
    }
}

#[test]
fn a_countdown_has_a_sign_so_that_no_reading_names_two_moments() {
    for scene in scenes::ALL {
        let mut cabinet = playing(scene.name, scene.default_level);
        cabinet.wait(12.5);
        for text in cabinet.texts() {
            let Some((minutes, seconds)) = text.split_once(':') else { continue };
            if let (Ok(minutes), Ok(seconds)) = (minutes.parse::<u32>(), seconds.parse::<u32>()) {
                let elapsed = cabinet.tick() / 60;
                assert!((60 * minutes + seconds).abs_diff(elapsed) < 2, "{}: {text}", scene.name);
            }
        }
    }
}

#[test]
fn a_copied_command_is_exact_or_says_what_it_leaves_out() {
    let mut cabinet = Cabinet::with(&[("drifters", "3")], 0);
    let exact = "mindcade play agar --seed 1 --watch --set drifters=3";
    assert_eq!(cabinet.copy_command(), [exact, "Copied"]);
    cabinet.wait(1.0);
    cabinet.keys(&[G, Right, G]);
    assert_eq!(cabinet.copy_command()[1], "Copied, but without the moments at which you tuned");

    let mut cabinet = playing("forager", "meadow");
    cabinet.drop_file("weights.toml", include_str!("../../../tests/stored/1/weights.toml"));
    assert_eq!(cabinet.copy_command()[1], "Copied, but without your weights");
}

#[test]
fn prompts_name_the_keys_that_are_bound_now() {
    let mut cabinet = playing("agar", "arena");
    cabinet.keys(&[X]);
    assert!(cabinet.shows("WASD Move") && cabinet.shows("Esc Pause"));
    let bindings = &mut cabinet.app.shared.settings.bindings;
    let slots = crate::app::controls::bindings::SLOTS.iter();
    let pause = slots.map(|slot| slot.name).position(|name| name == "pause");
    bindings.bind(0, Button::Key(Z));
    bindings.bind(pause.unwrap(), Button::Key(Key0));
    cabinet.wait(0.0);
    assert!(cabinet.shows("ZASD Move") && cabinet.shows("0 Pause"));
}

/// Presses each button of a screen in turn. Each must lead to something that waiting would not.
fn assert_each_button_works(open: impl Fn() -> Cabinet) {
    let after = |press: Option<Rect>| {
        let mut cabinet = open();
        // The prompts show the last device, so that must be the same either way.
        cabinet.send(Event::Pointer(Vec2::ZERO));
        match press.and_then(|rect| cabinet.app.spots.press(rect.center())) {
            Some(action) => cabinet.app.act(action),
            None => assert!(press.is_none()),
        }
        cabinet.wait(0.2);
        let subject = match &cabinet.app.screen {
            Screen::Play(play) => play.stage.framing.subject,
            Screen::Tour(tour) => tour.play.stage.framing.subject,
            _ => None,
        };
        (cabinet.app.status(), subject, cabinet.texts())
    };
    let untouched = after(None);
    let cabinet = open();
    for (rect, action) in cabinet.app.spots.buttons() {
        assert_ne!(
            after(Some(rect)),
            untouched,
            "{action:?} is dead in {}",
            cabinet.app.screen.launch().scene.name
        );
    }
    // A board's own toolbar is worked by a player's cursor, and nobody has one here.
    assert!(["Save", "Remove", "Crate", "Water"].iter().all(|tool| cabinet.find(tool).is_none()));
}

#[test]
fn every_button_that_the_x_ray_and_the_tour_draw_does_something() {
    for scene in scenes::ALL {
        let level = scene.levels().pop().unwrap().id;
        assert_each_button_works(|| {
            let mut cabinet = playing(scene.name, &level);
            cabinet.keys(&[Tab]);
            cabinet.wait(0.3);
            cabinet
        });
    }
    for step in (0..LESSONS.len()).filter(|&step| step % 3 == 1) {
        assert_each_button_works(|| {
            let mut cabinet = Cabinet::at(Start::Tour, Store::default());
            cabinet.app.go(Go::Tour(step));
            cabinet.wait(0.1);
            cabinet
        });
    }
}

#[test]
fn a_sentence_that_is_held_for_reading_keeps_its_own_panel() {
    let mut sim = scenes::ALL[0].start(&Launch::new(scenes::ALL[0]).setup(1, 0));
    let bot = sim.agents().iter().find(|agent| agent.who.kind == "tree").map(|agent| agent.id);
    let mut xray = xray::XRay::new(None);
    let mut thoughts = Vec::new();
    let mut holds = 0;
    for _ in 0..3600 {
        let mut out = crate::sim::Output::watching(bot);
        sim.step(&Default::default(), &mut out);
        thoughts.extend(out.thought.clone());
        xray.update(out.thought, DT, false);
        let recent = &thoughts[thoughts.len().saturating_sub(40)..];
        assert!(recent.contains(xray.shown().unwrap()));
        holds += u32::from(xray.shown() != thoughts.last());
    }
    assert!(holds > 0);
}
