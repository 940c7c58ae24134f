//! Several players, and their pads.

use super::*;
use crate::scenes::Seating;

fn intro(scene: &'static Scene, pads: usize) -> Cabinet {
    let mut cabinet = Cabinet::new(None);
    cabinet.app.go(Go::Menu(Launch::new(scene)));
    for pad in 0..pads {
        cabinet.tap(Button::Pad(pad, PadButton::A));
    }
    cabinet
}

impl Cabinet {
    /// What each player asked for in the last tick.
    fn pushes(&self) -> [Vec2; 4] {
        self.stage().recording.script.at(self.tick()).players.map(|intent| intent.movement.get())
    }
}

#[test]
fn two_pads_and_two_halves_of_a_keyboard_each_move_their_own_player_in_each_scene_with_seats() {
    let scenes: Vec<_> = scenes::ALL.iter().filter(|scene| scene.seating != Seating::One).collect();
    for name in ["agar", "cycles", "dogfight", "maze", "racers", "rooftops", "steering"] {
        assert!(scenes.iter().any(|scene| scene.name == name), "{name} has no seats");
    }
    for scene in scenes {
        let [still, moved] = [false, true].map(|does_last_move| {
            let mut cabinet = intro(scene, 2);
            cabinet.keys(&[KeyCode::T, KeyCode::T]);
            cabinet.assert_legible();
            cabinet.pad(&[PadButton::A]);
            cabinet.tilt(0, Vec2::X);
            // This pad has no stick.
            cabinet.send(Event::Pressed(Button::Pad(1, PadButton::Down)));
            cabinet.send(Event::Pressed(Button::Key(KeyCode::W)));
            if does_last_move {
                cabinet.send(Event::Pressed(Button::Key(KeyCode::Left)));
                cabinet.send(Event::Pressed(Button::Key(KeyCode::Down)));
            }
            // A race has a countdown.
            cabinet.wait(if scene.name == "racers" { 2.1 } else { 0.6 });
            cabinet.assert_legible();
            assert_eq!(cabinet.pushes()[..3], [Vec2::X, Vec2::Y, Vec2::NEG_Y]);
            assert_eq!(
                cabinet.stage().panes.len(),
                if scene.seating == Seating::Split { 4 } else { 0 }
            );
            let agents = cabinet.stage().sim().agents();
            [0, 3].map(|player| {
                agents.iter().find(|agent| agent.player == Some(player)).unwrap().position
            })
        });
        assert!(still[0] == moved[0] && still[1] != moved[1], "{}", scene.name);
    }
}

#[test]
fn a_pad_that_drops_out_pauses_the_game_and_gets_its_seat_back_under_any_number() {
    let mut cabinet = intro(scenes::ALL[0], 3);
    cabinet.pad(&[PadButton::A]);
    cabinet.send(Event::PadDisconnected { pad: 7 });
    assert_eq!(cabinet.screen(), "play", "that one was nobody's");
    for pad in [1, 2] {
        cabinet.send(Event::PadDisconnected { pad });
    }
    cabinet.wait(0.0);
    assert!(cabinet.screen() == "pause" && cabinet.shows("PLUG IN A PAD FOR PLAYER 2"));
    for pad in [2, 5] {
        cabinet.send(Event::PadConnected { pad });
    }
    cabinet.pad(&[PadButton::A]);
    cabinet.tilt(5, Vec2::X);
    cabinet.tilt(2, Vec2::Y);
    cabinet.wait(0.1);
    assert_eq!(cabinet.pushes(), [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ZERO]);
}

#[test]
fn a_pads_first_button_joins_a_keyboard_host_and_an_unplugged_pad_leaves_the_card() {
    let mut cabinet = Cabinet::new(None);
    cabinet.keys(&[KeyCode::Enter]);
    cabinet.pad(&[PadButton::A]);
    assert_eq!(cabinet.app.status(), "intro players=2");
    cabinet.send(Event::PadDisconnected { pad: 0 });
    assert_eq!(cabinet.app.status(), "intro players=1");
}

#[test]
fn from_a_link_joining_takes_the_second_seat_and_whoever_starts_takes_the_first() {
    let mut cabinet = Cabinet::with(&[], 1);
    cabinet.tap(Button::Pad(1, PadButton::X));
    assert_eq!(cabinet.app.status(), "intro players=2");
    cabinet.pad(&[PadButton::A]);
    cabinet.tilt(0, Vec2::X);
    cabinet.tilt(1, Vec2::Y);
    cabinet.wait(0.1);
    assert_eq!(cabinet.pushes()[..2], [Vec2::X, Vec2::Y]);
}

#[test]
fn two_taps_within_one_slow_frame_make_a_u_turn_in_light_cycles() {
    let mut cabinet = intro(scenes::by_name("cycles").unwrap(), 1);
    cabinet.pad(&[PadButton::A]);
    cabinet.wait(1.0);
    let going = |cabinet: &Cabinet| cabinet.stage().player().unwrap().velocity.y.signum();
    let before = going(&cabinet);
    for key in [KeyCode::Right, if before > 0.0 { KeyCode::Up } else { KeyCode::Down }] {
        cabinet.send(Event::Pressed(Button::Key(key)));
        cabinet.send(Event::Released(Button::Key(key)));
    }
    cabinet.wait(0.65);
    assert_eq!(cabinet.stage().player().unwrap().velocity.normalize().y.round(), -before);
}
