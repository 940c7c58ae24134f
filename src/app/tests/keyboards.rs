//! Other keyboards, trackpads and hidden windows, from miniquad's events inwards.

use super::*;
use crate::platform::Legends;
use crate::platform::keyboard::{Keyboard, System};
use macroquad::miniquad::{EventHandler, KeyMods};

const SYSTEMS: [System; 4] = [System::X11, System::Windows, System::Mac, System::Web];

struct Desk {
    cabinet: Cabinet,
    keyboard: Keyboard,
    system: System,
}

/// A key's place, the name that X11 gives it, and what it types.
type Key = (KeyCode, KeyCode, char);

impl Desk {
    fn new(system: System, legends: Legends, query: &str) -> Self {
        let cabinet = Cabinet::at(Start::parse(query).0, Store::default());
        let mut desk = Self { cabinet, keyboard: Keyboard::new(system), system };
        if system == System::X11 {
            desk.keyboard.use_legends(legends);
        }
        desk.pass(0.0);
        desk
    }

    fn pass(&mut self, seconds: f32) {
        for event in self.keyboard.events.drain(..) {
            self.cabinet.send(event);
        }
        self.cabinet.wait(seconds);
    }

    fn code(&self, (place, named, _): Key) -> KeyCode {
        if self.system == System::X11 { named } else { place }
    }

    fn down(&mut self, key: Key, repeat: bool) {
        let code = self.code(key);
        let mods = KeyMods::default();
        if matches!(self.system, System::X11 | System::Mac) {
            self.keyboard.char_event(key.2, mods, repeat);
            self.keyboard.key_down_event(code, mods, repeat);
        } else {
            self.keyboard.key_down_event(code, mods, repeat);
            self.keyboard.char_event(key.2, mods, repeat && self.system != System::Web);
        }
    }

    fn hold(&mut self, key: Key, seconds: f32) {
        self.down(key, false);
        self.pass(seconds);
        self.keyboard.key_up_event(self.code(key), KeyMods::default());
        self.pass(0.0);
    }
}

#[test]
fn on_azerty_the_keys_for_moving_sit_together_the_prompts_name_them_and_initials_are_as_typed() {
    use KeyCode::*;
    let z = (W, Z, 'z');
    let q = (A, Q, 'q');
    let a = (Q, A, 'a');
    let m = (Semicolon, M, 'm');
    for system in SYSTEMS {
        let mut desk = Desk::new(system, Legends::AZERTY, "scene=agar&seed=1");
        desk.hold((Space, Space, ' '), 0.0);
        for (key, way) in [(z, Vec2::NEG_Y), (q, Vec2::NEG_X)] {
            desk.hold(key, 1.0);
            assert!(desk.cabinet.player().velocity.truncate().normalize().dot(way) > 0.9);
        }
        assert!(desk.cabinet.shows("ZQSD Move"));

        desk.cabinet.wait_for_the_results();
        // A key that has been held since the round types nothing.
        desk.down(z, true);
        for key in [a, z, m, (Enter, Enter, '\r')] {
            desk.hold(key, 0.0);
        }
        assert_eq!(desk.cabinet.app.shared.scores.best_today("agar").unwrap().initials, "AZM");
        assert!(storage::Stored::text(&desk.cabinet.app.shared.settings).contains("\nup = \"W\""));
    }
}

#[test]
fn on_qwertz_and_dvorak_each_key_is_found_at_its_place() {
    use KeyCode::*;
    assert_eq!(Legends::QWERTY.told(Y, 'Z'), Legends::QWERTZ);
    assert_eq!([Z, W, Minus].map(|key| Legends::QWERTZ.place_of(key)), [Y, W, Minus]);
    let dvorak = Legends(*b"',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ");
    assert_eq!([Comma, A, O, E, Apostrophe].map(|key| dvorak.place_of(key)), [W, A, S, D, Q]);
}

#[test]
fn a_list_moves_by_how_far_the_wheel_has_gone_and_not_by_how_often_it_has_said_so() {
    for (system, a_row) in SYSTEMS.into_iter().zip([1.0, 120.0, 20.0, 50.0]) {
        for events in [1, 64] {
            let mut desk = Desk::new(system, Legends::QWERTY, "scene=agar&seed=1");
            desk.cabinet.keys(&[KeyCode::Space, KeyCode::G]);
            for _ in 0..events {
                desk.keyboard.mouse_wheel_event(0.0, -2.0 * a_row / events as f32);
            }
            desk.pass(0.0);
            let is_shown =
                |row: usize| desk.cabinet.find(scenes::ALL[0].params()[row].name).is_some();
            assert_eq!([1, 2].map(is_shown), [false, true]);
        }
    }
}

#[test]
fn a_hidden_window_keeps_its_quality_and_rests_between_frames() {
    let mut desk = Desk::new(System::X11, Legends::QWERTY, "");
    let has_glow_after = |desk: &mut Desk, frame_seconds: f32| {
        desk.pass(0.0);
        let Cabinet { app, canvas, .. } = &mut desk.cabinet;
        for _ in 0..60 {
            app.update(frame_seconds, canvas);
        }
        app.governor.look(&app.shared.settings).1 > 0.0
    };
    assert!(has_glow_after(&mut desk, 1.0), "a locked screen takes no focus away");
    desk.keyboard.window_minimized_event();
    assert!(has_glow_after(&mut desk, 0.2));
    assert!(desk.cabinet.app.governor.rest_after(0.001) > 0.01);
    desk.keyboard.window_restored_event();
    assert!(!has_glow_after(&mut desk, 0.2));
    assert_eq!(desk.cabinet.app.governor.rest_after(1.0 / 240.0), 0.0);
}

#[test]
fn a_tap_on_a_slow_machine_is_one_step_and_a_hold_still_repeats() {
    let row_after = |frames: u32, seconds: f32| {
        let mut controls = controls::Controls::default();
        let down = Event::Pressed(Button::Key(KeyCode::Down));
        let settings = settings::Settings::default();
        controls.feed(down, &ui::Spots::default(), controls::Focus::Menu, &settings);
        1 + (0..frames).filter_map(|_| controls.advance(seconds)).count()
    };
    assert_eq!([row_after(3, 0.9), row_after(3, DT), row_after(30, DT)], [1, 1, 2]);
}
